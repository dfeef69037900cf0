//! A breadth-first search of a small classic level.
//!
//! It has one bit for each state, and a queue of the states to go on from. The bits come in pages,
//! one for each set of keys and phase of the period, with a bit a cell. There is no room to
//! remember whole ways, so each queued state carries a [`Track`] of its own.

use core::task::Poll;

use rules::{Action, Cell, CellByte, Direction, Keys, Level, Outcome, Slice, State, Tile, Turn};

use crate::track::Track;

const QUEUE: usize = 128;
/// How many cells' passages are remembered: all those of a room.
const PASSAGES: usize = 128;
/// The bytes of a classic level that can be stepped on are below this.
const BYTES: usize = 64;

/// What going on from one state costs, and finding a cell's passages, in instructions.
const STATE_COST: u32 = 480;
const PASSAGES_COST: u32 = 450;

/// How a flood ended.
pub enum Flooded {
    /// This shortest way wins, in so many moves.
    Won { track: Track, moves: u32 },
    /// Every state was seen, and none wins.
    Stuck,
    /// One turn has more states than the queue holds.
    Overflowed,
}

/// A state to go on from, as whole words, which the calculator moves fastest.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct Lead {
    track: Track,
    keys: Keys,
    /// The cell, and its place in the level's cells.
    cell: Cell,
    index: u16,
}

/// A search of up to `8 * SEEN` states: the cells, times the period, times two for each key.
#[derive(Clone, Debug)]
pub struct Flood<const SEEN: usize> {
    /// How many states were gone on from, plus how many steps the rules played.
    pub effort: u32,
    period: u32,
    /// The phase of the states being gone on from, and how many moves led to them.
    phase: u32,
    moves: u32,
    /// How many states were taken from the queue, were put in it, and belong to this turn or
    /// an earlier one.
    taken: usize,
    queued: usize,
    turn_end: usize,
    /// For each byte, the page of the last step that the rules played onto it, and in the lowest
    /// bit whether it was blocked. The page's other cells with that byte need not be played.
    answers: [u16; BYTES],
    /// A bit for each direction that the ground allows from a cell, under a tag of that cell.
    passages: [u16; PASSAGES],
    queue: [Lead; QUEUE],
    seen: [u8; SEEN],
}

impl<const SEEN: usize> Flood<SEEN> {
    pub const BLANK: Self = Self {
        effort: 0,
        period: 0,
        phase: 0,
        moves: 0,
        taken: 0,
        queued: 0,
        turn_end: 0,
        answers: [0; _],
        passages: [0; _],
        queue: [Lead {
            track: Track::EMPTY,
            cell: Cell::new(0, 0),
            keys: Keys::NONE,
            index: 0,
        }; _],
        seen: [0; _],
    };

    /// This must come before a level whose walls are not those of the last.
    pub fn forget_walls(&mut self) {
        self.passages.fill(0);
    }

    /// Forgets every state, and says whether the level is classic and small enough. Its doors must
    /// all repeat after `period` turns.
    pub fn prepare(&mut self, level: &Level, period: u32) -> bool {
        self.answers.fill(u16::MAX);
        self.period = period.clamp(1, 8 * SEEN as u32);
        let key_sets = rank(level.keys(), level.keys()) + 1;
        let states = (level.area() * self.period as usize).min(8 * SEEN + 1) * key_sets;
        let seen = self.seen.get_mut(..states.div_ceil(8));
        seen.map(|seen| seen.fill(0)).is_some() && level.is_classic()
    }

    /// Starts from a state. Those that an earlier start has seen are not searched again.
    pub fn start(&mut self, level: &Level, from: &State) {
        (self.phase, self.moves) = (self.phase_of(from), 0);
        (self.taken, self.queued, self.turn_end) = (0, 0, 1);
        let lead = Lead {
            track: Track::EMPTY,
            cell: from.explorer(),
            keys: from.keys(),
            index: index(level, from.explorer()) as u16,
        };
        self.push(self.bit(level, from), lead);
    }

    pub fn has_seen(&self, level: &Level, state: &State) -> bool {
        self.is_seen(self.bit(level, state))
    }

    /// Searches until it ends, the slice does, or [`effort`](Self::effort) reaches `max_effort`.
    pub fn spread(&mut self, level: &Level, max_effort: u32, slice: &mut Slice) -> Poll<Flooded> {
        let (cells, width) = (level.cells(), usize::from(level.width()));
        let (mut page, mut page_keys) = (0, None);
        while !slice.is_over() && self.effort < max_effort {
            slice.spend(STATE_COST);
            self.effort += 1;
            if self.taken == self.queued {
                return Poll::Ready(Flooded::Stuck);
            }
            if self.taken == self.turn_end {
                (self.phase, self.turn_end, page_keys) = (self.next_phase(), self.queued, None);
                self.moves += 1;
            }
            let lead = self.queue[self.taken % QUEUE];
            self.taken += 1;
            if page_keys.replace(lead.keys) != Some(lead.keys) {
                page = self.page(level, lead.keys, self.next_phase());
            }

            let here = usize::from(lead.index);
            let passages = self.passages(level, lead.cell, here, slice);
            let beside = [
                here.wrapping_sub(width),
                here + width,
                here.wrapping_sub(1),
                here + 1,
            ];
            for (step, there) in Direction::ALL.into_iter().zip(beside) {
                if passages >> step as u8 & 1 == 0 || self.is_seen(page + there) {
                    continue;
                }
                let byte = usize::from(cells.get(there).copied().unwrap_or(0)) % BYTES;
                let (mut keys, mut bit) = (lead.keys, page + there);
                let (answer, allowed) = (usize::from(self.answers[byte]), page << 1);
                if answer == allowed | 1 {
                    continue;
                }
                let is_door = matches!(CellByte(byte as u8).tile(), Tile::Door(_));
                let track = lead.track.then(step, is_door);
                if answer != allowed {
                    match self.play(level, (lead.cell, keys), step, (page, byte), slice) {
                        Outcome::Blocked => continue,
                        Outcome::Won => {
                            let moves = self.moves + 1;
                            return Poll::Ready(Flooded::Won { track, moves });
                        }
                        Outcome::Key(key) => {
                            keys = keys.with(key);
                            bit = self.page(level, keys, self.next_phase()) + there;
                        }
                        _ => {}
                    }
                }
                if self.queued - self.taken == QUEUE {
                    return Poll::Ready(Flooded::Overflowed);
                }
                let (cell, index) = (lead.cell.step(step), there as u16);
                self.push(
                    bit,
                    Lead {
                        track,
                        keys,
                        cell,
                        index,
                    },
                );
            }
        }
        Poll::Pending
    }

    #[inline]
    fn passages(&mut self, level: &Level, cell: Cell, index: usize, slice: &mut Slice) -> u16 {
        let (known, tag) = (&mut self.passages[index % PASSAGES], index / PASSAGES + 1);
        if usize::from(*known >> 4) != tag {
            slice.spend(PASSAGES_COST);
            let add = |bits, &way| bits << 1 | u16::from(level.passage(cell, way).is_some());
            *known = Direction::ALL.iter().rev().fold(tag as u16, add);
        }
        *known
    }

    /// Has the rules play a step onto a byte of a page, and keeps an answer that holds for all.
    fn play(
        &mut self,
        level: &Level,
        (from, keys): (Cell, Keys),
        step: Direction,
        (page, byte): (usize, usize),
        slice: &mut Slice,
    ) -> Outcome {
        self.effort += 1;
        let mut state = State::classic(from, keys, Turn(self.phase));
        let outcome = slice.play(level, &mut state, Action::Step(step));
        if matches!(outcome, Outcome::Moved | Outcome::Blocked) {
            self.answers[byte] = (page as u16) << 1 | u16::from(outcome == Outcome::Blocked);
        }
        outcome
    }

    /// Queues a state, unless its bit says that it was seen.
    #[inline]
    fn push(&mut self, bit: usize, lead: Lead) {
        if let Some(byte) = self.seen.get_mut(bit / 8)
            && *byte >> (bit % 8) & 1 == 0
        {
            *byte |= 1 << (bit % 8);
            self.queue[self.queued % QUEUE] = lead;
            self.queued += 1;
        }
    }

    #[inline]
    fn is_seen(&self, bit: usize) -> bool {
        let byte = self.seen.get(bit / 8);
        byte.is_none_or(|byte| byte >> (bit % 8) & 1 != 0)
    }

    fn bit(&self, level: &Level, state: &State) -> usize {
        self.page(level, state.keys(), self.phase_of(state)) + index(level, state.explorer())
    }

    fn phase_of(&self, state: &State) -> u32 {
        state.turn().0.checked_rem(self.period).unwrap_or(0)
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
