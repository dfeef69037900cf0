//! The best score on each level of the catalog, and which levels those scores open.

use save::{Entry, MAX_LEVELS, Progress, Reach, Score};

use crate::catalog::{Catalog, Track};
use crate::text::Language;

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
    edition: u32,
    marks: [Mark; MAX_LEVELS],
    best: [Score; MAX_LEVELS],
}

impl Scores {
    pub(super) const NONE: Self = Self {
        edition: 0,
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

    /// A number that changes with each new best score.
    pub(super) fn edition(&self) -> u32 {
        self.edition
    }

    /// Notes a win, if it is the best so far.
    pub(super) fn record(&mut self, index: usize, score: Score) {
        if self.best(index).is_none_or(|best| score < best) {
            (self.marks[index], self.best[index]) = (Mark::Unsaved, score);
            self.edition += 1;
        }
    }

    /// The levels that these scores open.
    pub(super) fn reach(&self, catalog: &dyn Catalog) -> Reach {
        let last_solved = |track| {
            let mut marks = self.marks[catalog.track(track)].iter();
            marks.rposition(|&mark| mark != Mark::Unsolved)
        };
        Reach::after(last_solved(Track::Rooms), last_solved(Track::Expeditions))
    }

    /// Takes the scores of the catalog's levels from a save.
    pub(super) fn read(&mut self, progress: &Progress, catalog: &dyn Catalog) {
        let mut guess = 0;
        for entry in progress.entries() {
            if let Some(index) = catalog.find(entry.id, guess) {
                let level = catalog.listing(index, Language::FIRST).level;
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
                let listing = catalog.listing(index, Language::FIRST);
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
