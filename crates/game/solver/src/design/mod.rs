//! Designs a room of some mechanics, for `myst generate --with`.
//!
//! An attempt draws a random room and climbs three times: it makes a few small changes, and keeps
//! them if the room [scores](judge) about as well. The best room of a fixed amount of work is
//! given, so a seed gives the same one on every machine.
//!
//! In a finished room, floor in place of any one door, key, crate, plate or cell of mud, ice or
//! crack changes the par or leaves no way. The calculator's search can see all its states, so every
//! hint is exact. The Catacombs are 1,000 such rooms, chosen by their score from 1,928 single
//! attempts, so no seed gives them again. They are in order of `Appraisal::difficulty`.

mod judge;
mod layout;
mod mechanic;
mod reading;

use fastrand::Rng;
use rules::{CycleLine, Plan, Tile};

use judge::{Depth, Judge, Score};
use layout::{Layout, ROOM_WIDTH};
pub use mechanic::{Mechanic, Mechanics};

/// The work after which the best room is given, and that after which it is given up.
const ENOUGH_WORK: usize = 20_000_000;
const MAX_WORK: usize = 30 * ENOUGH_WORK;

/// One climb of an attempt.
struct Climb {
    depth: Depth,
    /// How many changes it tries.
    steps: u32,
    /// How much worse the first may be, and still be kept. The last may be no worse.
    lenience: u32,
    /// Whether it ends as soon as the room has no flaw.
    is_hasty: bool,
}

/// Finds a way with the right shape, which is cheap to measure.
const SHAPING: Climb = Climb {
    depth: Depth::Way,
    steps: 1_500,
    lenience: 12,
    is_hasty: false,
};
/// Makes it hard. A room that is not soon hard seldom gets so, and another attempt is quicker.
const HARDENING: Climb = Climb {
    depth: Depth::Whole,
    steps: 3_000,
    lenience: 70,
    is_hasty: true,
};
/// Makes it small and neat again.
const POLISHING: Climb = Climb {
    depth: Depth::Whole,
    steps: 1_200,
    lenience: 6,
    is_hasty: false,
};

/// A designed room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// The tiles of a room of 13 by 7, row by row.
    pub tiles: Vec<Tile>,
    /// The cycles, in the order of their lines.
    pub cycles: Vec<CycleLine>,
}

impl Design {
    /// The room as the rules take it.
    pub fn plan(&self) -> Plan<'_> {
        Plan::new(ROOM_WIDTH, &self.tiles, &self.cycles)
    }
}

/// Designs a room whose way uses each of [the mechanics](Mechanics::completed), and from which
/// nothing can be taken out without changing the par. Unless it is easy, it defeats the wanderer.
pub fn design(mechanics: Mechanics, is_easy: bool, seed: u64) -> Option<Design> {
    let mut rng = Rng::with_seed(seed);
    let mut judge = Judge::new(mechanics.completed(), is_easy, &mut rng);
    let mut best: Option<(i32, Design)> = None;
    while judge.work
        < if best.is_some() {
            ENOUGH_WORK
        } else {
            MAX_WORK
        }
    {
        if let Some(found) = attempt(&mut judge, &mut rng)
            && best.as_ref().is_none_or(|best| found.0 > best.0)
        {
            best = Some(found);
        }
    }
    best.map(|(_, design)| design)
}

/// A room that meets every demand, and its score, if this attempt finds one.
fn attempt(judge: &mut Judge, rng: &mut Rng) -> Option<(i32, Design)> {
    let mut layout = Layout::new(judge.mechanics, rng);
    SHAPING.run(&mut layout, judge, rng)?;
    HARDENING
        .run(&mut layout, judge, rng)
        .filter(|score| score.flaws == 0)?;
    let score = POLISHING.run(&mut layout, judge, rng)?;
    Some((score.total, judge.finish(&score.plain)?))
}

impl Climb {
    /// Gives `None` if the room never had a way out.
    fn run(&self, layout: &mut Layout, judge: &mut Judge, rng: &mut Rng) -> Option<Score> {
        let mut score = judge.score(layout, self.depth, i32::MIN);
        for left in (0..self.steps).rev() {
            let is_flawless = score.as_ref().is_some_and(|score| score.flaws == 0);
            if self.is_hasty && is_flawless {
                break;
            }
            let mut trial = layout.clone();
            for _ in 0..=rng.u8(..3) {
                trial.change(judge.mechanics, rng);
            }
            if trial == *layout || !trial.is_tidy() {
                continue;
            }
            let lenience = rng.u32(..=self.lenience * left / self.steps) as i32;
            let needed = score
                .as_ref()
                .map_or(i32::MIN, |score| score.total - lenience);
            let found = judge.score(&trial, self.depth, needed);
            let found =
                found.filter(|found| found.flaws == 0 || !is_flawless || self.depth == Depth::Way);
            if found.is_some() || score.is_none() {
                *layout = trial;
                score = found;
            }
        }
        score
    }
}
