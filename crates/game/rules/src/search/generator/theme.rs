//! The sets of cycles that endless rooms use, each with its own kind of puzzle.

use super::Dice;
use crate::level::doors::LOCKED;
use crate::search::Difficulty;
use crate::{Condition, KeyId};

/// One cycle of one letter.
#[derive(Clone, Copy, Debug)]
struct Line {
    /// 0 for `a` and `A`, which always have the same cycles.
    letter: u8,
    /// As a level stores it: the condition, the length, and the steps, one a bit.
    record: [u8; 3],
}

/// Reads `a: #.` or `a+0: #.` while compiling.
const fn line(text: &str) -> Line {
    let text = text.as_bytes();
    let (when, steps) = match text[1] {
        b'+' => (
            Condition::Key(KeyId::new(text[2] - b'0').unwrap()),
            text.split_at(5).1,
        ),
        _ => (Condition::Always, text.split_at(3).1),
    };
    let (mut closed, mut locked, mut step) = (0, LOCKED, 0);
    while step < steps.len() {
        match steps[step] {
            b'#' => closed |= 1 << step,
            _ => locked = 0,
        }
        step += 1;
    }
    Line {
        letter: text[0] - b'a',
        record: [when.code() | locked, steps.len() as u8, closed],
    }
}

macro_rules! themes {
    ($([$($text:literal),*],)*) => { [$(&[$(line($text)),*]),*] };
}

/// Four themes for each difficulty. A theme's plain lines come first.
static THEMES: [[&[Line]; 4]; 3] = [
    themes![
        ["a: .#", "b: #.", "c: ##."],
        ["a: .##", "b: #.#", "c: ##."],
        ["a: ..##", "b: ##.."],
        ["a: .##", "b: #.#"],
    ],
    themes![
        ["a: .#", "b: #.", "a+0: #.", "b+0: .#"],
        ["a: .##", "b: #.#", "c: ##."],
        ["a: ..##", "b: ##..", "c: #", "c+0: ."],
        ["a: .##", "b: #.#", "c: .", "c+0: #"],
    ],
    themes![
        ["a: .##", "b: #.#", "c: ##.", "a+0: ##.", "c+0: .##"],
        ["a: ..##", "b: ##..", "a+0: ##..", "b+1: ..##"],
        ["a: ..##", "b: ##..", "c: .", "c+0: #", "a+1: #..#"],
        ["a: .##", "b: #.#", "c: #", "c+0: ##.", "b+1: #"],
    ],
];

/// The cycles of one room: a theme, begun on some step.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    lines: &'static [Line],
    first_step: usize,
}

impl Theme {
    pub fn new(difficulty: Difficulty, dice: &mut Dice) -> Self {
        Self {
            lines: THEMES[difficulty as usize][dice.below(4) % 4],
            first_step: dice.below(12),
        }
    }

    /// How many door letters it has, from `a`.
    pub fn letters(self) -> usize {
        let is_plain = |line: &&Line| line.record[0] & !LOCKED == Condition::Always.code();
        self.lines.iter().filter(is_plain).count()
    }

    /// One letter's cycles as a level stores them, which is from the last line to the first.
    pub fn records(self, letter: u8) -> impl Iterator<Item = [u8; 3]> {
        let lines = self.lines.iter().rev();
        lines
            .filter(move |line| line.letter == letter)
            .map(move |line| {
                let [condition, length, mut closed] = line.record;
                for _ in 0..self.first_step {
                    closed = (closed | (closed & 1) << length) >> 1;
                }
                [condition, length, closed]
            })
    }
}
