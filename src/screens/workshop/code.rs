//! A room's code on the screen: to read, or as it is typed.

use gfx::{Canvas, Font, Point, Rect, WIDTH};
use room_code::{BadCode, Digits, GROUP, MAX_DIGITS};
use rules::Direction;

use super::Answer;
use super::parts::{self, F1};
use crate::input::Command;
use crate::screens::widgets::{Banner, LINE, centred, highlight, left_aligned};
use crate::session::{Session, Source};
use crate::text::Text;

const GROUPS_A_LINE: usize = 5;
const DIGITS_A_LINE: usize = GROUPS_A_LINE * GROUP;
const GROUP_PITCH: i32 = 25;
const _: () = assert!(MAX_DIGITS.div_ceil(DIGITS_A_LINE) as i32 * Font::HEIGHT <= parts::FOOTER);

fn corner_of(group: usize) -> Point {
    Point::new(
        4 + GROUP_PITCH * (group % GROUPS_A_LINE) as i32,
        Font::HEIGHT * (group / GROUPS_A_LINE) as i32,
    )
}

/// `cursor` is how many digits come before it. After a group's last digit, it stays beside that.
fn draw_digits(digits: &[u8], cursor: Option<usize>, canvas: &mut Canvas) {
    for group in 0..digits.len().div_ceil(GROUP).max(1) {
        let mut text = heapless::Vec::<u8, { GROUP + 1 }>::new();
        for digit in digits.iter().skip(group * GROUP).take(GROUP) {
            _ = text.push(b'0' + digit);
        }
        if let Some(cursor) = cursor.filter(|it| it.saturating_sub(1) / GROUP == group) {
            _ = text.insert(cursor - group * GROUP, b'|');
        }
        let Point { x, y } = corner_of(group);
        left_aligned(canvas, &text, x, y);
    }
}

pub fn draw(code: &[u8], session: &Session, canvas: &mut Canvas) {
    draw_digits(code, None, canvas);
    parts::draw_footer(canvas, session.text(Text::WorkshopCodeKeys));
}

/// What was typed stays when it is refused, for mending.
pub struct Typing {
    /// How many digits come before the cursor.
    cursor: usize,
    /// The group to check.
    suspect: Option<usize>,
    digits: Digits,
}

impl Typing {
    pub fn new() -> Self {
        Self {
            cursor: 0,
            suspect: None,
            digits: Digits::new(),
        }
    }

    pub fn answer(&mut self, command: Command, slot: usize, session: &mut Session) -> Answer {
        let cursor = self.cursor;
        if matches!(command, Command::Digit(_) | F1) {
            self.suspect = None;
        }
        self.cursor = match command {
            Command::Digit(digit) if self.digits.insert(cursor, digit).is_ok() => cursor + 1,
            F1 if cursor > 0 => {
                self.digits.remove(cursor - 1);
                cursor - 1
            }
            Command::Move(Direction::Left) => cursor.saturating_sub(1),
            Command::Move(Direction::Right) => cursor + 1,
            Command::Move(Direction::Up) => cursor.saturating_sub(DIGITS_A_LINE),
            Command::Move(Direction::Down) => cursor + DIGITS_A_LINE,
            Command::Confirm => {
                session.begin_room(slot, Source::Code(&self.digits), true);
                cursor
            }
            _ => cursor,
        }
        .min(self.digits.len());
        Answer::Stay
    }

    pub fn refuse(&mut self, why: BadCode, session: &Session, banner: &mut Banner) {
        self.suspect = None;
        let text = match why {
            BadCode::Slip(index) => {
                (self.cursor, self.suspect) = (index + 1, Some(index / GROUP));
                Text::WorkshopSlip
            }
            BadCode::Length => Text::WorkshopLength,
            BadCode::Wrong => Text::WorkshopWrong,
            BadCode::Newer => Text::WorkshopNewer,
            BadCode::TooManyCycles => Text::WorkshopTooRich,
        };
        banner.show(session.text(text), corner_of(self.suspect.unwrap_or(0)).y);
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_digits(&self.digits, Some(self.cursor), canvas);
        if self.digits.len() <= 5 * DIGITS_A_LINE {
            centred(
                canvas,
                session.text(Text::WorkshopTyping),
                WIDTH / 2,
                parts::FOOTER - LINE,
            );
        }
        if let Some(Point { x, y }) = self.suspect.map(corner_of) {
            highlight(
                canvas,
                Rect::new(x - 2, y + 1, GROUP_PITCH, Font::HEIGHT - 1),
            );
        }
        parts::draw_footer(canvas, session.text(Text::WorkshopTypingKeys));
    }
}
