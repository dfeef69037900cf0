//! The check digits, which tell that a code was mistyped and where.
//!
//! Read as one number, a code leaves a remainder of 1 by a prime. A wrong digit, or two neighbours
//! swapped, adds a small number times a power of ten. The prime is one for which all of those leave
//! different remainders, so the remainder names the place.

use crate::GROUP;

/// It ends in 1, which makes it easy to divide a remainder by ten.
const PRIME: u32 = 99_961;

/// By how much `digits`, as one number, miss the remainder of a right code.
fn excess(digits: impl Iterator<Item = u8>) -> u32 {
    let remainder = digits.fold(0, |rest, digit| (rest * 10 + u32::from(digit)) % PRIME);
    (remainder + PRIME - 1) % PRIME
}

/// The last group of the code that begins with `digits`.
pub fn group(digits: &[u8]) -> [u8; GROUP] {
    let mut missing = (PRIME - excess(digits.iter().copied().chain([0; GROUP]))) % PRIME;
    let mut group = [0; GROUP];
    for digit in group.iter_mut().rev() {
        (*digit, missing) = ((missing % 10) as u8, missing / 10);
    }
    group
}

/// Whether a code is right, or else the digit at fault, if one slip explains it. Of two swapped
/// digits, that is either.
pub fn verify(digits: &[u8]) -> Result<(), Option<usize>> {
    let mut excess = excess(digits.iter().copied());
    if excess == 0 {
        return Ok(());
    }
    for (index, &digit) in digits.iter().enumerate().rev() {
        // What the slip added, if it was here.
        let added = excess as i32 - if excess > PRIME / 2 { PRIME as i32 } else { 0 };
        let (digit, before) = (i32::from(digit), index.checked_sub(1).map(|it| digits[it]));
        let is_swap = before.is_some_and(|before| added == 9 * (i32::from(before) - digit));
        if is_swap || (0..=9).contains(&(digit - added)) {
            return Err(Some(index));
        }
        let (tens, units) = (excess / 10, excess % 10);
        excess = if units == 0 {
            tens
        } else {
            tens + 1 + (10 - units) * (PRIME / 10)
        };
    }
    Err(None)
}
