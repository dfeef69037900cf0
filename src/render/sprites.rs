//! What stands on the cells: the units, and the marks that point at things.

use gfx::{Canvas, Point};
use rules::{Cell, Direction};

use super::board::Board;
use super::look::Look;
use crate::art::{self, marks, units};
use crate::simulation::{Kind, corner_of};

/// The explorer's picture has this many poses for each direction.
const POSES: usize = 3;

/// Draws the doors that differ from the others of their letter: a unit is in them, or just was.
pub fn draw_held_doors(canvas: &mut Canvas, board: &Board) {
    board.scene.for_each_held_door(|cell, door, leaf| {
        if is_in_sight(cell, board) {
            Look::of_door(door, leaf, board.scene, board.rhythms)
                .draw(canvas, corner_of(cell) - board.corner);
        }
    });
}

/// Draws the units, but for those that the fog hides. A twin who waits is hollow.
pub fn draw_units(canvas: &mut Canvas, board: &Board) {
    let scene = board.scene;
    for (index, unit) in scene.units().iter().enumerate().rev() {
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
        canvas.draw_sprite(&art::UNITS, frame, unit.position() - board.corner);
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

#[inline(always)]
fn is_in_sight(cell: Cell, board: &Board) -> bool {
    board.fog.is_none_or(|fog| fog.in_sight(cell) & 1 != 0)
}
