//! The screen's pixels, and the clipped view through which they are drawn.

use crate::{Point, Rect};

/// The screen's width in pixels.
pub const WIDTH: i32 = 128;
/// The screen's height in pixels.
pub const HEIGHT: i32 = 64;

/// The pixels in a word.
pub(crate) const WORD: i32 = 32;
/// The words in a row.
pub(crate) const WORDS: usize = (WIDTH / WORD) as usize;

/// One row of the screen: the top bit is leftmost, and 1 is dark.
pub(crate) type Row = [u32; WORDS];

/// The whole screen: four words a row, the top bit leftmost, 1 for dark.
pub type Pixels = [Row; HEIGHT as usize];

/// A picture of the whole screen, drawn off the LCD.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pixels: Pixels,
}

impl Frame {
    /// A white frame.
    pub const fn new() -> Self {
        Self {
            pixels: [[0; WORDS]; HEIGHT as usize],
        }
    }

    /// What to send to the LCD.
    pub const fn pixels(&self) -> &Pixels {
        &self.pixels
    }

    /// Whether a pixel is dark. Those off the screen are not.
    pub fn is_dark(&self, point: Point) -> bool {
        Rect::SCREEN.contains(point)
            && self.pixels[point.y as usize][word_of(point.x)] & bit_of(point.x) != 0
    }

    /// A canvas over the whole screen.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas {
            pixels: &mut self.pixels,
            clip: Rect::SCREEN,
        }
    }

    /// A canvas that changes no pixel outside `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            pixels: &mut self.pixels,
            clip: area.intersection(Rect::SCREEN),
        }
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}

/// Draws on a [`Frame`], in the screen's coordinates, within a clip rectangle.
///
/// What falls outside the clip costs almost nothing, so the way to redraw part of a scene is to
/// draw all of it on a smaller canvas.
pub struct Canvas<'a> {
    pub(crate) pixels: &'a mut Pixels,
    /// Empty, or within the screen.
    pub(crate) clip: Rect,
}

impl Canvas<'_> {
    /// The area that this canvas can change.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// A canvas over the part of this one that is in `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            pixels: self.pixels,
            clip: self.clip.intersection(area),
        }
    }

    /// Calls `draw` for each column of words that the clipped `area` touches.
    ///
    /// Going down a column, rather than along a row, keeps every shift and mask the same from one
    /// word to the next, so the inner loops hold them in registers.
    ///
    /// `draw` is not inlined: this costs a call for each column, but the clipping is in flash only
    /// once, and each inner loop has the registers to itself.
    #[inline(never)]
    pub(crate) fn for_each_column(&mut self, area: &Rect, draw: &dyn Fn(&mut Column)) {
        let area = area.intersection(self.clip);
        let rows = self.pixels.get_mut(area.top as usize..area.bottom as usize);
        let Some(rows @ [_, ..]) = rows.filter(|_| area.left < area.right) else {
            return;
        };
        let mut column = Column {
            rows,
            corner: Point::new(area.left & !(WORD - 1), area.top),
            mask: u32::MAX >> (area.left & (WORD - 1)),
        };
        let mut remaining = area.right - column.corner.x;
        while remaining > 0 {
            if remaining < WORD {
                column.mask &= !(u32::MAX >> remaining);
            }
            draw(&mut column);
            column.mask = u32::MAX;
            column.corner.x += WORD;
            remaining -= WORD;
        }
    }
}

/// The same word of consecutive rows: a part of the screen 32 pixels wide.
pub(crate) struct Column<'a> {
    pub rows: &'a mut [Row],
    /// Where the first word's top bit is on the screen.
    pub corner: Point,
    /// The bits of each word that may change.
    pub mask: u32,
}

impl Column<'_> {
    /// Which word of each row.
    pub fn word(&self) -> usize {
        word_of(self.corner.x)
    }
}

/// Which word of a row holds column `x`.
pub(crate) const fn word_of(x: i32) -> usize {
    // The remainder changes nothing on the screen, and proves to the compiler that this is an index.
    x as usize / WORD as usize % WORDS
}

/// Which bit of its word is column `x`.
pub(crate) const fn bit_of(x: i32) -> u32 {
    1 << (!x & (WORD - 1))
}

/// A move to the left or to the right, as one of each so that a loop needs no branch.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    left: i32,
    right: i32,
}

impl Shift {
    /// Left by `count`, or right if it is negative, by less than a word.
    pub fn left(count: i32) -> Self {
        let left = count.max(0);
        Self {
            left,
            right: left - count,
        }
    }

    pub fn of(self, bits: u32) -> u32 {
        bits << self.left >> self.right
    }
}
