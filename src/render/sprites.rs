//! What stands on the cells: the units in depth order, and the marks that point at things.

use gfx::{Canvas, Point};
use rules::{Cell, Direction, Tile};

use super::board::Board;
use super::look::Look;
use crate::art::{self, marks};
use crate::simulation::{Unit, corner_of};

/// From the corner of a unit's square to that of its sprite, which is wider and taller.
const OVERHANG: Point = Point::new(-1, -3);
/// From the corner of a unit's square to that of the mark over the active twin's head.
const OVER_THE_HEAD: Point = Point::new(0, -10);

// In `art::UNITS`, each explorer has three poses for each direction. The carriers come after.
const POSES: usize = 3;
const EXPLORER_FRAMES: usize = 4 * POSES;
const CARRIER: usize = 2 * EXPLORER_FRAMES;

/// Draws the doors that differ from the others of their letter: a unit is in them, or just was.
pub fn draw_held_doors(canvas: &mut Canvas, board: &Board) {
    for cell in board.scene.units().iter().flat_map(Unit::cells) {
        if let Tile::Door(door) = board.level.tile(cell)
            && let leaf = board.scene.leaf(cell, door)
            && leaf != board.scene.leaf_of(door)
            && is_in_sight(cell, board)
        {
            Look::of_door(door, leaf, board).draw(canvas, corner_of(cell) - board.corner);
        }
    }
}

/// Draws the units from the furthest to the nearest, and marks the active twin.
pub fn draw_units(canvas: &mut Canvas, board: &Board) {
    let scene = board.scene;
    // Each pass draws one row of the map's units, and finds the next row that has any.
    let mut row = 0;
    while row < u8::MAX {
        let mut next = u8::MAX;
        for (index, unit) in scene.units().iter().enumerate() {
            if unit.cell.y == row {
                draw_unit(canvas, board, index, unit);
            } else if unit.cell.y > row {
                next = next.min(unit.cell.y);
            }
        }
        row = next;
    }
    let active = scene.explorer();
    let above = active.cell.step(Direction::Up);
    // The mark would hide the state of a door above.
    if board.level.explorer_count() > 1 && !matches!(board.level.tile(above), Tile::Door(_)) {
        let at = active.position() + OVER_THE_HEAD - board.corner;
        canvas.draw_sprite(&art::MARKS, marks::ACTIVE, at);
    }
}

/// Draws a hint's arrow beside the explorer, and the cursor of a player who looks around.
pub fn draw_pointers(
    canvas: &mut Canvas,
    board: &Board,
    hint: Option<Direction>,
    cursor: Option<Cell>,
) {
    let mut mark = |frame, cell| {
        canvas.draw_sprite(&art::MARKS, frame, corner_of(cell) - board.corner);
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

/// Draws a unit, unless it is a carrier that the fog hides.
fn draw_unit(canvas: &mut Canvas, board: &Board, index: usize, unit: &Unit) {
    let frame = if index < board.level.explorer_count() {
        index * EXPLORER_FRAMES + unit.facing as usize * POSES + board.scene.pose(unit) as usize
    } else if is_in_sight(unit.cell, board) {
        CARRIER + usize::from(unit.is_loaded)
    } else {
        return;
    };
    canvas.draw_sprite(
        &art::UNITS,
        frame,
        unit.position() + OVERHANG - board.corner,
    );
}

fn is_in_sight(cell: Cell, board: &Board) -> bool {
    board.fog.is_none_or(|fog| fog.in_sight(cell) & 1 != 0)
}
