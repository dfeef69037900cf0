//! The pages behind F4: a large level's map, then the doors' rhythms.

use gfx::{Canvas, Ink, Rect, WIDTH};

use super::chart::{self, Chart};
use super::label::{self, Label};
use super::rhythms;
use crate::simulation::World;
use crate::text::{Language, Text};

/// The turns that an arrow scrolls the rhythms by.
const SCROLL: u32 = 9;
/// Enough to see the longest cycle through.
const MAX_AHEAD: u32 = rules::limits::CYCLE as u32 / SCROLL * SCROLL;

/// One of the pages. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapPage {
    number: usize,
    /// The turn from now at which the rhythms begin.
    ahead: u32,
}

impl MapPage {
    /// The next page, if there is one.
    pub fn next(self, world: &World) -> Option<Self> {
        let number = self.number + 1;
        (number < count(world)).then_some(Self { number, ..self })
    }

    /// The page before, or this one if it is the first.
    pub fn previous(self) -> Self {
        let number = self.number.saturating_sub(1);
        Self { number, ..self }
    }

    /// The same page, with the rhythms further into the future or back toward the present.
    pub fn scrolled(self, is_forward: bool) -> Self {
        let ahead = match is_forward {
            true => MAX_AHEAD.min(self.ahead + SCROLL),
            false => self.ahead.saturating_sub(SCROLL),
        };
        Self { ahead, ..self }
    }

    /// On the map, how far an arrow should move the cursor: about four pixels.
    pub fn cursor_step(self, world: &World) -> Option<u8> {
        (self.number < maps(world)).then(|| 4 >> (Chart::of(world).zoom >> 1))
    }

    /// Draws the page on a white canvas.
    pub fn draw(self, canvas: &mut Canvas, world: &World, language: Language) {
        let mut heading = Rect::new(0, 0, WIDTH, 9);
        if let Some(number) = self.number.checked_sub(maps(world)) {
            rhythms::draw(
                canvas,
                world,
                number * rhythms::STRIPS,
                self.ahead,
                language,
            );
            let title = language.fill(Text::RhythmsTitle, world.state().turn().0, 1);
            label::write(canvas, &title, 2, 2);
        } else {
            Chart::of(world).draw(canvas, world, language);
            heading.left = chart::LEGEND_LEFT;
            heading.bottom = 8;
        }
        let label = &mut Label::new();
        label
            .text(b"F4  ")
            .number(self.number as u32 + 1)
            .push(b'/');
        let left = WIDTH - 2 - label.number(count(world) as u32).width();
        label.flush(canvas, left, 2, Ink::Dark);
        canvas.fill(heading, Ink::Invert);
    }
}

/// Whether F4 and F6 have anything to show. In a room with no door they have not.
pub fn has_more_to_show(world: &World) -> bool {
    !world.stage().is_room || !world.scene().leads().is_empty()
}

/// A room is its own map.
fn maps(world: &World) -> usize {
    usize::from(!world.stage().is_room)
}

fn count(world: &World) -> usize {
    maps(world) + rhythms::strips(world).count().div_ceil(rhythms::STRIPS)
}
