//! A scrolling ground of square cells, kept from one frame to the next.
//!
//! The picture is a little larger than the screen and wraps round at its edges, so scrolling moves
//! no pixel in it: a cell that comes into view takes the place of one that left.

use crate::frame::{Row, WORD};
use crate::{Canvas, Image, Point, Rect, Sheet};

const SIDE: usize = Square::SIDE as usize;
const WORDS: usize = Backdrop::COLUMNS * SIDE / WORD as usize;
const LINES: usize = Backdrop::ROWS * SIDE;

/// The pixels of one cell: a word for each row, the rightmost pixel in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square([u32; SIDE]);

impl Square {
    /// The side of a cell, in pixels.
    pub const SIDE: i32 = 10;
    const MASK: u32 = (1 << SIDE) - 1;

    /// The part of an image whose top left is `at`, light where it is off the image.
    pub fn of_image(image: &Image, at: Point) -> Self {
        let mut square = Self::default();
        for (bits, y) in square.0.iter_mut().zip(at.y..) {
            let row = image.0.get(y as usize).unwrap_or(&[0; _]);
            let word = |index: i32| row.get(index as usize).copied().unwrap_or(0);
            let (first, shift) = (at.x >> 5, at.x & (WORD - 1));
            let left = word(first) << shift | word(first + 1) >> 1 >> (WORD - 1 - shift);
            *bits = left >> (WORD - Self::SIDE);
        }
        square
    }

    /// Draws a frame of a 10x10 sheet over the square, or nothing if there is no such frame.
    pub fn cover(&mut self, sheet: &Sheet, frame: usize) {
        let rows = sheet.rows.get(frame * SIDE..);
        if let Some(rows) = rows.and_then(<[_]>::first_chunk::<SIDE>) {
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                rows[y].draw(&mut self.0[y], |bits| bits);
            });
        }
    }
}

/// 16 by 8 cells. Any cell of an endless grid has its place there, modulo that size.
#[derive(Clone)]
pub struct Backdrop {
    /// Columns of words, as drawing goes down them.
    columns: [[u32; LINES]; WORDS],
}

impl Backdrop {
    /// The cells in a row.
    pub const COLUMNS: usize = 16;
    /// The cells in a column.
    pub const ROWS: usize = 8;
    /// Light all over.
    pub const BLANK: Self = Self {
        columns: [[0; _]; _],
    };

    /// Replaces the pixels of the cell in column `x` and row `y`.
    pub fn put(&mut self, x: i32, y: i32, square: &Square) {
        let (left, row) = (x as usize % Self::COLUMNS * SIDE, y as usize % Self::ROWS);
        let (word, gap) = (left / 32, WORD - Square::SIDE - left as i32 % WORD);
        let mut put_part = |word: usize, up: i32, down: i32| {
            let words = &mut self.columns[word].as_chunks_mut::<SIDE>().0[row];
            let kept = !(Square::MASK << up >> down);
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                words[y] = words[y] & kept | square.0[y] << up >> down;
            });
        };
        put_part(word, gap.max(0), (-gap).max(0));
        if gap < 0 {
            put_part(word + 1, WORD + gap, 0);
        }
    }
}

impl Canvas<'_> {
    /// Fills the clip from `backdrop`, with the grid's pixel `corner` at the screen's top left.
    pub fn draw_backdrop(&mut self, backdrop: &Backdrop, corner: Point) {
        self.for_each_column(&Rect::SCREEN, &|column| {
            let from = corner + column.corner;
            let first = (from.x >> 5).rem_euclid(WORDS as i32) as usize;
            let second = if first + 1 < WORDS { first + 1 } else { 0 };
            let (left, right) = (&backdrop.columns[first], &backdrop.columns[second]);
            let (word, mask, shift) = (column.word(), column.mask, from.x & (WORD - 1));
            let line = from.y.rem_euclid(LINES as i32) as usize;
            let before_the_wrap = column.rows.len().min(LINES - line);
            let (upper, lower) = column.rows.split_at_mut(before_the_wrap);
            copy(upper, word, mask, (&left[line..], &right[line..]), shift);
            copy(lower, word, mask, (left, right), shift);
        });
    }
}

/// Goes down one word of `rows`, joining the words that share it.
fn copy(rows: &mut [Row], word: usize, mask: u32, (left, right): (&[u32], &[u32]), shift: i32) {
    let lines = rows.iter_mut().zip(left).zip(right);
    if mask == u32::MAX && shift > 0 {
        lines.for_each(|((row, left), right)| row[word] = left << shift | right >> (WORD - shift));
    } else {
        for ((row, left), right) in lines {
            let bits = left << shift | right >> 1 >> (WORD - 1 - shift);
            row[word] ^= (row[word] ^ bits) & mask;
        }
    }
}
