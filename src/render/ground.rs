//! Which of the cells on the screen must be looked at again for a frame.
//!
//! No cell far off the screen is read, so the cost does not depend on the size of the map.
//!
//! A step takes five frames, and in four of them little changes but the camera. A cell is *lively*
//! if a turn or an animation can change it, as a door or a key is. Between turns only those are
//! looked at. A turn also takes in the other cells that its whole walk brings into view, or whose
//! fog it changes.

use core::mem;

use gfx::{Backdrop, Point, Rect, Slot, Square};
use rules::{Cell, CellByte, Door, Level, Tile};

use super::board::Board;
use super::layout::cell_at;
use super::look::{Look, Signs};
use super::mosaic::Mosaic;
use crate::simulation::{CELL, Fog, moved};

const COLUMNS: usize = Backdrop::COLUMNS;
const ROWS: usize = Backdrop::ROWS;

/// A known cell that may look different on any frame.
#[derive(Clone, Copy)]
struct Lively {
    cell: Cell,
    slot: Slot,
    byte: CellByte,
    /// For a door, twice the index of its rhythm, plus one if it is in sight: the doors of one kind
    /// look alike. For anything else, [`IN_SIGHT`] or [`OUT_OF_SIGHT`].
    kind: i8,
}

const IN_SIGHT: i8 = -1;
const OUT_OF_SIGHT: i8 = -2;

const LETTERS: usize = 16;

/// The surveyed cells of a row, one a bit from the left.
#[derive(Clone, Copy)]
struct Row {
    seen: u32,
    in_sight: u32,
}

/// The cells that were last surveyed.
pub struct Ground {
    /// The columns and the rows of cells that are up to date.
    surveyed: Rect,
    rows: [Row; ROWS],
    /// The kinds of door that are in `lively`, one a bit, and what each is painted with.
    listed: u32,
    kinds: [Look; 2 * LETTERS],
    lively: heapless::Vec<Lively, { COLUMNS * ROWS }>,
    pub mosaic: Mosaic,
}

impl Ground {
    pub const BLANK: Self = Self {
        surveyed: Rect::EMPTY,
        rows: [Row {
            seen: 0,
            in_sight: 0,
        }; _],
        listed: 0,
        kinds: [Look::NONE; _],
        lively: heapless::Vec::new(),
        mosaic: Mosaic::BLANK,
    };

    /// Drops the last level. The next is drawn fastest from the map's column `left`.
    pub fn forget(&mut self, left: i32) {
        self.mosaic.forget(left);
        self.surveyed = Rect::EMPTY;
    }

    /// Whether the last survey took in all that is under an area of the map's pixels.
    pub fn covers(&self, area: Rect) -> bool {
        let cells = self.surveyed;
        cells.left * CELL <= area.left
            && cells.top * CELL <= area.top
            && area.right <= cells.right * CELL
            && area.bottom <= cells.bottom * CELL
    }

    /// Brings up to date every cell under `area`, and under `ahead` too if there is room for both.
    ///
    /// A fixed cell changes only with the fog, so those that stay in view are not even read.
    #[inline(never)]
    pub fn survey(&mut self, board: &Board, level: &Level, area: Rect, ahead: Rect) {
        let both = cells_under(area.union(ahead));
        let fits = both.width() <= COLUMNS as i32 && both.height() <= ROWS as i32;
        let cells = if fits { both } else { cells_under(area) };
        let kept = self.move_to(cells, board, level);
        let mut listed = 0;
        self.lively.retain(|lively| {
            let column = u32::from(lively.cell.x).wrapping_sub(cells.left as u32);
            let stays = kept[usize::from(lively.cell.y) % ROWS].wrapping_shr(column) & 1 != 0;
            match lively.kind {
                _ if !stays => {}
                kind @ 0.. => listed |= 1 << kind,
                _ => lively.paint(board, &mut self.mosaic),
            }
            stays
        });
        self.listed = listed;
        // Before more doors are listed, so that none is painted twice.
        self.animate_doors(board);
        let all = (1 << cells.width()) - 1;
        for y in cells.top..cells.bottom {
            let changed = all & !kept[y as usize % ROWS];
            if changed != 0 {
                // A row above the map wraps to one below it, which has no cells either.
                self.survey_row(board, level.row(y as u8), y, changed);
            }
        }
    }

    /// Notes the fog on some cells. Gives those of each row that were surveyed under the same.
    #[inline(never)]
    fn move_to(&mut self, cells: Rect, board: &Board, level: &Level) -> [u32; ROWS] {
        let before = mem::replace(&mut self.surveyed, cells);
        let moved = |bits| moved(bits, before.left - cells.left);
        let all = (1 << cells.width()) - 1;
        let in_both = all & moved((1 << before.width()) - 1);
        let mut kept = [0; ROWS];
        for y in cells.top..cells.bottom {
            let row = &mut self.rows[y as usize % ROWS];
            let (mut seen, mut in_sight, mut changed) = (all, all, 0);
            if let Some(fog) = board.fog {
                (seen, in_sight) = visibility(fog, board.lightning, level, cells.left, y);
                changed = (seen ^ moved(row.seen)) | (in_sight ^ moved(row.in_sight));
            }
            *row = Row { seen, in_sight };
            if (before.top..before.bottom).contains(&y) {
                kept[y as usize % ROWS] = in_both & !changed;
            }
        }
        kept
    }

    /// Paints a row's `changed` cells, and lists those that are lively.
    #[inline(always)]
    fn survey_row(&mut self, board: &Board, bytes: &[u8], y: i32, mut changed: u32) {
        let (row, mut column) = (self.rows[y as usize % ROWS], 0);
        while changed != 0 {
            if changed & 0x7F == 0 {
                (changed, column) = (changed >> 7, column + 7);
            }
            while changed & 1 == 0 {
                (changed, column) = (changed >> 1, column + 1);
            }
            changed -= 1;
            let at = Point::new(self.surveyed.left + column, y);
            let byte = bytes
                .get(at.x as usize)
                .map_or(CellByte::OUTSIDE, |&it| CellByte(it));
            let is_in_sight = row.in_sight >> column & 1 != 0;
            let fixed = if row.seen >> column & 1 == 0 {
                Some(Look::UNSEEN)
            } else {
                Look::fixed(byte, board, at.x, y)
            };
            match fixed {
                Some(look) => self
                    .mosaic
                    .set(board, at, byte, look.dimmed_unless(is_in_sight)),
                None => self.list(board, at, byte, is_in_sight),
            }
        }
    }

    /// Paints a lively cell, and lists it.
    #[inline(never)]
    fn list(&mut self, board: &Board, at: Point, byte: CellByte, is_in_sight: bool) {
        let mut lively = Lively {
            cell: Cell::new(at.x as u8, at.y as u8),
            slot: self.mosaic.slot(at),
            byte,
            kind: if is_in_sight { IN_SIGHT } else { OUT_OF_SIGHT },
        };
        if let Tile::Door(door) = byte.tile() {
            let kind = 2 * board.scene.rhythm(door) + usize::from(is_in_sight);
            if self.listed >> kind & 1 == 0 {
                self.listed |= 1 << kind;
                self.kinds[kind] = look_of_door(door, is_in_sight, board);
            }
            self.mosaic.set_door(at, lively.slot, self.kinds[kind]);
            lively.kind = kind as i8;
        } else {
            lively.paint(board, &mut self.mosaic);
        }
        _ = self.lively.push(lively);
    }

    /// Brings the doors up to date.
    #[inline(always)]
    pub fn animate_doors(&mut self, board: &Board) {
        let (mut rest, mut kind) = (self.listed, 0);
        while rest != 0 {
            if rest & 1 != 0 {
                let look = look_of_door(board.scene.leads()[kind / 2], kind % 2 == 1, board);
                if mem::replace(&mut self.kinds[kind], look) != look {
                    let (backdrop, square) = self.mosaic.brush(look);
                    put_all(&self.lively, kind as i8, backdrop, square);
                }
            }
            (rest, kind) = (rest >> 1, kind + 1);
        }
    }

    /// The same for the other lively cells.
    #[inline(always)]
    pub fn animate_others(&mut self, board: &Board) {
        for other in &self.lively {
            if other.kind < 0 {
                other.paint(board, &mut self.mosaic);
            }
        }
    }
}

impl Lively {
    #[inline(never)]
    fn paint(&self, board: &Board, mosaic: &mut Mosaic) {
        let at = Point::new(self.cell.x.into(), self.cell.y.into());
        let look = Look::passing(self.byte, board, at).dimmed_unless(self.kind == IN_SIGHT);
        mosaic.set(board, at, self.byte, look);
    }
}

#[inline(never)]
fn put_all(lively: &[Lively], kind: i8, backdrop: &mut Backdrop, square: &Square) {
    for door in lively {
        if door.kind == kind {
            backdrop.put_in(door.slot, square);
        }
    }
}

#[inline(always)]
fn look_of_door(door: Door, is_in_sight: bool, board: &Board) -> Look {
    if is_in_sight {
        Look::of_door(door, board.scene.leaf_of(door), board)
    } else {
        Look::far_door(Signs::of(door, board))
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

/// Which cells of row `y` from column `left` on are known, and which are in sight, one a bit. All
/// that is outside the map is fog.
fn visibility(fog: &Fog, lightning: bool, level: &Level, left: i32, y: i32) -> (u32, u32) {
    let (first, margin) = (Cell::new(left.max(0) as u8, y as u8), (-left).max(0) as u32);
    if first.y >= level.height() {
        return (0, 0);
    }
    let seen = match lightning {
        true => !u32::MAX.unbounded_shl(level.width().saturating_sub(first.x).into()),
        false => fog.seen(first),
    };
    (
        seen.unbounded_shl(margin),
        fog.in_sight(first).unbounded_shl(margin),
    )
}
