//! When and how a session goes to main memory and comes back.
//!
//! Nobody asks for a save. Each record remembers what it was last written from, and is due when
//! the session differs from that: a score or an option at once, the game under way a moment after
//! the last key.

use casio::{Calculator, MemoryError};
use rules::Level;
use save::{Buffer, LoadError, Progress, Record, Settings, StoreError, UnderWay};
use search::Code;

use super::{Attempt, News, Place, Session};
use crate::simulation::{Fog, Stage};
use crate::text::Text;

/// What a write is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Progress,
    Shelf,
    Game,
    Fog,
}

/// A record, and the stamp of what was last written to it, or tried.
struct Kept<Stamp> {
    record: Record,
    stamp: Stamp,
    has_failed: bool,
}

impl<Stamp: Default> Kept<Stamp> {
    fn new(record: Record) -> Self {
        Self {
            record,
            stamp: Stamp::default(),
            has_failed: false,
        }
    }
}

pub(super) struct Saves<'a> {
    progress: Kept<(Settings, u32)>,
    shelf: Kept<u32>,
    game: Kept<Option<(Attempt, u32)>>,
    /// The fog's edition when it was last written, unless its item is empty.
    fog: Option<u32>,
    buffer: &'a mut Buffer,
}

impl<'a> Saves<'a> {
    pub(super) fn new(buffer: &'a mut Buffer) -> Self {
        Self {
            progress: Kept::new(save::PROGRESS),
            shelf: Kept::new(save::SHELF),
            game: Kept::new(save::UNDER_WAY),
            fog: None,
            buffer,
        }
    }
}

impl Session<'_> {
    /// Reads the saves. Returns what to tell the player, if anything is wrong with them.
    // Inlined, its locals would stay on the stack under every other job of a tick.
    #[inline(never)]
    pub(crate) fn load(&mut self, calculator: &mut impl Calculator) -> Option<News> {
        self.load_game(calculator);
        let loaded = self.load_progress(calculator);
        self.settings.counts_todays_order = true;
        self.saves.progress.stamp = self.progress_stamp();
        self.saves.game.stamp = self.game_stamp();
        self.saves.fog = self.fog_stamp();
        match loaded.err().max(self.load_shelf(calculator).err())? {
            LoadError::Missing => None,
            LoadError::Damaged => Some(News::Warning(Text::SaveDamaged)),
            LoadError::Newer => Some(News::Warning(Text::SaveNewer)),
        }
    }

    /// Writes all that is unsaved, what main memory refused before included.
    pub(crate) fn save_everything(&mut self, calculator: &mut impl Calculator) -> Option<News> {
        let mut news = None;
        if self.saves.progress.has_failed || self.saves.progress.stamp != self.progress_stamp() {
            news = self.write(Subject::Progress, calculator);
        }
        if self.saves.shelf.has_failed || self.saves.shelf.stamp != self.shelf.edition() {
            news = news.or(self.write(Subject::Shelf, calculator));
        }
        if core::mem::take(&mut self.saves.game.has_failed)
            || self.saves.game.stamp != self.game_stamp()
        {
            news = news.or(self.write(Subject::Game, calculator));
        }
        if self.is_fog_due() {
            self.write_fog(calculator, self.fog_stamp());
        }
        news
    }

    /// The record to write now, if any.
    pub(super) fn due_record(&self) -> Option<Subject> {
        if self.saves.progress.stamp != self.progress_stamp() {
            Some(Subject::Progress)
        } else if self.saves.shelf.stamp != self.shelf.edition() {
            Some(Subject::Shelf)
        } else if self.attempt.is_under_way && !self.is_quiet() {
            None
        } else if self.saves.game.stamp != self.game_stamp() {
            Some(Subject::Game)
        } else {
            self.is_fog_due().then_some(Subject::Fog)
        }
    }

    /// Writes a record. Returns what to tell the player, if that failed.
    // Inlined, its locals would stay on the stack under every other job of a tick.
    #[inline(never)]
    pub(super) fn write(
        &mut self,
        subject: Subject,
        calculator: &mut impl Calculator,
    ) -> Option<News> {
        let result = match subject {
            Subject::Fog => {
                self.write_fog(calculator, self.fog_stamp());
                return None;
            }
            Subject::Progress => {
                let result = self.making_room(calculator, Self::write_progress);
                self.saves.progress.stamp = self.progress_stamp();
                self.saves.progress.has_failed = result.is_err();
                result
            }
            Subject::Shelf => {
                let result = self.making_room(calculator, Self::write_shelf);
                self.saves.shelf.stamp = self.shelf.edition();
                self.saves.shelf.has_failed = result.is_err();
                result
            }
            Subject::Game => {
                let result = self.making_room(calculator, Self::write_game);
                self.saves.game.stamp = self.game_stamp();
                // Once is enough: this is tried again whenever the player stops to think.
                if core::mem::replace(&mut self.saves.game.has_failed, result.is_err()) {
                    return None;
                }
                result
            }
        };
        Some(News::Warning(match result.err()? {
            StoreError::Newer => Text::SaveNewer,
            StoreError::Memory(MemoryError::Full) => Text::SaveFull,
            StoreError::Memory(_) => Text::SaveFailed,
        }))
    }

    /// Writes a record, at the cost of the fog if there is no room for both.
    fn making_room<C: Calculator>(
        &mut self,
        calculator: &mut C,
        write: fn(&mut Self, &mut C) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let result = write(self, calculator);
        if result != Err(StoreError::Memory(MemoryError::Full)) || self.saves.fog.is_none() {
            return result;
        }
        self.write_fog(calculator, None);
        write(self, calculator)
    }

    /// Writes the fog, or with no `stamp` empties its item. Losing it is not worth a word.
    fn write_fog(&mut self, calculator: &mut impl Calculator, stamp: Option<u32>) {
        let (level, fog) = (self.world.level(), stamp.and(self.world.fog()));
        let words = fog.into_iter().flat_map(|fog| fog.words(&level));
        _ = save::store_fog(calculator, self.saves.buffer, level.fingerprint(), words);
        self.saves.fog = stamp;
    }

    fn is_fog_due(&self) -> bool {
        !self.saves.game.has_failed && self.saves.fog != self.fog_stamp()
    }

    fn fog_stamp(&self) -> Option<u32> {
        let world = self.attempt.is_under_way.then_some(&*self.world)?;
        world.fog().map(Fog::edition)
    }

    fn progress_stamp(&self) -> (Settings, u32) {
        (self.settings, self.scores.edition())
    }

    fn game_stamp(&self) -> Option<(Attempt, u32)> {
        let stamp = (self.attempt, self.world.edition());
        self.attempt.is_under_way.then_some(stamp)
    }

    fn write_progress(&mut self, calculator: &mut impl Calculator) -> Result<(), StoreError> {
        let (record, buffer) = (&mut self.saves.progress.record, &mut *self.saves.buffer);
        // The old record is edited, not replaced: it may hold scores of levels that we lack.
        let old = record.load_in(calculator, buffer);
        let mut progress = Progress::new(Record::payload_mut(buffer), old.unwrap_or(0));
        progress.set_settings(self.settings);
        self.scores.write(&mut progress, self.catalog, old.is_err());
        let len = progress.payload_len();
        record.store_in(calculator, buffer, len)?;
        self.scores.mark_saved();
        Ok(())
    }

    fn write_shelf(&mut self, calculator: &mut impl Calculator) -> Result<(), StoreError> {
        let saves = &mut self.saves;
        let len = self.shelf.write(Record::payload_mut(saves.buffer));
        saves.shelf.record.store_in(calculator, saves.buffer, len)
    }

    fn load_shelf(&mut self, calculator: &mut impl Calculator) -> Result<(), LoadError> {
        let (record, buffer) = (&mut self.saves.shelf.record, &mut *self.saves.buffer);
        record.examine(calculator, buffer);
        let len = record.load_in(calculator, buffer)?;
        self.shelf.read(&Record::payload_mut(buffer)[..len]);
        Ok(())
    }

    fn write_game(&mut self, calculator: &mut impl Calculator) -> Result<(), StoreError> {
        let mut len = 0;
        if self.attempt.is_under_way {
            let level = self.world.level();
            let place = match self.attempt.place {
                Place::Level(index) => save::Place::Level(self.catalog.id(index)),
                Place::Own(slot) => save::Place::Own {
                    slot: slot as u8,
                    room: level.as_bytes(),
                },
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
            let payload = Record::payload_mut(self.saves.buffer);
            len = game.write(payload);
            len += self.world.history().save(&mut payload[len..]).unwrap_or(0);
        }
        let saves = &mut self.saves;
        saves.game.record.store_in(calculator, saves.buffer, len)
    }

    fn load_progress(&mut self, calculator: &mut impl Calculator) -> Result<(), LoadError> {
        let (record, buffer) = (&mut self.saves.progress.record, &mut *self.saves.buffer);
        record.examine(calculator, buffer);
        let len = record.load_in(calculator, buffer)?;
        let progress = Progress::new(Record::payload_mut(buffer), len);
        self.settings = progress.settings();
        self.scores.read(&progress, self.catalog);
        if !self.settings.counts_todays_order {
            self.settings.restored = self.catalog.reach_of_first_order(progress.first_reach());
        }
        Ok(())
    }

    /// Puts the saved game back in the world, if there is one and its level is unchanged.
    fn load_game(&mut self, calculator: &mut impl Calculator) -> Option<()> {
        let (record, buffer) = (&mut self.saves.game.record, &mut *self.saves.buffer);
        record.examine(calculator, buffer);
        let len = record.load_in(calculator, buffer).ok()?;
        let (game, moves) = UnderWay::read(&Record::payload_mut(buffer)[..len])?;
        let (place, stage) = match game.place {
            save::Place::Level(id) => {
                let index = self.catalog.find(id, 0)?;
                (Place::Level(index), self.catalog.stage(index))
            }
            save::Place::Own { slot, room } => (
                Place::Own(usize::from(slot) % save::Shelf::SLOTS),
                Stage::Generated(Level::open(room).ok()?),
            ),
            save::Place::Endless { code, room } => (
                Place::Endless(Code::new(code)?),
                Stage::Generated(Level::open(room).ok()?),
            ),
        };
        self.world.load(stage);
        if self.world.level().fingerprint() == game.fingerprint && self.world.resume(moves) {
            self.attempt = Attempt {
                place,
                hinted: game.hinted,
                is_under_way: true,
            };
            let fingerprint = game.fingerprint;
            self.world
                .recall(save::load_fog(calculator, buffer, fingerprint)?);
        }
        Some(())
    }
}
