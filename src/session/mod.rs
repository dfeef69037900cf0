//! What outlives a screen: the settings, the scores and the game under way.

mod saves;
mod scores;
mod work;
mod workshop;

use save::{Buffer, Reach, Score, Settings, Shelf};
use search::Code;

use crate::catalog::{Catalog, Listing, Track};
use crate::simulation::World;
use crate::text::{Language, Line, Text, append};
use saves::Saves;
pub use scores::{Medal, Scores};
pub use work::News;
use work::Searches;
pub use workshop::{Bench, MAX_CYCLES, Project, Refusal, Source, Verdict};

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A level, by its place in the catalog.
    Level(usize),
    /// An endless room.
    Endless(Code),
    /// One of the player's own rooms, by its slot.
    Own(usize),
}

/// The game that the world holds, or last held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its level.
    pub place: Place,
    /// Whether a hint was used.
    pub hinted: bool,
    /// Whether it is still to be won.
    pub is_under_way: bool,
}

impl Attempt {
    fn begin(&mut self, place: Place) {
        (self.place, self.hinted, self.is_under_way) = (place, false, true);
    }
}

/// The large parts of a session, which stay in working memory.
pub(crate) struct Memory {
    world: World,
    scores: Scores,
    searches: Searches,
    buffer: Buffer,
}

impl Memory {
    pub(crate) const BLANK: Self = Self {
        world: World::BLANK,
        scores: Scores::NONE,
        searches: Searches::BLANK,
        buffer: [0; _],
    };
}

/// The state that the screens share. Whatever they change in it is saved in good time.
pub struct Session<'a> {
    /// The levels on offer.
    pub catalog: &'a dyn Catalog,
    /// The level being played. It holds one once an [`attempt`](Self::attempt) has begun.
    pub world: &'a mut World,
    /// The game in [`world`](Self::world).
    pub attempt: Attempt,
    /// The player's options.
    pub settings: Settings,
    /// Counts the ticks since the start, which is the game's only source of chance.
    pub ticks: u32,
    /// The tick of the last key.
    last_key: u32,
    /// Whether nothing is left to save or to search for until the next key.
    is_at_rest: bool,
    opened: Option<usize>,
    scores: &'a mut Scores,
    searches: &'a mut Searches,
    /// The stack has room for it, and working memory has not.
    shelf: Shelf,
    saves: Saves<'a>,
}

impl<'a> Session<'a> {
    /// A new player's session, until [`Session::load`] finds a save.
    pub(crate) fn new(catalog: &'a dyn Catalog, memory: &'a mut Memory) -> Self {
        Self {
            catalog,
            world: &mut memory.world,
            attempt: Attempt {
                place: Place::Level(0),
                hinted: false,
                is_under_way: false,
            },
            settings: Settings::default(),
            ticks: 0,
            last_key: 0,
            is_at_rest: false,
            opened: None,
            scores: &mut memory.scores,
            searches: &mut memory.searches,
            shelf: Shelf::EMPTY,
            saves: Saves::new(&mut memory.buffer),
        }
    }

    /// Counts a tick.
    pub(crate) fn tick(&mut self, has_key: bool) {
        self.ticks = self.ticks.wrapping_add(1);
        if has_key {
            (self.last_key, self.is_at_rest) = (self.ticks, false);
        }
    }

    /// Whether the last key is far enough behind for the game under way to be saved.
    fn is_quiet(&self) -> bool {
        self.ticks.wrapping_sub(self.last_key) >= 1000 / casio::TICK_MS
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        Language::numbered(self.settings.language)
    }

    /// Changes to the next language.
    pub fn switch_language(&mut self) {
        self.settings.language = self.language().next().number();
    }

    /// A text in the player's language.
    pub fn text(&self, text: Text) -> &'static [u8] {
        self.language().text(text)
    }

    /// A level, named in the player's language.
    pub fn listing(&self, index: usize) -> Listing {
        self.catalog.listing(index, self.language())
    }

    /// The title of the level in the world.
    pub fn title(&self) -> Line {
        match self.attempt.place {
            Place::Level(index) => {
                let mut title = Line::new();
                append(&mut title, self.listing(index).name);
                title
            }
            Place::Own(slot) => self.language().fill(Text::WorkshopRoom, slot as u32 + 1, 1),
            Place::Endless(code) => {
                let language = self.language();
                language.fill(Text::EndlessRoom, code.value(), Code::DIGITS)
            }
        }
    }

    /// The best scores.
    pub fn scores(&self) -> &Scores {
        self.scores
    }

    /// The levels that are open, by wins or by a progress code.
    pub fn reach(&self) -> Reach {
        let won = self.scores.reach(self.catalog);
        won.union(self.settings.restored)
    }

    /// Whether `reach` lets the player choose a level.
    pub fn is_open(&self, index: usize, reach: Reach) -> bool {
        let track = self.catalog.track_of(index);
        let place = index - self.catalog.track(track).start;
        match track {
            Track::Rooms => self.catalog.is_pack() || place < reach.rooms.into(),
            Track::Expeditions => place < reach.expeditions.into(),
            Track::Attic => true,
        }
    }

    /// The level to offer: the first open one that is unsolved, if any is.
    pub fn next_level(&self) -> Option<usize> {
        let reach = self.reach();
        (0..self.catalog.track(Track::Attic).start)
            .find(|&index| !self.scores.is_solved(index) && self.is_open(index, reach))
    }

    /// Starts a level of the catalog afresh.
    pub fn begin_level(&mut self, index: usize) {
        self.world.load(self.catalog.stage(index));
        self.attempt.begin(Place::Level(index));
    }

    /// Ends the game under way, which the player has just won.
    pub fn win(&mut self) {
        (self.attempt.is_under_way, self.opened) = (false, None);
        if let Place::Own(slot) = self.attempt.place {
            self.shelf
                .record(slot, self.world.level().fingerprint(), self.world.moves());
        }
        if let Place::Level(index) = self.attempt.place {
            let before = self.reach();
            let score = Score::new(self.world.moves(), self.attempt.hinted);
            self.scores.record(index, score, &self.world.level());
            let after = self.reach();
            let last_opened = |track, before: u8, after: u8| {
                let levels = self.catalog.track(track);
                levels.take(after.into()).skip(before.into()).next_back()
            };
            self.opened = last_opened(Track::Expeditions, before.expeditions, after.expeditions)
                .or(last_opened(Track::Rooms, before.rooms, after.rooms))
                .filter(|_| !self.catalog.is_pack());
        }
    }

    /// The furthest level that the last win opened, if it opened any.
    pub fn opened(&self) -> Option<usize> {
        self.opened
    }
}
