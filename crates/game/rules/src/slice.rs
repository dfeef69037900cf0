//! How long work is cut up so that keys and the screen stay alive.
//!
//! Whatever is long, a search or a replay, has a `work` method that does one slice and gives a
//! [`Poll`](core::task::Poll). Work is counted, never timed, so it takes the same number of slices
//! on every machine. The costs are in SH3 instructions, as the `workload` check measures them.

use crate::{Action, Level, Outcome, State};

/// What a step costs in a classic level and in any other, and for each byte of cycles.
const CLASSIC_STEP: u32 = 350;
const STEP: u32 = 650;
const CYCLE_BYTE: u32 = 3;
/// Past this many bytes of cycles, the rest are steps that are never read through.
const MAX_CYCLE_BYTES: usize = 240;
/// What each cell of a slide costs.
const SLIDE: u32 = 170;
/// What a turn adds for the supplies, for each carrier, and for a carrier's search.
const SUPPLIES: u32 = 450;
const CARRIER: u32 = 500;
const ROUTE: u32 = 6_000;

/// A slice does at least this much, even where one move could take all of it.
const MIN_WORK: u32 = 2_000;

/// The work done in one call.
pub struct Slice {
    spent: u32,
    allowed: u32,
    step: u32,
}

impl Slice {
    /// The most instructions that a slice takes, with the piece of work that overruns it.
    pub const MAX_INSTRUCTIONS: u32 = 25_000;

    /// A slice of work on a level. It ends early enough for the level's dearest turn to follow.
    pub fn new(level: &Level) -> Self {
        let doors = CYCLE_BYTE * level.cycles_size().min(MAX_CYCLE_BYTES) as u32;
        let slide = SLIDE * u32::from(level.max_slide());
        let (step, reserve) = match level.systems().carriers() {
            _ if level.is_classic() => (CLASSIC_STEP, 6_500),
            0 => (STEP, 7_000 + slide),
            _ => (STEP, 17_000.max(11_000 + slide)),
        };
        Self {
            spent: 0,
            allowed: Self::MAX_INSTRUCTIONS.saturating_sub(reserve).max(MIN_WORK),
            step: step + doors,
        }
    }

    /// Counts some work.
    #[inline]
    pub fn spend(&mut self, instructions: u32) {
        self.spent += instructions;
    }

    /// The work counted so far.
    pub const fn spent(&self) -> u32 {
        self.spent
    }

    /// Whether it is time to return.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.spent >= self.allowed
    }

    /// Does [`State::play`], and counts what it cost.
    #[inline]
    pub fn play(&mut self, level: &Level, state: &mut State, action: Action) -> Outcome {
        self.spent += self.step;
        if level.is_classic() {
            return state.play(level, action);
        }
        self.play_and_count(level, state, action)
    }

    fn play_and_count(&mut self, level: &Level, state: &mut State, action: Action) -> Outcome {
        let before = *state;
        let outcome = state.play(level, action);
        if state.moves() != before.moves() {
            self.spent += SLIDE * u32::from(state.explorer().distance(before.explorer()) - 1);
            for (cell, old) in state.crates().iter().zip(&before.crates) {
                self.spent += SLIDE * u32::from(cell.distance(*old));
            }
            if before.has_supplies() {
                let carriers = state.carriers().iter().zip(&before.carriers);
                let cost = carriers.map(|(now, old)| match now.kept_route(old) {
                    true => CARRIER,
                    false => CARRIER + ROUTE,
                });
                let turns = state.turn().0.wrapping_sub(before.turn().0);
                self.spent += turns * (SUPPLIES + cost.sum::<u32>().min(3 * CARRIER + ROUTE));
            }
        }
        outcome
    }
}
