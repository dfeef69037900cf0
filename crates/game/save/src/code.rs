//! The progress code: seven digits, for a notebook, that open the same levels after a reset.
//!
//! A code is a scrambled [`Reach`] times 97, plus a constant. A wrong digit, or two neighbours
//! swapped, changes it by something that is no multiple of 97, so never gives another valid code.
//!
//! Release 1.0 gave codes of six digits, which count in its own order of the levels: ten bits,
//! multiplied into nineteen.

use crate::{FirstReach, Reach};

const BASE: u32 = 1_414_213;
const CHECK: u32 = 97;
const SCRAMBLER: u16 = 40_503;
const UNSCRAMBLER: u16 = 30_599;

/// A number of [`DIGITS`](Self::DIGITS) digits, as shown or as typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgressCode(pub u32);

impl ProgressCode {
    /// A code's length.
    pub const DIGITS: usize = 7;

    /// The code for `reach`.
    pub fn new(reach: Reach) -> Self {
        let value = u16::from_be_bytes([reach.expeditions, reach.rooms]);
        Self(BASE + CHECK * u32::from(value.wrapping_mul(SCRAMBLER)))
    }

    /// What the code opens, unless it was mistyped.
    pub fn reach(self) -> Option<Reach> {
        let steps = self
            .0
            .checked_sub(BASE)
            .filter(|it| it.is_multiple_of(CHECK))?
            / CHECK;
        let value = u16::try_from(steps).ok()?.wrapping_mul(UNSCRAMBLER);
        let [expeditions, rooms] = value.to_be_bytes();
        Some(Reach { rooms, expeditions })
    }
}

impl FirstReach {
    /// What a code of six digits opened, unless it was mistyped.
    pub fn from_code(code: u32) -> Option<Self> {
        const MASK: u32 = (1 << 19) - 1;
        const INVERSE: u32 = 487_917;
        const OFFSET: u32 = 271_828;
        let value = code.wrapping_sub(OFFSET).wrapping_mul(INVERSE) & MASK;
        let (rooms, expeditions) = ((value % 64) as u8, (value / 64) as u8);
        (code <= MASK && value < 16 * 64).then_some(Self(Reach { rooms, expeditions }))
    }
}
