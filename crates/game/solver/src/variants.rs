//! Suggests harder variants of a room: the same walls, with a few changes to its doors.
//!
//! A variant must have a longer par, and be no easier for the wanderer. Those that it wins least
//! come first.

use std::cmp::Reverse;

use fastrand::Rng;
use rules::{Condition, Cycle, CycleLine, Door, Level, Plan, Tile};
use search::MAX_STEPS_BACK;

use crate::wanderer::glance;
use crate::{Appraisal, Limit, Wandering};

/// The most cells in a map that gets suggestions.
const MAX_CELLS: usize = 256;
const SUGGESTIONS: usize = 4;
/// How many variants are searched in a round, and how far each.
const TRIES: usize = 1_200;
const LIMIT: Limit = Limit {
    patches: 1_500,
    states: 3_000,
};
/// How many tries the wanderer gets to sort the variants.
const GLANCE: u32 = 8;
/// How many of the hardest are appraised, to weed out those that only pace.
const APPRAISALS: usize = 60;
/// How many more tries than in the original the wanderer may win by luck.
const LUCK: u32 = 10;
/// The most changes in a variant, in each round. A round is played only if the last found nothing.
const ROUNDS: [usize; 18] = [3, 3, 4, 5, 4, 6, 3, 5, 4, 6, 3, 5, 4, 6, 3, 5, 4, 6];

/// A harder room, whose width and settings are those of the original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The tiles, row by row.
    pub tiles: Vec<Tile>,
    /// The cycles, in the order of their lines.
    pub cycles: Vec<CycleLine>,
    /// Its par, which is longer than the original's.
    pub par: u32,
    /// How the wanderer fares in it.
    pub wandering: Wandering,
    changes: usize,
}

/// Why it is no use looking for variants of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoVariants {
    /// It has more than this many cells.
    TooLarge(usize),
    /// A quick search finds no way through it.
    NotSolved,
    /// It has no door to change, and nowhere to hang one.
    NoDoorway,
}

/// A few harder variants, the hardest first, if any is found. Another seed gives others.
pub fn harder_variants(plan: &Plan, seed: u32) -> Result<Vec<Variant>, NoVariants> {
    let mut original = Variant {
        tiles: plan.tiles.to_vec(),
        cycles: plan.cycles.to_vec(),
        par: 0,
        wandering: Wandering { wins: 0 },
        changes: 0,
    };
    if plan.tiles.len() > MAX_CELLS {
        return Err(NoVariants::TooLarge(MAX_CELLS));
    }
    let par = original.find_par(plan).ok_or(NoVariants::NotSolved)?;
    if plan.cycles.is_empty() && original.doorways(plan.width).is_empty() {
        return Err(NoVariants::NoDoorway);
    }
    let wandering = original.with_level(plan, |level| Some(crate::wander(level, par)));
    original.wandering = wandering.ok_or(NoVariants::NotSolved)?;
    let mut rng = Rng::with_seed(seed.into());
    let mut rounds = ROUNDS.into_iter().enumerate().map(|(round, max_changes)| {
        let mut found = longer_variants(plan, &original, max_changes, &mut rng);
        if round > 0 {
            // The longest ways are mostly those that only pace, and they have had their chance.
            found.sort_by_key(|variant| (variant.wandering.wins, variant.par));
        }
        best_of(plan, &original, &found)
    });
    Ok(rounds.find(|harder| !harder.is_empty()).unwrap_or_default())
}

/// Variants with a longer par, those that seem hardest for the wanderer first.
fn longer_variants(
    plan: &Plan,
    original: &Variant,
    max_changes: usize,
    rng: &mut Rng,
) -> Vec<Variant> {
    // A change that makes no difference alone may make one with the next.
    let (mut parents, mut found) = (vec![original.clone()], Vec::new());
    for _ in 0..TRIES {
        let mut variant = parents[rng.usize(..parents.len())].clone();
        let parent_par = variant.par;
        if max_changes > ROUNDS[0] && rng.u8(..3) == 0 {
            variant.change_rhythm(rng);
        } else {
            variant.change(plan.width, rng);
        }
        if variant.find_par(plan).is_none_or(|par| par < parent_par) {
            continue;
        }
        let is_same =
            |other: &Variant| other.tiles == variant.tiles && other.cycles == variant.cycles;
        if variant.par > parent_par && !found.iter().any(is_same) {
            let guess = variant.with_level(plan, |level| Some(glance(level, variant.par, GLANCE)));
            variant.wandering = guess.unwrap_or(variant.wandering);
            found.push(variant.clone());
        }
        if variant.changes < max_changes {
            parents.push(variant);
        }
    }

    found.sort_by_key(|variant| {
        (
            variant.wandering.wins,
            Reverse(variant.par),
            variant.changes,
        )
    });
    found
}

/// The first few of `found` that do more than pace, and are no easier for the wanderer.
fn best_of(plan: &Plan, original: &Variant, found: &[Variant]) -> Vec<Variant> {
    let appraise = |mut variant: Variant| {
        let appraisal = variant.with_level(plan, Appraisal::new)?;
        if appraisal.most_steps_back() > MAX_STEPS_BACK.into() {
            return None;
        }
        variant.wandering = appraisal.wandering();
        (variant.wandering.wins <= original.wandering.wins + LUCK).then_some(variant)
    };
    // A few of each par at most, so that a dull family does not use up the appraisals.
    let families = found.chunk_by(|first, second| first.par == second.par);
    let candidates = families.flat_map(|family| family.iter().take(8).cloned());
    let lively = candidates.take(APPRAISALS).filter_map(appraise);
    let mut harder: Vec<_> = lively.take(2 * SUGGESTIONS).collect();
    harder.sort_by_key(|variant| variant.wandering.wins);
    harder.truncate(SUGGESTIONS);
    harder
}

impl Variant {
    fn with_level<T>(&self, original: &Plan, look: impl FnOnce(&Level) -> Option<T>) -> Option<T> {
        let plan = Plan {
            tiles: &self.tiles,
            cycles: &self.cycles,
            ..*original
        };
        let mut buffer = vec![0; plan.size_bound()];
        look(&plan.build(&mut buffer).ok()?)
    }

    fn find_par(&mut self, original: &Plan) -> Option<u32> {
        let solve = |level: &Level| crate::solve(level, LIMIT, &mut |_| {}).solution();
        self.par = self.with_level(original, solve)?.moves;
        Some(self.par)
    }

    fn change(&mut self, width: usize, rng: &mut Rng) {
        self.changes += 1;
        if !self.cycles.is_empty() && rng.u8(..4) == 0 {
            let line = rng.usize(..self.cycles.len());
            self.cycles[line].cycle = shifted(&self.cycles[line].cycle, rng);
        } else {
            self.hang_door(width, rng);
        }
    }

    /// Gives a letter a new cycle. That is a bolder change, which the first rounds do without.
    fn change_rhythm(&mut self, rng: &mut Rng) {
        self.changes += 1;
        let Some(line) = rng.choice(&mut self.cycles) else {
            return;
        };
        let length = rng.usize(2..=6);
        let open = rng.usize(1..length);
        let cycle = Cycle::new((0..length).map(|step| step >= open));
        line.cycle = shifted(&cycle.expect("it has a few steps"), rng);
    }

    /// The index of each free cell between two walls, and whether a door there is vertical.
    fn doorways(&self, width: usize) -> Vec<(usize, bool)> {
        let is_wall = |index: usize| self.tiles.get(index) == Some(&Tile::Wall);
        let doorway = |index: usize| {
            let is_free = matches!(self.tiles[index], Tile::Floor | Tile::Door(_));
            let across = [width, 1].map(|gap| [index.wrapping_sub(gap), index + gap].map(is_wall));
            let is_vertical = across == [[true; 2], [false; 2]];
            let is_horizontal = across == [[false; 2], [true; 2]];
            (is_free && (is_vertical || is_horizontal)).then_some((index, is_vertical))
        };
        (0..self.tiles.len()).filter_map(doorway).collect()
    }

    /// Puts a door in a doorway, or gives a door there another letter.
    fn hang_door(&mut self, width: usize, rng: &mut Rng) {
        let Some((index, is_vertical)) = rng.choice(self.doorways(width)) else {
            return;
        };
        // The letters in use, and one more.
        let letters = Door::all().filter(|door| door.is_vertical() == is_vertical);
        let (mut choices, unused): (Vec<_>, Vec<_>) =
            letters.partition(|&door| self.cycles.iter().any(|line| line.door == door));
        choices.extend(unused.first());
        let door = choices[rng.usize(..choices.len())];
        if unused.contains(&door) {
            let length = rng.usize(2..=4);
            let cycle = Cycle::new((0..length).map(|step| step >= length / 2));
            self.cycles.push(CycleLine {
                door,
                when: Condition::Always,
                cycle: shifted(&cycle.expect("it has a few steps"), rng),
            });
        }
        self.tiles[index] = Tile::Door(door);
    }
}

/// The same cycle, begun on any of its steps.
fn shifted(cycle: &Cycle, rng: &mut Rng) -> Cycle {
    let mut steps: Vec<_> = cycle.steps().collect();
    steps.rotate_left(rng.u8(..cycle.length()).into());
    Cycle::new(steps).expect("it has as many steps as before")
}
