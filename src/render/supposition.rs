//! What the player may suppose, to see the doors as they would then be.

use gfx::{Canvas, Point};
use rules::{Condition, Conditions, Moment};

use super::label;
use crate::art::{self, glyph, icons};
use crate::simulation::World;

/// Something that is supposed to be other than it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supposition {
    /// A missing key is held, or the power or the plates are the other way.
    Toggled(Condition),
    /// Every key is held.
    AllKeys,
}

impl Supposition {
    /// Nothing, each of the triggers, then all the keys if several are among them.
    pub fn all(triggers: Conditions) -> impl Iterator<Item = Option<Self>> {
        let has_several_keys = matches!(triggers.iter().nth(1), Some(Condition::Key(_)));
        let each = triggers.iter().map(Self::Toggled);
        let some = each.chain(has_several_keys.then_some(Self::AllKeys));
        [None].into_iter().chain(some.map(Some))
    }

    /// The present moment, but for what is supposed.
    pub fn moment(supposition: Option<Self>, world: &World) -> Moment {
        let (now, keys) = (world.state().moment(), world.level().keys());
        match supposition {
            None => now,
            Some(Self::Toggled(condition)) => now.toggled(condition),
            Some(Self::AllKeys) => Moment { keys, ..now },
        }
    }

    /// Draws a plus or a minus, and the keys, the power or the plates.
    pub fn draw(self, canvas: &mut Canvas, now: Moment, at: Point) {
        let mut write = |text: &[u8]| label::write(canvas, text, at.x, at.y);
        let (condition, icon) = match self {
            Self::AllKeys => return write(&[b'+', glyph::KEY, glyph::KEY]),
            Self::Toggled(Condition::Key(key)) => {
                return write(&[b'+', glyph::KEY, b'0' + key.index()]);
            }
            Self::Toggled(Condition::Power) => (Condition::Power, icons::POWER),
            Self::Toggled(plates) => (plates, icons::PLATE),
        };
        write(if now.meets(condition) { b"-" } else { b"+" });
        canvas.draw_sprite(&art::ICONS, icon, at + Point::new(5, 0));
    }
}
