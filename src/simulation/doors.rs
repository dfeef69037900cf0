//! A door on show, and its four animations: open, closed, opening and closing.

use super::animation::{Animation, Ticks};

/// How long each frame between open and closed lasts. A door is done when a walk is.
const SLIDE: Ticks = Ticks::from_ms(50);

/// How far a door is shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    /// Not at all.
    Open,
    /// By a third.
    MostlyOpen,
    /// By two thirds.
    MostlyClosed,
    /// Wholly.
    Closed,
}

impl Leaf {
    pub(super) fn of(door: &Animation) -> Self {
        match door.frame {
            0 => Self::Open,
            1 => Self::MostlyOpen,
            2 => Self::MostlyClosed,
            _ => Self::Closed,
        }
    }
}

/// Starts the animation that leads from one state to the other, whatever was running.
pub fn swing(door: &mut Animation, was_closed: bool, is_closed: bool) {
    match (was_closed, is_closed) {
        (false, false) => open(door),
        (true, true) => closed(door),
        (true, false) => door.show(Leaf::MostlyClosed as u8, SLIDE, opening),
        (false, true) => door.show(Leaf::MostlyOpen as u8, SLIDE, closing),
    }
}

fn open(door: &mut Animation) {
    door.rest(Leaf::Open as u8);
}

fn closed(door: &mut Animation) {
    door.rest(Leaf::Closed as u8);
}

fn opening(door: &mut Animation) {
    door.show(Leaf::MostlyOpen as u8, SLIDE, open);
}

fn closing(door: &mut Animation) {
    door.show(Leaf::MostlyClosed as u8, SLIDE, closed);
}
