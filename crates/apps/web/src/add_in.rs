//! Add-in files: who they are, and making one from a player's levels.

use levels::proof;
use pack::{PackError, PackLevel};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::note::{self, Note};

/// The two names in an add-in's header.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Names {
    shown: String,
    internal: String,
    /// Whether it is MystNB or a pack.
    is_ours: bool,
}

/// Whether the add-in with this internal name has the game's keys and saves.
pub fn is_ours(internal_name: &str) -> bool {
    internal_name == "@MYSTNB" || pack::is_pack_name(internal_name)
}

/// Checks an add-in's header and gives its names.
#[wasm_bindgen(js_name = addInNames)]
pub fn names(file: &[u8]) -> Result<Ts<Names>, Note> {
    let add_in = g1a::AddIn::parse(file)?;
    Ok(crate::to_page(&Names {
        shown: add_in.name.as_str().into(),
        internal: add_in.internal_name.as_str().into(),
        is_ours: is_ours(add_in.internal_name.as_str()),
    }))
}

impl From<g1a::Error> for Note {
    fn from(error: g1a::Error) -> Self {
        match error {
            g1a::Error::TooLong(_) => Self {
                message: format!("an add-in has at most {} KiB", g1a::MAX_SIZE >> 10),
                ..Self::new("AddInTooLarge", g1a::MAX_SIZE >> 10)
            },
            g1a::Error::TooShort(_) | g1a::Error::Signature => {
                Self::new("NotAnAddIn", "this file is not an add-in")
            }
            g1a::Error::Kind(_) => Self::new(
                "OtherCasioFile",
                "this Casio file is not a .g1a add-in, which is for the monochrome models",
            ),
            _ => Self::new("AddInDamaged", "this add-in is damaged or cut short"),
        }
    }
}

/// Says so if the calculator's menu cannot show a pack's name as it is.
#[wasm_bindgen(js_name = packNameWarning)]
pub fn pack_name_warning(name: &str) -> Option<Ts<Note>> {
    pack::name_warning(name).map(|warning| crate::to_page(&warning.into()))
}

/// A pack as the editor holds it.
#[derive(Deserialize, Tsify)]
pub struct Pack {
    name: String,
    levels: Vec<PackEntry>,
}

#[derive(Deserialize, Tsify)]
pub struct PackEntry {
    id: String,
    /// The title, unless the text has a name.
    label: String,
    text: String,
}

/// Proves each level of a pack and makes its add-in.
#[wasm_bindgen(js_name = packAddIn)]
pub fn pack_add_in(player: &[u8], pack: Ts<Pack>) -> Result<Vec<u8>, Note> {
    let Pack { name, levels } = pack.to_rust().unwrap_throw();
    let levels: Result<Vec<_>, _> = levels.into_iter().map(prove).collect();
    Ok(pack::add_in(player, &name, &levels?)?)
}

fn prove(PackEntry { id, label, text }: PackEntry) -> Result<PackLevel, Note> {
    let name = levels::level::read(&text).0.name.unwrap_or(label);
    let proof = note::parse(&text).and_then(|parsed| Ok(proof::prove(&parsed, &mut |_| {})?));
    match proof {
        Ok(proof) => Ok(PackLevel {
            id,
            name: Some(name),
            bytes: proof.bytes,
        }),
        Err(note) => Err(Note {
            level: Some(name.into()),
            ..note
        }),
    }
}

impl From<PackError> for Note {
    fn from(error: PackError) -> Self {
        let numbers = |found: &usize, most: usize| vec![found.to_string(), most.to_string()];
        let (code, values) = match &error {
            PackError::Count(count) => ("PackCount", numbers(count, pack::MAX_LEVELS)),
            PackError::TooLarge(size) => ("PackTooLarge", numbers(size, pack::MAX_BYTES)),
            PackError::LevelTooLarge(id, size) => (
                "PackLevelTooLarge",
                [vec![id.clone()], numbers(size, pack::MAX_BYTES)].concat(),
            ),
            PackError::SameId(id) => ("PackSameId", vec![id.clone()]),
            PackError::LongId(_) | PackError::LongIds => ("PackLongIds", Vec::new()),
            PackError::Player(error) => return error.clone().into(),
        };
        Self {
            values,
            ..Self::new(code, error)
        }
    }
}
