//! A breadth-first search of a small classic level, in the scratch buffer.
//!
//! The buffer holds one bit for each state already seen, and a queue of the states to go on from.
//! The bits come in pages, one for each set of keys and phase of the period, with a bit a cell.
//! There is no room to remember whole ways, so each queued state carries a summary of its own.

use super::way::Way;
use super::{SCRATCH_BYTES, Scratch, Slice};
use crate::{Action, Cell, Direction, Door, Keys, Level, Outcome, State, Tile, Turn};

const QUEUE: usize = 128;
/// A queued state: its cell, its keys and its way.
const LEAD_BYTES: usize = 6;
const SEEN_BYTES: usize = SCRATCH_BYTES - QUEUE * LEAD_BYTES;

/// The most states that the calculator searches: the cells, times the period, times two for each
/// key. Past that, a hint leads back to the stored solution.
pub const MOST_STATES: usize = SEEN_BYTES * 8;

/// What going on from one state costs, and each step that the rules then play, in instructions.
const STATE_COST: i32 = 480;
const STEP_COST: i32 = 480;

/// In a classic level, a cell's byte is its tile's code unless it is a wall.
const TILES: usize = Tile::CODES as usize;
pub const FIRST_DOOR: u8 = Tile::Door(Door::new(0).unwrap()).code();

/// How a flood ended.
pub enum Flooded {
    /// This shortest way wins, in so many moves.
    Won { way: Way, moves: u32 },
    /// Every state was seen, and none wins.
    Stuck,
    /// One turn has more states than the queue holds.
    Overflowed,
}

#[derive(Clone, Debug)]
pub struct Flood {
    period: u32,
    /// The phase of the states being gone on from, and how many moves led to them.
    phase: u32,
    moves: u32,
    /// How many states were taken from the queue, were put in it, and belong to this turn or
    /// an earlier one.
    taken: usize,
    queued: usize,
    turn_end: usize,
    /// For each tile, the page of the last step that the rules played onto it, and in the lowest
    /// bit whether it was blocked. The page's other cells with that tile need not be played.
    answers: [u16; TILES],
}

impl Flood {
    pub const fn new() -> Self {
        Self {
            period: 1,
            phase: 0,
            moves: 0,
            taken: 0,
            queued: 0,
            turn_end: 0,
            answers: [u16::MAX; _],
        }
    }

    /// Forgets every state, and says whether the level is classic and has no more than
    /// [`MOST_STATES`]. Its doors must all repeat after `period` turns.
    pub fn prepare(&mut self, level: &Level, period: u32, scratch: &mut Scratch) -> bool {
        *self = Self::new();
        self.period = period.clamp(1, MOST_STATES as u32);
        let key_sets = rank(level.keys(), level.keys()) + 1;
        let states = (level.area() * self.period as usize).min(MOST_STATES + 1) * key_sets;
        let seen = scratch[..SEEN_BYTES].get_mut(..states.div_ceil(8));
        seen.map(|seen| seen.fill(0)).is_some() && level.is_classic()
    }

    /// Starts from a state. Those that an earlier start has seen are not searched again.
    pub fn start(&mut self, level: &Level, from: &State, scratch: &mut Scratch) {
        (self.phase, self.moves) = (self.phase_of(from), 0);
        (self.taken, self.queued, self.turn_end) = (0, 0, 1);
        let page = self.page(level, from.keys(), self.phase);
        let cell = from.explorer();
        self.push(
            page + index(level, cell),
            cell,
            from.keys(),
            Way::EMPTY,
            scratch,
        );
    }

    pub fn has_seen(&self, level: &Level, state: &State, scratch: &Scratch) -> bool {
        let page = self.page(level, state.keys(), self.phase_of(state));
        is_seen(page + index(level, state.explorer()), scratch)
    }

    /// Searches until it ends or the slice does.
    pub fn spread(
        &mut self,
        level: &Level,
        scratch: &mut Scratch,
        slice: &mut Slice,
    ) -> Option<Flooded> {
        let (mut page, mut page_keys) = (0, None);
        while !slice.is_over() {
            slice.spend(STATE_COST);
            if self.taken == self.queued {
                return Some(Flooded::Stuck);
            }
            if self.taken == self.turn_end {
                (self.phase, self.turn_end, page_keys) = (self.next_phase(), self.queued, None);
                self.moves += 1;
            }
            let [x, y, keys, way @ ..] = *lead(self.taken, scratch);
            let (cell, keys, way) = (Cell::new(x, y), Keys(keys), Way::from_bytes(way));
            self.taken += 1;
            if page_keys.replace(keys) != Some(keys) {
                page = self.page(level, keys, self.next_phase());
            }

            let mut steps = steps_worth_playing(level, cell, page, scratch);
            let mut step = 0;
            while steps != 0 {
                if steps & 1 != 0 {
                    let direction = Direction::from_bits(step);
                    let end = self.play(level, (cell, keys, way), direction, page, scratch, slice);
                    if end.is_some() {
                        return end;
                    }
                }
                (steps, step) = (steps >> 1, step + 1);
            }
        }
        None
    }

    /// Plays a step toward a cell of `page`, and queues the state that it leads to.
    #[inline]
    fn play(
        &mut self,
        level: &Level,
        (from, mut keys, way): (Cell, Keys, Way),
        step: Direction,
        mut page: usize,
        scratch: &mut Scratch,
        slice: &mut Slice,
    ) -> Option<Flooded> {
        let to = from.step(step);
        let cell = index(level, to);
        let tile = *level.cells().get(cell)?;
        let way = way.then(step, tile >= FIRST_DOOR);
        let answer = self.answers.get_mut(usize::from(tile))?;
        let (allowed, refused) = ((page as u16) << 1, (page as u16) << 1 | 1);
        if *answer & !1 != allowed {
            slice.spend(STEP_COST);
            let mut state = State::classic(from, keys, Turn(self.phase));
            match state.play(level, Action::Step(step)) {
                Outcome::Blocked => *answer = refused,
                Outcome::Moved => *answer = allowed,
                Outcome::Won => {
                    let moves = self.moves + 1;
                    return Some(Flooded::Won { way, moves });
                }
                _ => {
                    keys = state.keys();
                    page = self.page(level, keys, self.next_phase());
                }
            }
        }
        if self.answers[usize::from(tile)] == refused {
            return None;
        }
        if self.queued - self.taken == QUEUE {
            return Some(Flooded::Overflowed);
        }
        self.push(page + cell, to, keys, way, scratch);
        None
    }

    /// Queues a state, unless its bit says that it was seen.
    #[inline]
    fn push(&mut self, bit: usize, cell: Cell, keys: Keys, way: Way, scratch: &mut Scratch) {
        if !is_seen(bit, scratch) {
            scratch[bit / 8 % SCRATCH_BYTES] |= 1 << (bit % 8);
            let [ends, steps_back, interest] = way.to_bytes();
            *lead(self.queued, scratch) = [cell.x, cell.y, keys.0, ends, steps_back, interest];
            self.queued += 1;
        }
    }

    const fn phase_of(&self, state: &State) -> u32 {
        match state.turn().0.checked_rem(self.period) {
            Some(phase) => phase,
            None => 0,
        }
    }

    const fn next_phase(&self) -> u32 {
        let next = self.phase + 1;
        if next == self.period { 0 } else { next }
    }

    /// The first bit of a page.
    fn page(&self, level: &Level, keys: Keys, phase: u32) -> usize {
        (rank(keys, level.keys()) * self.period as usize + phase as usize) * level.area()
    }
}

/// Most steps meet a wall or lead nowhere new. Gives the others, one a bit.
#[inline]
fn steps_worth_playing(level: &Level, from: Cell, page: usize, scratch: &Scratch) -> u32 {
    let (cells, width, here) = (
        level.cells(),
        usize::from(level.width()),
        index(level, from),
    );
    let is_new = |there: usize| {
        cells.get(there).is_some_and(|&tile| tile < Tile::CODES) && !is_seen(page + there, scratch)
    };
    u32::from(is_new(here.wrapping_sub(width))) << Direction::Up as u32
        | u32::from(is_new(here + width)) << Direction::Down as u32
        | u32::from(from.x > 0 && is_new(here - 1)) << Direction::Left as u32
        | u32::from(from.x + 1 < level.width() && is_new(here + 1)) << Direction::Right as u32
}

/// A place in the queue, which is a ring.
#[inline]
fn lead(count: usize, scratch: &mut Scratch) -> &mut [u8; LEAD_BYTES] {
    &mut scratch[SEEN_BYTES..].as_chunks_mut().0[count % QUEUE]
}

#[inline]
const fn is_seen(bit: usize, scratch: &Scratch) -> bool {
    scratch[bit / 8 % SCRATCH_BYTES] >> (bit % 8) & 1 != 0
}

#[inline]
fn index(level: &Level, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(level.width()) + usize::from(cell.x)
}

/// Numbers the subsets of a map's keys from 0, whichever digits they have.
fn rank(held: Keys, all: Keys) -> usize {
    let (mut held, mut all) = (usize::from(held.0), usize::from(all.0));
    let (mut rank, mut weight) = (0, 1);
    while held != 0 {
        rank += (held & 1) * weight;
        weight += (all & 1) * weight;
        (held, all) = (held >> 1, all >> 1);
    }
    rank
}
