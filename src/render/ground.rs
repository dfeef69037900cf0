//! The cells on the screen, kept from frame to frame: only those whose look changed are painted.
//!
//! No cell off the screen is read, so the cost does not depend on the size of the map.

use gfx::{Backdrop, Canvas, Point, Rect, Square};
use rules::{Cell, CellByte};

use super::board::Board;
use super::layout::cell_at;
use super::look::Look;
use crate::simulation::CELL;

const COLUMNS: usize = Backdrop::COLUMNS;
const ROWS: usize = Backdrop::ROWS;

/// The look of each [`CellByte`] in sight, worked out when it is first met.
struct Looks {
    table: [Look; 256],
    /// The bytes in the table whose look may be another on the next frame.
    passing: heapless::Vec<u8, { COLUMNS * ROWS }>,
}

impl Looks {
    fn of(&mut self, byte: u8, board: &Board) -> Look {
        match self.table[usize::from(byte)] {
            Look::NONE => self.meet(byte, board),
            look => look,
        }
    }

    #[cold]
    fn meet(&mut self, byte: u8, board: &Board) -> Look {
        let look = Look::of(CellByte(byte), board);
        if CellByte(byte).shape().is_some() || self.passing.push(byte).is_ok() {
            self.table[usize::from(byte)] = look;
        }
        look
    }

    fn expire(&mut self) {
        while let Some(byte) = self.passing.pop() {
            self.table[usize::from(byte)] = Look::NONE;
        }
    }
}

/// The painted cells, and the look that each was painted with.
pub struct Ground {
    looks: Looks,
    painted: [[Look; COLUMNS]; ROWS],
    backdrop: Backdrop,
}

impl Ground {
    pub const BLANK: Self = Self {
        looks: Looks {
            table: [Look::NONE; _],
            passing: heapless::Vec::new(),
        },
        painted: [[Look::NONE; _]; _],
        backdrop: Backdrop::BLANK,
    };

    /// Drops all that belongs to the last level.
    pub fn forget(&mut self) {
        self.looks.table.fill(Look::NONE);
        self.painted.as_flattened_mut().fill(Look::NONE);
    }

    /// Brings the cells under `viewport` up to date.
    pub fn follow(&mut self, board: &Board, viewport: Rect) {
        self.looks.expire();
        let corner = board.corner;
        let left = cell_at(corner.x);
        let columns = (cell_at(corner.x + viewport.right - 1) + 1 - left) as usize;
        for y in cell_at(corner.y)..=cell_at(corner.y + viewport.bottom - 1) {
            self.follow_row(board, left, y, columns);
        }
    }

    fn follow_row(&mut self, board: &Board, left: i32, y: i32, columns: usize) {
        let (bytes, above) = (bytes_from(board, left, y), bytes_from(board, left, y - 1));
        let (seen, in_sight) = visibility(board, left, y);
        let mut bit = 1;
        for ((&byte, &above), x) in bytes.iter().zip(&above).take(columns).zip(left..) {
            let mut look = self.looks.of(byte, board);
            if in_sight & bit == 0 {
                look = match seen & bit {
                    0 => Look::UNSEEN,
                    _ => look.remembered(CellByte(byte)),
                };
            } else if byte == 0 && look == Look::FLOOR && CellByte(above).is_high() {
                look = Look::SHADOW;
            }
            if look != self.painted[y as usize % ROWS][x as usize % COLUMNS] {
                self.paint(board, x, y, look);
            }
            bit <<= 1;
        }
    }

    #[cold]
    fn paint(&mut self, board: &Board, x: i32, y: i32, look: Look) {
        self.painted[y as usize % ROWS][x as usize % COLUMNS] = look;
        let square = match board.background.filter(|_| look == Look::BACKGROUND) {
            Some(image) => Square::of_image(image, Point::new(x * CELL, y * CELL) - board.corner),
            None => look.square(),
        };
        self.backdrop.put(x, y, &square);
    }

    /// Fills the canvas with the cells, as they were last followed.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board) {
        canvas.draw_backdrop(&self.backdrop, board.corner);
    }

    /// Whether the weather must keep off a pixel of the map that is on the screen.
    pub fn shelters(&self, point: Point) -> bool {
        self.painted[cell_at(point.y) as usize % ROWS][cell_at(point.x) as usize % COLUMNS]
            .is_shelter()
    }
}

/// The bytes of row `y` from column `left` on, inside the map or not.
fn bytes_from(board: &Board, left: i32, y: i32) -> [u8; COLUMNS] {
    let mut bytes = [CellByte::OUTSIDE.0; _];
    // A row above the map wraps to one below it, which has no cells either.
    let inside = board.level.row(y as u8).iter().skip(left.max(0) as usize);
    for (to, &from) in bytes.iter_mut().skip((-left).max(0) as usize).zip(inside) {
        *to = from;
    }
    bytes
}

/// Which cells of the same row are known, and which are in sight, one a bit. All that is outside
/// the map is both.
fn visibility(board: &Board, left: i32, y: i32) -> (u32, u32) {
    let Some(fog) = board.fog.filter(|_| (y as u8) < board.level.height()) else {
        return (u32::MAX, u32::MAX);
    };
    let (first, margin) = (Cell::new(left.max(0) as u8, y as u8), (-left).max(0) as u32);
    let width = board.level.width().saturating_sub(first.x);
    let inside = (!u32::MAX.unbounded_shl(width.into())).unbounded_shl(margin);
    let with_outside = |bits: u32| bits.unbounded_shl(margin) | !inside;
    let seen = if board.lightning {
        u32::MAX
    } else {
        with_outside(fog.seen(first))
    };
    (seen, with_outside(fog.in_sight(first)))
}
