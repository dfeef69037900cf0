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
mod pause;
mod play;
mod title;
mod widgets;
mod win;

use core::ops::Range;

use gfx::{Canvas, Frame, HEIGHT};
use search::Code;

use crate::input::Command;
use crate::session::Session;
use crate::text::Text;
pub use code_entry::CodeKind;
pub use ending::refuse_pack;
use widgets::Banner;

/// Every row of the screen.
pub(crate) const ALL_ROWS: Range<usize> = 0..HEIGHT as usize;

/// A screen to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The title and the main menu.
    Title,
    /// The level select.
    Levels,
    /// The choice of an endless room.
    Endless,
    /// The wait for an endless room.
    Generating(Code),
    /// The level in the session's world.
    Play,
    /// The same, with the arrows undoing and redoing.
    Rewind,
    /// The pause menu.
    Pause,
    /// The score of the level just won.
    Win,
    /// What follows the last room or the last expedition.
    Ending(Text),
    /// The options.
    Options,
    /// The help pages.
    Help,
    /// Typing a code.
    CodeEntry(CodeKind),
}

/// What a screen makes of a command.
enum Reply {
    Nothing,
    /// The level is won, and its screen stays for the celebration.
    Won,
    Open(Page),
    /// Opens a page, which then gets the same command.
    Forward(Page),
    /// Opens the menu that the options or the help were opened from.
    Return,
}

/// A screen that only a key can change.
trait Still {
    fn update(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply;

    /// Draws the whole screen on a white canvas.
    fn draw(&self, session: &Session, canvas: &mut Canvas);
}

/// Room for any [`Still`], as there is no heap to box one on.
enum AnyStill {
    Title(title::Title),
    Levels(levels::Levels),
    Endless(endless::Endless),
    Pause(pause::Pause),
    Win(win::Win),
    Ending(ending::Ending),
    Options(options::Options),
    Help(help::Help),
    CodeEntry(code_entry::CodeEntry),
}

impl AnyStill {
    fn get(&mut self) -> &mut dyn Still {
        match self {
            Self::Title(still) => still,
            Self::Levels(still) => still,
            Self::Endless(still) => still,
            Self::Pause(still) => still,
            Self::Win(still) => still,
            Self::Ending(still) => still,
            Self::Options(still) => still,
            Self::Help(still) => still,
            Self::CodeEntry(still) => still,
        }
    }
}

#[repr(u8)]
enum Screen {
    Still(AnyStill),
    Generating(generating::Generating),
    Play(play::Play),
}

// These two are built on the stack before they move in, so each has a frame to itself.
impl Screen {
    #[inline(never)]
    fn begin_generating(&mut self, code: Code) {
        *self = Self::Generating(generating::Generating::new(code));
    }

    #[inline(never)]
    fn begin_playing(&mut self, is_rewinding: bool) {
        *self = Self::Play(play::Play::new(is_rewinding));
    }
}

/// The screen being shown, and the banner over it.
#[repr(C)]
pub struct Screens {
    page: Page,
    /// Where [`Reply::Return`] leads.
    last_menu: Page,
    /// Whether the screen was opened, or answered a key, since it was drawn.
    is_stale: bool,
    banner: Banner,
    screen: Screen,
}

impl Screens {
    pub(crate) const NEW: Self = Self {
        page: Page::Title,
        screen: Screen::Still(AnyStill::Title(title::Title::NEW)),
        last_menu: Page::Title,
        banner: Banner::NONE,
        is_stale: true,
    };

    /// The page being shown.
    pub fn page(&self) -> Page {
        self.page
    }

    /// The text of the banner, if there is one.
    pub fn banner(&self) -> Option<&[u8]> {
        self.banner.text()
    }

    /// Tells the player something about the saves, over whatever screens come next.
    pub(crate) fn notify(&mut self, notice: Text, session: &Session) {
        self.banner.warn(session.text(notice));
    }

    /// Whether the next tick has too much to do to answer a key as well.
    pub(crate) fn is_busy(&self, session: &Session) -> bool {
        matches!(self.screen, Screen::Play(_)) && session.world.is_about_to_look()
    }

    /// Moves on by one tick. Returns true if the keys now mean something else.
    pub(crate) fn update(&mut self, command: Option<Command>, session: &mut Session) -> bool {
        self.banner.tick();
        if command.is_some() {
            self.banner.dismiss();
        }
        loop {
            let banner = &mut self.banner;
            let reply = match (&mut self.screen, command) {
                (Screen::Play(play), _) => play.update(command, session, banner),
                (Screen::Generating(generating), _) => generating.update(command, session),
                (Screen::Still(_), None) => return false,
                (Screen::Still(still), Some(command)) => {
                    self.is_stale = true;
                    still.get().update(command, session, banner)
                }
            };
            match reply {
                Reply::Nothing => return false,
                Reply::Won => {}
                Reply::Open(page) => self.open(page, session),
                Reply::Return => self.open(self.last_menu, session),
                Reply::Forward(page) => {
                    self.open(page, session);
                    continue;
                }
            }
            return true;
        }
    }

    #[inline(never)]
    fn open(&mut self, page: Page, session: &mut Session) {
        if matches!(page, Page::Title | Page::Pause) {
            self.last_menu = page;
        }
        (self.page, self.is_stale) = (page, true);
        let still = match page {
            Page::Generating(code) => return self.screen.begin_generating(code),
            Page::Play | Page::Rewind => {
                let is_rewinding = page == Page::Rewind;
                play::announce(is_rewinding, session, &mut self.banner);
                return self.screen.begin_playing(is_rewinding);
            }
            Page::Title => AnyStill::Title(title::Title::NEW),
            Page::Levels => AnyStill::Levels(levels::Levels::new(session)),
            Page::Endless => AnyStill::Endless(endless::Endless::new(session)),
            Page::Pause => AnyStill::Pause(pause::Pause::new(session)),
            Page::Win => AnyStill::Win(win::Win::NEW),
            Page::Ending(text) => AnyStill::Ending(ending::Ending(text)),
            Page::Options => AnyStill::Options(options::Options::NEW),
            Page::Help => AnyStill::Help(help::Help::NEW),
            Page::CodeEntry(kind) => AnyStill::CodeEntry(code_entry::CodeEntry::new(kind)),
        };
        self.screen = Screen::Still(still);
    }

    /// Brings `frame` up to date, and returns the rows that may have changed.
    pub(crate) fn draw(&mut self, session: &Session, frame: &mut Frame) -> Range<usize> {
        let is_stale = self.banner.take_moved() | core::mem::take(&mut self.is_stale);
        let mut rows = ALL_ROWS;
        match &mut self.screen {
            Screen::Play(play) => {
                if is_stale {
                    play.restrict(self.banner.uncovered());
                }
                rows = play.draw(session, &mut self.banner, frame);
            }
            Screen::Generating(generating) => {
                generating.draw(session, &mut blank(frame, &self.banner));
            }
            Screen::Still(still) if is_stale => {
                still.get().draw(session, &mut blank(frame, &self.banner));
            }
            Screen::Still(_) => rows = 0..0,
        }
        if self.banner.draw(frame) {
            ALL_ROWS
        } else {
            rows
        }
    }
}

/// A white canvas, wherever the banner is not.
#[inline(never)]
fn blank<'a>(frame: &'a mut Frame, banner: &Banner) -> Canvas<'a> {
    let mut canvas = frame.clipped(banner.uncovered());
    canvas.clear();
    canvas
}
