//! A carrier's yard, and the shortest way across it.
//!
//! A yard is 15 cells a side, one bit each, so a breadth-first search moves its whole front with
//! a few shifts of eight words. It takes about 150 bytes of stack, and its time does not depend on the
//! size of the map.

use crate::{Cell, Direction, limits};

const SIDE: u32 = 2 * limits::YARD_RADIUS as u32 + 1;
const WORDS: usize = 8;

/// A set of cells of a yard. Word `n` holds row `n` in its low half and row `n + 8` in its high
/// half. The sixteenth column and row stay empty, so that nothing spills from a row to another.
pub(crate) type Plot = [u32; WORDS];

/// A cell of a yard: 16 times its row, plus its column.
#[derive(Clone, Copy)]
struct Spot(u32);

impl Spot {
    /// In the empty row.
    const OUTSIDE: Self = Self(SIDE * 16);

    fn word(self) -> usize {
        (self.0 >> 4) as usize % WORDS
    }

    fn bit(self) -> u32 {
        1 << (self.0 & 15 | self.0 >> 3 & 16)
    }

    /// A step over any edge lands in the empty row or column.
    fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self(
            self.0
                .wrapping_add_signed(i32::from(dy) * 16 + i32::from(dx)),
        )
    }
}

/// One word of each of a search's sets.
#[derive(Clone, Copy, Default)]
struct Lane {
    reached: u32,
    /// The ground that is not reached yet.
    unseen: u32,
    /// Bit 1 of each reached cell's distance. Two neighbours of a cell are equally far or two
    /// steps apart, so that one bit tells which is nearer.
    band: u32,
}

/// A breadth-first search. The spare lane stands for the one below the last.
struct Ripple([Lane; WORDS + 1]);

impl Ripple {
    fn new(ground: &Plot, source: Spot) -> Self {
        let mut lanes = [Lane::default(); _];
        for (lane, &word) in lanes.iter_mut().zip(ground) {
            lane.unseen = word;
        }
        lanes[source.word()].reached = source.bit();
        lanes[source.word()].unseen &= !source.bit();
        Self(lanes)
    }

    fn has_reached(&self, spot: Spot) -> bool {
        self.0[spot.word()].reached & spot.bit() != 0
    }

    /// Reaches the cells at `distance`, and says whether there were any.
    fn grow(&mut self, distance: usize) -> bool {
        let band = if distance & 2 == 0 { 0 } else { u32::MAX };
        self.0[WORDS].reached = self.0[0].reached >> 16;
        let (mut above, mut grown) = (self.0[WORDS - 1].reached << 16, 0);
        for index in 0..WORDS {
            let (here, below) = (self.0[index].reached, self.0[index + 1].reached);
            let lane = &mut self.0[index];
            let new = (above | below | here << 1 | here >> 1) & lane.unseen;
            if new != 0 {
                lane.reached |= new;
                lane.unseen ^= new;
                lane.band |= new & band;
                grown = new;
            }
            above = here;
        }
        grown != 0
    }

    /// The way from a cell to a neighbour at `distance`, which is one less than its own.
    fn downhill(&self, from: Spot, distance: usize) -> Option<Direction> {
        (0..4).map(Direction::from_bits).find(|&direction| {
            let spot = from.step(direction);
            let in_band = self.0[spot.word()].band & spot.bit() != 0;
            self.has_reached(spot) && in_band == (distance & 2 != 0)
        })
    }
}

/// The next steps of a carrier: two bits each from the bottom, under a leading 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route(pub u32);

impl Route {
    pub const NONE: Self = Self(0);
    /// How many steps fit. A carrier with further to go searches again when they run out.
    const STEPS: usize = 15;

    pub fn next(self) -> Option<Direction> {
        (self.0 > 3).then(|| Direction::from_bits(self.0 as u8))
    }

    /// The route after its first step.
    pub fn rest(self) -> Self {
        let rest = Self(self.0 >> 2);
        if rest.next().is_some() {
            rest
        } else {
            Self::NONE
        }
    }
}

/// A shortest way to a cell beside a target.
pub(crate) struct Trip {
    pub length: usize,
    pub route: Route,
}

/// The cells around a carrier's home that it may walk on.
pub(crate) struct Yard {
    pub home: Cell,
    pub ground: Plot,
}

impl Yard {
    pub fn is_open(&self, cell: Cell) -> bool {
        let spot = self.spot(cell);
        self.ground[spot.word()] & spot.bit() != 0
    }

    /// Opens or closes a cell, if it is in the yard.
    pub fn set(&mut self, cell: Cell, open: bool) {
        let spot = self.spot(cell);
        let word = &mut self.ground[spot.word()];
        *word &= !spot.bit();
        if open && spot.0 != Spot::OUTSIDE.0 {
            *word |= spot.bit();
        }
    }

    /// Drops the ground that is not joined to the home cell.
    pub fn keep_own_region(&mut self) {
        let mut ripple = Ripple::new(&self.ground, self.spot(self.home));
        while ripple.grow(0) {}
        self.ground = core::array::from_fn(|word| ripple.0[word].reached);
    }

    /// Finds a shortest way within a carrier's range. Ties go up, down, left, then right.
    pub fn trip(&self, from: Cell, target: Cell) -> Option<Trip> {
        let (mut here, mut ripple) = (
            self.spot(from),
            Ripple::new(&self.ground, self.spot(target)),
        );
        let mut length = 0;
        // The way ends beside the target, one step short of it.
        while ripple.grow(length + 1) && !ripple.has_reached(here) && length < limits::CARRIER_RANGE
        {
            length += 1;
        }
        if !ripple.has_reached(here) {
            return None;
        }
        let (mut route, mut place) = (0, 1);
        for distance in (1..length + 1).rev().take(Route::STEPS) {
            let direction = ripple.downhill(here, distance)?;
            here = here.step(direction);
            route += direction as u32 * place;
            place <<= 2;
        }
        let route = if length > 0 {
            Route(route + place)
        } else {
            Route::NONE
        };
        Some(Trip { length, route })
    }

    fn spot(&self, cell: Cell) -> Spot {
        let offset = |at: u8, home: u8| {
            (u32::from(at) + u32::from(limits::YARD_RADIUS)).wrapping_sub(home.into())
        };
        let (x, y) = (offset(cell.x, self.home.x), offset(cell.y, self.home.y));
        if x < SIDE && y < SIDE {
            Spot(y * 16 + x)
        } else {
            Spot::OUTSIDE
        }
    }
}
