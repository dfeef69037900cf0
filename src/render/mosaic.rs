//! The pixels of the cells on the screen, and the look that each was painted with.

use core::mem;

use gfx::{Backdrop, Canvas, Ink, Point, Slot, Square};
use rules::CellByte;

use super::board::Board;
use super::effects::Speck;
use super::layout::cell_at;
use super::look::Look;
use super::squares::Squares;
use crate::simulation::CELL;

/// A backdrop that paints a cell only when its look changes.
pub struct Mosaic {
    /// How many pixels right of the map the backdrop lies, which lines a room up with its words.
    shift: i32,
    painted: [[Look; Backdrop::COLUMNS]; Backdrop::ROWS],
    squares: Squares,
    backdrop: Backdrop,
}

impl Mosaic {
    pub const BLANK: Self = Self {
        shift: 0,
        painted: [[Look::NONE; _]; _],
        squares: Squares::BLANK,
        backdrop: Backdrop::BLANK,
    };

    /// Drops the pixels of the last level. The next is drawn fastest from the map's column `left`.
    pub fn forget(&mut self, left: i32) {
        self.shift = -left & 31;
        self.painted.as_flattened_mut().fill(Look::NONE);
    }

    /// Gives a look to the cell in column `at.x` and row `at.y`.
    #[inline(always)]
    pub fn set(&mut self, board: &Board, at: Point, byte: CellByte, look: Look) {
        if mem::replace(self.look_at(at), look) == look {
            return;
        }
        let square = match board.background {
            Some(image) if look.is_scenery(byte) => {
                let corner = Point::new(at.x * CELL, at.y * CELL) - board.corner;
                self.squares.part_of(image, corner)
            }
            _ => self.squares.of(look),
        };
        self.backdrop.put_shifted(at.x, at.y, self.shift, square);
    }

    /// The same for a door.
    #[inline(always)]
    pub fn set_door(&mut self, at: Point, slot: Slot, look: Look) {
        *self.look_at(at) = Look::SOME_DOOR;
        self.backdrop.put_in(slot, self.squares.of(look));
    }

    /// Where a cell's pixels are.
    #[inline(always)]
    pub fn slot(&self, at: Point) -> Slot {
        Slot::new(at.x, at.y, self.shift)
    }

    /// What it takes to give a look to any number of doors, by their slots.
    #[inline(always)]
    pub fn brush(&mut self, look: Look) -> (&mut Backdrop, &Square) {
        (&mut self.backdrop, self.squares.of(look))
    }

    /// Fills the canvas with the cells, with the map's pixel `corner` at the screen's top left.
    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        canvas.draw_backdrop(&self.backdrop, corner + Point::new(self.shift, 0));
    }

    /// Draws the weather over the cells, less what would touch a door or come near a mark on the
    /// floor. It inverts them, so it shows on floors and on walls alike.
    #[inline(never)]
    pub fn sprinkle(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        specks: impl Iterator<Item = Speck>,
    ) {
        let clip = canvas.clip();
        for Speck { top, height } in specks {
            // The cells below the clip may be stale.
            let height = height.min(clip.bottom - top.y);
            if top.x < clip.right && height > 0 && !self.shelters(top + corner, height) {
                canvas.streak(top, height, Ink::Invert);
            }
        }
    }

    #[inline(always)]
    fn shelters(&self, Point { x, y }: Point, height: i32) -> bool {
        let column = cell_at(x);
        let shelters = |y: i32| {
            let row = &self.painted[cell_at(y) as usize % Backdrop::ROWS];
            let look = row[column as usize % Backdrop::COLUMNS];
            look == Look::SOME_DOOR || look.is_marked() && (1..8).contains(&(x - column * CELL))
        };
        shelters(y) || height > 1 && shelters(y + height - 1)
    }

    #[inline(always)]
    fn look_at(&mut self, at: Point) -> &mut Look {
        &mut self.painted[at.y as usize % Backdrop::ROWS][at.x as usize % Backdrop::COLUMNS]
    }
}
