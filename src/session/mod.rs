//! What outlives a screen: the settings, the scores, the game under way and the workshop.

mod scores;
mod unlocking;

use rules::{Interrupted, Level, Pace, Par};
use save::{Catacombs, Score, Settings};
use search::{Code, Scratch};

use crate::catalog::{Catalog, Listing};
use crate::simulation::{Stage, World};
use crate::text::{Language, Line, Text, append};
use crate::workshop::Workshop;
use scores::BestWins;
pub use scores::{Medal, Scores};
pub use unlocking::STARS_FOR_A_SECRET;

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A level, by its place in the catalog.
    Level(usize),
    /// An endless room.
    Endless(Code),
    /// One of the player's own rooms, by its slot.
    Own(usize),
    /// A room of the Catacombs, by its number less one.
    Catacomb(usize),
}

/// The game that the world holds, or last held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its level.
    pub place: Place,
    /// Whether it is still to be won.
    pub is_under_way: bool,
}

impl Attempt {
    fn new(place: Place) -> Self {
        Self {
            place,
            is_under_way: true,
        }
    }
}

/// The large parts of a session, which stay in working memory.
pub(crate) struct Memory {
    world: World,
    best: BestWins,
    workshop: Workshop,
    scratch: Scratch,
}

impl Memory {
    pub(crate) const BLANK: Self = Self {
        world: World::BLANK,
        best: [Score::new(0, false); _],
        workshop: Workshop::BLANK,
        scratch: Scratch::BLANK,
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
    /// The player's own rooms.
    pub workshop: &'a mut Workshop,
    /// Lent to one long job or one save at a time. Nothing in it outlives that.
    pub(crate) scratch: &'a mut Scratch,
    pub(crate) scores: Scores<'a>,
    /// The wins in the Catacombs.
    pub catacombs: Catacombs,
    /// The furthest level that the last win opened.
    opened: Option<usize>,
    has_opened_a_secret: bool,
}

impl<'a> Session<'a> {
    /// A new player's session, until a save is loaded into it.
    pub(crate) fn new(catalog: &'a dyn Catalog, memory: &'a mut Memory) -> Self {
        Self {
            catalog,
            world: &mut memory.world,
            attempt: Attempt {
                place: Place::Level(0),
                is_under_way: false,
            },
            settings: Settings::default(),
            ticks: 0,
            workshop: &mut memory.workshop,
            scratch: &mut memory.scratch,
            scores: Scores::new(&mut memory.best),
            catacombs: Catacombs::NONE,
            opened: None,
            has_opened_a_secret: false,
        }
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
            Place::Catacomb(room) => self
                .language()
                .fill(Text::CatacombsRoom, room as u32 + 1, 1),
            Place::Endless(code) => {
                let language = self.language();
                language.fill(Text::EndlessRoom, code.value(), Code::DIGITS)
            }
        }
    }

    /// The best scores.
    pub fn scores(&self) -> &Scores<'a> {
        &self.scores
    }

    /// Starts a level of the catalog afresh.
    pub fn begin_level(&mut self, index: usize) {
        self.world.load(self.catalog.stage(index));
        self.attempt = Attempt::new(Place::Level(index));
    }

    /// Makes an endless room, and starts it.
    pub fn begin_endless(&mut self, code: Code, pace: &mut dyn Pace) -> Result<(), Interrupted> {
        let room = search::generate(code, self.scratch, pace)?;
        self.world.load(Stage::Generated(room));
        self.attempt = Attempt::new(Place::Endless(code));
        Ok(())
    }

    /// Starts a room of the Catacombs, and says whether there is one.
    pub fn begin_catacomb(
        &mut self,
        room: usize,
        pace: &mut dyn Pace,
    ) -> Result<bool, Interrupted> {
        let Some((moves, code)) = self.catalog.catacomb(room) else {
            return Ok(false);
        };
        let par = Par {
            moves,
            proved: true,
        };
        let Some(level) = self.workshop.build_visitor(&code, par, pace)? else {
            return Ok(false);
        };
        self.world.load(Stage::Generated(level));
        self.attempt = Attempt::new(Place::Catacomb(room));
        Ok(true)
    }

    /// Whether the game under way is in the workshop's room as it now is.
    pub fn is_playing_own_room(&self) -> bool {
        let is_the_same = |room: Level| room.fingerprint() == self.world.level().fingerprint();
        self.attempt == Attempt::new(Place::Own(self.workshop.slot()))
            && self.workshop.level().is_some_and(is_the_same)
    }

    /// Starts the workshop's room, if it is a level.
    pub fn begin_own_room(&mut self) {
        let place = Place::Own(self.workshop.slot());
        if let Some(room) = self.workshop.level_with_par() {
            self.world.load(Stage::Generated(room));
            self.attempt = Attempt::new(place);
        }
    }

    /// Ends the game under way, which the player has just won.
    pub fn win(&mut self) {
        let before = self.reach();
        let secrets_before = self.count_open_secrets();
        let level = self.world.level();
        let moves = self.world.moves();
        let score = Score::new(moves, self.world.is_hinted());
        match self.attempt.place {
            Place::Level(index) => self.scores.record(index, score, &level),
            Place::Catacomb(room) => self
                .catacombs
                .record(room, Medal::of(score, &level) == Medal::Star),
            Place::Own(slot) => self.workshop.record(slot, level.fingerprint(), moves),
            Place::Endless(_) => {}
        }
        self.attempt.is_under_way = false;
        self.opened = self.last_opened_since(before);
        self.has_opened_a_secret = self.count_open_secrets() > secrets_before;
    }
}
