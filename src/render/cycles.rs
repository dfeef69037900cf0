//! A door letter's cycle as one line: the door, its steps with the present one marked, and the
//! power and the keys still to be found that change it.

use gfx::{Canvas, Ink, Point, Rect};
use rules::{Condition, Door, Turn};

use super::label::Label;
use super::look::Look;
use crate::art::{self, glyph, icons};
use crate::simulation::{CELL, World};

/// The height of a line.
pub const HEIGHT: i32 = CELL;
const FIRST_STEP: i32 = CELL + 3;
const BOLT_WIDTH: i32 = 7;
const PITCH: i32 = 5;
const STEP_HEIGHT: i32 = 6;

/// Draws a letter's line on a blank canvas, from row `top` and up to column `right`. A cycle
/// too long for that is shown from its present step on.
pub fn draw(canvas: &mut Canvas, world: &World, door: Door, top: i32, right: i32) {
    let (level, state) = (world.level(), world.state());
    Look::lettered_door(door, true).draw(canvas, Point::new(1, top));

    let mut keys = Label::new();
    for key in level.keys().iter() {
        if !state.keys().contains(key) && level.responds_to(door, Condition::Key(key)) {
            keys.push(b' ').push(glyph::KEY).push(b'0' + key.index());
        }
    }
    let is_powered = world
        .scene()
        .outlook(door)
        .triggers
        .contains(Condition::Power);
    let bolt_width = if is_powered { BOLT_WIDTH } else { 0 };
    let right = right - bolt_width - keys.width();

    let cycle = level.cycle(door, state.moment());
    let length = u32::from(cycle.length());
    let present = state.turn().0.checked_rem(length).unwrap_or(0);
    let fits = FIRST_STEP + length as i32 * PITCH <= right;
    let first = if fits { 0 } else { present };
    let mut x = FIRST_STEP;
    for step in first..first + length {
        if x + PITCH > right {
            break;
        }
        let height = if cycle.is_closed(Turn(step)) {
            STEP_HEIGHT
        } else {
            1
        };
        canvas.fill(
            Rect::new(x, top + STEP_HEIGHT - height, 3, height),
            Ink::Dark,
        );
        if step == present {
            const POINTER: [u32; 2] = [0b00100 << 27, 0b01110 << 27];
            canvas.draw_bits(
                Point::new(x - 1, top + STEP_HEIGHT + 1),
                &POINTER,
                Ink::Dark,
            );
        }
        x += PITCH;
    }
    if is_powered {
        canvas.draw_sprite(&art::ICONS, icons::POWER, Point::new(x + 2, top + 1));
    }
    keys.flush(canvas, x + bolt_width, top + 1, Ink::Dark);
}
