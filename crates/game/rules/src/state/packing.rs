//! A state as one number, for a search that must keep hundreds of them on the calculator.

use super::State;
use crate::{Cell, Keys, Level, Turn};

/// How many bits each part of a level's states takes.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    column: u32,
    row: u32,
    keys: u32,
    phase: u32,
    cracks: u32,
    explorers: usize,
    crates: usize,
}

impl Packing {
    /// The packing of no level. It is all zero bytes.
    pub const BLANK: Self = Self {
        column: 0,
        row: 0,
        keys: 0,
        phase: 0,
        cracks: 0,
        explorers: 0,
        crates: 0,
    };

    /// Gives `None` for a level with supplies or carriers, or whose states need more bits.
    pub fn new(level: &Level, max_bits: u32) -> Option<Self> {
        let bits = |largest: u32| u32::BITS - largest.leading_zeros();
        let (start, stored) = (level.start(), level.systems());
        let packing = Self {
            column: bits(u32::from(level.width()) - 1),
            row: bits(u32::from(level.height()) - 1),
            keys: bits(level.keys().0.into()),
            phase: bits(level.period()? - 1),
            cracks: stored.ground().cracks as u32,
            explorers: level.explorer_count(),
            crates: start.crates().len(),
        };
        let cells = (packing.explorers + packing.crates) as u32 * (packing.column + packing.row);
        let size = cells + packing.keys + packing.phase + packing.cracks;
        (!start.has_supplies() && !stored.has_generator() && size <= max_bits).then_some(packing)
    }

    /// The same number for every state with the same future, whichever twin is active.
    pub fn pack(&self, level: &Level, state: &State) -> u64 {
        let mut state = state.canonical(level);
        if state.explorers[1] < state.explorers[0] {
            state.explorers.swap(0, 1);
        }
        let mut number = u64::from(state.broken) << self.phase | u64::from(state.turn.0);
        number = number << self.keys | u64::from(state.keys.0);
        for cell in state.explorers().iter().chain(state.crates()) {
            let place = u32::from(cell.y) << self.column | u32::from(cell.x);
            number = number << (self.row + self.column) | u64::from(place);
        }
        number
    }

    /// The state that was packed, with the lesser of the twins' cells active and no move counted.
    pub fn unpack(&self, level: &Level, mut number: u64) -> State {
        let mut take = |bits: u32| {
            let field = number as u32 & ((1_u64 << bits) - 1) as u32;
            number >>= bits;
            field
        };
        let mut state = State::classic(State::NOWHERE, Keys::NONE, Turn(0));
        let explorers = state.explorers.iter_mut().take(self.explorers);
        let crates = state.crates.iter_mut().take(self.crates);
        for cell in explorers.chain(crates).rev() {
            *cell = Cell::new(take(self.column) as u8, take(self.row) as u8);
        }
        state.keys = Keys(take(self.keys) as u8);
        state.turn = Turn(take(self.phase));
        state.broken = take(self.cracks);
        state.weigh_plates(level);
        state
    }
}
