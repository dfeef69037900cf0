//! The score of the level just won, and the way on.

use gfx::{Canvas, Rect, WIDTH};

use super::page::{Page, Reply, Still};
use super::widgets::{Banner, Entry, Menu, centred, draw_heading, draw_score, highlight};
use crate::catalog::Track;
use crate::input::Command;
use crate::session::{Place, Session};
use crate::text::{Line, Text, append};

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Again,
    Levels,
    Workshop,
}

impl Entry for Choice {
    fn label(self, session: &Session) -> &'static [u8] {
        session.text(match self {
            Self::Next => Text::WinNext,
            Self::Again => Text::WinAgain,
            Self::Levels => Text::TitleLevels,
            Self::Workshop => Text::TitleWorkshop,
        })
    }
}

fn entries(session: &Session) -> &'static [Choice] {
    match session.attempt.place {
        Place::Own(_) => &[Choice::Workshop],
        _ => &[Choice::Next, Choice::Again, Choice::Levels],
    }
}

pub struct Win(Menu);

impl Win {
    pub const NEW: Self = Self(Menu::TOP);
}

impl Still for Win {
    fn answer(&mut self, command: Command, session: &mut Session, _: &mut Banner) -> Reply {
        if command == Command::Back {
            return Reply::Open(Page::Title);
        }
        let Some(choice) = self.0.choose(command, entries(session)) else {
            return Reply::Nothing;
        };
        Reply::Open(match (choice, session.attempt.place) {
            (_, Place::Own(slot)) => Page::Workshop(Some(slot)),
            (Choice::Next, Place::Level(index)) => go_on(index, session),
            (Choice::Next, Place::Endless(code)) => Page::Generating(code.next()),
            (Choice::Again, Place::Level(index)) => {
                session.begin_level(index);
                Page::Play
            }
            (Choice::Again, Place::Endless(code)) => Page::Generating(code),
            (Choice::Levels | Choice::Workshop, _) => Page::Levels,
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_heading(canvas, &session.title());
        let moves = session.world.moves();
        let verdict = match session.world.level().par() {
            _ if session.attempt.hinted => Text::WinSolved,
            Some(par) if moves < par.moves => Text::WinUnderPar,
            Some(par) if moves == par.moves => Text::WinAtPar,
            _ => Text::WinSolved,
        };
        let plaque = Rect::new(18, 10, WIDTH - 36, 11);
        centred(canvas, session.text(verdict), WIDTH / 2, plaque.top + 1);
        highlight(canvas, plaque);
        draw_score(canvas, 6, 22, session);
        self.0
            .draw(canvas, Rect::new(68, 22, 56, 27), entries(session), session);
        if let Some(index) = session.opened() {
            centred(canvas, &about_opening(index, session), WIDTH / 2, 56);
        }
    }
}

/// Names the last level that the win opened, or its chapter if that is new too.
fn about_opening(index: usize, session: &Session) -> Line {
    let catalog = session.catalog;
    let (track, chapter) = (catalog.track_of(index), catalog.chapter(index));
    if index == chapter.levels.start {
        let mut line = session.language().fill(Text::WinChapter, 0, 0);
        append(&mut line, b" ");
        append(&mut line, session.text(chapter.name));
        return line;
    }
    let text = match track {
        Track::Expeditions => Text::WinExpeditions,
        Track::Rooms | Track::Attic => Text::WinRooms,
    };
    let number = index + 1 - catalog.track(track).start;
    session.language().fill(text, number as u32, 1)
}

/// Begins the level after `index`, or shows the ending if it was the last of its kind.
fn go_on(index: usize, session: &mut Session) -> Page {
    let catalog = session.catalog;
    let track = catalog.track_of(index);
    if index + 1 < catalog.track(track).end {
        session.begin_level(index + 1);
        return Page::Play;
    }
    match track {
        Track::Rooms if catalog.is_pack() => Page::Ending(Text::EndingPack),
        Track::Rooms => Page::Ending(Text::EndingRooms),
        Track::Expeditions => Page::Ending(Text::EndingExpeditions),
        Track::Attic => Page::Levels,
    }
}
