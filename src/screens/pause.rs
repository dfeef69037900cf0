//! The pause menu, beside the score so far.

use gfx::{Canvas, Ink, Rect};

use super::page::{Page, Reply, Still};
use super::widgets::{Banner, Entry, Menu, draw_heading, draw_score};
use crate::input::Command;
use crate::session::Session;
use crate::text::Text;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Rewind,
    Levels,
    Options,
    Help,
    Title,
}

impl Entry for Choice {
    fn label(self, session: &Session) -> &'static [u8] {
        session.text(match self {
            Self::Resume => Text::PauseResume,
            Self::Restart => Text::PauseRestart,
            Self::Rewind => Text::PauseRewind,
            Self::Levels => Text::TitleLevels,
            Self::Options => Text::TitleOptions,
            Self::Help => Text::TitleHelp,
            Self::Title => Text::PauseTitle,
        })
    }
}

const ENTRIES: [Choice; 7] = [
    Choice::Resume,
    Choice::Restart,
    Choice::Rewind,
    Choice::Levels,
    Choice::Options,
    Choice::Help,
    Choice::Title,
];

pub struct Pause(Menu);

impl Pause {
    pub const NEW: Self = Self(Menu::TOP);
}

impl Still for Pause {
    fn answer(&mut self, command: Command, session: &mut Session, _: &mut Banner) -> Reply {
        let choice = match command {
            Command::Back => Some(Choice::Resume),
            Command::RESTART => Some(Choice::Restart),
            Command::Options => Some(Choice::Options),
            _ => self.0.choose(command, &ENTRIES),
        };
        Reply::Open(match choice {
            None => return Reply::Nothing,
            Some(Choice::Resume) => Page::Play,
            Some(Choice::Restart) => {
                session.world.restart();
                Page::Play
            }
            Some(Choice::Rewind) => Page::Rewind,
            Some(Choice::Levels) => Page::Levels,
            Some(Choice::Options) => Page::Options,
            Some(Choice::Help) => Page::Help,
            Some(Choice::Title) => Page::Title,
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_heading(canvas, &session.title());
        self.0
            .draw(canvas, Rect::new(1, 10, 62, 54), &ENTRIES, session);
        canvas.fill(Rect::new(65, 12, 1, 49), Ink::Dark);
        draw_score(canvas, 70, 19, session);
    }
}
