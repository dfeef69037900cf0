//! Builds a [`Plan`] into a level's bytes, in a buffer that the caller lends.

use super::census::Census;
use super::layout::{self, explorer, header, write};
use super::{Fault, Level, Plan, doors, systems};
use crate::{Cell, CellByte, Direction, Door, Shape, Tile, Turn};

impl Plan<'_> {
    /// A buffer of this size is enough for the level or its sketch, without a solution.
    pub fn size_bound(&self) -> usize {
        const GROUP_HEAD: usize = 2;
        const LARGEST_CYCLE_LINE: usize = 18;
        let cycles = GROUP_HEAD * Door::all().count() + LARGEST_CYCLE_LINE * self.cycles.len();
        header::SIZE + self.tiles.len() + cycles + systems::MOST
    }

    /// Checks the plan and builds it. [`Level::store_solution`] can then add a par.
    pub fn build<'b>(&self, buffer: &'b mut [u8]) -> Result<Level<'b>, Fault> {
        self.build_with(self.validate()?, buffer)
    }

    /// Builds an unfinished plan, only so that the editor can draw it. It may lack a start, an
    /// exit or cycles, but no tile may be past its limit.
    pub fn sketch<'b>(&self, buffer: &'b mut [u8]) -> Result<Level<'b>, Fault> {
        let mut census = Census::default();
        for (cell, tile) in self.cells() {
            census.add(cell, tile)?;
        }
        self.build_with(census, buffer)
    }

    fn build_with<'b>(&self, census: Census, buffer: &'b mut [u8]) -> Result<Level<'b>, Fault> {
        let (head, rest) = buffer
            .split_first_chunk_mut::<{ header::SIZE }>()
            .ok_or(Fault::NoRoom)?;
        let (cells, rest) = rest
            .split_at_mut_checked(self.tiles.len())
            .ok_or(Fault::NoRoom)?;
        self.write_header(&census, head, cells)?;

        let mut fingerprint = Fingerprint::new();
        fingerprint.add(&[self.width as u8]);
        let mut seen = Census::default();
        for ((cell, tile), byte) in self.cells().zip(cells) {
            *byte = CellByte::new(tile, self.variant(cell, tile, seen.add(cell, tile)?)).0;
            fingerprint.add(&[tile.code()]);
        }

        let mut cycles_size = 0;
        for door in census.doors.iter() {
            doors::write_group(door, self.cycles, &mut |bytes| {
                write(rest, cycles_size, bytes);
                cycles_size += bytes.len();
                fingerprint.add(bytes);
            });
        }
        let rest = rest.get_mut(cycles_size..).ok_or(Fault::NoRoom)?;

        let mut systems_size = 0;
        if census.has_systems || self.settings.rations > 0 || self.settings.power > 0 {
            systems_size = systems::write_systems(self, &census, rest)?;
            fingerprint.add(
                rest.get(..layout::systems::POWERED_DOORS)
                    .unwrap_or_default(),
            );
        }
        head[header::SYSTEMS_SIZE] = systems_size as u8;
        write(
            head,
            header::CYCLES_SIZE,
            &(cycles_size as u16).to_be_bytes(),
        );
        write(head, header::FINGERPRINT, &fingerprint.0.to_be_bytes());

        let size = header::SIZE + self.tiles.len() + cycles_size + systems_size;
        Level::open(buffer.get(..size).unwrap_or_default()).map_err(|_| Fault::NoRoom)
    }

    /// `scratch` has a byte for each cell.
    fn write_header(
        &self,
        census: &Census,
        head: &mut [u8; header::SIZE],
        scratch: &mut [u8],
    ) -> Result<(), Fault> {
        head.fill(0);
        head[header::VERSION] = layout::VERSION;
        head[header::WIDTH] = self.width as u8;
        head[header::HEIGHT] = self.height()?;
        head[header::FOG] = self.settings.fog;
        head[header::WEATHER] = self.settings.weather as u8;
        head[header::KEYS] = census.keys.0;
        head[header::EXPLORERS] = census.count(Tile::Start).max(1);
        for (index, (start, reach)) in census.starts.iter().zip(self.survey(scratch)).enumerate() {
            let fields: [u8; explorer::SIZE] = [start.x, start.y, reach.keys.0, reach.exit.into()];
            write(head, header::EXPLORER + index * explorer::SIZE, &fields);
        }
        write(head, header::DOORS, &census.doors.0.to_be_bytes());
        write(
            head,
            header::PERIOD,
            &self.period(census).unwrap_or(0).to_be_bytes(),
        );
        Ok(())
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
pub(crate) struct Fingerprint(pub u32);

impl Fingerprint {
    pub const fn new() -> Self {
        Self(0x811C_9DC5)
    }

    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
}
