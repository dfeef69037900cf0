//! The best score on each level of the catalog, and which levels those scores open.

use core::ops::Range;

use pack::MAX_LEVELS;
use save::{Entry, Progress, Reach, Score};

use crate::catalog::Catalog;
use crate::text::Language;

/// A win opens this many levels after it, so that one hard level never stops a player.
const OPENED_BY_A_WIN: usize = 2;
/// Solving this room, the last of the first chapter, or any later one opens the expeditions.
const ROOM_BEFORE_EXPEDITIONS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unsolved,
    /// Solved before the level was edited: it still opens others, but its score is void.
    Edited,
    Saved,
    Unsaved,
}

/// The scores, by each level's place in the catalog.
pub struct Scores {
    marks: [Mark; MAX_LEVELS],
    best: [Score; MAX_LEVELS],
}

impl Scores {
    pub(super) const NONE: Self = Self {
        marks: [Mark::Unsolved; _],
        best: [Score::new(0, false); _],
    };

    /// Whether the level was ever won.
    pub fn is_solved(&self, index: usize) -> bool {
        self.marks[index] != Mark::Unsolved
    }

    /// The best win on the level as it is today.
    pub fn best(&self, index: usize) -> Option<Score> {
        matches!(self.marks[index], Mark::Saved | Mark::Unsaved).then(|| self.best[index])
    }

    /// Notes a win, and says whether it is the best so far.
    pub(super) fn record(&mut self, index: usize, score: Score) -> bool {
        let is_best = self.best(index).is_none_or(|best| score < best);
        if is_best {
            (self.marks[index], self.best[index]) = (Mark::Unsaved, score);
        }
        is_best
    }

    /// The levels that these scores open.
    pub(super) fn reach(&self, catalog: &dyn Catalog) -> Reach {
        let opened = |track: Range<usize>| {
            let last = self.marks[track]
                .iter()
                .rposition(|&mark| mark != Mark::Unsolved);
            last.map(|last| last + 1 + OPENED_BY_A_WIN)
        };
        let rooms = opened(0..catalog.rooms()).unwrap_or(1);
        let first_expedition = rooms > ROOM_BEFORE_EXPEDITIONS + OPENED_BY_A_WIN;
        let expeditions = opened(catalog.rooms()..catalog.count());
        Reach {
            rooms: rooms as u8,
            expeditions: expeditions.unwrap_or(first_expedition.into()) as u8,
        }
    }

    /// Takes the scores of the catalog's levels from a save.
    pub(super) fn read(&mut self, progress: &Progress, catalog: &dyn Catalog) {
        let mut guess = 0;
        for entry in progress.entries() {
            if let Some(index) = catalog.find(entry.id, guess) {
                let level = catalog.listing(index, Language::English).level;
                let is_same = level.fingerprint() == entry.fingerprint;
                self.marks[index] = if is_same { Mark::Saved } else { Mark::Edited };
                self.best[index] = entry.score;
                guess = index + 1;
            }
        }
    }

    /// Files the scores that the save lacks: the new ones, or all of them if the save `is_new`.
    pub(super) fn write(&self, progress: &mut Progress, catalog: &dyn Catalog, is_new: bool) {
        for (index, &mark) in self.marks.iter().enumerate() {
            if mark == Mark::Unsaved || is_new && mark == Mark::Saved {
                let listing = catalog.listing(index, Language::English);
                let entry = Entry {
                    id: listing.id,
                    fingerprint: listing.level.fingerprint(),
                    score: self.best[index],
                };
                // Only the scores of levels that are gone can fill the record.
                let is_gone = |old: &Entry| catalog.find(old.id, 0).is_none();
                while !progress.put(entry) && progress.forget(is_gone) {}
            }
        }
    }

    /// Notes that what [`write`](Self::write) filed is now in main memory.
    pub(super) fn mark_saved(&mut self) {
        for mark in self.marks.iter_mut().filter(|mark| **mark == Mark::Unsaved) {
            *mark = Mark::Saved;
        }
    }
}
