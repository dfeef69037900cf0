//! When and how a session goes to main memory and comes back.
//!
//! A change only marks its record as due. The game writes one record in a tick that has no key to
//! answer, so that no tick pays for a move and a save at once.

use casio::{Calculator, MemoryError};
use rules::Level;
use save::{LoadError, Progress, Record, StoreError, UnderWay, payload_mut};
use search::Code;

use super::{Place, Session};
use crate::simulation::Stage;
use crate::text::Text;

/// How a record stands against the session.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Saved,
    /// To be written when the player leaves.
    Behind,
    /// To be written as soon as there is a free tick.
    Due,
}

pub(super) struct Saves {
    progress: Record,
    progress_status: Status,
    game: Record,
    game_status: Status,
    /// Whether the game record holds a game, and so must be emptied after a win.
    holds_game: bool,
}

impl Saves {
    pub(super) const NEW: Self = Self {
        progress: Record::PROGRESS,
        progress_status: Status::Saved,
        game: Record::UNDER_WAY,
        game_status: Status::Saved,
        holds_game: false,
    };

    pub(super) fn save_progress(&mut self) {
        self.progress_status = Status::Due;
    }
}

impl Session<'_> {
    /// Reads the saves. Returns what to tell the player, if anything is wrong with them.
    pub fn load(&mut self, calculator: &mut impl Calculator) -> Option<Text> {
        self.saves.game.open(calculator, self.scratch);
        self.load_game(calculator);

        self.saves.progress.open(calculator, self.scratch);
        match self.saves.progress.load(calculator, self.scratch) {
            Ok(len) => {
                let progress = Progress::new(payload_mut(self.scratch), len);
                self.settings = progress.settings();
                self.scores.read(&progress, self.catalog);
                None
            }
            Err(LoadError::Missing) => None,
            Err(LoadError::Damaged) => Some(Text::SaveDamaged),
            Err(LoadError::Newer) => Some(Text::SaveNewer),
        }
    }

    /// Notes that the game under way is no longer the one that was saved.
    pub fn game_changed(&mut self) {
        if self.saves.game_status == Status::Saved {
            self.saves.game_status = Status::Behind;
        }
    }

    /// Asks for the game under way to be saved, if it changed.
    pub fn save_game(&mut self) {
        if self.saves.game_status == Status::Behind {
            self.saves.game_status = Status::Due;
        }
    }

    /// Asks for all that is unsaved to be saved, what main memory refused before included.
    pub fn save_everything(&mut self) {
        self.save_game();
        if self.saves.progress_status == Status::Behind {
            self.saves.save_progress();
        }
    }

    /// Whether [`Session::write_save`] has work to do.
    pub fn is_save_due(&self) -> bool {
        self.saves.progress_status == Status::Due || self.saves.game_status == Status::Due
    }

    /// Writes one record that is due, through the scratch buffer. Returns what to tell the player,
    /// if that failed.
    pub fn write_save(&mut self, calculator: &mut impl Calculator) -> Option<Text> {
        let (result, status) = if self.saves.progress_status == Status::Due {
            let result = self.write_progress(calculator);
            (result, &mut self.saves.progress_status)
        } else {
            (self.write_game(calculator), &mut self.saves.game_status)
        };
        *status = result.map_or(Status::Behind, |()| Status::Saved);
        Some(match result.err()? {
            StoreError::Newer => Text::SaveNewer,
            StoreError::Memory(MemoryError::Full) => Text::SaveFull,
            StoreError::Memory(_) => Text::SaveFailed,
        })
    }

    #[inline(never)]
    fn write_progress(&mut self, calculator: &mut impl Calculator) -> Result<(), StoreError> {
        // The old record is edited, not replaced: it may hold scores of levels that we lack.
        let old = self.saves.progress.load(calculator, self.scratch);
        let mut progress = Progress::new(payload_mut(self.scratch), old.unwrap_or(0));
        progress.set_settings(self.settings);
        self.scores.write(&mut progress, self.catalog, old.is_err());
        let len = progress.payload_len();
        self.saves.progress.store(calculator, self.scratch, len)?;
        self.scores.mark_saved();
        Ok(())
    }

    #[inline(never)]
    fn write_game(&mut self, calculator: &mut impl Calculator) -> Result<(), StoreError> {
        let mut len = 0;
        if self.attempt.is_under_way {
            let level = self.world.level();
            let place = match self.attempt.place {
                Place::Level(index) => save::Place::Level(self.listing(index).id),
                Place::Endless(code) => save::Place::Endless {
                    code: code.value(),
                    room: level.as_bytes(),
                },
            };
            let game = UnderWay {
                place,
                fingerprint: level.fingerprint(),
                hinted: self.attempt.hinted,
            };
            let payload = payload_mut(self.scratch);
            len = game.write(payload);
            len += self.world.history().save(&mut payload[len..]).unwrap_or(0);
        } else if !self.saves.holds_game {
            return Ok(());
        }
        self.saves.game.store(calculator, self.scratch, len)?;
        self.saves.holds_game = len > 0;
        Ok(())
    }

    /// Puts the saved game back in the world, if there is one and its level is unchanged.
    #[inline(never)]
    fn load_game(&mut self, calculator: &mut impl Calculator) -> Option<()> {
        let len = self.saves.game.load(calculator, self.scratch).ok()?;
        let (game, moves) = UnderWay::read(&payload_mut(self.scratch)[..len])?;
        self.saves.holds_game = true;
        let (place, stage) = match game.place {
            save::Place::Level(id) => {
                let index = self.catalog.find(id, 0)?;
                (Place::Level(index), self.catalog.stage(index))
            }
            save::Place::Endless { code, room } => (
                Place::Endless(Code::new(code)?),
                Stage::Generated(Level::open(room).ok()?),
            ),
        };
        self.world.load(stage);
        if self.world.level().fingerprint() == game.fingerprint && self.world.resume(moves) {
            self.attempt = super::Attempt {
                place,
                hinted: game.hinted,
                is_under_way: true,
            };
        }
        Some(())
    }
}
