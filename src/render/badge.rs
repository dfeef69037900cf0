//! A room's counters, on a stretch of its top or bottom wall where they hide nothing.

use gfx::{Canvas, Frame, HEIGHT, Ink, Point, Rect, WIDTH};
use rules::{Cell, Keys, Level, Tile};

use super::label::Label;
use super::layout::{self, cell_at};
use crate::art::glyph;
use crate::simulation::{CELL, World};

/// The rows that the screen has of a full room's top and bottom cells.
const ROWS: i32 = 7;
/// The width of the keys' counter.
const KEYS_WIDTH: i32 = 22;
/// Enough for three digits of moves, the par and the keys.
const WIDEST: i32 = 5 * CELL - 1;
/// Enough for the moves alone.
const NARROWEST: i32 = 2 * CELL - 1;

/// Where the counters go.
pub struct Badge {
    place: Rect,
    /// The columns of the place that the counters take.
    width: i32,
    /// Whether the walls had too little room, so that units may walk across the place.
    pub is_on_floor: bool,
}

impl Badge {
    pub const NOWHERE: Self = Self {
        place: Rect::EMPTY,
        width: 0,
        is_on_floor: false,
    };

    /// Finds a room's place on walls if there is one, and otherwise on bare floor too.
    pub fn of(world: &World) -> Self {
        let mut badge = Self::NOWHERE;
        let (level, corner) = (world.level(), layout::corner(world, world.focus()));
        for is_on_floor in [false, true] {
            if world.stage().is_room && badge.place.width() < NARROWEST {
                badge.is_on_floor = is_on_floor;
                badge.widen(&level, corner);
            }
        }
        badge
    }

    /// Looks along the top of the screen, then the bottom, for a wider place.
    fn widen(&mut self, level: &Level, corner: Point) {
        for top in (0..HEIGHT).step_by((HEIGHT - ROWS) as usize) {
            // Of the band's rows, only the one nearest the middle is sure to meet any cell there.
            let y = cell_at(corner.y + top.max(ROWS - 1));
            let (mut x, mut left, mut right) = (cell_at(corner.x), 0, 0);
            while right < WIDTH && self.place.width() < WIDEST {
                let byte = level.at(Cell::new(x as u8, y as u8));
                x += 1;
                right = (x * CELL - corner.x).min(WIDTH);
                if !(byte.is_opaque() && byte.is_solid()
                    || self.is_on_floor && byte.0 == Tile::Floor.code())
                {
                    left = right;
                } else if right - left > self.place.width() {
                    self.place = Rect::new(left, top, right - left, ROWS);
                }
            }
        }
    }

    /// Copies the counters from the frame that [`count`](Self::count) drew them on.
    pub fn draw(&self, canvas: &mut Canvas, counters: &Frame) {
        let area = Rect::new(self.place.left, self.place.top, self.width, ROWS);
        canvas.clipped(area).draw_pixels(counters.pixels());
    }

    /// Draws as many of the counters as fit.
    pub fn count(&mut self, canvas: &mut Canvas, world: &World) {
        let place = &self.place;
        let canvas = &mut canvas.clipped(*place);
        let (mut label, room) = (Label::new(), place.width() - 2);
        let keys_width = if world.level().keys() == Keys::NONE {
            0
        } else {
            KEYS_WIDTH
        };
        label.moves(world, room - keys_width);
        if keys_width > 0 && label.width() + keys_width <= room {
            label.push(b' ').push(glyph::KEY).keys(world);
        }
        self.width = place.width().min(label.width() + 2);
        canvas.fill(*place, Ink::Dark);
        label.flush(canvas, place.left + 1, place.top + 1, Ink::Light);
    }
}
