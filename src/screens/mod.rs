//! The screens, and the way from one to another.
//!
//! A screen answers a command with a [`Reply`], and draws itself from the session. Only the play
//! screen moves by itself; the others are drawn again when a key changes them.

mod code_entry;
mod ending;
mod endless;
mod generating;
mod help;
mod levels;
mod options;
mod page;
mod pause;
mod play;
mod title;
mod widgets;
mod win;
mod workshop;

use core::ops::Range;

use gfx::{Frame, HEIGHT};

use crate::input::Command;
use crate::render::{self, View};
use crate::session::{News, Session};
use crate::text::Text;
pub use ending::refuse_pack;
pub use page::{CodeKind, Page};
use page::{Reply, Still};
use widgets::Banner;

/// Every row of the screen.
pub(crate) const ALL_ROWS: Range<usize> = 0..HEIGHT as usize;

/// What a tick brings to the screens.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Command(Command),
    News(News),
}

/// What a tick changed, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Nothing,
    /// The frame must be drawn again.
    Picture,
    /// The keys also mean something else.
    Keys,
}

/// Room for any screen, as there is no heap to box one on.
enum Screen {
    Play(play::Play),
    Title(title::Title),
    Levels(levels::Levels),
    Endless(endless::Endless),
    Generating(generating::Generating),
    Pause(pause::Pause),
    Win(win::Win),
    Ending(ending::Ending),
    Options(options::Options),
    Help(help::Help),
    CodeEntry(code_entry::CodeEntry),
    Workshop(workshop::Workshop),
}

/// Evaluates `$playing` for the play screen, and `$other` for any [`Still`].
macro_rules! with_screen {
    ($screen:expr, $play:ident => $playing:expr, $still:ident => $other:expr) => {
        match $screen {
            Screen::Play($play) => $playing,
            Screen::Title($still) => $other,
            Screen::Levels($still) => $other,
            Screen::Endless($still) => $other,
            Screen::Generating($still) => $other,
            Screen::Pause($still) => $other,
            Screen::Win($still) => $other,
            Screen::Ending($still) => $other,
            Screen::Options($still) => $other,
            Screen::Help($still) => $other,
            Screen::CodeEntry($still) => $other,
            Screen::Workshop($still) => $other,
        }
    };
}

/// The screen being shown, and the banner over it.
pub struct Screens<'a> {
    page: Page,
    /// Where [`Reply::Return`] leads.
    last_menu: Page,
    screen: Screen,
    view: &'a mut View,
    banner: Banner,
}

impl<'a> Screens<'a> {
    pub(crate) fn new(view: &'a mut View) -> Self {
        Self {
            page: Page::Title,
            last_menu: Page::Title,
            screen: Screen::Title(title::Title::NEW),
            view,
            banner: Banner::NONE,
        }
    }

    /// The page being shown.
    pub fn page(&self) -> Page {
        self.page
    }

    /// The text of the banner, if there is one.
    pub fn banner(&self) -> Option<&[u8]> {
        self.banner.text()
    }

    /// What is said in its place, for as long as it is true.
    pub fn status(&self, session: &Session) -> Option<Text> {
        match &self.screen {
            Screen::Play(play) => play.status(session),
            _ => None,
        }
    }

    /// Moves on by one tick.
    pub(crate) fn update(&mut self, event: Option<Event>, session: &mut Session) -> Change {
        let mut change = Change::Nothing;
        if self.banner.tick() {
            change = Change::Picture;
        }
        if let Screen::Play(play) = &mut self.screen {
            let reply = play.tick(session, &self.banner);
            change = change.max(self.follow(reply, session));
        }
        let reply = match event {
            None => return change,
            Some(Event::News(news)) => self.hear(news, session),
            Some(Event::Command(command)) => self.answer(command, session),
        };
        change.max(Change::Picture).max(self.follow(reply, session))
    }

    /// Draws the whole frame.
    // Inlined, its locals would stay on the stack under every other job of a tick.
    #[inline(never)]
    pub(crate) fn draw(&mut self, session: &Session, frame: &mut Frame) {
        let canvas = &mut frame.canvas();
        match &self.screen {
            Screen::Play(play) if play.shows_the_view(session) => {
                self.view.follow(session.world, &play.options(session));
            }
            _ => canvas.clear(),
        }
        with_screen!(&self.screen,
            play => play.draw(session, self.view, canvas),
            still => still.draw(session, canvas));
        if !self.banner.draw(canvas)
            && let Some(status) = self.status(session)
        {
            let explorer = render::explorer_on_screen(session.world);
            widgets::draw_message(canvas, session.text(status), explorer.y);
        }
    }

    fn answer(&mut self, command: Command, session: &mut Session) -> Reply {
        self.banner.dismiss();
        loop {
            let banner = &mut self.banner;
            let reply = with_screen!(&mut self.screen,
                play => play.answer(command, session, banner),
                still => still.answer(command, session, banner));
            match reply {
                Reply::Forward(page) => self.open(page, session),
                _ => return reply,
            }
        }
    }

    fn hear(&mut self, news: News, session: &mut Session) -> Reply {
        match (news, &mut self.screen) {
            (News::Warning(text), _) => self.banner.warn(session.text(text)),
            (_, Screen::Workshop(workshop)) => workshop.hear(news, session, &mut self.banner),
            (News::Room, _) => return Reply::Open(Page::Play),
            (News::Hint(hint), Screen::Play(play)) => play.hint(hint, session, &mut self.banner),
            (News::Hint(_) | News::Progress | News::Decoded(_) | News::TooRich, _) => {}
        }
        Reply::Nothing
    }

    fn follow(&mut self, reply: Reply, session: &mut Session) -> Change {
        match reply {
            Reply::Nothing => return Change::Nothing,
            Reply::Moved => return Change::Picture,
            Reply::LetGo => {}
            Reply::Open(page) | Reply::Forward(page) => self.open(page, session),
            Reply::Return => self.open(self.last_menu, session),
        }
        Change::Keys
    }

    fn open(&mut self, page: Page, session: &mut Session) {
        if matches!(page, Page::Title | Page::Pause) {
            self.last_menu = page;
        }
        self.page = page;
        session.stop_searching();
        self.screen = match page {
            Page::Play | Page::Rewind => {
                self.view.begin(session.world);
                let is_rewinding = page == Page::Rewind;
                Screen::Play(play::Play::new(is_rewinding, session, &mut self.banner))
            }
            Page::Title => Screen::Title(title::Title::NEW),
            Page::Levels => Screen::Levels(levels::Levels::new(session)),
            Page::Endless => Screen::Endless(endless::Endless::new(session)),
            Page::Generating(code) => {
                Screen::Generating(generating::Generating::new(code, session))
            }
            Page::Pause => Screen::Pause(pause::Pause::NEW),
            Page::Win => Screen::Win(win::Win::NEW),
            Page::Ending(text) => Screen::Ending(ending::Ending(text)),
            Page::Options => Screen::Options(options::Options::NEW),
            Page::Help => Screen::Help(help::Help::NEW),
            Page::Workshop(slot) => Screen::Workshop(workshop::Workshop::new(slot, session)),
            Page::CodeEntry(kind) => Screen::CodeEntry(code_entry::CodeEntry::new(kind)),
        };
    }
}
