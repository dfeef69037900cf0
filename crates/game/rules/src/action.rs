//! What a player can do, and how it is written in a path and in memory.

use crate::Direction;

/// One thing that a player does. Only a step is a move, and takes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The active explorer steps.
    Step(Direction),
    /// The other twin becomes the active explorer.
    Switch,
    /// The generators and lamps beside the active explorer are switched on or off.
    Toggle,
}

const LETTERS: [u8; 6] = *b"UDLRST";

impl Action {
    /// Every action, in the order of [`Action::code`].
    pub const ALL: [Self; 6] = [
        Self::Step(Direction::Up),
        Self::Step(Direction::Down),
        Self::Step(Direction::Left),
        Self::Step(Direction::Right),
        Self::Switch,
        Self::Toggle,
    ];

    /// The action's number in levels and saves: 0 to 3 for a step, 4 or 5 otherwise.
    #[inline]
    pub const fn code(self) -> u8 {
        match self {
            Self::Step(direction) => direction as u8,
            Self::Switch => 4,
            Self::Toggle => 5,
        }
    }

    /// The action with this [`Action::code`].
    #[inline]
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }

    /// The action's letter in a path: one of `UDLRST`.
    pub const fn letter(self) -> char {
        LETTERS[self.code() as usize] as char
    }

    /// The action with this [`Action::letter`].
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|action| action.letter() == letter)
    }

    /// Whether the action takes a turn, and so counts as a move.
    #[inline]
    pub const fn is_step(self) -> bool {
        matches!(self, Self::Step(_))
    }
}
