//! A progress bar, while the session makes an endless room.

use gfx::{Canvas, Ink, Rect, WIDTH};
use search::Code;

use super::page::{Page, Reply, Still};
use super::widgets::{Banner, centred, draw_heading};
use crate::input::Command;
use crate::session::Session;
use crate::text::Text;

/// Its inside is one pixel to the percent.
const BAR: Rect = Rect::new(12, 38, 104, 8);

pub struct Generating(Code);

impl Generating {
    pub fn new(code: Code, session: &mut Session) -> Self {
        session.generate(code);
        Self(code)
    }
}

impl Still for Generating {
    fn answer(&mut self, command: Command, _: &mut Session, _: &mut Banner) -> Reply {
        match command {
            Command::Back => Reply::Open(Page::Endless),
            _ => Reply::Nothing,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let language = session.language();
        let title = language.fill(Text::EndlessRoom, self.0.value(), Code::DIGITS);
        draw_heading(canvas, &title);
        centred(canvas, session.text(Text::EndlessBuilding), WIDTH / 2, 25);
        canvas.outline(BAR, Ink::Dark);
        let mut done = BAR.inset(2);
        done.right = done.left + i32::from(session.room_percent());
        canvas.fill(done, Ink::Dark);
    }
}
