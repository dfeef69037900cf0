//! The searches, which the page runs in a worker.

use levels::level::Draft;
use levels::proof::{self, Judgement};
use rules::Level;
use search::Code;
use serde::Serialize;
use solver::{Mechanic, NoVariants, Wandering};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::note::{self, Note};
use crate::rewrite::rewrite;
use crate::route;

/// Whether a level can be solved.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    Won {
        par: u32,
        shortest: bool,
        route: String,
        /// None for a level so long that the wanderer cannot say.
        wanderer: Option<Wanderer>,
    },
    Unsolvable {
        note: Note,
    },
    TooLarge {
        note: Note,
    },
    BadRecord {
        note: Note,
    },
}

/// How a player who never plans fares.
#[derive(Serialize, Tsify)]
pub struct Wanderer {
    wins: u32,
    tries: u32,
    defeated: bool,
}

impl From<Wandering> for Wanderer {
    fn from(wandering: Wandering) -> Self {
        Self {
            wins: wandering.wins,
            tries: Wandering::TRIES,
            defeated: wandering.is_defeated(),
        }
    }
}

/// Judges a level as `myst check` does.
#[wasm_bindgen]
pub fn judge(text: &str) -> Result<Ts<Verdict>, Note> {
    let parsed = note::parse(text)?;
    Ok(crate::to_page(&match proof::judge(&parsed, &mut |_| {}) {
        Judgement::Won(proof) => Verdict::Won {
            par: proof.par,
            shortest: proof.shortest,
            route: route::letters(&proof.solution),
            wanderer: Wandering::if_fair(&parsed.built.level(), proof.par, &proof.solution)
                .map(Into::into),
        },
        Judgement::Unsolvable(found) => Verdict::Unsolvable { note: found.into() },
        Judgement::TooLarge(found) => Verdict::TooLarge { note: found.into() },
        Judgement::BadRecord(found) => Verdict::BadRecord { note: found.into() },
    }))
}

/// A room made harder by a small change.
#[derive(Serialize, Tsify)]
pub struct Variant {
    text: String,
    par: u32,
    wanderer: Wanderer,
}

impl From<NoVariants> for Note {
    fn from(reason: NoVariants) -> Self {
        match reason {
            NoVariants::TooLarge(cells) => Self {
                message: format!("only a room of at most {cells} cells can be made harder"),
                ..Self::new("VariantsTooLarge", cells)
            },
            NoVariants::NotSolved => Self::new(
                "VariantsTooComplex",
                "this room has too many positions to try thousands of variants of it",
            ),
            NoVariants::NoDoorway => Self::new(
                "VariantsNoDoorway",
                "this room has no door and no doorway: leave a gap of one cell between two walls",
            ),
        }
    }
}

/// A few variants of a room, hardest first, each with the room's name and comments.
#[wasm_bindgen(js_name = harderVariants)]
pub fn harder_variants(text: &str, seed: u32) -> Result<Vec<Ts<Variant>>, Note> {
    let parsed = note::parse(text)?;
    let variants = solver::harder_variants(&parsed.draft.plan(), seed)?;
    let describe = |variant: solver::Variant| {
        let draft = Draft {
            tiles: variant.tiles,
            cycles: variant.cycles,
            solution: Vec::new(),
            ..parsed.draft.clone()
        };
        crate::to_page(&Variant {
            text: rewrite(text, &parsed.draft, &parsed.source, &draft),
            par: variant.par,
            wanderer: variant.wandering.into(),
        })
    };
    Ok(variants.into_iter().map(describe).collect())
}

/// The text of an endless room. `difficulty` goes from 0, easy, to 2, hard.
#[wasm_bindgen]
pub fn generate(seed: u32, difficulty: usize) -> String {
    let code = Code::pick(seed, search::Difficulty::ALL[difficulty]);
    let room = solver::generate(code);
    Draft::from(Level::check(&room).expect("the generator built it")).to_text()
}

/// The text of the room that `myst generate --with` gives, with the mechanics by their names.
#[wasm_bindgen]
pub fn design(mechanics: Vec<String>, is_easy: bool, seed: u32) -> Result<String, Note> {
    let mechanics = mechanics
        .iter()
        .filter_map(|name| Mechanic::from_name(name));
    let design = solver::design(mechanics.collect(), is_easy, seed.into());
    let design =
        design.ok_or_else(|| Note::new("NoDesign", "no good room was found: try again"))?;
    Ok(Draft::from(design).to_text())
}
