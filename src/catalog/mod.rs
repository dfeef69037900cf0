//! The levels that an add-in offers: MystNB's own, or a pack's.

#[cfg(not(feature = "pack"))]
mod campaign;

use core::ops::Range;

use gfx::Image;
use pack::Pack;
use rules::Level;

use crate::simulation::Stage;
use crate::text::Language;
#[cfg(not(feature = "pack"))]
pub use campaign::Campaign;

/// The levels of a chapter, which is a page of the level select.
pub const CHAPTER_LEN: usize = 8;

/// One level of a [`Catalog`].
#[derive(Clone, Copy)]
pub struct Listing {
    /// What its score is filed under.
    pub id: &'static [u8],
    /// Its title.
    pub name: &'static [u8],
    /// The line that introduces it, which may be empty.
    pub intro: &'static [u8],
    /// The level itself.
    pub level: Level<'static>,
    /// The picture drawn in place of its walls and floor.
    pub background: Option<&'static Image>,
}

/// Up to [`pack::MAX_LEVELS`] levels in order: the rooms, then the expeditions.
pub trait Catalog {
    /// How many levels there are.
    fn count(&self) -> usize;

    /// How many of them are rooms.
    fn rooms(&self) -> usize;

    /// Whether these are a player's own levels, which are all open from the start.
    fn is_pack(&self) -> bool;

    /// The level at `index`, which is below [`count`](Self::count).
    fn listing(&self, index: usize, language: Language) -> Listing;
}

impl dyn Catalog + '_ {
    /// The rooms or the expeditions, whichever holds `index`.
    #[inline(never)]
    pub fn track(&self, index: usize) -> Range<usize> {
        match self.rooms() {
            rooms if index < rooms => 0..rooms,
            rooms => rooms..self.count(),
        }
    }

    /// The chapter that holds `index`.
    #[inline(never)]
    pub fn chapter(&self, index: usize) -> Range<usize> {
        let track = self.track(index);
        let first = index - (index - track.start) % CHAPTER_LEN;
        first..track.end.min(first + CHAPTER_LEN)
    }

    /// A level as the world loads it.
    pub fn stage(&self, index: usize) -> Stage<'static> {
        let Listing {
            level, background, ..
        } = self.listing(index, Language::English);
        Stage::Stored { level, background }
    }

    /// The level with this id. The search starts at `guess`, and goes round.
    #[inline(never)]
    pub fn find(&self, id: &[u8], guess: usize) -> Option<usize> {
        let guess = guess.min(self.count());
        let mut indices = (guess..self.count()).chain(0..guess);
        indices.find(|&index| self.listing(index, Language::English).id == id)
    }
}

impl Catalog for Pack<'static> {
    fn count(&self) -> usize {
        Pack::count(self)
    }

    fn rooms(&self) -> usize {
        Pack::count(self)
    }

    fn is_pack(&self) -> bool {
        true
    }

    fn listing(&self, index: usize, _: Language) -> Listing {
        let Some(packed) = self.get(index) else {
            unreachable!()
        };
        Listing {
            id: packed.id,
            name: packed.name,
            intro: b"",
            level: packed.level,
            background: None,
        }
    }
}
