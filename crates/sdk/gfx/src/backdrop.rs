//! A scrolling ground of square cells, kept from one frame to the next.
//!
//! The picture is a little larger than the screen and wraps round at its edges, so scrolling moves
//! no pixel in it: a cell that comes into view takes the place of one that left.

use crate::frame::{Row, Shift, WORD};
use crate::{Canvas, Image, Point, Rect, Sheet, SpriteRow};

const SIDE: usize = Square::SIDE as usize;
const WORDS: usize = Backdrop::COLUMNS * SIDE / WORD as usize;
const LINES: usize = Backdrop::ROWS * SIDE;

/// The pixels of one cell: a word for each row, the rightmost pixel in bit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square([u32; SIDE]);

impl Square {
    /// The side of a cell, in pixels.
    pub const SIDE: i32 = 10;
    /// Light all over.
    pub const BLANK: Self = Self([0; _]);
    const MASK: u32 = (1 << SIDE) - 1;

    /// Becomes the part of an image whose top left is `at`, light where that is off the image.
    pub fn copy_image(&mut self, image: &Image, at: Point) {
        // A word that is off the image is read as any other, and masked away.
        let [(left, has_left), (right, has_right)] = [at.x >> 5, (at.x >> 5) + 1].map(|word| {
            (
                word as usize % 4,
                u32::from((word as usize) < 4).wrapping_neg(),
            )
        });
        let shift = at.x & (WORD - 1);
        for (bits, y) in self.0.iter_mut().zip(at.y..) {
            *bits = image.0.get(y as usize).map_or(0, |row| {
                let (left, right) = (row[left] & has_left, row[right] & has_right);
                (left << shift | right >> 1 >> (WORD - 1 - shift)) >> (WORD - Self::SIDE)
            });
        }
    }

    /// Becomes a frame of a 10x10 sheet, light where that is transparent.
    pub fn copy_frame(&mut self, sheet: &Sheet, frame: usize) {
        if let Some(rows) = rows_of(sheet, frame) {
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                self.0[y] = (rows[y].opaque ^ rows[y].light) as u32;
            });
        }
    }

    /// Draws a frame of a 10x10 sheet over the square.
    pub fn cover(&mut self, sheet: &Sheet, frame: usize) {
        if let Some(rows) = rows_of(sheet, frame) {
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                rows[y].draw(&mut self.0[y], |bits| bits);
            });
        }
    }

    /// Inverts the pixels under a frame of a small sheet, with its top left at `at`, where it fits.
    pub fn invert(&mut self, sheet: &Sheet, frame: usize, at: Point) {
        let (height, shift) = (sheet.height() as usize, Self::SIDE - sheet.width() - at.x);
        let rows = sheet.rows.get(frame * height..).unwrap_or_default();
        let below = self.0.get_mut(at.y as usize..).unwrap_or_default();
        for (bits, row) in below.iter_mut().zip(rows).take(height) {
            *bits ^= (row.opaque as u32).wrapping_shl(shift as u32) & Self::MASK;
        }
    }

    /// Replaces the pixels of `words` that `place` moves the square to.
    #[inline(always)]
    fn put(&self, words: &mut [u32; SIDE], place: impl Fn(u32) -> u32) {
        let kept = !place(Self::MASK);
        unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            words[y] = words[y] & kept | place(self.0[y]);
        });
    }

    /// Whether a pixel is dark. Those outside the square are not.
    pub fn is_dark(&self, Point { x, y }: Point) -> bool {
        let row = self
            .0
            .get(y as usize)
            .filter(|_| (0..Self::SIDE).contains(&x));
        row.is_some_and(|bits| bits >> (Self::SIDE - 1 - x) & 1 != 0)
    }
}

fn rows_of<'a>(sheet: &Sheet<'a>, frame: usize) -> Option<&'a [SpriteRow; SIDE]> {
    sheet.rows.as_chunks().0.get(frame)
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
        let mut put_part = |word: usize, shift: i32| {
            let words = &mut self.columns[word].as_chunks_mut::<SIDE>().0[row];
            match shift {
                0.. => square.put(words, |bits| bits << shift),
                _ => square.put(words, |bits| bits >> -shift),
            }
        };
        put_part(word, gap);
        if gap < 0 {
            put_part(word + 1, WORD + gap);
        }
    }
}

impl Canvas<'_> {
    /// Draws one cell with its top left at `at`.
    pub fn draw_square(&mut self, square: &Square, at: Point) {
        let area = Rect::new(at.x, at.y, Square::SIDE, Square::SIDE);
        self.for_each_column(&area, &|column| {
            let (word, mask) = (column.word(), column.mask);
            let shift = Shift::left(column.corner.x + WORD - area.right);
            let visible = square.0.get((column.corner.y - at.y) as usize..);
            for (row, &bits) in column.rows.iter_mut().zip(visible.unwrap_or_default()) {
                row[word] ^= (row[word] ^ shift.of(bits)) & mask;
            }
        });
    }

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
#[inline(never)]
#[cfg_attr(target_os = "none", optimize(speed))]
fn copy(rows: &mut [Row], word: usize, mask: u32, (left, right): (&[u32], &[u32]), shift: i32) {
    let (word, mut done) = (word % 4, 0);
    if mask == u32::MAX && shift > 0 {
        let (rows, sources) = (rows.as_chunks_mut::<4>().0, left.as_chunks::<4>().0);
        for ((rows, left), right) in rows.iter_mut().zip(sources).zip(right.as_chunks::<4>().0) {
            unroll!(y in [0, 1, 2, 3] {
                rows[y][word] = left[y] << shift | right[y] >> (WORD - shift);
            });
            done += 4;
        }
    }
    for ((row, left), right) in rows.iter_mut().zip(left).zip(right).skip(done) {
        let bits = left << shift | right >> 1 >> (WORD - 1 - shift);
        row[word] ^= (row[word] ^ bits) & mask;
    }
}
