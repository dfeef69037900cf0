//! A breadth-first search of a small classic level.
//!
//! It has one bit for each state, and a queue of the states to go on from. The bits come in pages,
//! one for each set of keys and phase of the period, with a bit a cell. There is no room to
//! remember whole ways, so each queued state carries a [`Track`] of its own.

use core::task::Poll;

use rules::{Action, Cell, CellByte, Direction, Keys, Level, Outcome, Slice, State, Tile, Turn};

use crate::track::Track;

const QUEUE: usize = 128;
/// How many cells are remembered: all those of a room.
const JUNCTIONS: usize = 128;
/// How many pages have verdicts: all those of an endless room.
const VERDICTS: usize = 16;
/// The bytes of a classic level that can be stepped on are below this.
const BYTES: usize = 64;

/// What going on from a state costs, and looking up a verdict and a junction, in instructions.
const STATE_COST: u32 = 320;
const VERDICT_COST: u32 = 100;
const JUNCTION_COST: u32 = 500;

/// How a flood ended.
pub enum Flooded {
    /// This shortest way wins, in so many moves.
    Won { track: Track, moves: u32 },
    /// Every state was seen, and none wins.
    Stuck,
    /// One turn has more states than the queue holds.
    Overflowed,
}

/// A state to go on from.
#[derive(Clone, Copy, Debug)]
struct Lead {
    track: Track,
    /// The cell's place in the level's cells.
    index: u16,
    keys: Keys,
}

/// What is remembered of one cell.
#[derive(Clone, Copy, Debug)]
struct Junction {
    cell: Cell,
    /// A bit for each direction that the ground allows, under a tag of the cell's index.
    passages: u16,
}

/// A search of up to `8 * SEEN` states: the cells, times the period, times two for each key.
#[derive(Clone, Debug)]
pub struct Flood<const SEEN: usize> {
    /// How many states were gone on from, plus how many steps `answers` could not settle.
    pub effort: u32,
    period: u32,
    /// The level's own period, of which a flood without its doors has no need.
    level_period: usize,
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
    junctions: [Junction; JUNCTIONS],
    /// For the first few pages, the bytes that a step is known to be allowed onto, and to be
    /// blocked by. Unlike `answers`, these outlast a flood.
    verdicts: [[u32; 2]; VERDICTS],
    queue: [Lead; QUEUE],
    seen: [u8; SEEN],
}

impl<const SEEN: usize> Flood<SEEN> {
    pub const BLANK: Self = Self {
        effort: 0,
        period: 0,
        level_period: 0,
        phase: 0,
        moves: 0,
        taken: 0,
        queued: 0,
        turn_end: 0,
        answers: [0; _],
        junctions: [Junction {
            cell: Cell::new(0, 0),
            passages: 0,
        }; _],
        queue: [Lead {
            track: Track::EMPTY,
            keys: Keys::NONE,
            index: 0,
        }; _],
        verdicts: [[0; _]; _],
        seen: [0; _],
    };

    /// This must come before a level whose walls, keys or cycles are not those of the last.
    pub fn forget_level(&mut self) {
        self.verdicts.fill([0; _]);
        self.junctions
            .iter_mut()
            .for_each(|junction| junction.passages = 0);
    }

    /// Forgets every state, and says whether the level is classic and small enough. Its doors must
    /// all repeat after `period` turns.
    pub fn prepare(&mut self, level: &Level, period: u32) -> bool {
        self.answers.fill(u16::MAX);
        self.period = period.clamp(1, 8 * SEEN as u32);
        self.level_period = level.period().unwrap_or(0) as usize;
        let key_sets = rank(level.keys(), level.keys()) + 1;
        let states = (level.area() * self.period as usize).min(8 * SEEN + 1) * key_sets;
        let seen = self.seen.get_mut(..states.div_ceil(8));
        seen.map(|seen| seen.fill(0)).is_some() && level.is_classic()
    }

    /// Starts from a state. Those that an earlier start has seen are not searched again.
    pub fn start(&mut self, level: &Level, from: &State) {
        (self.phase, self.moves) = (self.phase_of(from), 0);
        (self.taken, self.queued) = (0, 0);
        let lead = Lead {
            track: Track::EMPTY,
            keys: from.keys(),
            index: index(level, from.explorer()) as u16,
        };
        self.push(self.bit(level, from), lead);
        self.turn_end = self.queued;
    }

    pub fn has_seen(&self, level: &Level, state: &State) -> bool {
        self.is_seen(self.bit(level, state))
    }

    /// Searches until it ends, the slice does, or [`effort`](Self::effort) reaches `max_effort`.
    #[inline(never)] // In its caller, the loop is left with too few registers.
    pub fn spread(&mut self, level: &Level, max_effort: u32, slice: &mut Slice) -> Poll<Flooded> {
        let (cells, width) = (level.cells(), usize::from(level.width()));
        let (mut page, mut page_keys) = (0, None);
        while !slice.is_over() && self.effort < max_effort {
            slice.spend(STATE_COST);
            self.effort += 1;
            if self.taken == self.turn_end {
                if self.taken == self.queued {
                    return Poll::Ready(Flooded::Stuck);
                }
                (self.phase, self.turn_end, page_keys) = (self.next_phase(), self.queued, None);
                self.moves += 1;
            }
            let lead = self.queue[self.taken % QUEUE];
            self.taken += 1;
            if page_keys.replace(lead.keys) != Some(lead.keys) {
                page = self.page(level, lead.keys, self.next_phase());
            }

            let here = usize::from(lead.index);
            if usize::from(self.junctions[here % JUNCTIONS].passages >> 4) != here / JUNCTIONS + 1 {
                self.survey(level, here, slice);
            }
            let passages = self.junctions[here % JUNCTIONS].passages;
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
                let answer = usize::from(self.answers[byte]) ^ page << 1;
                if answer == 1 {
                    continue;
                }
                let is_door = matches!(CellByte(byte as u8).tile(), Tile::Door(_));
                let track = lead.track.then(step, is_door);
                if answer != 0 {
                    match self.play(level, lead, step, byte, slice) {
                        Outcome::Won => {
                            let moves = self.moves + 1;
                            return Poll::Ready(Flooded::Won { track, moves });
                        }
                        Outcome::Key(key) => {
                            keys = keys.with(key);
                            bit = self.page(level, keys, self.next_phase()) + there;
                        }
                        Outcome::Blocked => {
                            self.answers[byte] = (page as u16) << 1 | 1;
                            continue;
                        }
                        _ => self.answers[byte] = (page as u16) << 1,
                    }
                }
                if self.queued - self.taken == QUEUE {
                    return Poll::Ready(Flooded::Overflowed);
                }
                let index = there as u16;
                self.push(bit, Lead { track, index, keys });
            }
        }
        Poll::Pending
    }

    /// Asks the rules where the ground leads from a cell.
    #[cold]
    fn survey(&mut self, level: &Level, index: usize, slice: &mut Slice) {
        slice.spend(JUNCTION_COST);
        let width = usize::from(level.width()).max(1);
        let cell = Cell::new((index % width) as u8, (index / width) as u8);
        let add = |bits, &way| bits << 1 | u16::from(level.passage(cell, way).is_some());
        let passages = Direction::ALL
            .iter()
            .rev()
            .fold((index / JUNCTIONS + 1) as u16, add);
        self.junctions[index % JUNCTIONS] = Junction { cell, passages };
    }

    /// What a step onto a byte comes to. The rules play it, unless they have before.
    #[inline(never)] // As for `spread`.
    fn play(
        &mut self,
        level: &Level,
        from: Lead,
        step: Direction,
        byte: usize,
        slice: &mut Slice,
    ) -> Outcome {
        self.effort += 1;
        slice.spend(VERDICT_COST);
        let (mut unkept, bit) = ([0; _], 1_u32.checked_shl(byte as u32).unwrap_or(0));
        let page = usize::from(from.keys.0) * self.level_period + self.phase as usize;
        let [allowed, blocked] = self.verdicts.get_mut(page).unwrap_or(&mut unkept);
        if *allowed & bit != 0 {
            return Outcome::Moved;
        } else if *blocked & bit != 0 {
            return Outcome::Blocked;
        }
        let cell = self.junctions[usize::from(from.index) % JUNCTIONS].cell;
        let mut state = State::classic(cell, from.keys, Turn(self.phase));
        let outcome = slice.play(level, &mut state, Action::Step(step));
        match outcome {
            Outcome::Moved => *allowed |= bit,
            Outcome::Blocked => *blocked |= bit,
            _ => {}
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
