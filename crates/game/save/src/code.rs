//! The progress code: six digits, for a notebook, that open the same levels after a reset.
//!
//! A code is a [`Reach`] multiplied into 19 bits. The multiplier was chosen so that one wrong
//! digit, or two neighbours swapped, never gives another valid code.

use crate::Reach;

const MASK: u32 = (1 << 19) - 1;
const MULTIPLIER: u32 = 300_005;
const INVERSE: u32 = 487_917;
const OFFSET: u32 = 271_828;
const ROOM_BITS: u32 = 6;
const MAX_ROOMS: u32 = (1 << ROOM_BITS) - 1;
const MAX_EXPEDITIONS: u32 = 15;

/// A number of at most [`DIGITS`](Self::DIGITS) digits, as shown or as typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgressCode(pub u32);

impl ProgressCode {
    /// A code's length, with its leading zeros.
    pub const DIGITS: usize = 6;

    /// The code for `reach`. It holds up to 63 rooms and 15 expeditions.
    pub fn new(reach: Reach) -> Self {
        let rooms = u32::from(reach.rooms).min(MAX_ROOMS);
        let expeditions = u32::from(reach.expeditions).min(MAX_EXPEDITIONS);
        Self(((expeditions << ROOM_BITS | rooms) * MULTIPLIER + OFFSET) & MASK)
    }

    /// What the code opens, unless it was mistyped.
    pub fn reach(self) -> Option<Reach> {
        let value = self.0.wrapping_sub(OFFSET).wrapping_mul(INVERSE) & MASK;
        let expeditions = value >> ROOM_BITS;
        (self.0 <= MASK && expeditions <= MAX_EXPEDITIONS).then_some(Reach {
            rooms: (value & MAX_ROOMS) as u8,
            expeditions: expeditions as u8,
        })
    }
}
