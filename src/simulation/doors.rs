//! A door on show: its letter, and its four animations: open, closed, opening and closing.

use rules::{Door, Level};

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

/// The letter that a door goes by. Doors that always move together share one, and it is a capital,
/// the easier to read, unless another rhythm has that capital.
pub fn letter(level: &Level, door: Door) -> Door {
    let lead = level.lead(door);
    let is_free = |&capital: &Door| !level.doors().contains(capital) || level.lead(capital) == lead;
    let capital = Door::from_letter(lead.letter().to_ascii_uppercase());
    capital.filter(is_free).unwrap_or(lead)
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
