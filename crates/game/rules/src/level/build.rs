//! Builds a [`Plan`] into a level's bytes, in a buffer that the caller lends.

use core::iter::successors;
use core::task::Poll;

use super::census::Census;
use super::layout::{self, explorer, header, write};
use super::{Fault, Level, Plan, Region, doors, systems};
use crate::{Cell, CellByte, Direction, Door, Shape, State, Tile, Turn, limits};

/// Writes a level's bytes a row at a time. It trusts the plan, which [`Plan::build`] does not.
#[derive(Clone, Debug)]
pub struct Builder {
    row: u8,
    census: Census,
    fingerprint: Fingerprint,
}

impl Builder {
    /// A builder that has written nothing. It is all zero bytes.
    pub const NEW: Self = Self {
        row: 0,
        census: Census::EMPTY,
        fingerprint: Fingerprint(0),
    };

    /// Writes one more row or, after the last, all the rest, and then gives the level's size.
    /// `regions` are those that [`Plan::survey`] would find.
    pub fn work(
        &mut self,
        plan: &Plan,
        regions: [Region; limits::EXPLORERS],
        buffer: &mut [u8],
    ) -> Poll<Result<usize, Fault>> {
        let (head, rest) = buffer.split_first_chunk_mut().ok_or(Fault::NoRoom)?;
        let parts = rest.split_at_mut_checked(plan.tiles.len());
        let (cells, rest) = parts.ok_or(Fault::NoRoom)?;
        if self.row == 0 {
            self.fingerprint = Fingerprint::EMPTY;
            self.fingerprint.add(&[plan.width as u8]);
        }
        let first = usize::from(self.row) * plan.width;
        let Some(bytes) = cells.get_mut(first..first + plan.width) else {
            self.write_header(plan, regions, head);
            let size = self.write_rest(plan, head, rest)?;
            return Poll::Ready(Ok(header::SIZE + plan.tiles.len() + size));
        };
        for (x, byte) in (0..).zip(bytes) {
            let cell = Cell::new(x, self.row);
            let tile = plan.tile(cell).unwrap_or_default();
            let nth = self.census.add(cell, tile)?;
            *byte = CellByte::new(tile, plan.variant(cell, tile, nth)).0;
            self.fingerprint.add(&[tile.code()]);
        }
        self.row += 1;
        Poll::Pending
    }

    fn write_header(
        &self,
        plan: &Plan,
        regions: [Region; limits::EXPLORERS],
        head: &mut [u8; header::SIZE],
    ) {
        let (census, explorers) = (&self.census, self.census.count(Tile::Start));
        head.fill(0);
        head[header::VERSION] = layout::VERSION;
        head[header::WIDTH] = plan.width as u8;
        head[header::HEIGHT] = self.row;
        head[header::FOG] = plan.settings.fog;
        head[header::WEATHER] = plan.settings.weather as u8;
        head[header::KEYS] = census.keys.0;
        if census.count(Tile::Ice) > 0 {
            head[header::FLAGS] = plan.longest_ice().next_multiple_of(4);
        }
        head[header::EXPLORERS] = explorers.max(1);
        for (index, region) in regions.into_iter().enumerate() {
            let mut starts = census.starts.into_iter().take(explorers.into());
            let Cell { x, y } = starts.nth(index).unwrap_or(State::NOWHERE);
            let fields: [u8; explorer::SIZE] = [x, y, region.keys.0, region.exit.into()];
            write(head, header::EXPLORER + index * explorer::SIZE, &fields);
        }
        write(head, header::DOORS, &census.doors.0.to_be_bytes());
        let period = plan.period(census).unwrap_or(0);
        write(head, header::PERIOD, &period.to_be_bytes());
    }

    /// Writes the cycles and the systems, and gives their size.
    fn write_rest(
        &mut self,
        plan: &Plan,
        head: &mut [u8; header::SIZE],
        rest: &mut [u8],
    ) -> Result<usize, Fault> {
        let mut cycles_size = 0;
        for door in self.census.doors.iter() {
            doors::write_group(door, plan.cycles, &mut |bytes| {
                write(rest, cycles_size, bytes);
                cycles_size += bytes.len();
                self.fingerprint.add(bytes);
            });
        }
        let rest = rest.get_mut(cycles_size..).ok_or(Fault::NoRoom)?;

        let mut systems_size = 0;
        if self.census.has_systems || plan.settings.rations > 0 || plan.settings.power > 0 {
            systems_size = systems::write_systems(plan, &self.census, rest)?;
            let settings = rest.get(..layout::systems::POWERED_DOORS);
            self.fingerprint.add(settings.unwrap_or_default());
        }
        head[header::SYSTEMS_SIZE] = systems_size as u8;
        write(
            head,
            header::CYCLES_SIZE,
            &(cycles_size as u16).to_be_bytes(),
        );
        write(head, header::FINGERPRINT, &self.fingerprint.0.to_be_bytes());
        Ok(cycles_size + systems_size)
    }
}

impl Plan<'_> {
    /// A buffer of this size is enough for the level or its sketch, without a solution.
    pub fn size_bound(&self) -> usize {
        const GROUP_HEAD: usize = 2;
        const LARGEST_CYCLE_LINE: usize = 18;
        let cycles = GROUP_HEAD * Door::all().count() + LARGEST_CYCLE_LINE * self.cycles.len();
        header::SIZE + self.tiles.len() + cycles + systems::MAX_SIZE
    }

    /// Checks the plan and builds it. [`Level::store_solution`] can then add a par.
    pub fn build<'b>(&self, buffer: &'b mut [u8]) -> Result<Level<'b>, Fault> {
        let mut first = None;
        self.faults(&mut |fault| first = first.or(Some(fault)));
        first.map_or_else(|| self.sketch(buffer), Err)
    }

    /// Builds an unfinished plan, only so that the editor can draw it. It may lack a start, an
    /// exit or cycles, but no tile may be past its limit.
    pub fn sketch<'b>(&self, buffer: &'b mut [u8]) -> Result<Level<'b>, Fault> {
        self.height()?;
        let marks = buffer.get_mut(..self.tiles.len()).ok_or(Fault::NoRoom)?;
        let (regions, mut builder) = (self.survey(marks), Builder::NEW);
        loop {
            if let Poll::Ready(size) = builder.work(self, regions, buffer)? {
                let bytes = buffer.get(..size).unwrap_or_default();
                return Level::open(bytes).map_err(|_| Fault::NoRoom);
            }
        }
    }

    /// The least common multiple of the lengths of the cycles in use.
    fn period(&self, census: &Census) -> Option<u32> {
        let mut used = self
            .cycles
            .iter()
            .filter(|line| census.doors.contains(line.door));
        used.try_fold(1, |period: u32, line| {
            let mut multiple = period;
            while Turn(multiple).phase(line.cycle.length()) != 0 {
                multiple = multiple.checked_add(period)?;
            }
            Some(multiple)
        })
    }

    /// The most cells of ice in a row or a column, with nothing between them.
    fn longest_ice(&self) -> u8 {
        let is_ice = |cell: &Cell| self.tile(*cell) == Some(Tile::Ice);
        let line = |from: Cell, way: Direction| match is_ice(&from.step(way.opposite())) {
            true => 0,
            false => successors(Some(from), |cell| Some(cell.step(way)))
                .take_while(is_ice)
                .count(),
        };
        let lines = |from| line(from, Direction::Right).max(line(from, Direction::Down));
        self.cells_of(Tile::Ice).map(lines).max().unwrap_or(0) as u8
    }

    /// What [`CellByte::new`] needs besides the tile, which is the `nth` of its kind.
    fn variant(&self, cell: Cell, tile: Tile, nth: u8) -> u8 {
        // The outside of the map is joined to everything, so that no edge is drawn along it.
        let joined = |cell| match (tile, self.tile(cell)) {
            (Tile::High, Some(Tile::Ramp)) | (_, None) => true,
            (_, Some(other)) => other == tile,
        };
        let high = |direction| self.tile(cell.step(direction)) == Some(Tile::High);
        match tile {
            Tile::Wall | Tile::High => {
                let neighbours = Shape::OFFSETS.iter().rev().fold(0, |bits, &(dx, dy)| {
                    bits << 1 | u8::from(joined(cell.offset(dx, dy)))
                });
                Shape::from_neighbours(neighbours).index()
            }
            Tile::Ramp => {
                let climbs = |&way: &Direction| high(way) && !high(way.opposite());
                Direction::ALL
                    .into_iter()
                    .find(climbs)
                    .unwrap_or(Direction::Up) as u8
            }
            _ => nth,
        }
    }
}

/// The 32-bit FNV-1a hash, which needs no table in flash.
#[derive(Clone, Debug)]
struct Fingerprint(u32);

impl Fingerprint {
    const EMPTY: Self = Self(0x811C_9DC5);

    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
}
