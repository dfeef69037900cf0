//! Grids of opaque square tiles.
//!
//! Tiles are not drawn one by one. Each word of the screen is built in a register from the four
//! or five tiles that share it, and written once.

use crate::frame::{Column, WORD};
use crate::{Canvas, Point, Rect};

/// The same row of every tile, the rightmost pixel in bit 0. Any byte is a safe index, so no
/// tile needs checking.
type Line = [i16; 256];

/// The leftmost tiles of a word, then the rightmost. With only four, the last two are the same.
type Sharers = [usize; 5];

/// Opaque tiles of `SIZE` pixels a side, from 8 to 10.
pub struct Tileset<'a, const SIZE: usize>([&'a Line; SIZE]);

/// How one column of words crosses the grid.
struct Crossing<'a> {
    /// The grid, from the tile under the column's first pixel on.
    grid: &'a [u8],
    /// The tiles in a row of the grid.
    stride: usize,
    /// The lines of the first tiles that are not above the column.
    first_lines: &'a [&'a Line],
    /// `SIZE`, as a variable: SuperH shifts by a register in one instruction, but by 10 in two.
    size: usize,
    /// The pixels of the rightmost tile that are in the word.
    tail: usize,
}

impl Canvas<'_> {
    /// Draws a grid of `tiles`, given row after row, with its top left at `at`.
    #[inline(never)]
    pub fn draw_tiles<const SIZE: usize>(
        &mut self,
        set: &Tileset<SIZE>,
        tiles: &[u8],
        columns: usize,
        at: Point,
    ) {
        // The grid ends where its tiles run out: finding its height would take a division.
        let area = Rect {
            bottom: self.clip.bottom,
            ..Rect::new(at.x, at.y, (columns * SIZE) as i32, 0)
        };
        let y = (self.clip.top - at.y).max(0) as usize;
        let (first_row, first_lines) = (y / SIZE * columns, &set.0[y % SIZE..]);
        self.for_each_column(&area, &move |column| {
            let indent = (at.x - column.corner.x).max(0);
            let x = (column.corner.x - at.x + indent) as usize;
            let past_three = x % SIZE + WORD as usize - 3 * SIZE;
            let takes_five = past_three > SIZE;
            let crossing = Crossing {
                grid: tiles.get(first_row + x / SIZE..).unwrap_or_default(),
                stride: columns,
                first_lines,
                size: SIZE,
                tail: past_three - if takes_five { SIZE } else { 0 },
            };
            match (column.mask, takes_five) {
                (u32::MAX, false) => set.draw_whole_words::<4>(column, &crossing),
                (u32::MAX, true) => set.draw_whole_words::<5>(column, &crossing),
                _ => set.draw_edge(column, &crossing, takes_five, indent),
            }
        });
    }
}

impl<'a, const SIZE: usize> Tileset<'a, SIZE> {
    /// The set whose `rows` are every tile's first, then every tile's second, and so on. The last
    /// of these lines is padded to 256 tiles, and the others run on into the next.
    ///
    /// # Panics
    ///
    /// Without that padding. For a static, this stops the build.
    pub const fn new(rows: &'a [i16]) -> Self {
        assert!(8 <= SIZE && SIZE <= 10 && rows.len() > 256);
        let count = (rows.len() - 256) / (SIZE - 1);
        let mut lines = [&[0; 256]; SIZE];
        let mut y = 0;
        while y < SIZE {
            lines[y] = rows.split_at(y * count).1.first_chunk().unwrap();
            y += 1;
        }
        Self(lines)
    }

    /// The common case, which neither reads the screen nor masks anything.
    #[inline(never)]
    #[cfg_attr(target_os = "none", optimize(speed))]
    fn draw_whole_words<const N: usize>(&self, column: &mut Column, crossing: &Crossing) {
        let pick = |grid: &[u8]| {
            let tile = |index: usize| Some(usize::from(grid.first_chunk::<N>()?[index]));
            Some([tile(0)?, tile(1)?, tile(2)?, tile(3)?, tile(N - 1)?])
        };
        self.walk::<N>(column, crossing, pick, |word, bits| *word = bits);
    }

    /// A column cut by the clip, or by a grid that starts `indent` pixels into it.
    #[inline(never)]
    #[cfg_attr(target_os = "none", optimize(speed))]
    fn draw_edge(&self, column: &mut Column, crossing: &Crossing, takes_five: bool, indent: i32) {
        // Four tiles go as five, with the extra one wholly left of the word. Those past the end of
        // the grid are outside the mask, so any tile will do for them.
        let pick = |grid: &[u8]| {
            let last = grid.len().checked_sub(1)?;
            let tile = |index: usize| grid[last.min(index + usize::from(takes_five))].into();
            Some([grid[0].into(), tile(0), tile(1), tile(2), tile(3)])
        };
        let mask = column.mask;
        self.walk::<5>(column, crossing, pick, |word, bits| {
            *word ^= (*word ^ bits >> indent) & mask
        });
    }

    /// Goes down a column, and gives `put` each word with the pixels of the `N` tiles that share it.
    #[inline(always)]
    fn walk<const N: usize>(
        &self,
        column: &mut Column,
        crossing: &Crossing,
        pick: impl Fn(&[u8]) -> Option<Sharers>,
        put: impl Fn(&mut u32, u32),
    ) -> Option<()> {
        let Crossing {
            mut grid,
            stride,
            first_lines: mut lines,
            size,
            tail,
        } = *crossing;
        let word = column.word();
        let mut rows = &mut *column.rows;
        loop {
            let tiles = pick(grid)?;
            for (row, line) in rows.iter_mut().zip(lines) {
                let pixels = |sharer: usize| line[tiles[sharer]] as u32;
                let mut bits = (pixels(0) << size | pixels(1)) << size | pixels(2);
                if N == 5 {
                    bits = bits << size | pixels(3);
                }
                put(&mut row[word], bits << tail | pixels(4) >> (size - tail));
            }
            rows = rows.get_mut(lines.len()..)?;
            grid = grid.get(stride..)?;
            lines = &self.0;
        }
    }
}
