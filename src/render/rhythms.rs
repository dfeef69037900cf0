//! The doors' rhythms as strips on one scale of turns: a block where a door is shut, a dot where
//! it is open. Under a letter's strip come the ones that a key, the power or the plates would bring.

use gfx::{Canvas, Ink, Point, Rect};
use rules::Door;

use super::label::{self, Label};
use super::supposition::Supposition;
use crate::art::{self, signs};
use crate::simulation::World;
use crate::text::{Language, Text};

/// The strips that fit on a page.
pub const STRIPS: usize = 6;
/// The turns that a strip shows.
const TURNS: u32 = 16;
const SCALE_TOP: i32 = 11;
const FIRST_STRIP: i32 = 19;
const STRIP_PITCH: i32 = 7;
const FIRST_TURN: i32 = 30;
const TURN_PITCH: i32 = 6;

/// Each letter that leads a rhythm, alone and then with each thing that would change it.
pub fn strips(world: &World) -> impl Iterator<Item = (Door, Option<Supposition>)> {
    let scene = world.scene();
    scene
        .leads()
        .iter()
        .flat_map(|&door| Supposition::all(scene.outlook(door).triggers).map(move |it| (door, it)))
}

/// Draws the strips from the `first` on, beginning `ahead` turns from now, below a heading.
pub fn draw(canvas: &mut Canvas, world: &World, first: usize, ahead: u32, language: Language) {
    let (level, now) = (world.level(), world.state().moment());
    let mut top = FIRST_STRIP;
    for (door, supposition) in strips(world).skip(first).take(STRIPS) {
        let letter = signs::LETTER + usize::from(world.scene().letter(door).index());
        canvas.draw_sprite(&art::SIGNS, letter, Point::new(2, top));
        match supposition {
            None => canvas.fill(Rect::new(1, top - 1, 7, 7), Ink::Invert),
            Some(supposition) => supposition.draw(canvas, now, Point::new(9, top)),
        }
        let moment = Supposition::moment(supposition, world);
        // An outlook's four turns fill 24 pixels of a word.
        for group in 0..TURNS / 4 {
            let (mut blocks, mut dots) = (0, 0);
            let closed = level
                .outlook_of(door, moment.after(ahead + 4 * group))
                .closed;
            for turn in 0..4 {
                let is_closed = closed >> turn & 1 != 0;
                blocks = blocks << TURN_PITCH | if is_closed { 0b11111 << 9 } else { 0 };
                dots = dots << TURN_PITCH | 0b00100 << 9;
            }
            let at = Point::new(FIRST_TURN + 4 * TURN_PITCH * group as i32, top);
            canvas.draw_bits(
                at,
                &[blocks, blocks, blocks | dots, blocks, blocks],
                Ink::Dark,
            );
        }
        top += STRIP_PITCH;
    }
    draw_scale(canvas, ahead, top, language);
}

/// Numbers the turns from now, and frames the present one down to the row `bottom`.
fn draw_scale(canvas: &mut Canvas, ahead: u32, bottom: i32, language: Language) {
    let label = &mut Label::new();
    for column in 0..TURNS {
        let (turn, x) = (ahead + column, FIRST_TURN + TURN_PITCH * column as i32);
        if (1..10).contains(&turn) || turn > 10 && turn % 3 == 0 {
            let left = x + 2 - label.number(turn).width() / 2;
            label.flush(canvas, left, SCALE_TOP, Ink::Dark);
        }
    }
    if ahead == 0 {
        let now = language.text(Text::RhythmsNow);
        label::write(canvas, now, FIRST_TURN + 5 - label::width(now), SCALE_TOP);
        canvas.fill(Rect::new(0, SCALE_TOP - 1, FIRST_TURN + 6, 7), Ink::Invert);
        const POINTER: [u32; 3] = [0b00100 << 27, 0b01110 << 27, 0b11111 << 27];
        canvas.draw_bits(Point::new(FIRST_TURN, bottom - 1), &POINTER, Ink::Dark);
    }
}
