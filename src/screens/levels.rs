//! The level select: one chapter at a time, with what is solved and what is solved at par.

use gfx::{Canvas, Ink, Rect, WIDTH};
use rules::Direction;

use super::page::{Page, Reply, Still};
use super::widgets::{AbandonGuard, Banner, centred, draw_heading, left_aligned, mark, par_line};
use crate::art::glyph;
use crate::catalog::{CHAPTER_LEN, Chapter};
use crate::input::Command;
use crate::session::{Place, Session};
use crate::text::{Text, append, number};

const CARD_PITCH: i32 = WIDTH / CHAPTER_LEN as i32;
const CARD_TOP: i32 = 13;
const CARD_HEIGHT: i32 = 23;

pub struct Levels {
    selected: usize,
    guard: AbandonGuard,
}

impl Levels {
    pub fn new(session: &Session) -> Self {
        let selected = match session.attempt.place {
            Place::Level(index) if session.attempt.is_under_way || index > 0 => index,
            _ => session.next_level().unwrap_or(0),
        };
        let guard = AbandonGuard::default();
        Self { selected, guard }
    }

    /// Left and right go level by level, up and down chapter by chapter, and all go round.
    fn neighbour(&self, direction: Direction, session: &Session) -> usize {
        let count = session.catalog.count();
        let before = |index: usize| index.checked_sub(1).unwrap_or(count - 1);
        let wrapped = |index: usize| if index < count { index } else { 0 };
        let chapter = session.catalog.chapter(self.selected).levels;
        let other = session
            .catalog
            .chapter(match direction {
                Direction::Left => return before(self.selected),
                Direction::Right => return wrapped(self.selected + 1),
                Direction::Up => before(chapter.start),
                Direction::Down => wrapped(chapter.end),
            })
            .levels;
        (other.start + self.selected - chapter.start).min(other.end - 1)
    }

    fn is_under_way(&self, session: &Session) -> bool {
        session.attempt.is_under_way && session.attempt.place == Place::Level(self.selected)
    }

    fn draw_details(&self, is_open: bool, session: &Session, canvas: &mut Canvas) {
        if !is_open {
            return centred(canvas, session.text(Text::LevelsLocked), WIDTH / 2, 45);
        }
        let listing = session.listing(self.selected);
        centred(canvas, listing.name, WIDTH / 2, 40);
        let mut line = par_line(&listing.level, session);
        if self.is_under_way(session) {
            append(&mut line, b"    ");
            append(&mut line, session.text(Text::LevelsUnderWay));
        } else if let Some(best) = session.scores().best(self.selected) {
            append(&mut line, b"    ");
            append(
                &mut line,
                &session.language().fill(Text::ScoreBest, best.moves(), 1),
            );
        }
        centred(canvas, &line, WIDTH / 2, 52);
    }
}

impl Still for Levels {
    fn answer(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply {
        self.guard.note(command);
        match command {
            Command::Back => return Reply::Open(Page::Title),
            Command::Move(direction) => self.selected = self.neighbour(direction, session),
            Command::Confirm if self.is_under_way(session) => return Reply::Open(Page::Play),
            Command::Confirm
                if session.is_open(self.selected, session.reach())
                    && self.guard.allows(session, banner) =>
            {
                session.begin_level(self.selected);
                return Reply::Open(Page::Play);
            }
            _ => {}
        }
        Reply::Nothing
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let catalog = session.catalog;
        let track = catalog.track(catalog.track_of(self.selected));
        let Chapter {
            levels: chapter,
            name,
        } = catalog.chapter(self.selected);
        draw_heading(canvas, session.text(name));
        if chapter.len() < catalog.count() {
            left_aligned(canvas, &[glyph::UP], 2, 0);
            left_aligned(canvas, &[glyph::DOWN], WIDTH - 7, 0);
        }

        let reach = session.reach();
        let mut left = (WIDTH - CARD_PITCH * chapter.len() as i32) / 2;
        let band = Rect::new(left, CARD_TOP, WIDTH - 2 * left, CARD_HEIGHT);
        canvas.fill(band, Ink::Dark);
        for index in chapter {
            if index != self.selected {
                let card = Rect::new(left + 1, CARD_TOP + 1, CARD_PITCH - 2, CARD_HEIGHT - 2);
                canvas.fill(card, Ink::Light);
            }
            let middle = left + CARD_PITCH / 2;
            let shown = number((index - track.start + 1) as u32, 1);
            centred(canvas, &shown, middle, CARD_TOP + 2);
            let state = match session.scores().best(index) {
                Some(best) => mark(best, &session.listing(index).level),
                None if session.scores().is_solved(index) => glyph::CHECK,
                None if session.is_open(index, reach) => b' ',
                None => glyph::LOCK,
            };
            centred(canvas, &[state], middle, CARD_TOP + 11);
            left += CARD_PITCH;
        }
        self.draw_details(session.is_open(self.selected, reach), session, canvas);
    }
}
