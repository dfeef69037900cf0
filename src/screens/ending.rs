//! The picture after the last level, and the message of a pack that has no sound level to play.

use casio::{Calculator, Event};
use gfx::{Canvas, Font, Frame};

use super::ALL_ROWS;
use super::page::{Page, Reply, Still};
use super::widgets::{Banner, draw_lines};
use crate::art;
use crate::input::Command;
use crate::session::Session;
use crate::text::{Language, Text};

pub struct Ending(pub Text);

impl Still for Ending {
    fn answer(&mut self, command: Command, _: &mut Session, _: &mut Banner) -> Reply {
        match command {
            Command::Confirm | Command::Back => Reply::Open(Page::Title),
            _ => Reply::Nothing,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.draw_image(&art::ENDING);
        draw_lines(canvas, session.text(self.0), 40, Font::HEIGHT);
    }
}

/// Says, in the first two languages, that this add-in's levels are damaged. MENU still leaves.
pub fn refuse_pack(calculator: &mut impl Calculator) -> ! {
    let mut frame = Frame::new();
    for (language, y) in Language::all().zip([5, 37]) {
        let text = language.text(Text::PackDamaged);
        draw_lines(&mut frame.canvas(), text, y, Font::HEIGHT);
    }
    loop {
        calculator.show(frame.pixels(), ALL_ROWS);
        while calculator.next_event() != Some(Event::Leaving) {
            calculator.wait_tick();
        }
        calculator.suspend();
    }
}
