//! The part of a level's bytes that a classic level lacks: supplies, lamps, rounds and crates.

use super::census::Census;
use super::layout::{Writer, header, read_cell, read_u16, read_u32, round, systems, write};
use super::{Fault, Level, Plan, Settings};
use crate::carrier::yard::Yard;
use crate::{Cell, Condition, Door, Doors, Keys, Tile, limits};

/// The size of the largest systems part.
pub(super) const MAX_SIZE: usize =
    systems::SIZE + limits::CARRIERS * round::SIZE + 2 * (limits::LAMPS + 1 + limits::CRATES);
const _: () = assert!(
    MAX_SIZE <= u8::MAX as usize,
    "the header gives this size one byte"
);

/// The tiles whose counts are stored, from `systems::PACKS` on.
const COUNTED: [Tile; 4] = [Tile::Rations, Tile::Generator, Tile::Lamp, Tile::Carrier];
const GROUND: [Tile; 3] = [Tile::Crack, Tile::Plate, Tile::Crate];

/// Where one carrier works.
#[derive(Clone, Copy, Debug)]
pub struct Round<'a>(&'a [u8; round::SIZE]);

impl Round<'_> {
    /// Where the carrier begins: the middle of its yard.
    pub fn home(&self) -> Cell {
        read_cell(self.0, round::HOME)
    }

    /// The nearest well, unless all are out of range or in other regions.
    pub fn well(&self) -> Option<Cell> {
        self.target(round::WELL)
    }

    /// The nearest generator, unless all are out of range or in other regions.
    pub fn generator(&self) -> Option<Cell> {
        self.target(round::GENERATOR)
    }

    /// The yard, with its locks open.
    pub(crate) fn yard(&self) -> Yard {
        let ground = core::array::from_fn(|word| read_u32(self.0, round::GROUND + 4 * word));
        Yard {
            home: self.home(),
            ground,
        }
    }

    /// The doors of the yard that are sometimes locked.
    pub(crate) fn locks(&self) -> impl Iterator<Item = Cell> {
        let count = usize::from(self.0[round::LOCK_COUNT]).min(limits::YARD_LOCKS);
        (0..count).map(|lock| read_cell(self.0, round::LOCKS + 2 * lock))
    }

    fn target(&self, offset: usize) -> Option<Cell> {
        Some(read_cell(self.0, offset)).filter(|&cell| cell != self.home())
    }
}

/// What an explorer can change of the ground.
pub(crate) struct Ground<'a> {
    pub cracks: usize,
    pub plates: usize,
    crates: &'a [[u8; 2]],
}

impl Ground<'_> {
    /// Where the crates begin.
    pub fn crates(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.crates.iter().map(|&[x, y]| Cell { x, y })
    }
}

/// The systems part, whose fields are all 0 in a classic level.
#[derive(Clone, Copy)]
pub(crate) struct Systems<'a> {
    fields: &'a [u8; systems::SIZE],
    rest: &'a [u8],
}

impl<'a> Systems<'a> {
    /// The field at an offset of [`systems`].
    #[inline]
    pub fn get(&self, offset: usize) -> u8 {
        self.fields[offset]
    }

    pub fn rations(&self) -> u16 {
        read_u16(self.fields, systems::RATIONS)
    }

    /// How many of a thing there are, whatever the bytes say never more than `max`.
    #[inline]
    pub fn count(&self, offset: usize, max: usize) -> usize {
        usize::from(self.get(offset)).min(max)
    }

    pub fn carriers(&self) -> usize {
        self.count(systems::CARRIERS, limits::CARRIERS)
    }

    pub fn has_devices(&self) -> bool {
        self.has_generator() || self.get(systems::LAMPS) > 0
    }

    pub fn has_generator(&self) -> bool {
        self.get(systems::GENERATORS) > 0
    }

    pub fn ground(&self) -> Ground<'a> {
        let at = self.carriers() * round::SIZE + 2 * self.count(systems::LAMPS, limits::LAMPS);
        let (pairs, _) = self.rest.get(at..).unwrap_or_default().as_chunks();
        let (&[cracks, plates], crates) = pairs.split_first().unwrap_or((&[0; _], &[]));
        Ground {
            cracks: usize::from(cracks).min(limits::CRACKS),
            plates: plates.into(),
            crates,
        }
    }

    pub fn round(&self, carrier: usize) -> Option<Round<'a>> {
        let bytes = self
            .rest
            .get(carrier.checked_mul(round::SIZE)?..)?
            .first_chunk()?;
        (carrier < self.carriers()).then_some(Round(bytes))
    }
}

impl<'a> Level<'a> {
    /// The level's settings.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings {
            fog: self.fog(),
            weather: self.weather(),
            ..Settings::DEFAULT
        };
        if !self.is_classic() {
            let stored = self.systems();
            settings.rations = stored.rations();
            settings.refill = stored.get(systems::REFILL);
            settings.oil = stored.get(systems::OIL);
            settings.barrel = stored.get(systems::BARREL);
            settings.power = stored.get(systems::POWER);
            settings.battery = stored.get(systems::BATTERY);
        }
        settings
    }

    /// Each carrier's round, in reading order of where they begin.
    pub fn rounds(&self) -> impl Iterator<Item = Round<'a>> + use<'a> {
        let stored = self.systems();
        (0..).map_while(move |carrier| stored.round(carrier))
    }

    /// Where the lamps are.
    pub fn lamps(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let stored = self.systems();
        let first = stored.carriers() * round::SIZE;
        let lamps = 0..stored.count(systems::LAMPS, limits::LAMPS);
        lamps.map(move |lamp| read_cell(stored.rest, first + 2 * lamp))
    }

    pub(crate) fn systems(&self) -> Systems<'a> {
        let bytes = self.part(
            self.systems_offset(),
            self.header[header::SYSTEMS_SIZE].into(),
        );
        let (fields, rest) = bytes.split_first_chunk().unwrap_or((&[0; _], &[]));
        Systems { fields, rest }
    }

    pub(super) fn systems_agree_with(&self, census: &Census) -> bool {
        let stored = self.systems();
        let ground = stored.ground();
        let is = |cell: Option<Cell>, tile| cell.is_none_or(|cell| self.tile(cell) == tile);
        !(census.has_systems && self.is_classic())
            && self.settings().are_within_limits()
            && (census.count(Tile::Rations) == 0 || stored.rations() > 0)
            && stored.fields[systems::PACKS..] == COUNTED.map(|tile| census.count(tile))
            && [ground.cracks, ground.plates, ground.crates.len()]
                == GROUND.map(|tile| usize::from(census.count(tile)))
            && ground.crates().all(|cell| is(Some(cell), Tile::Crate))
            && self.rounds().count() == stored.carriers()
            && self.lamps().all(|lamp| is(Some(lamp), Tile::Lamp))
            && self.rounds().all(|round| {
                is(Some(round.home()), Tile::Carrier)
                    && is(round.well(), Tile::Well)
                    && is(round.generator(), Tile::Generator)
            })
            && self.start().fits(self)
    }
}

#[inline(never)] // Its frame, of 500 bytes, is of no use to the generator.
pub(super) fn write_systems(plan: &Plan, census: &Census, out: &mut Writer) -> Result<(), Fault> {
    let mut push = |bytes: &[u8]| out.push(bytes);
    let Settings {
        rations,
        refill,
        oil,
        barrel,
        power,
        battery,
        ..
    } = plan.settings;
    let powered = plan
        .cycles
        .iter()
        .filter(|line| line.when == Condition::Power);
    let powered_doors = powered
        .filter(|line| census.doors.contains(line.door))
        .count();
    push(&rations.to_be_bytes());
    push(&[refill, oil, barrel, power, battery, powered_doors as u8]);
    push(&COUNTED.map(|tile| census.count(tile)));
    for home in plan.cells_of(Tile::Carrier) {
        push(&plan.round(home)?);
    }
    for lamp in plan.cells_of(Tile::Lamp) {
        push(&[lamp.x, lamp.y]);
    }
    if let [cracks, plates, crates] = GROUND.map(|tile| census.count(tile))
        && cracks | plates | crates != 0
    {
        push(&[cracks, plates]);
        plan.cells_of(Tile::Crate)
            .for_each(|cell| push(&[cell.x, cell.y]));
    }
    Ok(())
}

impl Plan<'_> {
    /// Works out the round of the carrier that begins at `home`.
    fn round(&self, home: Cell) -> Result<[u8; round::SIZE], Fault> {
        let mut bytes = [0; round::SIZE];
        let mut yard = Yard {
            home,
            ground: [0; _],
        };
        let passable = Doors::passable(self.cycles.iter().copied(), Keys::ALL);
        let nearby = || {
            self.cells()
                .filter(|(cell, _)| cell.distance(home) <= limits::YARD_RADIUS)
        };
        for (cell, tile) in nearby() {
            let byte = self.byte(cell);
            let is_shunned = matches!(tile, Tile::Ramp | Tile::Ice | Tile::Crack);
            let open = self.byte(home).leads_to(byte) && !byte.is_barred(passable);
            yard.set(cell, open && !is_shunned);
        }
        yard.keep_own_region();

        let locks = nearby().filter(|&(cell, tile)| {
            yard.is_open(cell) && matches!(tile, Tile::Door(door) if self.is_lock(door))
        });
        for (index, (cell, _)) in locks.enumerate() {
            if index == limits::YARD_LOCKS {
                return Err(Fault::TooManyLocks(home));
            }
            bytes[round::LOCK_COUNT] += 1;
            write(&mut bytes, round::LOCKS + 2 * index, &[cell.x, cell.y]);
        }

        let nearest = |wanted| {
            let targets = nearby().filter(|&(_, tile)| tile == wanted);
            let ways = targets.filter_map(|(cell, _)| Some((yard.trip(home, cell)?.length, cell)));
            ways.min_by_key(|&(length, _)| length)
                .map_or(home, |(_, cell)| cell)
        };
        let (well, generator) = (nearest(Tile::Well), nearest(Tile::Generator));
        write(
            &mut bytes,
            round::HOME,
            &[home.x, home.y, well.x, well.y, generator.x, generator.y],
        );
        for (index, word) in yard.ground.iter().enumerate() {
            write(&mut bytes, round::GROUND + 4 * index, &word.to_be_bytes());
        }
        Ok(bytes)
    }

    fn is_lock(&self, door: Door) -> bool {
        self.cycles
            .iter()
            .any(|line| line.door == door && !line.cycle.ever_opens())
    }
}
