//! The workshop, where the player makes rooms and passes them on as codes.

mod code;
mod editor;
mod palette;
mod parts;
mod rhythms;
mod shelf;

use gfx::Canvas;

use super::page::{Page, Reply, Still};
use super::widgets::{AbandonGuard, Banner};
use crate::input::Command;
use crate::session::{News, Place, Refusal, Session};
use crate::text::Text;

/// One of the workshop's screens.
enum Desk {
    Shelf(shelf::ShelfMenu),
    /// Choosing a solved room to copy, by its place in the catalog.
    Solved(usize),
    /// Waiting for an endless room to copy.
    Generating,
    Editor,
    Palette,
    Rhythms(rhythms::Rhythms),
    /// The room's code, and whether it was asked for from the editor.
    Code(bool),
    Typing(code::Typing),
}

/// What one of them makes of a command.
enum Answer {
    Stay,
    Go(Desk),
    Say(Text),
    Refuse(Refusal),
    Play,
    Leave,
}

pub struct Workshop {
    slot: usize,
    desk: Desk,
    /// Whether the banner asks if the game under way may end.
    is_asking: bool,
}

impl Workshop {
    /// The shelf or, after the game of a slot, wherever that began.
    pub fn new(played: Option<usize>, session: &mut Session) -> Self {
        let slot = played.or(session.project().map(|it| it.slot)).unwrap_or(0);
        session.open_room(slot);
        let is_on_trial = session.project().is_some_and(|it| it.bench.is_on_trial);
        let desk = match played.is_some() && is_on_trial {
            true => Desk::Editor,
            false => Desk::SHELF,
        };
        Self {
            slot,
            desk,
            is_asking: false,
        }
    }

    pub fn hear(&mut self, news: News, session: &mut Session, banner: &mut Banner) {
        let is_shelved = session.shelf().is_used(self.slot);
        match (news, &mut self.desk) {
            (News::Room, _) => self.desk = Desk::Editor,
            (News::Decoded(Ok(())), Desk::Typing(_)) => self.desk = Desk::SHELF,
            (News::Decoded(Err(why)), Desk::Typing(typing)) => typing.refuse(why, session, banner),
            (News::Decoded(Err(_)), _) => {
                banner.show(session.text(Text::WorkshopNewer), 0);
                self.desk = Desk::SHELF;
            }
            (News::TooRich, _) => {
                banner.show(session.text(Text::WorkshopTooRich), 0);
                if !is_shelved {
                    self.desk = Desk::SHELF;
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, has_asked: bool, session: &mut Session, banner: &mut Banner) -> Reply {
        if session.project().and_then(|it| it.level()).is_none() {
            banner.show(session.text(Text::WorkshopUnfinished), 0);
        } else if has_asked
            || session.attempt.place == Place::Own(self.slot)
            || AbandonGuard::default().allows(session, banner)
        {
            let is_on_trial = !matches!(self.desk, Desk::Shelf(_));
            session.edit(&mut |bench| bench.is_on_trial = is_on_trial);
            return session
                .play_room()
                .map_or(Reply::Nothing, |()| Reply::Open(Page::Play));
        } else {
            self.is_asking = true;
        }
        Reply::Nothing
    }
}

impl Desk {
    const SHELF: Self = Self::Shelf(shelf::ShelfMenu::NEW);
}

impl Still for Workshop {
    fn answer(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply {
        if core::mem::take(&mut self.is_asking) && matches!(command, Command::Confirm | parts::F6) {
            return self.play(true, session, banner);
        }
        let slot = &mut self.slot;
        let answer = match (&mut self.desk, command) {
            (Desk::Shelf(menu), _) => menu.answer(command, slot, session),
            (Desk::Editor, _) => editor::answer(command, session),
            (Desk::Palette, _) => palette::answer(command, session),
            (Desk::Rhythms(rhythms), _) => rhythms.answer(command, session),
            (Desk::Code(true), Command::Back | Command::Confirm | parts::F5) => {
                Answer::Go(Desk::Editor)
            }
            (_, Command::Back) | (Desk::Code(false), Command::Confirm) => {
                session.open_room(*slot);
                Answer::Go(Desk::SHELF)
            }
            (Desk::Solved(index), _) => shelf::choose_solved(command, index, *slot, session),
            (Desk::Typing(typing), _) => typing.answer(command, *slot, session),
            (Desk::Generating | Desk::Code(_), _) => Answer::Stay,
        };
        match answer {
            Answer::Stay => {}
            Answer::Go(desk) => {
                if matches!(desk, Desk::Editor) && !session.shelf().is_used(self.slot) {
                    banner.show(session.text(Text::WorkshopWelcome), 0);
                }
                self.desk = desk;
                return Reply::LetGo;
            }
            Answer::Say(text) => banner.show(session.text(text), 0),
            Answer::Refuse(Refusal::TooRich) => banner.show(session.text(Text::WorkshopTooRich), 0),
            Answer::Refuse(Refusal::TooMany(limit)) => {
                banner.show(
                    &session
                        .language()
                        .fill(Text::WorkshopTooMany, limit as u32, 1),
                    0,
                );
            }
            Answer::Play => return self.play(false, session, banner),
            Answer::Leave => return Reply::Open(Page::Title),
        }
        Reply::Nothing
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        match (&self.desk, session.project().filter(|it| it.is_open())) {
            (Desk::Shelf(menu), project) => menu.draw(self.slot, project, session, canvas),
            (Desk::Generating, _) => shelf::draw_wait(session, canvas),
            (Desk::Typing(typing), _) => typing.draw(session, canvas),
            (_, None) => {}
            (Desk::Solved(index), Some(project)) => {
                shelf::draw_solved(*index, &project.bench, session, canvas)
            }
            (Desk::Editor, Some(project)) => editor::draw(project, session, canvas),
            (Desk::Palette, Some(project)) => palette::draw(project.bench.brush, session, canvas),
            (Desk::Rhythms(rhythms), Some(project)) => rhythms.draw(project, session, canvas),
            (Desk::Code(_), Some(project)) => code::draw(&project.code, session, canvas),
        }
    }
}
