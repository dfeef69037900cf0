//! What surrounds a large map: the counters and the minimap beside it, the F keys' icons below.

use gfx::{Canvas, HEIGHT, Ink, Point, Rect, WIDTH};
use rules::{Action, Keys, Supply};

use super::label::Label;
use super::layout::BESIDE_THE_PANEL;
use super::minimap::Minimap;
use crate::art::{self, actions, icons};
use crate::input::{Command, FUNCTION_KEYS};
use crate::simulation::World;

const RIGHT: i32 = BESIDE_THE_PANEL.right;
const BOTTOM: i32 = BESIDE_THE_PANEL.bottom;
/// The panel, and the row of icons.
pub const AREAS: [Rect; 2] = [
    Rect::new(RIGHT, 0, WIDTH - RIGHT, BOTTOM),
    Rect::new(0, BOTTOM, WIDTH, HEIGHT - BOTTOM),
];
/// The icons over the F keys.
pub const KEYS: Rect = Rect::new(0, BOTTOM + 1, WIDTH, HEIGHT - BOTTOM - 1);
/// The first column right of the panel's edge and its margin.
const LEFT: i32 = RIGHT + 2;
/// Where a counter's number begins, after its icon.
const NUMBERS: i32 = LEFT + 7;
const LINE_HEIGHT: i32 = 6;
/// The distance between two F keys.
const KEY_PITCH: i32 = 21;

/// Draws all of [`AREAS`].
pub fn draw(canvas: &mut Canvas, world: &World, minimap: &mut Minimap) {
    canvas.clear();
    canvas.fill(Rect::new(RIGHT, 0, 1, BOTTOM), Ink::Dark);
    canvas.fill(Rect::new(0, BOTTOM, WIDTH, 1), Ink::Dark);
    let top = draw_counters(canvas, world);
    minimap.draw(canvas, world, Point::new(LEFT, top));
    draw_keys(canvas, world);
}

/// Draws an icon in [`KEYS`] over each F key that would do something.
pub fn draw_keys(canvas: &mut Canvas, world: &World) {
    for (&command, x) in FUNCTION_KEYS.iter().zip((3..).step_by(KEY_PITCH as usize)) {
        if let Some(icon) = icon_of(command, world) {
            canvas.draw_sprite(&art::ACTIONS, icon, Point::new(x, KEYS.top));
        }
    }
}

/// Draws the counters that the level uses, and gives the first row below them.
fn draw_counters(canvas: &mut Canvas, world: &World) -> i32 {
    let (level, label, mut top) = (world.level(), &mut Label::new(), 1);
    label.moves(world, WIDTH - LEFT);
    label.flush(canvas, LEFT, top, Ink::Dark);
    if level.keys() != Keys::NONE {
        top += LINE_HEIGHT;
        canvas.draw_sprite(&art::ICONS, icons::KEY, Point::new(LEFT, top));
        label.keys(world);
        label.flush(canvas, NUMBERS, top, Ink::Dark);
    }
    for supply in Supply::ALL {
        if let Some(gauge) = world.state().gauge(&level, supply) {
            let icon = match supply {
                Supply::Rations => icons::RATIONS,
                Supply::Oil => icons::OIL,
                Supply::Power => icons::POWER,
            };
            top += LINE_HEIGHT;
            canvas.draw_sprite(&art::ICONS, icon, Point::new(LEFT, top));
            label.number(gauge.amount.into());
            label.flush(canvas, NUMBERS, top, Ink::Dark);
            label.push(if gauge.change < 0 { b'-' } else { b'+' });
            label.number(gauge.change.unsigned_abs().into());
            label.flush(canvas, WIDTH - label.width(), top, Ink::Dark);
        }
    }
    top + LINE_HEIGHT
}

/// The frame of [`art::ACTIONS`] for a command, if it would do something now.
fn icon_of(command: Command, world: &World) -> Option<usize> {
    let (icon, is_possible) = match command {
        Command::Undo => (actions::UNDO, world.history().undoable() > 0),
        Command::Redo => (actions::REDO, world.history().redoable() > 0),
        Command::Hint => (actions::HINT, !world.is_won()),
        Command::Map if world.stage().is_room => (actions::RHYTHMS, true),
        Command::Map => (actions::MAP, true),
        Command::Preview => (actions::PREVIEW, true),
        Command::Toggle => {
            let is_possible = world.state().allows(&world.level(), Action::Toggle);
            (actions::TOGGLE, is_possible)
        }
        _ => return None,
    };
    is_possible.then_some(icon)
}
