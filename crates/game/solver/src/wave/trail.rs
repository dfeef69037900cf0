//! The fronts of a wave, kept one after the other so that the way can be read backward.

use std::ops::Range;

use rules::{Action, Cell, Direction, Keys, Level, Outcome, State, Turn, limits};

use super::patch::{Cells, Patch};
use crate::Solution;

/// The states of one front that share a patch and a set of keys.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub struct Crest {
    pub cells: Cells,
    pub patch: Patch,
    pub keys: Keys,
}

/// What is known of one patch, with one set of keys, on one phase of the period.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub struct Seen {
    /// The cells that were reached, or that cannot be.
    pub cells: Cells,
    /// The cells that the rules allow a step on, with nothing more coming of it.
    pub free: Cells,
    /// The index of the latest crest there.
    crest: u32,
}

pub struct Trail {
    crests: Vec<Crest>,
    /// Where each turn's front begins in `crests`. The last one is being made.
    fronts: Vec<usize>,
}

impl Trail {
    pub fn new(start: Cell) -> Self {
        // A room then needs no second allocation.
        let (mut crests, mut fronts) = (Vec::with_capacity(256), Vec::with_capacity(96));
        let ((patch, cells), keys) = (Patch::of(start), Keys::NONE);
        crests.push(Crest { cells, patch, keys });
        fronts.push(0);
        Self { crests, fronts }
    }

    pub fn len(&self) -> usize {
        self.crests.len()
    }

    pub fn crest(&self, index: usize) -> Crest {
        self.crests[index]
    }

    /// Ends the front being made, and gives the indices of its crests.
    pub fn close_front(&mut self) -> Range<usize> {
        let front = self.front_start()..self.crests.len();
        self.fronts.push(front.end);
        front
    }

    fn front_start(&self) -> usize {
        self.fronts[self.fronts.len() - 1]
    }

    /// Adds to the front being made those of a crest's states that are new.
    #[inline]
    pub fn add(&mut self, mut crest: Crest, seen: &mut Seen) {
        crest.cells &= !seen.cells;
        if { crest.cells } == 0 {
            return;
        }
        seen.cells |= crest.cells;
        if seen.crest as usize >= self.front_start() {
            self.crests[seen.crest as usize].cells |= crest.cells;
        } else {
            seen.crest = self.crests.len() as u32;
            self.crests.push(crest);
        }
    }

    /// The way to an exit that one step from the last closed front wins on.
    pub fn way_to(&self, exit: Cell, level: &Level) -> Solution {
        let (mut cell, mut keys, mut onward) = (exit, level.keys(), Direction::Up);
        let mut actions = Vec::with_capacity(self.fronts.len());
        for (turn, front) in self.fronts.windows(2).enumerate().rev() {
            let crests = &self.crests[front[0]..front[1]];
            let step_from = |direction: Direction| {
                let from = cell.step(direction.opposite());
                let is_on_map = usize::from(from.x.max(from.y)) < limits::SIDE;
                let (patch, bit) = is_on_map.then(|| Patch::of(from))?;
                let leads_here = |crest: &&Crest| {
                    let mut state = State::classic(from, crest.keys, Turn(turn as u32));
                    state.play(level, Action::Step(direction)) != Outcome::Blocked
                        && state.keys() == keys
                };
                let holds = |crest: &&Crest| crest.patch == patch && crest.cells & bit != 0;
                let crest = crests.iter().filter(holds).find(leads_here)?;
                Some((from, crest.keys, direction))
            };
            // Of several shortest ways, one that keeps going reads better than one that paces.
            let directions = [0, 2, 3, 1].map(|bend| Direction::from_bits(onward as u8 ^ bend));
            let step = directions.into_iter().find_map(step_from);
            (cell, keys, onward) = step.expect("each state came from the front before");
            actions.push(Action::Step(onward));
        }
        actions.reverse();
        Solution::new(actions)
    }
}
