//! The searches that run on the calculator: hints, and the generator of endless rooms.
//!
//! Neither has a heap. Each borrows a [`Scratch`] buffer and works in slices: a call to `work` does
//! a fixed amount and returns, so that keys and the screen stay alive. Work is counted, never
//! timed, so a search takes the same number of slices on every machine.

mod code;
mod flood;
mod generator;
mod hint;
mod rejoin;
mod way;

pub use code::{Code, Difficulty};
pub use flood::MOST_STATES;
pub use generator::{Generator, ROOM_BYTES, RoomBytes};
pub use hint::{Hint, HintSearch};
pub use way::MOST_STEPS_BACK;

/// The size of [`Scratch`].
pub const SCRATCH_BYTES: usize = 2048;

/// The memory that a search borrows. It may hold anything at first, and must be left alone from
/// one slice to the next.
pub type Scratch = [u8; SCRATCH_BYTES];

/// The work left in a slice, in rough SH3 instructions.
struct Slice(i32);

impl Slice {
    const fn new() -> Self {
        Self(150_000)
    }

    fn spend(&mut self, instructions: i32) {
        self.0 -= instructions;
    }

    const fn is_over(&self) -> bool {
        self.0 <= 0
    }
}
