//! The game on the host, with someone at its keys.

use casio::host::Host;
use casio::{Event, Pixels};
use mystnb::catalog::{Campaign, Catalog};
use mystnb::screens::Page;
use mystnb::simulation::World;
use mystnb::text::Text;
use mystnb::{Game, Memory};

use super::script;

/// As in `myst run --keys`, a key takes 400 ms.
const TICKS_PER_KEY: u32 = 16;

pub struct Player {
    pub game: Game<'static>,
    pub host: Host,
}

impl Player {
    /// A first start of MystNB.
    pub fn new() -> Self {
        Self::start(&Campaign, Host::new())
    }

    /// Starts the game on a calculator.
    pub fn start(catalog: &'static dyn Catalog, mut host: Host) -> Self {
        let mut game = Game::new(catalog, Box::leak(Box::new(Memory::BLANK)));
        game.start(&mut host);
        Self { game, host }
    }

    /// Starts the add-in afresh, with nothing kept but main memory.
    pub fn restarted(&self) -> Self {
        Self::start(self.game.session().catalog, self.host.clone().restarted())
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.tick(&mut self.host);
        }
        self
    }

    /// Plays a script of key names, `MENU` and `Nms` waits.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let mut ticks = TICKS_PER_KEY;
            match word.strip_suffix("ms") {
                Some(ms) => ticks = ms.parse::<u32>().unwrap() / casio::TICK_MS,
                None if word == "MENU" => self.host.push(Event::Leaving),
                None => self.host.tap(script::key(word)),
            }
            self.wait(ticks);
        }
        self
    }

    /// Plays the level on show at par, and waits for the win screen.
    pub fn win(&mut self) -> &mut Self {
        let keys = script::winning_keys(&self.world().level());
        self.keys(&keys).keys("1000ms");
        assert_eq!(self.page(), Page::Win);
        self
    }

    pub fn page(&self) -> Page {
        self.game.screens().page()
    }

    pub fn world(&self) -> &World {
        self.game.session().world
    }

    pub fn pixels(&self) -> &Pixels {
        self.host.pixels()
    }

    /// The moves of the best win on a level.
    pub fn best(&self, index: usize) -> Option<u32> {
        let best = self.game.session().scores().best(index);
        best.map(save::Score::moves)
    }

    /// Whether this text is on show, or ends the banner.
    pub fn is_told(&self, text: Text) -> bool {
        let (screens, session) = (self.game.screens(), self.game.session());
        match screens.banner() {
            Some(banner) => banner.ends_with(session.text(text)),
            None => screens.status(session) == Some(text),
        }
    }
}
