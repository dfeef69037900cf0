//! What stands on the cells: the units, and the marks that point at things.

use gfx::{Canvas, Ink, Point, Rect};
use rules::{Cell, Direction, Tile};

use super::board::Board;
use super::look::Look;
use crate::art::{self, footings, marks, units};
use crate::simulation::{CELL, Kind, corner_of};

/// The explorer's picture has this many poses for each direction.
const POSES: usize = 3;

/// Draws the doors that differ from the others of their letter: a unit is in them, or just was.
#[inline(always)]
pub fn draw_held_doors(canvas: &mut Canvas, board: &Board) {
    board.scene.for_each_held_door(|cell, door, leaf| {
        let at = corner_of(cell) - board.corner;
        if is_near(at, canvas) && is_in_sight(cell, board) {
            Look::of_door(door, leaf, board).draw(canvas, at);
        }
    });
}

/// Draws the units, but for those that the fog hides. A twin who waits is round and pale.
#[inline(always)]
pub fn draw_units(canvas: &mut Canvas, board: &Board) {
    let scene = board.scene;
    for (index, unit) in scene.units().iter().enumerate().rev() {
        let at = unit.position() - board.corner;
        if !is_near(at, canvas) {
            continue;
        }
        let frame = match unit.kind {
            Kind::Explorer if index != scene.state().active() => units::TWIN,
            Kind::Explorer => {
                units::EXPLORER + unit.facing as usize * POSES + scene.pose(unit) as usize
            }
            Kind::Carrier { is_loaded } if is_in_sight(unit.cell, board) => {
                units::CARRIER + usize::from(is_loaded)
            }
            Kind::Crate if board.fog.is_none_or(|fog| fog.has_seen(unit.cell)) => units::CRATE,
            Kind::Carrier { .. } | Kind::Crate => continue,
        };
        match unit.footing() {
            Some(tile) => draw_unit_on(canvas, frame, tile, at),
            None => canvas.draw_sprite(&art::UNITS, frame, at),
        }
    }
}

/// Draws a frame of [`art::UNITS`] on a tile. Where the tile matters, the unit gives up three rows
/// of the cell to its footing: those below it, or those above for a flag or an arch.
#[inline(always)]
pub fn draw_unit_on(canvas: &mut Canvas, frame: usize, tile: Tile, at: Point) {
    const FOOTING_ROWS: i32 = 3;
    let (footing, top) = match tile {
        Tile::Ice => (footings::ICE, 0),
        Tile::Mud => (footings::MUD, 0),
        Tile::Crack => (footings::CRACK, 0),
        Tile::Plate => (footings::PLATE, 0),
        Tile::Exit => (footings::EXIT, FOOTING_ROWS),
        Tile::Door(_) => (footings::DOOR, FOOTING_ROWS),
        _ => return canvas.draw_sprite(&art::UNITS, frame, at),
    };
    draw_footed(canvas, frame, footing, top, at);
}

#[inline(never)]
fn draw_footed(canvas: &mut Canvas, frame: usize, footing: usize, top: i32, at: Point) {
    let frame = if frame == units::CRATE {
        units::LOW_CRATE
    } else {
        frame
    };
    let cell = &mut canvas.clipped(Rect::new(at.x, at.y, CELL, CELL));
    cell.fill(Rect::SCREEN, Ink::Light);
    // The first row of a unit's picture is its margin.
    cell.draw_sprite(&art::UNITS, frame, at + Point::new(0, top - 1));
    cell.draw_sprite(&art::FOOTINGS, footing, at);
}

/// Draws a hint's arrow beside the explorer, and the cursor of a player who looks around.
#[inline(always)]
pub fn draw_pointers(
    canvas: &mut Canvas,
    board: &Board,
    hint: Option<Direction>,
    cursor: Option<Cell>,
) {
    let mut mark = |frame, cell| {
        let at: Point = corner_of(cell) - board.corner;
        canvas.draw_sprite(&art::MARKS, frame, at);
    };
    if let Some(way) = hint {
        mark(
            marks::ARROW + way as usize,
            board.scene.explorer().cell.step(way),
        );
    }
    if let Some(cursor) = cursor {
        mark(marks::CURSOR, cursor);
    }
}

/// Whether a cell drawn from `at` could show. On a large map, most units are far off.
#[inline(always)]
fn is_near(at: Point, canvas: &Canvas) -> bool {
    let Rect { right, bottom, .. } = canvas.clip();
    (-CELL..right).contains(&at.x) && (-CELL..bottom).contains(&at.y)
}

#[inline(always)]
fn is_in_sight(cell: Cell, board: &Board) -> bool {
    board.fog.is_none_or(|fog| fog.in_sight(cell) & 1 != 0)
}
