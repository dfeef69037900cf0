//! The cells on the screen, kept from frame to frame: only those whose look changed are painted.
//!
//! No cell far off the screen is read, so the cost does not depend on the size of the map.

use gfx::{Backdrop, Canvas, Point, Rect, Square};
use rules::{Cell, CellByte};

use super::board::Board;
use super::layout::cell_at;
use super::look::Look;
use crate::simulation::CELL;

const COLUMNS: usize = Backdrop::COLUMNS;
const ROWS: usize = Backdrop::ROWS;

/// A known cell that may look different on any frame.
#[derive(Clone, Copy)]
struct Lively {
    cell: Cell,
    byte: CellByte,
    is_in_sight: bool,
}

/// The painted cells, and the look that each was painted with.
pub struct Ground {
    /// The columns and the rows of cells that are up to date.
    surveyed: Rect,
    /// Where a cell is put together.
    square: Square,
    lively: heapless::Vec<Lively, { COLUMNS * ROWS }>,
    painted: [[Look; COLUMNS]; ROWS],
    backdrop: Backdrop,
}

impl Ground {
    pub const BLANK: Self = Self {
        surveyed: Rect::EMPTY,
        square: Square::BLANK,
        lively: heapless::Vec::new(),
        painted: [[Look::NONE; _]; _],
        backdrop: Backdrop::BLANK,
    };

    /// Drops the pixels of the last level.
    pub fn forget(&mut self) {
        self.painted.as_flattened_mut().fill(Look::NONE);
    }

    /// Whether the last survey took in all that is under an area of the map's pixels.
    pub fn covers(&self, area: Rect) -> bool {
        let cells = cells_under(area);
        cells.intersection(self.surveyed) == cells
    }

    /// Brings up to date every cell under `area`, and under `ahead` too if there is room for both.
    pub fn survey(&mut self, board: &Board, area: Rect, ahead: Rect) {
        let both = cells_under(area.union(ahead));
        let fits = both.width() <= COLUMNS as i32 && both.height() <= ROWS as i32;
        self.surveyed = if fits { both } else { cells_under(area) };
        self.lively.clear();
        for y in self.surveyed.top..self.surveyed.bottom {
            self.survey_row(board, y);
        }
    }

    /// Brings up to date the cells that an animation can change.
    pub fn animate(&mut self, board: &Board) {
        for index in 0..self.lively.len() {
            let Lively {
                cell,
                byte,
                is_in_sight,
            } = self.lively[index];
            let (x, y) = (cell.x.into(), cell.y.into());
            let is_odd = board.is_odd(x, y);
            let mut look = Look::passing(byte, board, is_odd);
            if !is_in_sight {
                look = look.remembered(byte, board, is_odd);
            }
            self.set(board, x, y, byte, look);
        }
    }

    fn survey_row(&mut self, board: &Board, y: i32) {
        let Rect { left, right, .. } = self.surveyed;
        let bytes = bytes_from(board, left, y);
        let (seen, in_sight) = visibility(board, left, y);
        let mut left_over = self.unsettled(board, y, &bytes, (seen, in_sight));
        for (x, &byte) in (left..right).zip(&bytes) {
            if left_over & 1 != 0 {
                let (byte, is_odd, bit) = (CellByte(byte), board.is_odd(x, y), 1 << (x - left));
                let fixed = Look::fixed(byte, board.theme, is_odd);
                let look = || fixed.unwrap_or_else(|| Look::passing(byte, board, is_odd));
                let look = match (seen & bit, in_sight & bit) {
                    (0, _) => Look::UNSEEN,
                    (_, 0) => look().remembered(byte, board, is_odd),
                    _ => look(),
                };
                if fixed.is_none() && seen & bit != 0 {
                    let (cell, is_in_sight) = (Cell::new(x as u8, y as u8), in_sight & bit != 0);
                    _ = self.lively.push(Lively {
                        cell,
                        byte,
                        is_in_sight,
                    });
                }
                self.set(board, x, y, byte, look);
            }
            left_over >>= 1;
            if left_over == 0 {
                break;
            }
        }
    }

    /// The cells of a row that need more than a glance, one a bit. Most are fog, or fixed and
    /// painted already, and end here, in a loop that calls nothing and so stays in registers.
    #[inline(never)]
    fn unsettled(&self, board: &Board, y: i32, bytes: &[u8], (seen, in_sight): (u32, u32)) -> u32 {
        let painted = &self.painted[y as usize % ROWS];
        let (mut x, theme) = (self.surveyed.left as usize, board.theme);
        let (mut is_odd, mut bit, mut cells) = (board.is_odd(self.surveyed.left, y), 1, 0);
        for &byte in bytes.iter().take(self.surveyed.width() as usize) {
            let look = match Look::fixed(CellByte(byte), theme, is_odd) {
                _ if seen & bit == 0 => Some(Look::UNSEEN),
                Some(look) if in_sight & bit == 0 => Some(look.dimmed(is_odd)),
                look => look,
            };
            if look != Some(painted[x % COLUMNS]) {
                cells |= bit;
            }
            (x, is_odd, bit) = (x.wrapping_add(1), !is_odd, bit << 1);
        }
        cells
    }

    fn set(&mut self, board: &Board, x: i32, y: i32, byte: CellByte, look: Look) {
        let painted = &mut self.painted[y as usize % ROWS][x as usize % COLUMNS];
        if core::mem::replace(painted, look) != look {
            let square = &mut self.square;
            match board.background {
                Some(image) if look.is_scenery(byte, board.theme) => {
                    square.copy_image(image, Point::new(x * CELL, y * CELL) - board.corner);
                }
                _ => look.paint(square),
            }
            self.backdrop.put(x, y, square);
        }
    }

    /// Fills the canvas with the cells, with the map's pixel `corner` at the screen's top left.
    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        canvas.draw_backdrop(&self.backdrop, corner);
    }

    /// Whether the weather must keep off a pixel of the map that is on the screen.
    pub fn shelters(&self, point: Point) -> bool {
        self.painted[cell_at(point.y) as usize % ROWS][cell_at(point.x) as usize % COLUMNS]
            .is_labelled()
    }
}

fn cells_under(area: Rect) -> Rect {
    Rect {
        left: cell_at(area.left),
        top: cell_at(area.top),
        right: cell_at(area.right - 1) + 1,
        bottom: cell_at(area.bottom - 1) + 1,
    }
}

/// The bytes of row `y` from column `left` on, inside the map or not.
fn bytes_from(board: &Board, left: i32, y: i32) -> [u8; COLUMNS] {
    let mut bytes = [CellByte::OUTSIDE.0; _];
    // A row above the map wraps to one below it, which has no cells either.
    let from = board.level.row(y as u8).get(left.max(0) as usize..);
    if let (Some(from), Some(to)) = (from, bytes.get_mut((-left).max(0) as usize..)) {
        let len = from.len().min(to.len());
        to[..len].copy_from_slice(&from[..len]);
    }
    bytes
}

/// Which cells of the same row are known, and which are in sight, one a bit. All that is outside
/// the map is fog, where there is any.
fn visibility(board: &Board, left: i32, y: i32) -> (u32, u32) {
    let Some(fog) = board.fog else {
        return (u32::MAX, u32::MAX);
    };
    let (first, margin) = (Cell::new(left.max(0) as u8, y as u8), (-left).max(0) as u32);
    if first.y >= board.level.height() {
        return (0, 0);
    }
    let seen = match board.lightning {
        true => !u32::MAX.unbounded_shl(board.level.width().saturating_sub(first.x).into()),
        false => fog.seen(first),
    };
    (
        seen.unbounded_shl(margin),
        fog.in_sight(first).unbounded_shl(margin),
    )
}
