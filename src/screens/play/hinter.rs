//! Asking for a hint, waiting for it, and showing it.

use core::task::Poll;

use rules::{Action, Direction};
use search::{Hint, Retreat};

use super::say;
use crate::screens::widgets::Banner;
use crate::session::Session;
use crate::text::Text;

/// A search that ends within this many ticks is not worth a "Thinking" banner.
const PATIENCE: u8 = 6;

pub enum Hinter {
    Idle,
    /// The ticks that the search has run for.
    Searching(u8),
    Shown(Hint),
}

impl Hinter {
    /// Starts a search, or takes the way back that the last one found.
    #[inline(never)]
    pub fn ask(&mut self, session: &mut Session, banner: &mut Banner) {
        match *self {
            Self::Shown(Hint::DeadEnd(Some(back)) | Hint::NotFound(Some(back))) => match back {
                Retreat::Undo(count) => _ = session.world.undo(count.into()),
                Retreat::Restart => _ = session.world.restart(),
            },
            Self::Shown(hint) => return explain(hint, session, banner),
            Self::Searching(..) => return,
            Self::Idle => {
                session.world.begin_hint();
                return *self = Self::Searching(0);
            }
        }
        session.game_changed();
        *self = Self::Idle;
    }

    pub fn is_searching(&self) -> bool {
        matches!(self, Self::Searching(..))
    }

    /// Runs one slice of the search, if there is one.
    #[inline(never)]
    pub fn work(&mut self, session: &mut Session, banner: &mut Banner) {
        let Self::Searching(ticks) = self else {
            return;
        };
        let history = session.world.history();
        if history.is_replaying() {
            return;
        }
        let mut slices = (0..3).map(|_| session.world.work_on_hint());
        if let Some(Poll::Ready(hint)) = slices.find(Poll::is_ready) {
            session.attempt.hinted = true;
            session.game_changed();
            banner.dismiss();
            explain(hint, session, banner);
            *self = Self::Shown(hint);
        } else {
            *ticks = ticks.saturating_add(1);
            if *ticks == PATIENCE {
                say(session.text(Text::HintThinking), session, banner);
            }
        }
    }

    /// The way to point beside the explorer.
    pub fn direction(&self) -> Option<Direction> {
        match self {
            Self::Shown(Hint::Play(Action::Step(direction))) => Some(*direction),
            _ => None,
        }
    }
}

/// Puts in words a hint that an arrow cannot give.
#[inline(never)]
fn explain(hint: Hint, session: &Session, banner: &mut Banner) {
    let (text, count) = match hint {
        Hint::Play(Action::Step(_)) | Hint::Won => return,
        Hint::Play(Action::Switch) => (Text::HintSwitch, 0),
        Hint::Play(Action::Toggle) => (Text::HintToggle, 0),
        Hint::DeadEnd(Some(Retreat::Undo(count))) | Hint::NotFound(Some(Retreat::Undo(count))) => {
            (Text::HintUndo, count)
        }
        Hint::DeadEnd(Some(Retreat::Restart)) => (Text::HintRestart, 0),
        Hint::DeadEnd(None) => (Text::HintNoWay, 0),
        Hint::NotFound(Some(Retreat::Restart)) => (Text::HintNotFoundRestart, 0),
        Hint::NotFound(None) => (Text::HintNotFound, 0),
    };
    say(
        &session.language().fill(text, count.into(), 1),
        session,
        banner,
    );
}
