//! Endless mode's menu: a difficulty, or a friend's code.

use gfx::{Canvas, Font, Rect};
use search::{Code, Difficulty};

use super::widgets::{AbandonGuard, Banner, Menu, draw_heading, draw_lines};
use super::{CodeKind, Page, Reply, Still};
use crate::input::Command;
use crate::session::{Place, Session};
use crate::text::Text;

/// The difficulties in their order, then the code.
const ENTRIES: [Text; 4] = [
    Text::EndlessEasy,
    Text::EndlessMedium,
    Text::EndlessHard,
    Text::EndlessEnter,
];

pub struct Endless {
    menu: Menu,
    guard: AbandonGuard,
}

impl Endless {
    pub fn new(session: &Session) -> Self {
        let selected = match session.attempt.place {
            Place::Endless(code) => code.difficulty() as usize,
            Place::Level(_) => 0,
        };
        Self {
            menu: Menu { selected },
            guard: AbandonGuard::default(),
        }
    }
}

impl Still for Endless {
    fn update(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply {
        self.guard.note(command);
        if command == Command::Back {
            return Reply::Open(Page::Title);
        }
        if self.menu.choose(command, &ENTRIES).is_none() || !self.guard.allows(session, banner) {
            return Reply::Nothing;
        }
        Reply::Open(match Difficulty::ALL.get(self.menu.selected) {
            Some(&difficulty) => Page::Generating(Code::pick(session.ticks, difficulty)),
            None => Page::CodeEntry(CodeKind::Room),
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_heading(canvas, session.text(Text::TitleEndless));
        self.menu
            .draw(canvas, Rect::new(32, 11, 64, 36), &ENTRIES, session);
        draw_lines(canvas, session.text(Text::EndlessNote), 48, Font::HEIGHT);
    }
}
