//! The whole map in the panel's spare room, with the viewport's rectangle on it.
//!
//! A pixel is light where its cell has been seen and can be walked on.

use core::mem;
use core::ops::Range;

use gfx::{Canvas, HEIGHT, Ink, Point, Rect, WIDTH};
use rules::{CellByte, Level};

use super::layout::{self, BESIDE_THE_PANEL};
use crate::simulation::{CELL, Fog, World, corner_of};

/// The most pixels on a side, inside the border.
const SIDE: usize = 28;
/// The bits after the point that keep a ratio exact over the largest map.
const FRACTION: u32 = 20;
/// No row, in a way that any row widens.
const NO_ROWS: Range<i32> = Range {
    start: HEIGHT,
    end: 0,
};

/// The picture, kept because reading the whole map is dear.
pub struct Minimap {
    /// The cells that a pixel stands for, along each axis; 0 until the level is fitted.
    scale: u32,
    /// The picture's pixels for `1 << FRACTION` of the map's, which spares a division.
    ratio: u32,
    /// Where the picture is on the screen.
    area: Rect,
    /// The viewport's part of it, as last drawn.
    window: Rect,
    /// The fog's edition of each row, when it was read.
    editions: [u8; SIDE],
    /// Each row's pixels, from the top bit on.
    rows: [u32; SIDE],
}

impl Minimap {
    pub const BLANK: Self = Self {
        scale: 0,
        ratio: 0,
        area: Rect::EMPTY,
        window: Rect::EMPTY,
        editions: [0; _],
        rows: [0; _],
    };

    /// Draws again the rows that changed. The minimap is in the middle of the panel, from the pixel
    /// `from` right and down.
    pub fn update(&mut self, canvas: &mut Canvas, world: &World, from: Point) {
        let (level, is_new) = (world.level(), self.scale == 0);
        if is_new {
            self.fit(&level, from);
        }
        let mut changed = match world.fog() {
            None if !is_new => NO_ROWS,
            fog => self.read(&level, fog),
        };
        let window = self.window(world);
        let before = mem::replace(&mut self.window, window);
        if is_new {
            changed = self.area.top - 1..self.area.bottom + 1;
        } else if window != before {
            changed.start = changed.start.min(window.top.min(before.top) - 2);
            changed.end = changed.end.max(window.bottom.max(before.bottom) + 2);
        }
        if !changed.is_empty() {
            self.draw(canvas, changed);
        }
    }

    /// Reads the rows of which more was seen, and gives the rows of the screen that they span.
    #[inline(never)]
    fn read(&mut self, level: &Level, fog: Option<&Fog>) -> Range<i32> {
        let editions = fog.map_or(&[1; _], Fog::row_editions);
        // Each pixel shows the middle one of its cells.
        let (mut y, mut changed) = ((self.scale as usize - 1) >> 1, NO_ROWS);
        let scale = self.scale;
        for index in 0..SIDE.min(self.area.height() as usize) {
            let edition = editions[y % editions.len()];
            if self.editions[index] != edition {
                self.editions[index] = edition;
                let row = open_cells(level, fog, y as u8, scale);
                if mem::replace(&mut self.rows[index], row) != row {
                    let top = self.area.top + index as i32;
                    changed = changed.start.min(top)..top + 1;
                }
            }
            y += scale as usize;
        }
        changed
    }

    /// Draws some of the screen's rows. The whole picture with its border fits in a word. A light
    /// line within a dark one, around the viewport, shows on any ground.
    #[inline(never)]
    fn draw(&self, canvas: &mut Canvas, rows: Range<i32>) {
        let (mut frame, window) = (self.area.inset(-1), self.window);
        (frame.top, frame.bottom) = (frame.top.max(rows.start), frame.bottom.min(rows.end));
        let all = !(u32::MAX >> frame.width());
        let inside =
            u32::MAX >> (window.left - frame.left) & !(u32::MAX >> (window.right - frame.left));
        let wider = |columns: u32| (columns | columns << 1 | columns >> 1) & all;
        let (light, dark) = (wider(inside), wider(wider(inside)));
        let mut words = [0; SIDE + 2];
        let words = &mut words[..(frame.height() as usize).min(SIDE + 2)];
        for (word, y) in words.iter_mut().zip(frame.top..) {
            let row = self.rows.get((y - self.area.top) as usize);
            let picture = all & !(row.unwrap_or(&0) >> 1);
            *word = match (window.top - y).max(y + 1 - window.bottom) {
                ..=0 => (picture | dark) & !light | picture & inside,
                1 => (picture | dark) & !light,
                2 => picture | dark,
                _ => picture,
            };
        }
        canvas.fill(frame, Ink::Light);
        canvas.draw_bits(frame.top_left(), words, Ink::Dark);
    }

    fn fit(&mut self, level: &Level, from: Point) {
        let room = BESIDE_THE_PANEL.bottom - from.y - 2;
        let cover = |cells: u8, step: u32| u32::from(cells).div_ceil(step.max(1));
        let tallest = (SIDE as u32).min(room as u32);
        self.scale = cover(level.width(), SIDE as u32).max(cover(level.height(), tallest));
        self.ratio = (1 << FRACTION) / (self.scale * CELL as u32).max(1) + 1;
        let [width, height] =
            [level.width(), level.height()].map(|cells| cover(cells, self.scale) as i32);
        let (left, top) = (
            (from.x + WIDTH - width) >> 1,
            from.y + 1 + ((room - height) >> 1),
        );
        self.area = Rect::new(left, top, width, height);
    }

    /// The pixels that stand for the viewport, once the camera has come to rest.
    fn window(&self, world: &World) -> Rect {
        let (area, corner) = (self.area, layout::corner(world, corner_of(world.target())));
        let pixel = |of_map: i32| ((of_map.max(0) as u32 * self.ratio) >> FRACTION) as i32;
        let window = Rect {
            left: area.left + pixel(corner.x),
            top: area.top + pixel(corner.y),
            right: area.left + pixel(corner.x + BESIDE_THE_PANEL.right - 1) + 1,
            bottom: area.top + pixel(corner.y + BESIDE_THE_PANEL.bottom - 1) + 1,
        };
        window.intersection(area)
    }
}

/// A row of the picture, from the top bit on.
#[inline(never)]
fn open_cells(level: &Level, fog: Option<&Fog>, y: u8, scale: u32) -> u32 {
    let bytes = level.row(y);
    let seen = fog.map_or(&[u32::MAX; _], |fog| fog.row(y));
    // So few cells would miss most corridors: what has been explored is the better picture.
    let shows_walls_light = scale > 2 && fog.is_some();
    let mut x = (scale as usize - 1) >> 1;
    let mut open = 0;
    let mut bit = 1 << 31;
    for (&word, cells) in seen.iter().zip(bytes.chunks(32)) {
        while x < cells.len() {
            if word >> x & 1 != 0 && (shows_walls_light || !CellByte(cells[x]).is_solid()) {
                open |= bit;
            }
            bit >>= 1;
            x += scale as usize;
        }
        x -= cells.len();
    }
    open
}
