//! A scrolling ground of square cells, kept from one frame to the next.
//!
//! The picture is a little larger than the screen and wraps round at its edges, so scrolling moves
//! no pixel in it: a cell that comes into view takes the place of one that left.

use core::{array, mem};

use crate::frame::{Row, Shift, WORD};
use crate::{Canvas, Image, Point, Rect, Sheet, SpriteRow};

const SIDE: usize = Square::SIDE as usize;
const WORDS: usize = Backdrop::COLUMNS * SIDE / WORD as usize;
const LINES: usize = Backdrop::ROWS * SIDE;

/// A column of words, from the top.
type Strip = [u32; LINES];

/// The pixels of one cell: a number for each row, the rightmost pixel in bit 0. They are signed
/// for the same reason as a [`SpriteRow`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square([i16; SIDE]);

impl Square {
    /// The side of a cell, in pixels.
    pub const SIDE: i32 = 10;
    /// Light all over.
    pub const BLANK: Self = Self([0; _]);
    const MASK: u32 = (1 << SIDE) - 1;

    /// Becomes the part of an image whose top left is `at`, light where that is off the image.
    #[inline(never)]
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
                ((left << shift | right >> 1 >> (WORD - 1 - shift)) >> (WORD - Self::SIDE)) as i16
            });
        }
    }

    /// Becomes a frame of a 10x10 sheet, light where that is transparent.
    pub fn copy_frame(&mut self, sheet: &Sheet, frame: usize) {
        if let Some(rows) = rows_of(sheet, frame) {
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                self.0[y] = rows[y].opaque ^ rows[y].light;
            });
        }
    }

    /// Draws a frame of a 10x10 sheet over the square.
    pub fn cover(&mut self, sheet: &Sheet, frame: usize) {
        if let Some(rows) = rows_of(sheet, frame) {
            unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                self.0[y] = (self.0[y] | rows[y].opaque) ^ rows[y].light;
            });
        }
    }

    /// Inverts the pixels under a frame of a small sheet, with its top left at `at`, where it fits.
    pub fn invert(&mut self, sheet: &Sheet, frame: usize, at: Point) {
        let (height, shift) = (sheet.height() as usize, Self::SIDE - sheet.width() - at.x);
        let rows = sheet.rows.get(frame * height..).unwrap_or_default();
        let below = self.0.get_mut(at.y as usize..).unwrap_or_default();
        for (bits, row) in below.iter_mut().zip(rows).take(height) {
            *bits ^= ((row.opaque as u32).wrapping_shl(shift as u32) & Self::MASK) as i16;
        }
    }

    // Inlined, it would hold all ten rows in registers, and spill.
    #[inline(never)]
    fn put_within(&self, words: &mut [u32; SIDE], gap: i32) {
        self.put(words, |bits| bits << gap);
    }

    #[inline(never)]
    fn put_across(&self, cells: &mut [[u32; SIDE]], index: usize, overhang: i32) {
        let next = index.checked_sub((WORDS - 1) * Backdrop::ROWS);
        let next = next.unwrap_or(index + Backdrop::ROWS);
        if let Some(words) = cells.get_mut(index) {
            self.put(words, |bits| bits >> overhang);
        }
        if let Some(words) = cells.get_mut(next) {
            self.put_within(words, WORD - overhang);
        }
    }

    /// Replaces the pixels of `words` that `place` moves the square to.
    #[inline(always)]
    fn put(&self, words: &mut [u32; SIDE], place: impl Fn(u32) -> u32) {
        let kept = !place(Self::MASK);
        unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            words[y] = words[y] & kept | place(self.0[y] as u32);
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

/// A cell's place in a [`Backdrop`], to keep for a cell that is often replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Which cell's worth of words holds its left edge, counted down each strip in turn.
    words: u8,
    /// The pixels between it and their right end: negative if it goes on in the next strip.
    gap: i8,
}

impl Slot {
    /// The place of the cell in column `x` and row `y`, for [`Backdrop::put_shifted`]'s `shift`.
    #[inline(always)]
    pub fn new(x: i32, y: i32, shift: i32) -> Self {
        let left = x as usize % Backdrop::COLUMNS * SIDE + shift as usize % WORD as usize;
        let strip = Some(left / WORD as usize).filter(|&strip| strip < WORDS);
        Self {
            words: (strip.unwrap_or(0) * Backdrop::ROWS + y as usize % Backdrop::ROWS) as u8,
            gap: (WORD - Square::SIDE - left as i32 % WORD) as i8,
        }
    }
}

/// 16 by 8 cells. Any cell of an endless grid has its place there, modulo that size.
#[derive(Clone)]
pub struct Backdrop {
    strips: [Strip; WORDS],
}

impl Backdrop {
    /// The cells in a row.
    pub const COLUMNS: usize = 16;
    /// The cells in a column.
    pub const ROWS: usize = 8;
    /// Light all over.
    pub const BLANK: Self = Self {
        strips: [[0; _]; _],
    };

    /// Replaces the pixels of the cell in column `x` and row `y`.
    #[inline(always)]
    pub fn put(&mut self, x: i32, y: i32, square: &Square) {
        self.put_shifted(x, y, 0, square);
    }

    /// The same in a grid that lies `shift` pixels further right, up to 31. A ground that does not
    /// scroll can so be drawn from a multiple of 32, which is fastest.
    #[inline(always)]
    pub fn put_shifted(&mut self, x: i32, y: i32, shift: i32, square: &Square) {
        self.put_in(Slot::new(x, y, shift), square);
    }

    /// Replaces the pixels of the cell in a slot.
    #[inline(always)]
    pub fn put_in(&mut self, slot: Slot, square: &Square) {
        let cells = self.strips.as_flattened_mut().as_chunks_mut().0;
        let (index, gap) = (usize::from(slot.words), i32::from(slot.gap));
        if gap < 0 {
            square.put_across(cells, index, -gap);
        } else if let Some(words) = cells.get_mut(index) {
            square.put_within(words, gap);
        }
    }

    /// The strip that holds the grid's pixel `x`, and those to its right, round and round.
    #[inline(always)]
    fn strips_from<const N: usize>(&self, x: i32) -> [&Strip; N] {
        let mut next = wrapped(x >> 5, WORDS);
        array::from_fn(|_| {
            let index = if next < WORDS { next } else { 0 };
            next = index + 1;
            &self.strips[index]
        })
    }

    /// Fills the first `N - 1` words of each row, with the grid's pixel `from` at their top left.
    ///
    /// Going along a row, each word of the backdrop is read once for the two that it is part of.
    #[inline(never)]
    #[cfg_attr(target_os = "none", optimize(speed))]
    fn fill_rows<const N: usize>(&self, mut rows: &mut [Row], from: Point) {
        let (strips, shift) = (self.strips_from::<N>(from.x), from.x & (WORD - 1));
        let mut line = wrapped(from.y, LINES);
        while line < LINES && !rows.is_empty() {
            let count = rows.len().min(LINES - line);
            let (part, rest) = rows.split_at_mut(count);
            let mut sources = [&[][..]; N];
            unroll!(x in [0, 1, 2, 3, 4] {
                if x < N {
                    sources[x] = &strips[x][line..][..count];
                }
            });
            match shift {
                0 => join(part, sources, |left, _| left),
                _ => join(part, sources, |left, right| {
                    left << shift | right >> (WORD - shift)
                }),
            }
            (rows, line) = (rest, 0);
        }
    }
}

/// Makes each word of `rows` from two neighbours among `sources`.
#[inline(always)]
fn join<const N: usize>(rows: &mut [Row], sources: [&[u32]; N], word: impl Fn(u32, u32) -> u32) {
    for y in 0..sources[0].len().min(rows.len()) {
        let mut left = sources[0][y];
        unroll!(x in [1, 2, 3, 4] {
            if x < N {
                let right = sources[x][y];
                rows[y][x - 1] = word(mem::replace(&mut left, right), right);
            }
        });
    }
}

/// `value` modulo `size`, from 0 up.
#[inline(always)]
fn wrapped(value: i32, size: usize) -> usize {
    value.rem_euclid(size as i32) as usize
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
                row[word] ^= (row[word] ^ shift.of(bits as u32)) & mask;
            }
        });
    }

    /// Fills the clip from `backdrop`, with the grid's pixel `corner` at the screen's top left.
    ///
    /// It is fastest in a clip that spans the screen, or its first 96 columns.
    pub fn draw_backdrop(&mut self, backdrop: &Backdrop, corner: Point) {
        let clip = self.clip;
        let rows = self.pixels.get_mut(clip.top as usize..clip.bottom as usize);
        let from = corner + clip.top_left();
        match (clip.left, clip.right, rows) {
            (0, 96, Some(rows)) => backdrop.fill_rows::<4>(rows, from),
            (0, 128, Some(rows)) => backdrop.fill_rows::<5>(rows, from),
            _ => self.for_each_column(&Rect::SCREEN, &|column| {
                let from = corner + column.corner;
                let [left, right] = backdrop.strips_from(from.x);
                let (word, mask, shift) = (column.word(), column.mask, from.x & (WORD - 1));
                let lines = (wrapped(from.y, LINES)..LINES).chain(0..LINES);
                for (row, line) in column.rows.iter_mut().zip(lines) {
                    let bits = left[line] << shift | right[line] >> 1 >> (WORD - 1 - shift);
                    row[word] ^= (row[word] ^ bits) & mask;
                }
            }),
        }
    }
}
