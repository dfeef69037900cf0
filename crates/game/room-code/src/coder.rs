//! A range coder in base ten: answers to yes-or-no questions as digits, and back.
//!
//! The digits are a fraction between 0 and 1. Each answer keeps a part of the range that the
//! fraction may lie in, as large as that answer is likely, so a likely one adds almost no digit.

use crate::{Digits, MAX_DIGITS};

/// The coder works on this many digits at a time.
const WINDOW_DIGITS: usize = 9;
const WINDOW: u32 = 10_u32.pow(WINDOW_DIGITS as u32);
/// The value of the first of them.
const FIRST: u32 = WINDOW / 10;

/// One side of a code: the writer, who knows each answer, or the reader.
pub trait Coder {
    /// Writes `known`, or reads what was written, and gives the answer. `odds` is the chance of a
    /// yes, from 1 to 255 in 256.
    fn answer(&mut self, odds: u8, known: bool) -> bool;

    /// Whether the digits have run out, after which the answers mean nothing.
    fn is_spent(&self) -> bool;
}

fn share_of_yes(range: u32, odds: u8) -> u32 {
    (range >> 8) * u32::from(odds)
}

/// Where a writer or a reader has got to.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The bottom of the range for a writer. For a reader, how far above it the fraction is.
    low: u32,
    size: u32,
    /// How many digits have gone through, those past the end included.
    count: usize,
}

impl Range {
    pub const BLANK: Self = Self {
        size: 0,
        ..Self::WHOLE
    };
    pub const WHOLE: Self = Self {
        low: 0,
        size: WINDOW,
        count: 0,
    };
}

/// Writes after the digits that are there.
pub struct Writer<'a> {
    pub range: &'a mut Range,
    pub digits: &'a mut Digits,
}

impl Writer<'_> {
    /// Ends on a fraction within the range that needs one more digit at most.
    pub fn finish(&mut self) {
        self.raise(self.range.low.next_multiple_of(FIRST) - self.range.low);
        self.shift();
    }

    fn raise(&mut self, by: u32) {
        self.range.low += by;
        if self.range.low >= WINDOW {
            self.range.low -= WINDOW;
            for digit in self.digits.iter_mut().rev() {
                *digit = if *digit == 9 { 0 } else { *digit + 1 };
                if *digit != 0 {
                    break;
                }
            }
        }
    }

    fn shift(&mut self) {
        let digit = self.range.low / FIRST;
        self.range.count += 1;
        _ = self.digits.push(digit as u8);
        self.range.low = (self.range.low - digit * FIRST) * 10;
    }
}

impl Coder for Writer<'_> {
    fn answer(&mut self, odds: u8, known: bool) -> bool {
        let yes = share_of_yes(self.range.size, odds);
        if known {
            self.range.size = yes;
        } else {
            self.raise(yes);
            self.range.size -= yes;
        }
        while self.range.size < FIRST {
            self.shift();
            self.range.size *= 10;
        }
        known
    }

    fn is_spent(&self) -> bool {
        self.range.count >= MAX_DIGITS
    }
}

/// Each digit is from 0 to 9.
pub struct Reader<'a> {
    pub range: &'a mut Range,
    pub digits: &'a [u8],
}

impl Reader<'_> {
    /// Comes before the first answer.
    pub fn begin(&mut self) {
        (0..WINDOW_DIGITS).for_each(|_| self.shift());
    }

    fn shift(&mut self) {
        let digit = self.digits.get(self.range.count).unwrap_or(&0);
        self.range.low = self.range.low * 10 + u32::from(*digit);
        self.range.count += 1;
    }
}

impl Coder for Reader<'_> {
    fn answer(&mut self, odds: u8, _: bool) -> bool {
        let yes = share_of_yes(self.range.size, odds);
        let answer = self.range.low < yes;
        if answer {
            self.range.size = yes;
        } else {
            self.range.low -= yes;
            self.range.size -= yes;
        }
        while self.range.size < FIRST {
            self.shift();
            self.range.size *= 10;
        }
        answer
    }

    fn is_spent(&self) -> bool {
        self.range.count >= self.digits.len() + WINDOW_DIGITS
    }
}
