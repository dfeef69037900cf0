//! A code as a person writes it.

use core::fmt;

use crate::{BadCode, Digits, GROUP};

/// Shows a code's digits in groups, between spaces.
pub struct Grouped<'a>(pub &'a [u8]);

impl fmt::Display for Grouped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, digit)| {
            let gap = if index > 0 && index.is_multiple_of(GROUP) {
                " "
            } else {
                ""
            };
            write!(f, "{gap}{digit}")
        })
    }
}

/// The digits of a typed code. Spaces and punctuation do not count, and a letter is a slip.
pub fn digits_of(text: &str) -> Result<Digits, BadCode> {
    let mut digits = Digits::new();
    for character in text.chars().filter(|it| it.is_alphanumeric()) {
        let digit = character.to_digit(10).ok_or(BadCode::Slip(digits.len()))?;
        digits.push(digit as u8).or(Err(BadCode::Length))?;
    }
    Ok(digits)
}
