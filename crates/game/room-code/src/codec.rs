//! Writes or reads a code a part at a time, so that the calculator does one part a tick.

use core::task::Poll;

use crate::coder::{Coder, Range, Reader, Writer};
use crate::questions::{self, Interview};
use crate::{BadCode, Digits, GROUP, MAX_DIGITS, NoCode, Room, check};

const VERSION: u8 = 1;

/// How far one writing, or one reading, has got. Its room and its digits must not change meanwhile.
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    range: Range,
    interview: Interview,
}

impl Codec {
    /// One that has not begun. It is all zero bytes.
    pub const NEW: Self = Self {
        range: Range::BLANK,
        interview: Interview::NEW,
    };

    /// Writes a part of the code of `room`, which it leaves as it is.
    pub fn encode<const CYCLES: usize>(
        &mut self,
        room: &mut Room<CYCLES>,
        digits: &mut Digits,
    ) -> Poll<Result<(), NoCode>> {
        if !self.interview.has_begun() {
            let plan = room.plan();
            if plan.tiles.is_empty() {
                return Poll::Ready(Err(NoCode::Size));
            } else if let Some((cell, _)) = plan.cells().find(|it| !questions::can_say(it.1)) {
                return Poll::Ready(Err(NoCode::Tile(cell)));
            }
            (*digits, self.range) = (Digits::from([VERSION]), Range::WHOLE);
        }
        let mut writer = Writer {
            range: &mut self.range,
            digits,
        };
        if !self
            .interview
            .go_on(&mut writer, &mut room.map, &room.cycles, &mut |_| {})
        {
            return Poll::Pending;
        }
        writer.finish();
        // Digits that did not fit have left no room for the check.
        _ = digits.resize(digits.len().next_multiple_of(GROUP), 0);
        let check = check::group(digits);
        Poll::Ready(digits.extend_from_slice(&check).or(Err(NoCode::TooLong)))
    }

    /// Reads a part of a code into `room`. After an error, what that holds means nothing.
    pub fn decode<const CYCLES: usize>(
        &mut self,
        digits: &[u8],
        room: &mut Room<CYCLES>,
    ) -> Poll<Result<(), BadCode>> {
        let is_beginning = !self.interview.has_begun();
        if is_beginning {
            vet(digits)?;
            room.clear();
            self.range = Range::WHOLE;
        }
        let digits = digits.get(1..digits.len() - GROUP).unwrap_or_default();
        let (mut reader, mut is_full) = (
            Reader {
                range: &mut self.range,
                digits,
            },
            false,
        );
        if is_beginning {
            reader.begin();
            room.map.tiles.fill(rules::Tile::Floor);
        }
        let keep = &mut |line| is_full |= room.cycles.push(line).is_err();
        match self.interview.go_on(&mut reader, &mut room.map, &[], keep) {
            _ if reader.is_spent() => Poll::Ready(Err(BadCode::Wrong)),
            _ if is_full => Poll::Ready(Err(BadCode::TooManyCycles)),
            true => Poll::Ready(Ok(())),
            false => Poll::Pending,
        }
    }
}

/// Checks all that can be without reading the room.
fn vet(digits: &[u8]) -> Result<(), BadCode> {
    let length = digits.len();
    if !(2 * GROUP..=MAX_DIGITS).contains(&length) || !length.is_multiple_of(GROUP) {
        return Err(BadCode::Length);
    } else if let Some(index) = digits.iter().position(|&digit| digit > 9) {
        return Err(BadCode::Slip(index));
    }
    check::verify(digits).map_err(|slip| slip.map_or(BadCode::Wrong, BadCode::Slip))?;
    match digits[0] {
        VERSION => Ok(()),
        0 => Err(BadCode::Wrong),
        _ => Err(BadCode::Newer),
    }
}
