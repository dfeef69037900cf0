//! Putting the calculator down as a careful person would, so that the add-in has saved.

use std::time::Duration;

use crate::{Key, Machine, State};

/// An add-in that has left main memory alone for this long is taken to have saved.
const QUIET: Duration = Duration::from_secs(2);
/// One that never stops writing gets this many such spells.
const MAX_SPELLS: usize = 5;

impl Machine {
    /// Lets go of every key, waits for the add-in to finish saving, and visits the menu, which is
    /// when most add-ins save. The add-in then goes on.
    pub fn let_save(&mut self) {
        if self.leave() {
            self.tap(Key::Exe);
        }
    }

    /// The same, but starts another application from the menu, which runs the add-in's quit
    /// handler and ends it.
    pub fn close(&mut self) {
        self.leave();
        self.start_other_application();
    }

    /// Returns whether it opened the menu.
    fn leave(&mut self) -> bool {
        Key::ALL.iter().for_each(|&key| self.release(key));
        self.wait_for_quiet();
        if self.state() != State::Running {
            return false;
        }
        self.tap(Key::Menu);
        self.wait_for_quiet();
        self.state() == State::Menu
    }

    fn wait_for_quiet(&mut self) {
        for _ in 0..MAX_SPELLS {
            let steps = self.memory_steps();
            self.run_for(QUIET);
            if self.memory_steps() == steps {
                return;
            }
        }
    }

    fn tap(&mut self, key: Key) {
        self.play(&key.to_string().parse().expect("a key's name is a script"));
    }
}
