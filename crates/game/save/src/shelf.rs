//! The player's own rooms. The payload is eight slots, less the zeros at its end.
//!
//! | Bytes | A slot holds, big-endian |
//! |---|---|
//! | 4 | the fingerprint of the room as it was last won |
//! | 4 | the moves of the best win on that, or 0 |
//! | 1 | how many digits the room's code has, or 0 for an empty slot |
//! | 88 | those digits, two a byte, the first in the high half |

use room_code::{Digits, MAX_DIGITS};

const MOVES: usize = 4;
const LENGTH: usize = 8;
const DIGITS: usize = 9;
const SLOT_LEN: usize = DIGITS + 88;
const _: () = assert!(MAX_DIGITS <= 2 * (SLOT_LEN - DIGITS));

/// Each room as its code, with its best score.
#[derive(Clone, Debug)]
pub struct Shelf {
    slots: [[u8; SLOT_LEN]; Self::SLOTS],
    edition: u32,
}

impl Shelf {
    /// How many rooms it holds.
    pub const SLOTS: usize = 8;

    /// One with no room. It is all zero bytes.
    pub const EMPTY: Self = Self {
        slots: [[0; _]; _],
        edition: 0,
    };

    /// A number that changes whenever the shelf does.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// Fills an empty shelf from a payload.
    pub fn read(&mut self, payload: &[u8]) {
        let bytes = self.slots.as_flattened_mut().iter_mut();
        bytes.zip(payload).for_each(|(to, from)| *to = *from);
    }

    /// Writes a payload, and returns its length.
    pub fn write(&self, payload: &mut [u8]) -> usize {
        let bytes = self.slots.as_flattened();
        payload[..bytes.len()].copy_from_slice(bytes);
        bytes
            .iter()
            .rposition(|&byte| byte != 0)
            .map_or(0, |last| last + 1)
    }

    /// Whether a slot has a room.
    pub fn is_used(&self, slot: usize) -> bool {
        self.slots[slot][LENGTH] != 0
    }

    /// The code in a slot.
    pub fn code(&self, slot: usize, code: &mut Digits) {
        let slot = &self.slots[slot];
        code.clear();
        for &byte in &slot[DIGITS..] {
            _ = code.push(byte >> 4);
            _ = code.push(byte & 15);
        }
        code.truncate(slot[LENGTH].into());
    }

    /// Puts a code in a slot, or empties it with none. The score stays, as an edit may be undone.
    pub fn put(&mut self, slot: usize, code: &[u8]) {
        let slot = &mut self.slots[slot];
        slot[if code.is_empty() { 0 } else { DIGITS }..].fill(0);
        slot[LENGTH] = code.len() as u8;
        for (byte, pair) in slot[DIGITS..].iter_mut().zip(code.chunks(2)) {
            *byte = pair[0] << 4 | pair.get(1).unwrap_or(&0);
        }
        self.edition += 1;
    }

    /// Copies the rooms of another shelf that this one lacks, with their scores, while it has room.
    pub fn add_rooms(&mut self, other: &Self) {
        for slot in 0..Self::SLOTS {
            if self.lacks(other, slot)
                && let Some(free) = self.slots.iter_mut().find(|it| it[LENGTH] == 0)
            {
                *free = other.slots[slot];
                self.edition += 1;
            }
        }
    }

    /// Whether a slot of another shelf has a room that is nowhere on this one.
    pub fn lacks(&self, other: &Self, slot: usize) -> bool {
        let code = &other.slots[slot][LENGTH..];
        other.is_used(slot) && self.slots.iter().all(|it| it[LENGTH..] != *code)
    }

    /// The moves of the best win in a slot, if it was on the room with this fingerprint.
    pub fn best(&self, slot: usize, fingerprint: u32) -> Option<u32> {
        let word =
            |at: usize| u32::from_be_bytes(core::array::from_fn(|n| self.slots[slot][at + n]));
        Some(word(MOVES)).filter(|&moves| moves > 0 && word(0) == fingerprint)
    }

    /// Notes a win, if it is the best so far on that room.
    pub fn record(&mut self, slot: usize, fingerprint: u32, moves: u32) {
        if self.is_used(slot) && self.best(slot, fingerprint).is_none_or(|best| moves < best) {
            self.slots[slot][..MOVES].copy_from_slice(&fingerprint.to_be_bytes());
            self.slots[slot][MOVES..LENGTH].copy_from_slice(&moves.to_be_bytes());
            self.edition += 1;
        }
    }
}
