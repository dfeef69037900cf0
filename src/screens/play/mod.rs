//! Playing a level: what each command does to the world, in each of the screen's modes.

mod hinter;

use core::ops::Range;

use gfx::{Frame, Rect};
use rules::{Action, Direction};

use super::widgets::Banner;
use super::{ALL_ROWS, Page, Reply};
use crate::input::Command;
use crate::render::{self, MapView, Renderer, effects};
use crate::session::{Place, Session};
use crate::text::{Text, append};
use hinter::Hinter;

/// The moves that up and down take back or play again while rewinding.
const LONG_REWIND: usize = 10;
/// The cells that an arrow moves the camera by while looking around.
const LOOK_STEP: u8 = 2;
/// The flash and the ring, then a fade to the white of the win screen.
const CELEBRATION_TICKS: u32 = effects::WIN_TICKS + effects::FADE_STEPS;

enum Mode {
    Walk,
    /// The arrows scroll.
    Look,
    /// The whole map, then the doors' cycles.
    Map(MapView),
    /// The arrows undo and redo. Unlike F1 they can be held.
    Rewind,
    /// The ticks since the winning step ended.
    Won(u32),
}

#[repr(C)]
pub struct Play {
    mode: Mode,
    hinter: Hinter,
    renderer: Renderer,
}

impl Play {
    pub fn new(is_rewinding: bool) -> Self {
        Self {
            mode: if is_rewinding {
                Mode::Rewind
            } else {
                Mode::Walk
            },
            hinter: Hinter::Idle,
            renderer: Renderer::new(),
        }
    }

    pub fn update(
        &mut self,
        command: Option<Command>,
        session: &mut Session,
        banner: &mut Banner,
    ) -> Reply {
        session.world.tick();
        match (&mut self.mode, command) {
            (Mode::Won(_), Some(_)) => return Reply::Forward(Page::Win),
            (Mode::Won(CELEBRATION_TICKS..), None) => return Reply::Open(Page::Win),
            (Mode::Won(ticks), None) => *ticks += u32::from(!session.world.is_walking()),
            (_, Some(command)) => return self.answer(command, session, banner),
            (_, None) if self.hinter.is_searching() => self.hinter.work(session, banner),
            (_, None) => {}
        }
        Reply::Nothing
    }

    /// Answers a command that means something else in this mode. Any other command ends the mode.
    fn answer_in_mode(&mut self, command: Command, session: &mut Session) -> bool {
        let world = &mut *session.world;
        match (&mut self.mode, command) {
            (Mode::Walk | Mode::Won(_), _) | (Mode::Look, Command::Map) => return false,
            (Mode::Look, Command::Move(direction)) => world.look(direction, LOOK_STEP),
            (Mode::Map(view), Command::Move(direction)) => {
                world.look(direction, view.cells_per_step(world));
            }
            (Mode::Map(view), Command::Map) => {
                if !view.turn_page(world) {
                    self.walk(session);
                }
            }
            (Mode::Map(_), Command::Confirm) if render::has_panel(world) => {
                self.mode = Mode::Look;
                self.renderer.invalidate(Rect::SCREEN);
            }
            (Mode::Rewind, Command::Move(direction)) => {
                match direction {
                    Direction::Left => world.undo(1),
                    Direction::Up => world.undo(LONG_REWIND),
                    Direction::Right => world.redo(1),
                    Direction::Down => world.redo(LONG_REWIND),
                };
                session.game_changed();
            }
            _ => {
                let is_way_out = matches!(
                    (&self.mode, command),
                    (_, Command::Back | Command::Confirm) | (Mode::Look, Command::Look)
                );
                self.walk(session);
                return is_way_out;
            }
        }
        true
    }

    fn walk(&mut self, session: &mut Session) {
        session.world.look_back();
        self.mode = Mode::Walk;
        self.renderer.invalidate(Rect::SCREEN);
    }

    #[inline(never)]
    fn answer(&mut self, command: Command, session: &mut Session, banner: &mut Banner) -> Reply {
        if self.answer_in_mode(command, session) {
            return Reply::Nothing;
        }
        let world = &mut *session.world;
        let has_panel = render::has_panel(world);
        match command {
            Command::Move(direction) => _ = world.act(Action::Step(direction)),
            Command::Switch => _ = world.act(Action::Switch),
            Command::Toggle => _ = world.act(Action::Toggle),
            Command::Undo => _ = world.undo(1),
            Command::Redo => _ = world.redo(1),
            Command::Back | Command::Confirm => return Reply::Open(Page::Pause),
            Command::Options => return Reply::Forward(Page::Pause),
            Command::Hint => {
                self.hinter.ask(session, banner);
                return Reply::Nothing;
            }
            Command::Map | Command::Look => {
                if has_panel {
                    world.look_around();
                }
                if command == Command::Map {
                    self.mode = Mode::Map(MapView::new());
                } else if has_panel {
                    self.mode = Mode::Look;
                }
                return Reply::Nothing;
            }
            Command::Digit(_) | Command::Leave => return Reply::Nothing,
        }
        self.hinter = Hinter::Idle;
        session.game_changed();
        if session.world.is_won() {
            session.win();
            self.mode = Mode::Won(0);
            return Reply::Won;
        }
        if session.world.is_lost() {
            say(session.text(Text::PlayLost), session, banner);
        }
        Reply::Nothing
    }

    /// Keeps to `area`, as a banner has the rest.
    #[inline(never)]
    pub fn restrict(&mut self, area: Rect) {
        self.renderer.restrict(area);
        if let Mode::Map(view) = &mut self.mode {
            view.invalidate();
        }
    }

    /// Draws what changed, and returns its rows.
    pub fn draw(
        &mut self,
        session: &Session,
        banner: &mut Banner,
        frame: &mut Frame,
    ) -> Range<usize> {
        match &mut self.mode {
            Mode::Map(view) => draw_map(view, session, banner, frame),
            &mut Mode::Won(ticks @ 1..) => self.draw_celebration(ticks - 1, session, banner, frame),
            _ => self.draw_world(session, frame),
        }
    }

    #[inline(never)]
    fn draw_world(&mut self, session: &Session, frame: &mut Frame) -> Range<usize> {
        let settings = session.settings();
        let options = render::Options {
            forecast: settings.forecast,
            effects: !settings.calm,
            hint: self.hinter.direction(),
        };
        self.renderer.draw(session.world, options, frame).rows()
    }

    #[inline(never)]
    fn draw_celebration(
        &mut self,
        tick: u32,
        session: &Session,
        banner: &Banner,
        frame: &mut Frame,
    ) -> Range<usize> {
        if let Some(step) = tick.checked_sub(effects::WIN_TICKS) {
            effects::fade(&mut frame.clipped(banner.uncovered()), step + 1);
            return ALL_ROWS;
        }
        let viewport = render::viewport(session.world);
        self.renderer.invalidate(viewport);
        self.draw_world(session, frame);
        let canvas = &mut frame.clipped(viewport.intersection(banner.uncovered()));
        let centre = render::explorer_on_screen(session.world);
        effects::win(canvas, centre, tick, !session.settings().calm);
        ALL_ROWS
    }
}

#[inline(never)]
fn draw_map(
    view: &mut MapView,
    session: &Session,
    banner: &mut Banner,
    frame: &mut Frame,
) -> Range<usize> {
    let rows = view.draw(session.world, frame).rows();
    if !rows.is_empty() {
        banner.invalidate();
    }
    rows
}

/// Explains rewinding. Otherwise names a level in which no move was made yet, and introduces it
/// unless it was solved before.
#[inline(never)]
pub fn announce(is_rewinding: bool, session: &mut Session, banner: &mut Banner) {
    let history = session.world.history();
    if is_rewinding {
        say(session.text(Text::PlayRewind), session, banner);
    } else if history.undoable() + history.redoable() == 0 {
        let mut text = session.title();
        if let Place::Level(index) = session.attempt.place
            && let intro @ [_, ..] = session.listing(index).intro
            && !session.scores().is_solved(index)
        {
            append(&mut text, b"\n");
            append(&mut text, intro);
        }
        say(&text, session, banner);
    }
}

/// Shows a banner in the half of the screen where the explorer is not.
#[inline(never)]
fn say(text: &[u8], session: &Session, banner: &mut Banner) {
    banner.show(text, render::explorer_on_screen(session.world).y);
}
