//! Playing a level: what each command does to the world, in each of the screen's modes.

mod hints;

use gfx::Canvas;
use rules::{Action, Direction, Weather};
use search::Hint;

use super::page::{Page, Reply};
use super::widgets::Banner;
use crate::input::Command;
use crate::render::{self, MapPage, View, effects};
use crate::session::{Place, Session};
use crate::text::{Text, append};
use hints::Hints;

/// The moves that up and down take back or play again while rewinding.
const LONG_REWIND: usize = 10;
/// The cells that an arrow moves the camera by while looking around.
const LOOK_STEP: u8 = 2;
/// The flash and the ring, then a fade to the white of the win screen.
const CELEBRATION_TICKS: u32 = effects::WIN_TICKS + effects::FADE_STEPS;

#[derive(Clone, Copy)]
enum Mode {
    Walk,
    /// The arrows scroll.
    Look,
    /// The whole map, then the doors' cycles.
    Map(MapPage),
    /// The arrows undo and redo. Unlike F1 they can be held.
    Rewind,
    /// The ticks since the winning step ended.
    Won(u32),
}

pub struct Play {
    mode: Mode,
    hints: Hints,
}

impl Play {
    pub fn new(is_rewinding: bool, session: &Session, banner: &mut Banner) -> Self {
        let mode = if is_rewinding {
            say(session.text(Text::PlayRewind), session, banner);
            Mode::Rewind
        } else {
            introduce(session, banner);
            Mode::Walk
        };
        let hints = Hints::default();
        Self { mode, hints }
    }

    pub fn tick(&mut self, session: &mut Session, banner: &mut Banner) -> Reply {
        let world = &mut *session.world;
        let mut has_moved = world.tick();
        match &mut self.mode {
            Mode::Won(CELEBRATION_TICKS..) => return Reply::Open(Page::Win),
            Mode::Won(ticks) => {
                *ticks += u32::from(!world.is_walking());
                has_moved = true;
            }
            Mode::Map(_) => has_moved = false,
            _ if world.age().is_multiple_of(effects::WEATHER_PERIOD) => {
                has_moved |=
                    self.options(session).weather(&session.world.level()) != Weather::Clear;
            }
            _ => {}
        }
        if has_moved | Hints::wait(session, banner) {
            Reply::Moved
        } else {
            Reply::Nothing
        }
    }

    pub fn hint(&mut self, hint: Hint, session: &Session, banner: &mut Banner) {
        self.hints.show(hint, session, banner);
    }

    pub fn answer(
        &mut self,
        command: Command,
        session: &mut Session,
        banner: &mut Banner,
    ) -> Reply {
        if matches!(self.mode, Mode::Won(_)) {
            return Reply::Forward(Page::Win);
        }
        if self.answer_in_mode(command, session) {
            return Reply::Nothing;
        }
        let world = &mut *session.world;
        match command {
            Command::Move(direction) => _ = world.act(Action::Step(direction)),
            Command::Switch => _ = world.act(Action::Switch),
            Command::Toggle => _ = world.act(Action::Toggle),
            Command::Undo => _ = world.undo(1),
            Command::Redo => _ = world.redo(1),
            Command::RESTART => _ = world.restart(),
            Command::Back | Command::Confirm => return Reply::Open(Page::Pause),
            Command::Options => return Reply::Forward(Page::Pause),
            Command::Hint => {
                self.hints.ask(session, banner);
                return Reply::Nothing;
            }
            Command::Map | Command::Look => {
                if !world.stage().is_room {
                    world.look_around();
                    self.mode = Mode::Look;
                }
                if command == Command::Map {
                    self.mode = Mode::Map(MapPage::default());
                }
                return Reply::Nothing;
            }
            Command::Digit(_) | Command::Leave => return Reply::Nothing,
        }
        self.hints.forget(session, banner);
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

    /// Answers a command that means something else in this mode. Any other command ends the mode.
    fn answer_in_mode(&mut self, command: Command, session: &mut Session) -> bool {
        let world = &mut *session.world;
        match (self.mode, command) {
            (Mode::Walk | Mode::Won(_), _) | (Mode::Look, Command::Map) => return false,
            (Mode::Look, Command::Move(direction)) => world.look(direction, LOOK_STEP),
            (Mode::Map(_), Command::Move(direction)) => {
                world.look(direction, MapPage::cells_per_step(world));
            }
            (Mode::Map(page), Command::Map) if let Some(next) = page.next(world) => {
                self.mode = Mode::Map(next);
            }
            (Mode::Map(_), Command::Confirm) if !world.stage().is_room => self.mode = Mode::Look,
            (Mode::Rewind, Command::Move(direction)) => {
                match direction {
                    Direction::Left => world.undo(1),
                    Direction::Up => world.undo(LONG_REWIND),
                    Direction::Right => world.redo(1),
                    Direction::Down => world.redo(LONG_REWIND),
                };
            }
            (mode, _) => {
                world.look_back();
                self.mode = Mode::Walk;
                return matches!(
                    (mode, command),
                    (_, Command::Back | Command::Confirm)
                        | (Mode::Look, Command::Look)
                        | (Mode::Map(_), Command::Map)
                );
            }
        }
        true
    }

    /// Whether [`draw`](Self::draw) needs the view, rather than a white canvas.
    pub fn shows_the_view(&self) -> bool {
        !matches!(self.mode, Mode::Map(_))
    }

    pub fn options(&self, session: &Session) -> render::Options {
        let settings = session.settings;
        render::Options {
            forecast: settings.forecast,
            effects: !settings.calm,
            hint: self.hints.direction(),
        }
    }

    pub fn draw(&self, session: &Session, view: &View, canvas: &mut Canvas) {
        let (world, options) = (&*session.world, self.options(session));
        if let Mode::Map(page) = self.mode {
            return page.draw(canvas, world);
        }
        view.draw(canvas, world, &options);
        if let Mode::Won(ticks @ 1..) = self.mode {
            match (ticks - 1).checked_sub(effects::WIN_TICKS) {
                Some(step) => effects::fade(canvas, step + 1),
                None => {
                    let canvas = &mut canvas.clipped(render::viewport(world));
                    let centre = render::explorer_on_screen(world);
                    effects::win(canvas, centre, ticks - 1, options.effects);
                }
            }
        }
    }
}

/// Names a level in which no move was made yet, and introduces it unless it was solved before.
fn introduce(session: &Session, banner: &mut Banner) {
    let history = session.world.history();
    if history.undoable() + history.redoable() == 0 {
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
fn say(text: &[u8], session: &Session, banner: &mut Banner) {
    banner.show(text, render::explorer_on_screen(session.world).y);
}
