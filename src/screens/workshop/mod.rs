//! The workshop's screens, where the player makes rooms and passes them on as codes.

mod code;
mod editor;
mod palette;
mod parts;
mod rhythms;
mod shelf;
mod solved;

use rules::{Interrupted, Pace};

use super::page::{Page, Reply};
use super::widgets::{Banner, Sign, Wait, may_abandon};
use crate::input::Command;
use crate::session::{Place, Session};
use crate::text::Text;
use crate::workshop::{Finding, Refusal};
pub use code::{RoomCode, Typing};
pub use editor::Editor;
pub use palette::Palette;
pub use rhythms::Rhythms;
pub use shelf::ShelfMenu;
pub use solved::Solved;

/// Opens the room that was `played`, or else the last one chosen. Gives the page to show: the
/// editor after a trial, and otherwise the shelf.
pub fn enter(played: Option<usize>, session: &mut Session) -> Page {
    let workshop = &mut *session.workshop;
    workshop.choose(played.unwrap_or(workshop.slot()));
    if played.is_some() && workshop.is_on_trial {
        Page::Editor
    } else {
        Page::Workshop(played)
    }
}

/// The wait of a screen that shows the open room's par: for its code, then for its search.
fn wait_for_room(session: &Session) -> Option<Wait> {
    let heeds: Option<fn(Command) -> bool> = match session.workshop.finding() {
        Finding::Unread | Finding::Edited => None,
        Finding::Unsearched => Some(|_| true),
        Finding::NoRoom | Finding::Invalid(_) | Finding::Searched(_) => return None,
    };
    Some(Wait {
        sign: Sign::None,
        heeds,
    })
}

/// The job that [`wait_for_room`] is for.
// Inlined, its locals would stay on the stack under the other jobs.
#[inline(never)]
fn work_on_room(
    session: &mut Session,
    banner: &mut Banner,
    pace: &mut dyn Pace,
) -> Result<Reply, Interrupted> {
    let workshop = &mut *session.workshop;
    if workshop.finding() == Finding::Unsearched {
        workshop.search(session.scratch, pace)?;
        return Ok(Reply::Moved);
    }
    if let Err(refusal) = workshop.catch_up(pace)? {
        refuse(refusal, session, banner);
        if !session.workshop.is_open() {
            return Ok(Reply::Open(Page::Workshop(None)));
        }
    } else if !workshop.is_open() {
        banner.show(session.text(Text::WorkshopNewer), 0);
    }
    Ok(Reply::Moved)
}

fn refuse(refusal: Refusal, session: &Session, banner: &mut Banner) {
    let language = session.language();
    match refusal {
        Refusal::TooRich => banner.show(language.text(Text::WorkshopTooRich), 0),
        Refusal::TooMany(limit) => {
            banner.show(&language.fill(Text::WorkshopTooMany, limit as u32, 1), 0)
        }
    }
}

fn say(text: Text, session: &Session, banner: &mut Banner) -> Reply {
    banner.show(session.text(text), 0);
    Reply::Nothing
}

/// Whether a command in the editor or the rhythms is for playing the room: F6, or the EXE that
/// agrees to end another game for it.
fn asks_for_trial(command: Command, banner: &Banner) -> bool {
    command == parts::F6 || command == Command::Confirm && banner.was_asking(Text::LevelsAbandon)
}

/// Plays the open room. A trial leads back to the editor.
fn play(is_trial: bool, session: &mut Session, banner: &mut Banner) -> Reply {
    if session.workshop.level().is_none() {
        return say(Text::WorkshopUnfinished, session, banner);
    }
    if !session.is_playing_own_room() {
        // Nobody misses a trial of the room as it was before an edit.
        let was_trial = session.workshop.is_on_trial
            && session.attempt.place == Place::Own(session.workshop.slot());
        if !was_trial && !may_abandon(session, banner) {
            return Reply::Nothing;
        }
        session.begin_own_room();
    }
    session.workshop.is_on_trial = is_trial;
    Reply::Open(Page::Play)
}
