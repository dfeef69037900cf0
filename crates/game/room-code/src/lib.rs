//! A room as a code of digits, to copy from one calculator to another.
//!
//! | Digits | Content |
//! |---|---|
//! | 1 | the version |
//! | n | the room, as answers to a fixed run of questions, range-coded |
//! | 0 to 4 | zeros, which fill the group |
//! | 5 | the check digits |
//!
//! ```
//! use room_code::Room;
//! use rules::{Plan, Tile};
//!
//! let code = room_code::encode(&Plan::new(2, &[Tile::Start, Tile::Exit], &[])).unwrap();
//! let room: Room = room_code::decode(&code).unwrap();
//! assert_eq!(room.plan().tiles, [Tile::Start, Tile::Exit]);
//! ```
//!
//! The calculator does the same a part at a time, with a [`Codec`].

#![no_std]

mod check;
mod codec;
mod coder;
mod odds;
mod questions;
mod room;
mod text;

use core::task::Poll;

use rules::{Cell, Plan};

pub use check::group as check_digits;
pub use codec::Codec;
pub use room::Room;
pub use text::{Grouped, digits_of};

/// The widest room.
pub const MAX_WIDTH: usize = 13;
/// The tallest room.
pub const MAX_HEIGHT: usize = 7;
/// The longest code: as much as the calculator's screen shows.
pub const MAX_DIGITS: usize = 175;
/// A code is written in groups of this many digits, and is a whole number of them.
pub const GROUP: usize = 5;
/// The most cycles that any code holds: each of the 16 letters under each of the 11 conditions.
pub const MAX_CYCLES: usize = 16 * 11;

/// A code, or the beginning of one. Each digit is a number from 0 to 9.
pub type Digits = heapless::Vec<u8, MAX_DIGITS>;

/// Why a level has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCode {
    /// The map is empty, or larger than [`MAX_WIDTH`] by [`MAX_HEIGHT`].
    Size,
    /// This cell has a tile that is only for expeditions.
    Tile(Cell),
    /// The code would have over [`MAX_DIGITS`] digits.
    TooLong,
    /// It has more cycles than the [`Room`] holds.
    TooManyCycles,
}

/// Why some digits give no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// They are not a whole number of groups: one is missing, or one too many.
    Length,
    /// The digit at this index is wrong, or swapped with a neighbour.
    Slip(usize),
    /// More is wrong than one slip.
    Wrong,
    /// They are a code of a later release.
    Newer,
    /// The room has more cycles than the [`Room`] holds.
    TooManyCycles,
}

/// The code of a room. It leaves out the cycles of letters that are not on the map.
///
/// The room need not be valid: it may lack a start, an exit or a cycle.
pub fn encode(plan: &Plan) -> Result<Digits, NoCode> {
    let (mut room, mut digits) = (<Room>::EMPTY, Digits::new());
    room.copy(plan)?;
    finish(|codec| codec.encode(&mut room, &mut digits)).map(|()| digits)
}

/// The room that a code gives.
pub fn decode<const CYCLES: usize>(digits: &[u8]) -> Result<Room<CYCLES>, BadCode> {
    let mut room = Room::EMPTY;
    finish(|codec| codec.decode(digits, &mut room)).map(|()| room)
}

fn finish<T>(mut work: impl FnMut(&mut Codec) -> Poll<T>) -> T {
    let mut codec = Codec::NEW;
    loop {
        if let Poll::Ready(result) = work(&mut codec) {
            return result;
        }
    }
}
