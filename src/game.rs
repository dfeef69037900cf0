//! One tick of the game: a command in, a frame out.

use casio::Calculator;
use gfx::Frame;
use save::Buffer;

use crate::catalog::Catalog;
use crate::input::{Command, Input};
use crate::screens::{ALL_ROWS, Screens};
use crate::session::Session;
use crate::simulation::World;

/// The whole game. The same commands on the same ticks give the same frames on any machine.
#[repr(C)]
pub struct Game<'a> {
    input: Input,
    /// A command that came on a tick with no time for it.
    waiting: Option<Command>,
    frame: &'a mut Frame,
    session: Session<'a>,
    screens: Screens,
}

impl<'a> Game<'a> {
    /// A game on its title screen. [`Game::load`] comes next.
    ///
    /// The large parts are lent, so that the add-in can share them out between static RAM and the
    /// stack, and none is ever copied.
    #[inline(never)]
    pub fn new(
        catalog: &'a dyn Catalog,
        world: &'a mut World,
        frame: &'a mut Frame,
        scratch: &'a mut Buffer,
    ) -> Self {
        Self {
            input: Input::default(),
            waiting: None,
            session: Session::new(catalog, world, scratch),
            screens: Screens::NEW,
            frame,
        }
    }

    /// Reads the player's saves.
    #[inline(never)]
    pub fn load(&mut self, calculator: &mut impl Calculator) {
        if let Some(notice) = self.session.load(calculator) {
            self.screens.notify(notice, &self.session);
        }
    }

    /// Answers at most one key, moves the game on by 25 ms, and shows what changed.
    #[inline(never)]
    pub fn tick(&mut self, calculator: &mut impl Calculator) {
        self.session.ticks = self.session.ticks.wrapping_add(1);
        match self.next_command(calculator) {
            Some(Command::Leave) => return self.leave(calculator),
            None if self.session.is_save_due() => return self.write_save(calculator),
            command => {
                if self.screens.update(command, &mut self.session) {
                    self.input.let_go();
                }
            }
        }
        let rows = self.screens.draw(&self.session, self.frame);
        if !rows.is_empty() {
            calculator.show(self.frame.pixels(), rows);
        }
    }

    /// The settings, the scores and the game under way.
    pub fn session(&self) -> &Session<'a> {
        &self.session
    }

    /// The screen being shown.
    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    fn next_command(&mut self, calculator: &mut impl Calculator) -> Option<Command> {
        let command = self
            .waiting
            .take()
            .or_else(|| self.input.poll(calculator))?;
        if self.screens.is_busy(&self.session) {
            self.waiting = Some(command);
            return None;
        }
        Some(command)
    }

    #[inline(never)]
    fn leave(&mut self, calculator: &mut impl Calculator) {
        self.session.save_everything();
        while self.session.is_save_due() {
            self.write_save(calculator);
        }
        calculator.suspend();
        calculator.show(self.frame.pixels(), ALL_ROWS);
    }

    #[inline(never)]
    fn write_save(&mut self, calculator: &mut impl Calculator) {
        if let Some(notice) = self.session.write_save(calculator) {
            self.screens.notify(notice, &self.session);
        }
    }
}
