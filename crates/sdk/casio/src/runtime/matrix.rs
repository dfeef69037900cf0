//! Where each key sits in the keyboard's matrix.
//!
//! The positions are those of gint's `keycodes.h` and, for the fx-9860G Slim, of its `iokbd.c`.

use crate::Key;

/// A row in the high four bits and a column in the low four, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub u8);

/// Any key of the keyboard, as the runtime sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// One that the add-in is told about.
    Key(Key),
    Menu,
    Ac,
    Other,
}

/// A key going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    pub button: Button,
    pub down: bool,
}

/// How the keys are wired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Standard,
    // gint reports a Slim's keys at their standard positions.
    #[cfg_attr(feature = "gint", allow(dead_code))]
    Slim,
}

/// MENU's position in each layout.
pub const MENU: [u8; 2] = [0x83, 0x96];

/// Each button, with its position in each layout.
const BUTTONS: [(Button, [u8; 2]); 28] = [
    (Button::Key(Key::Up), [0x81, 0x81]),
    (Button::Key(Key::Down), [0x72, 0x72]),
    (Button::Key(Key::Left), [0x82, 0x82]),
    (Button::Key(Key::Right), [0x71, 0x71]),
    (Button::Key(Key::Exe), [0x12, 0x12]),
    (Button::Key(Key::Exit), [0x73, 0x26]),
    (Button::Key(Key::Shift), [0x86, 0x94]),
    (Button::Key(Key::Alpha), [0x76, 0x93]),
    (Button::Key(Key::Optn), [0x85, 0x73]),
    (Button::Key(Key::Del), [0x43, 0x24]),
    (Button::Key(Key::Function(1)), [0x96, 0x86]),
    (Button::Key(Key::Function(2)), [0x95, 0x76]),
    (Button::Key(Key::Function(3)), [0x94, 0x66]),
    (Button::Key(Key::Function(4)), [0x93, 0x56]),
    (Button::Key(Key::Function(5)), [0x92, 0x46]),
    (Button::Key(Key::Function(6)), [0x91, 0x36]),
    (Button::Key(Key::Digit(0)), [0x16, 0x51]),
    (Button::Key(Key::Digit(1)), [0x26, 0x52]),
    (Button::Key(Key::Digit(2)), [0x25, 0x42]),
    (Button::Key(Key::Digit(3)), [0x24, 0x32]),
    (Button::Key(Key::Digit(4)), [0x36, 0x53]),
    (Button::Key(Key::Digit(5)), [0x35, 0x43]),
    (Button::Key(Key::Digit(6)), [0x34, 0x33]),
    (Button::Key(Key::Digit(7)), [0x46, 0x54]),
    (Button::Key(Key::Digit(8)), [0x45, 0x44]),
    (Button::Key(Key::Digit(9)), [0x44, 0x34]),
    (Button::Menu, MENU),
    (Button::Ac, [0x00, 0x00]),
];

impl Layout {
    /// The button at `position`.
    pub fn button(self, position: Position) -> Button {
        BUTTONS
            .iter()
            .find(|(_, positions)| positions[self as usize] == position.0)
            .map_or(Button::Other, |(button, _)| *button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_buttons_share_a_position() {
        for layout in [Layout::Standard, Layout::Slim] {
            for (button, positions) in BUTTONS {
                assert_eq!(layout.button(Position(positions[layout as usize])), button);
            }
        }
    }
}
