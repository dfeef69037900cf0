//! A hint: the next move on a shortest way, or how far to undo from a dead end.
//!
//! A flood from the player's state either wins or sees only dead ends. Then so is every state of
//! the history that it saw, and the next flood starts from the latest that it did not. No state is
//! searched twice, so a dead end costs little more than one flood.
//!
//! Where a level is too large or a flood overflows, the hint leads back to the stored solution. A
//! player who is on it is kept on it, or a flood could lead off again to where the next overflows.

use super::flood::{Flood, Flooded};
use super::rejoin::Rejoin;
use super::{Scratch, Slice};
use crate::{Action, History, Level, State, Status};

/// What to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Do this next.
    Play(Action),
    /// Undo this many times.
    Undo(u16),
    /// The wrong turn is older than the history.
    Restart,
    /// The level is already won.
    None,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Begin,
    /// A flood is under way from the state `undos` ago.
    Flood,
    /// The state `undos` ago is a dead end, and the one `stride` before it is to be looked at.
    Retreat {
        stride: usize,
    },
    /// Does the stored solution win from `undos` ago?
    Rejoin(Rejoin),
}

/// The search for one hint. The history must have caught up with any undo, and must not change
/// while the search lasts.
#[derive(Clone, Debug)]
pub struct HintSearch {
    stage: Stage,
    flood: Flood,
    undos: usize,
    /// Whether the level can be flooded, and whether that is still to be tried.
    is_small: bool,
    may_flood: bool,
}

/// What going back to a state of the history costs in a classic level, in instructions.
const RECALL_COST: i32 = 40_000;

impl HintSearch {
    /// A search that has done nothing yet.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Begin,
            flood: Flood::new(),
            undos: 0,
            is_small: false,
            may_flood: false,
        }
    }

    /// Does one slice of the search, and gives the hint once it is found.
    pub fn work(
        &mut self,
        level: &Level,
        history: &History,
        scratch: &mut Scratch,
    ) -> Option<Hint> {
        let mut slice = Slice::new();
        while !slice.is_over() {
            if let Some(hint) = self.advance(level, history, scratch, &mut slice) {
                return Some(hint);
            }
        }
        None
    }

    fn advance(
        &mut self,
        level: &Level,
        history: &History,
        scratch: &mut Scratch,
        slice: &mut Slice,
    ) -> Option<Hint> {
        match &mut self.stage {
            Stage::Begin => {
                if history.state().status() == Status::Won {
                    return Some(Hint::None);
                }
                let period = level.period().unwrap_or(u32::MAX);
                self.is_small = self.flood.prepare(level, period, scratch);
                self.may_flood = self.is_small;
                self.start_rejoin(level, history, slice);
            }
            Stage::Flood => match self.flood.spread(level, scratch, slice)? {
                Flooded::Won { way, .. } => {
                    return Some(self.hint(Action::Step(way.first_step())));
                }
                Flooded::Stuck => self.stage = Stage::Retreat { stride: 1 },
                Flooded::Overflowed => self.start_rejoin(level, history, slice),
            },
            Stage::Retreat { stride } => {
                // A restart ends the retreat: what came before it is another game.
                let undos = self.undos + *stride;
                let earlier = recall(level, history, undos, slice)
                    .filter(|_| undos <= history.state().turn().0 as usize);
                match earlier {
                    Some(state) if self.flood.has_seen(level, &state, scratch) => {
                        self.undos = undos;
                        *stride *= 2;
                    }
                    _ if *stride > 1 => *stride /= 2,
                    Some(state) => {
                        self.undos = undos;
                        self.start_flood(level, &state, scratch);
                    }
                    None => return Some(Hint::Restart),
                }
            }
            Stage::Rejoin(rejoin) => match rejoin.follow(level, slice)? {
                Some(action) => return Some(self.hint(action)),
                None if core::mem::take(&mut self.may_flood) => {
                    self.start_flood(level, history.state(), scratch);
                }
                None if self.undos == history.undoable() => return Some(Hint::Restart),
                None => {
                    // Each try replays the solution, so they thin out as they go back.
                    self.undos = history.undoable().min(self.undos + 1 + self.undos / 4);
                    self.start_rejoin(level, history, slice);
                }
            },
        }
        None
    }

    fn start_flood(&mut self, level: &Level, from: &State, scratch: &mut Scratch) {
        self.flood.start(level, from, scratch);
        self.stage = Stage::Flood;
    }

    fn start_rejoin(&mut self, level: &Level, history: &History, slice: &mut Slice) {
        let from = recall(level, history, self.undos, slice).unwrap_or(*history.state());
        self.stage = Stage::Rejoin(Rejoin::new(level, &from, self.is_small));
    }

    /// The hint, given what wins from `undos` ago.
    const fn hint(&self, action: Action) -> Hint {
        match self.undos {
            0 => Hint::Play(action),
            undos => Hint::Undo(undos as u16),
        }
    }
}

impl Default for HintSearch {
    fn default() -> Self {
        Self::new()
    }
}

fn recall(level: &Level, history: &History, undos: usize, slice: &mut Slice) -> Option<State> {
    slice.spend(RECALL_COST);
    history.state_before(level, undos)
}
