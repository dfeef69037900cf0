//! The whole map in the panel's spare room, with the viewport's rectangle on it.
//!
//! A pixel is light where its cell has been seen and can be walked on.

use gfx::{Canvas, Ink, Point, Rect, WIDTH};
use rules::{Cell, CellByte, Level};

use super::layout::{self, BESIDE_THE_PANEL};
use crate::simulation::{CELL, Fog, World, corner_of};

/// The most pixels on a side, inside the border.
const SIDE: usize = 28;

/// The picture, kept because reading the whole map is dear.
pub struct Minimap {
    /// The cells that a pixel stands for, along each axis; 0 until the level is fitted.
    scale: u32,
    /// Where the picture is on the screen.
    area: Rect,
    /// Each row's pixels, from the top bit on.
    rows: [u32; SIDE],
    /// How much of each row was known when it was read.
    known: [u32; SIDE],
}

impl Minimap {
    pub const BLANK: Self = Self {
        scale: 0,
        area: Rect::EMPTY,
        rows: [0; _],
        known: [0; _],
    };

    /// Drops the picture of the last level.
    pub fn forget(&mut self) {
        *self = Self::BLANK;
    }

    /// Draws the minimap in the middle of the panel, from the pixel `from` right and down.
    pub fn draw(&mut self, canvas: &mut Canvas, world: &World, from: Point) {
        let (level, fog) = (world.level(), world.fog());
        if self.scale == 0 {
            self.fit(&level, from);
        }
        // Each pixel shows the middle one of its cells.
        let mut y = (self.scale - 1) >> 1;
        let rows = self.rows.iter_mut().zip(&mut self.known);
        for (row, known) in rows.take(self.area.height() as usize) {
            let now = fog.map_or(1, |fog| fog.measure_of_row(y as u8));
            if core::mem::replace(known, now) != now {
                *row = open_cells(&level, fog, y as u8, self.scale);
            }
            y += self.scale;
        }

        // The whole picture with its border fits in a word. A light line within a dark one, around
        // the viewport, shows on any ground.
        let (frame, window) = (self.area.inset(-1), self.window(world));
        let columns = |area: Rect| {
            let area = area.intersection(frame);
            u32::MAX >> (area.left - frame.left) & !(u32::MAX >> (area.right - frame.left))
        };
        let [all, dark, light, inside] =
            [frame, window.inset(-2), window.inset(-1), window].map(columns);
        let mut words = [0; SIDE + 2];
        for ((word, y), row) in words
            .iter_mut()
            .zip(frame.top..frame.bottom)
            .zip([0].iter().chain(&self.rows).chain(&[0]))
        {
            let picture = all & !(row >> 1);
            *word = match (window.top - y).max(y + 1 - window.bottom) {
                ..=0 => (picture | dark) & !light | picture & inside,
                1 => (picture | dark) & !light,
                2 => picture | dark,
                _ => picture,
            };
        }
        canvas.draw_bits(
            frame.top_left(),
            &words[..frame.height() as usize],
            Ink::Dark,
        );
    }

    fn fit(&mut self, level: &Level, from: Point) {
        let room = BESIDE_THE_PANEL.bottom - from.y - 2;
        let cover = |cells: u8, step: u32| u32::from(cells).div_ceil(step.max(1));
        let tallest = (SIDE as u32).min(room as u32);
        self.scale = cover(level.width(), SIDE as u32).max(cover(level.height(), tallest));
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
        let pixel = |of_map: i32| (of_map.max(0) as u32 / (self.scale * CELL as u32).max(1)) as i32;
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
fn open_cells(level: &Level, fog: Option<&Fog>, y: u8, scale: u32) -> u32 {
    let (bytes, mut x) = (level.row(y), (scale as usize - 1) >> 1);
    // So few cells would miss most corridors: what has been explored is the better picture.
    let shows_walls_light = scale > 2 && fog.is_some();
    let (mut open, mut bit) = (0, 1 << 31);
    while let Some(&byte) = bytes.get(x) {
        if fog.is_none_or(|fog| fog.has_seen(Cell::new(x as u8, y)))
            && (shows_walls_light || !CellByte(byte).is_solid())
        {
            open |= bit;
        }
        (bit, x) = (bit >> 1, x + scale as usize);
    }
    open
}
