//! Asking for a hint, waiting for it, and showing it.

use rules::{Action, Direction};
use search::{Hint, Retreat};

use super::say;
use crate::screens::widgets::Banner;
use crate::session::Session;
use crate::text::{Line, Text, append};

/// A search that ends within this many ticks is not worth a word.
pub const PATIENCE: u32 = 6;

/// The hint for the state on show, once it is known.
#[derive(Default)]
pub struct Hints(Option<Hint>);

impl Hints {
    /// Starts a search, or takes the way back that the last one found.
    pub fn ask(&mut self, session: &mut Session, banner: &mut Banner) {
        let retreat = match self.0 {
            Some(Hint::DeadEnd(Some(retreat)) | Hint::NotFound(Some(retreat))) => retreat,
            Some(hint) => return self.show(hint, session, banner),
            None if session.hint_ticks().is_some() => return,
            None => return session.seek_hint(),
        };
        match retreat {
            Retreat::Undo(count) => session.world.undo(count.into()),
            Retreat::Restart => session.world.restart(),
        };
        self.0 = None;
    }

    /// Forgets the hint and its search, as the state is now another.
    pub fn forget(&mut self, session: &mut Session) {
        self.0 = None;
        session.stop_searching();
    }

    /// Takes a search's hint, and puts in words what an arrow cannot say.
    pub fn show(&mut self, hint: Hint, session: &Session, banner: &mut Banner) {
        self.0 = Some(hint);
        banner.dismiss();
        let (text, retreat) = match hint {
            Hint::Play(Action::Step(_)) | Hint::Won => return,
            Hint::Play(Action::Switch) => (Text::HintSwitch, None),
            Hint::Play(Action::Toggle) => (Text::HintToggle, None),
            Hint::DeadEnd(retreat) => (Text::HintDeadEnd, retreat),
            Hint::NotFound(retreat) => (Text::HintNotFound, retreat),
        };
        let mut line = Line::new();
        append(&mut line, session.text(text));
        if let Some(retreat) = retreat {
            let (text, count) = match retreat {
                Retreat::Undo(count) => (Text::HintUndo, count),
                Retreat::Restart => (Text::HintRestart, 0),
            };
            append(&mut line, b"\n");
            append(&mut line, &session.language().fill(text, count.into(), 1));
        }
        say(&line, session, banner);
    }

    /// The way to point beside the explorer.
    pub fn direction(&self) -> Option<Direction> {
        match self.0 {
            Some(Hint::Play(Action::Step(direction))) => Some(direction),
            _ => None,
        }
    }
}
