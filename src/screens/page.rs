//! What the screens have in common: their names, and how one answers a command.

use gfx::Canvas;
use search::Code;

use super::widgets::Banner;
use crate::input::Command;
use crate::session::Session;
use crate::text::Text;

/// A screen to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The title and the main menu.
    Title,
    /// The level select.
    Levels,
    /// The choice of an endless room.
    Endless,
    /// The wait for an endless room.
    Generating(Code),
    /// The level in the session's world.
    Play,
    /// The same, with the arrows undoing and redoing.
    Rewind,
    /// The pause menu.
    Pause,
    /// The score of the level just won.
    Win,
    /// What follows the last room or the last expedition.
    Ending(Text),
    /// The options.
    Options,
    /// The help pages.
    Help,
    /// Typing a code.
    CodeEntry(CodeKind),
    /// The workshop, maybe after a game of this slot's room.
    Workshop(Option<usize>),
}

/// What a typed code is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    /// Opening levels again after a reset.
    Progress,
    /// Playing an endless room.
    Room,
}

/// What a screen makes of a command, or of a tick.
#[derive(Clone, Copy)]
pub enum Reply {
    Nothing,
    /// Something on the screen moved by itself.
    Moved,
    /// The screen stays, but a held arrow must stop repeating.
    LetGo,
    Open(Page),
    /// Opens a page, which then gets the same command.
    Forward(Page),
    /// Opens the menu that the options or the help were opened from.
    Return,
}

/// A screen that does not move by itself.
pub trait Still {
    fn answer(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply;

    /// Draws the whole screen on a white canvas.
    fn draw(&self, session: &Session, canvas: &mut Canvas);
}
