//! A progress bar, while the generator makes an endless room a slice at a time.

use core::task::Poll;

use gfx::{Canvas, Ink, Rect, WIDTH};
use rules::Level;
use search::{Code, MAX_ROOM_BYTES};

use super::widgets::{centred, draw_heading};
use super::{Page, Reply};
use crate::input::Command;
use crate::session::{Place, Session};
use crate::simulation::Stage;
use crate::text::Text;

/// Its inside is one pixel to the percent.
const BAR: Rect = Rect::new(12, 38, 104, 8);

pub struct Generating {
    code: Code,
    has_begun: bool,
}

impl Generating {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            has_begun: false,
        }
    }

    #[inline(never)]
    pub fn update(&mut self, command: Option<Command>, session: &mut Session) -> Reply {
        if command == Some(Command::Back) {
            return Reply::Open(Page::Endless);
        }
        let generator = &mut session.world.generator;
        if !core::mem::replace(&mut self.has_begun, true) {
            generator.begin(self.code);
        }
        _ = generator.work();
        _ = generator.work();
        let Poll::Ready(room) = generator.work() else {
            return Reply::Nothing;
        };
        let bytes = heapless::Vec::<u8, MAX_ROOM_BYTES>::from_slice(room.as_bytes());
        let Ok(room) = Level::open(bytes.as_deref().unwrap_or_default()) else {
            return Reply::Nothing;
        };
        session.begin(Place::Endless(self.code), Stage::Generated(room));
        Reply::Open(Page::Play)
    }

    #[inline(never)]
    pub fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let language = session.language();
        let title = language.fill(Text::EndlessRoom, self.code.value(), Code::DIGITS);
        draw_heading(canvas, &title);
        centred(canvas, session.text(Text::EndlessBuilding), WIDTH / 2, 25);
        canvas.outline(BAR, Ink::Dark);
        let mut done = BAR.inset(2);
        done.right =
            done.left + i32::from(u8::from(self.has_begun) * session.world.generator.percent());
        canvas.fill(done, Ink::Dark);
    }
}
