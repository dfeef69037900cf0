//! What outlives a screen: the settings, the scores and the game under way.

mod saves;
mod scores;

use save::{Buffer, Reach, Score, Settings};
use search::Code;

use crate::catalog::{Catalog, Listing};
use crate::simulation::{Stage, World};
use crate::text::{Language, Line, Text, append};
use saves::Saves;
pub use scores::Scores;

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A level, by its place in the catalog.
    Level(usize),
    /// An endless room.
    Endless(Code),
}

/// The game that the world holds, or last held.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// Its level.
    pub place: Place,
    /// Whether a hint was used.
    pub hinted: bool,
    /// Whether it is still to be won.
    pub is_under_way: bool,
}

/// The state that the screens share.
// The small fields come first, where the SuperH reaches them in one instruction.
#[repr(C)]
pub struct Session<'a> {
    /// The levels on offer.
    pub catalog: &'a dyn Catalog,
    /// The level being played. It holds one once [`Session::begin`] has run.
    pub world: &'a mut World,
    /// The buffer that hints, the generator and saving take turns to use.
    pub scratch: &'a mut Buffer,
    /// Counts the ticks since the start, which is the game's only source of chance.
    pub ticks: u32,
    /// The game in [`world`](Self::world).
    pub attempt: Attempt,
    settings: Settings,
    saves: Saves,
    scores: Scores,
}

impl<'a> Session<'a> {
    /// A new player's session, until [`Session::load`] finds a save.
    pub fn new(catalog: &'a dyn Catalog, world: &'a mut World, scratch: &'a mut Buffer) -> Self {
        Self {
            catalog,
            world,
            scratch,
            ticks: 0,
            attempt: Attempt {
                place: Place::Level(0),
                hinted: false,
                is_under_way: false,
            },
            settings: Settings::default(),
            scores: Scores::NONE,
            saves: Saves::NEW,
        }
    }

    /// The player's options.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The options, to change and then be saved.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.saves.save_progress();
        &mut self.settings
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        Language::numbered(self.settings.language)
    }

    /// Changes to the other language.
    pub fn switch_language(&mut self) {
        self.settings_mut().language = self.language().other() as u8;
    }

    /// A text in the player's language.
    #[inline(never)]
    pub fn text(&self, text: Text) -> &'static [u8] {
        self.language().text(text)
    }

    /// A level, named in the player's language.
    #[inline(never)]
    pub fn listing(&self, index: usize) -> Listing {
        self.catalog.listing(index, self.language())
    }

    /// The title of the level in the world.
    #[inline(never)]
    pub fn title(&self) -> Line {
        match self.attempt.place {
            Place::Level(index) => {
                let mut title = Line::new();
                append(&mut title, self.listing(index).name);
                title
            }
            Place::Endless(code) => {
                let language = self.language();
                language.fill(Text::EndlessRoom, code.value(), Code::DIGITS)
            }
        }
    }

    /// The best scores.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The levels that are open, by wins or by a progress code.
    #[inline(never)]
    pub fn reach(&self) -> Reach {
        let won = self.scores.reach(self.catalog);
        won.union(self.settings.restored)
    }

    /// Whether `reach` lets the player choose a level.
    pub fn is_open(&self, index: usize, reach: Reach) -> bool {
        self.catalog.is_pack()
            || match index.checked_sub(self.catalog.rooms()) {
                None => index < reach.rooms.into(),
                Some(expedition) => expedition < reach.expeditions.into(),
            }
    }

    /// The level to offer: the first open one that is unsolved, if any is.
    #[inline(never)]
    pub fn next_level(&self) -> Option<usize> {
        let reach = self.reach();
        (0..self.catalog.count())
            .find(|&index| self.is_open(index, reach) && !self.scores.is_solved(index))
    }

    /// Starts a level of the catalog afresh.
    #[inline(never)]
    pub fn begin_level(&mut self, index: usize) {
        self.begin(Place::Level(index), self.catalog.stage(index));
    }

    /// Starts a game in place of the one under way.
    #[inline(never)]
    pub fn begin(&mut self, place: Place, stage: Stage) {
        self.world.load(stage);
        self.game_changed();
        self.attempt = Attempt {
            place,
            hinted: false,
            is_under_way: true,
        };
    }

    /// Ends the game under way, which the player has just won.
    pub fn win(&mut self) {
        self.attempt.is_under_way = false;
        self.save_game();
        let score = Score::new(self.world.moves(), self.attempt.hinted);
        if let Place::Level(index) = self.attempt.place
            && self.scores.record(index, score)
        {
            self.saves.save_progress();
        }
    }
}
