//! Asks twice before a long game is given up for another level.

use super::banner::Banner;
use crate::input::Command;
use crate::session::Session;
use crate::text::Text;

/// A shorter game than this is not worth a question.
const MOVES_WORTH_KEEPING: u32 = 30;

#[derive(Clone, Copy, Default)]
pub struct AbandonGuard {
    has_asked: bool,
}

impl AbandonGuard {
    /// To be called with each command: only EXE twice in a row is an answer.
    pub fn note(&mut self, command: Command) {
        self.has_asked &= command == Command::Confirm;
    }

    /// Whether a new game may begin now. If not, the banner asks.
    pub fn allows(&mut self, session: &Session, banner: &mut Banner) -> bool {
        // A saved game has no count of moves until it is replayed.
        let may_be_long = session.world.is_behind() || session.world.moves() >= MOVES_WORTH_KEEPING;
        let is_long = session.attempt.is_under_way && may_be_long;
        if self.has_asked || !is_long {
            return true;
        }
        banner.show(session.text(Text::LevelsAbandon), 0);
        self.has_asked = true;
        false
    }
}
