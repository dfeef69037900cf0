//! A few characters with numbers in them, as the counters show.

use gfx::{Canvas, FONT, Ink, Point};
use rules::Keys;

use crate::simulation::World;
use crate::text;

/// The font's rows above a digit, which are for accents.
const HEADROOM: i32 = 2;

/// A short text in the font's encoding. What does not fit is dropped.
pub struct Label(heapless::Vec<u8, 40>);

impl Label {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub fn push(&mut self, character: u8) -> &mut Self {
        _ = self.0.push(character);
        self
    }

    pub fn text(&mut self, text: &[u8]) -> &mut Self {
        _ = self.0.extend_from_slice(text);
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.text(&text::number(number, 1))
    }

    /// Adds the moves made, and the par too if that leaves the label within a width.
    pub fn moves(&mut self, world: &World, width: i32) {
        let length = self.number(world.moves()).0.len();
        if let Some(par) = world.level().par()
            && self.push(b'/').number(par.moves).width() > width
        {
            self.0.truncate(length);
        }
    }

    /// Adds how many keys are held, out of how many.
    pub fn keys(&mut self, world: &World) {
        let count = |keys: Keys| b'0' + keys.0.count_ones() as u8;
        self.push(count(world.state().keys()))
            .push(b'/')
            .push(count(world.level().keys()));
    }

    pub fn width(&self) -> i32 {
        width(&self.0)
    }

    /// Draws the label with the top of its digits on row `top`, and empties it.
    pub fn flush(&mut self, canvas: &mut Canvas, left: i32, top: i32, ink: Ink) {
        canvas.draw_text(&FONT, &self.0, Point::new(left, top - HEADROOM), ink);
        self.0.clear();
    }
}

pub fn width(text: &[u8]) -> i32 {
    FONT.width(text)
}

/// Draws dark text with the top of its digits on row `top`.
pub fn write(canvas: &mut Canvas, text: &[u8], left: i32, top: i32) {
    canvas.draw_text(&FONT, text, Point::new(left, top - HEADROOM), Ink::Dark);
}
