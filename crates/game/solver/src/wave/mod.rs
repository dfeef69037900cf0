//! A breadth-first search of a classic level that moves whole patches of cells at a time.
//!
//! The front holds every state first reached on one turn. No memory is set aside for a patch, a
//! set of keys or a phase that the wave never reaches.

mod patch;
mod terrain;
mod trail;

pub use terrain::{Guide, Terrain};

use rules::{Cell, Direction, Keys, Outcome, Turn, limits};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::estimate::NEVER;
use crate::{REPORT_EVERY, Solution};
use patch::{Cells, Patch, RIM, touching, touching_across};
use terrain::Tiles;
use trail::{Crest, Seen, Trail};

/// What a wave knows of the turn.
#[derive(Clone, Copy)]
pub enum Clock {
    /// All that matters: the turn modulo the level's period, if it has one.
    Exact(Option<u32>),
    /// Only the turn modulo this. A door lets the wave through if it might be open, so the wave
    /// may win where no player can, but never the reverse.
    Blurred(u32),
}

impl Clock {
    #[inline]
    fn step_on(self, terrain: &Terrain, tiles: &Tiles, keys: Keys, turn: Turn) -> Outcome {
        match self {
            Self::Exact(_) => terrain.step_on(tiles, keys, turn),
            Self::Blurred(period) => (0..limits::CYCLE as u32)
                .map(|laps| terrain.step_on(tiles, keys, Turn(turn.0 + laps * period)))
                .find(|&outcome| outcome != Outcome::Blocked)
                .unwrap_or(Outcome::Blocked),
        }
    }
}

/// The wave leaves aside every state that cannot win within some number of moves.
#[derive(Clone, Copy)]
pub struct Bound<'a> {
    moves: u32,
    guide: Option<&'a Guide<'a>>,
}

impl<'a> Bound<'a> {
    pub fn plain(moves: u32) -> Self {
        Self { moves, guide: None }
    }

    pub fn guided(moves: u32, guide: &'a Guide<'a>) -> Self {
        let guide = Some(guide);
        Self { moves, guide }
    }
}

/// Why a wave stopped.
pub enum End {
    /// It won on this exit.
    Won(Cell),
    /// It has nowhere left to go. If `cut_short`, a wider bound would let it go on.
    Spent { cut_short: bool },
    /// It stored as many patches as it may.
    TooLarge,
}

pub struct Wave<'a> {
    terrain: &'a Terrain<'a>,
    clock: Clock,
    bound: Bound<'a>,
    cut_short: bool,
    trail: Trail,
    seen: FxHashMap<u64, Seen>,
    /// The turn being played, and the phase of the front being made.
    turn: Turn,
    phase: u32,
}

impl<'a> Wave<'a> {
    pub fn new(terrain: &'a Terrain<'a>, clock: Clock, bound: Bound<'a>) -> Self {
        Self {
            terrain,
            clock,
            bound,
            cut_short: false,
            trail: Trail::new(terrain.level.start().explorer()),
            seen: FxHashMap::with_capacity_and_hasher(48, FxBuildHasher),
            turn: Turn(0),
            phase: 0,
        }
    }

    /// Plays turn after turn. `report` now and then gets the patches stored and the turn.
    pub fn spread(&mut self, limit: usize, report: &mut dyn FnMut(usize, u32)) -> End {
        let period = match self.clock {
            Clock::Exact(period) => period.unwrap_or(u32::MAX),
            Clock::Blurred(period) => period,
        };
        let mut next_report = REPORT_EVERY;
        let mut front = self.trail.close_front();
        while !front.is_empty() && self.turn.0 < self.bound.moves {
            // No phase comes round again before the bound or the limit.
            if period >= self.bound.moves || period as usize >= limit {
                self.seen.clear();
            }
            let stored = self.trail.len() + self.seen.len();
            if stored >= limit {
                return End::TooLarge;
            }
            if stored >= next_report {
                next_report = stored + REPORT_EVERY;
                report(stored, self.turn.0);
            }

            self.phase += 1;
            if self.phase == period {
                self.phase = 0;
            }
            for crest in front {
                if let Some(exit) = self.advance(self.trail.crest(crest)) {
                    return End::Won(exit);
                }
            }
            front = self.trail.close_front();
            self.turn.0 += 1;
        }
        let cut_short = self.cut_short || !front.is_empty();
        End::Spent { cut_short }
    }

    /// Takes every step from a crest. Gives the exit, if one of them wins.
    #[inline]
    fn advance(&mut self, Crest { cells, patch, keys }: Crest) -> Option<Cell> {
        let mut exit = self.enter(patch, touching(cells), keys);
        if cells & RIM == 0 {
            return exit;
        }
        for side in Direction::ALL {
            let cells = touching_across(cells, side);
            if cells != 0
                && let Some(patch) = patch.beside(side)
            {
                exit = exit.or(self.enter(patch, cells, keys));
            }
        }
        exit
    }

    /// Steps on some cells. Gives the exit, if one of them wins.
    fn enter(&mut self, patch: Patch, cells: Cells, keys: Keys) -> Option<Cell> {
        let (terrain, clock, turn) = (self.terrain, self.clock, self.turn);
        let cells = cells & terrain.open(patch);
        if cells == 0 || !self.is_within_bound(patch, keys) {
            return None;
        }
        let seen = self.seen.entry(place(self.phase, keys, patch)).or_default();
        let mut untried = cells & !seen.cells & !seen.free;
        let mut key_cells = 0;
        for tiles in terrain.tiles(patch) {
            if untried == 0 {
                break;
            }
            if untried & tiles.cells != 0 {
                untried &= !tiles.cells;
                match clock.step_on(terrain, tiles, keys, turn) {
                    Outcome::Won => return Some(patch.first(cells & tiles.cells)),
                    Outcome::Blocked => seen.cells |= tiles.cells,
                    Outcome::Key(_) => key_cells |= tiles.cells,
                    _ => seen.free |= tiles.cells,
                }
            }
        }
        let cells = cells & seen.free;
        self.trail.add(Crest { cells, patch, keys }, seen);
        if key_cells != 0 {
            self.take_keys(patch, key_cells, keys);
        }
        None
    }

    /// Steps on keys that are not held yet, each of which leads to another set of keys.
    fn take_keys(&mut self, patch: Patch, cells: Cells, held: Keys) {
        for tiles in self.terrain.tiles(patch) {
            if cells & tiles.cells != 0
                && let Outcome::Key(key) = self.terrain.step_on(tiles, held, self.turn)
            {
                let (cells, keys) = (tiles.cells, held.with(key));
                let seen = self.seen.entry(place(self.phase, keys, patch)).or_default();
                self.trail.add(Crest { cells, patch, keys }, seen);
            }
        }
    }

    fn is_within_bound(&mut self, patch: Patch, keys: Keys) -> bool {
        let Some(guide) = self.bound.guide else {
            return true;
        };
        let left = guide.moves_left(patch, keys);
        let is_within = self.turn.0 + left < self.bound.moves;
        self.cut_short |= !is_within && left < NEVER;
        is_within
    }

    /// Reads the way back from the exit on which a wave with an exact clock won.
    pub fn way_to(&self, exit: Cell) -> Solution {
        self.trail.way_to(exit, &self.terrain.level)
    }
}

/// Where [`Seen`] is filed.
fn place(phase: u32, keys: Keys, patch: Patch) -> u64 {
    u64::from(phase) << 16 | u64::from(keys.0) << 8 | u64::from(patch.0)
}
