//! From readings of the key matrix to presses and releases.
//!
//! No single reading is believed. An SH4's can show keys that are not down when it comes over a
//! 64th of a second after the last, and a contact chatters as it closes and opens. So a change is
//! read again a moment later, which cannot be late, and counts only if both readings show it.

use heapless::Deque;

use super::hardware;
use super::matrix::{KeyLayout, Position, Transition};
use super::scanner::{self, Matrix};
use super::time::Instant;
use crate::system::Model;

/// Between the two readings of a change. Twice this outlasts a contact's chatter.
pub const CONFIRM_MS: u32 = 3;

/// Sixteen taps. When it is full, keys are reported as they are once there is room.
const CAPACITY: usize = 32;

/// The keys that are down, and their movements that the add-in has not yet taken.
pub struct Keyboard {
    model: Model,
    /// Unknown until the first look. Keys that are down by then were never pressed.
    down: Option<Matrix>,
    transitions: Deque<Transition, CAPACITY>,
    /// When a key last went down, or the first look was. The OS counts towards auto-off from there.
    pub last_press: Instant,
}

impl Keyboard {
    /// `model` must be the one that [`hardware::model`](super::hardware::model) found.
    pub fn new(model: Model) -> Self {
        Self {
            model,
            down: None,
            transitions: Deque::new(),
            last_press: Instant::default(),
        }
    }

    /// Reads the keys, and if they seem to have moved, again after `pause` has let [`CONFIRM_MS`]
    /// go by.
    #[inline(always)]
    pub fn look(&mut self, pause: impl FnMut()) {
        let first = scanner::read(self.model);
        if (self.down.as_ref()).is_none_or(|down| scanner::differ(down, &first)) {
            self.confirm(first, pause);
        }
    }

    /// Apart, so that a look at keys that have not moved saves no register for it.
    #[inline(never)]
    fn confirm(&mut self, first: Matrix, mut pause: impl FnMut()) {
        // The first look has only its second reading, and the key that led here may still chatter.
        let is_first = self.down.is_none();
        for _ in 0..1 + u8::from(is_first) {
            pause();
        }
        if self.update(&first, &scanner::read(self.model)) || is_first {
            self.last_press = hardware::now(self.model);
        }
    }

    /// Returns whether a key went down.
    fn update(&mut self, first: &Matrix, second: &Matrix) -> bool {
        let layout = KeyLayout::of(self.model);
        let down = self.down.get_or_insert(*second);
        let mut has_press = false;
        for (index, down) in (0..).zip(down) {
            let mut changes = (*down ^ first[index as usize]) & (*down ^ second[index as usize]);
            let mut bit = 0;
            while changes != 0 && !self.transitions.is_full() {
                if changes & 0xFF == 0 {
                    changes >>= 8;
                    bit += 8;
                }
                if changes & 1 != 0 {
                    *down ^= 1 << bit;
                    let down = *down >> bit & 1 != 0;
                    has_press |= down;
                    let position = Position::new(2 * index + bit / 8, bit % 8);
                    if let Some(key) = position.and_then(|position| layout.key(position)) {
                        _ = self.transitions.push_back(Transition { key, down });
                    }
                }
                changes >>= 1;
                bit += 1;
            }
        }
        has_press
    }

    /// Takes a press that the OS saw. The next look tells whether the key is still down.
    pub fn press(&mut self, position: Position) {
        let (index, bit) = place(position);
        if let Some(down) = &mut self.down {
            down[index] &= !bit;
            let mut reading = *down;
            reading[index] |= bit;
            self.update(&reading, &reading);
            self.last_press = hardware::now(self.model);
        }
    }

    /// The last reading, if no key is down in it.
    pub fn at_rest(&self) -> Option<Matrix> {
        let mut places = KeyLayout::of(self.model).all().map(place);
        self.down
            .filter(|down| places.all(|(index, bit)| down[index] & bit == 0))
    }

    /// The oldest transition, which stays.
    #[inline(always)]
    pub fn peek(&self) -> Option<Transition> {
        self.transitions.front().copied()
    }

    /// The oldest transition not yet taken.
    pub fn next(&mut self) -> Option<Transition> {
        self.transitions.pop_front()
    }
}

/// A position's word in a [`Matrix`], and its bit there.
fn place(position: Position) -> (usize, u16) {
    let row = usize::from(position.row());
    (row / 2, 1 << (row % 2 * 8 + usize::from(position.column())))
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::Key;

    const NONE: Matrix = [0; 5];
    const EXE: Matrix = [0x0400, 0, 0, 0, 0];
    /// A late reading of EXE: its whole column.
    const GHOSTS: Matrix = [0x0404; 5];

    fn after(readings: &[[Matrix; 2]]) -> Vec<(Key, bool)> {
        let mut keyboard = Keyboard::new(Model::Sh4);
        for [first, second] in readings {
            keyboard.update(first, second);
        }
        let transitions = core::iter::from_fn(|| keyboard.next());
        transitions.map(|moved| (moved.key, moved.down)).collect()
    }

    #[test]
    fn only_what_both_readings_show_counts() {
        assert_eq!(after(&[[NONE; 2], [GHOSTS, EXE]]), [(Key::Exe, true)]);
        assert_eq!(after(&[[NONE; 2], [EXE, NONE], [NONE, EXE]]), []);
    }

    #[test]
    fn a_key_that_is_down_from_the_start_is_no_press() {
        assert_eq!(after(&[[GHOSTS, EXE], [EXE; 2]]), []);
    }

    #[test]
    fn a_full_queue_leaves_no_key_down() {
        let taps = [[NONE; 2], [EXE; 2]].repeat(CAPACITY);
        let expected = [(Key::Exe, true), (Key::Exe, false)].repeat(CAPACITY / 2);
        assert_eq!(after(&taps), expected);
    }
}
