//! The help: what the tiles are, how doors work, the keys, and expeditions.

use gfx::{Canvas, Point, WIDTH};
use rules::{Direction, Door};

use super::page::{Reply, Still};
use super::widgets::{Banner, LINE, draw_heading, draw_lines, left_aligned};
use crate::art::{glyph, things};
use crate::input::Command;
use crate::render::look::Look;
use crate::session::Session;
use crate::text::Text;

/// The pages after the first, which shows the tiles.
const PARAGRAPHS: [Text; 3] = [Text::HelpDoors, Text::HelpKeys, Text::HelpExpeditions];

const DOOR: Door = Door::new(0).unwrap();
const LEGEND: [(Look, Text); 5] = [
    (Look::thing(things::START), Text::HelpStart),
    (Look::thing(things::EXIT), Text::HelpExit),
    (Look::thing(things::KEY), Text::HelpKey),
    (Look::lettered_door(DOOR, true), Text::HelpClosed),
    (Look::lettered_door(DOOR, false), Text::HelpOpen),
];
const LEGEND_PITCH: i32 = 11;

pub struct Help {
    page: usize,
}

impl Help {
    pub const NEW: Self = Self { page: 0 };
}

impl Still for Help {
    fn answer(&mut self, command: Command, _: &mut Session, _: &mut Banner) -> Reply {
        let is_last = self.page == PARAGRAPHS.len();
        match command {
            Command::Back => return Reply::Return,
            Command::Confirm if is_last => return Reply::Return,
            Command::Confirm | Command::Move(Direction::Right | Direction::Down) if !is_last => {
                self.page += 1;
            }
            Command::Move(Direction::Left | Direction::Up) if self.page > 0 => self.page -= 1,
            _ => {}
        }
        Reply::Nothing
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_heading(canvas, session.text(Text::TitleHelp));
        if self.page < PARAGRAPHS.len() {
            left_aligned(canvas, &[glyph::RIGHT], WIDTH - 7, 0);
        }
        if let Some(paragraph) = self.page.checked_sub(1) {
            left_aligned(canvas, &[glyph::LEFT], 2, 0);
            return draw_lines(canvas, session.text(PARAGRAPHS[paragraph]), LINE + 1, LINE);
        }
        let mut y = LINE + 1;
        for (look, text) in LEGEND {
            look.draw(canvas, Point::new(3, y));
            left_aligned(canvas, session.text(text), 18, y + 1);
            y += LEGEND_PITCH;
        }
    }
}
