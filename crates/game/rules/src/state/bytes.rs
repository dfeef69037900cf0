//! A state as bytes, for saves. The layout is part of the save format: it never changes.

use super::{State, Status};
use crate::carrier::PATIENCE;
use crate::carrier::yard::Route;
use crate::level::layout::{read_cell, read_u16, read_u32, write};
use crate::{Carrier, Keys, Level, Turn, limits};

const TURN: usize = 0;
const EXPLORERS: usize = 4;
const PACKS_TAKEN: usize = 8;
const SWITCHED_ON: usize = 10;
const RATIONS: usize = 12;
/// The active explorer, the keys, the oil, the power and the next carrier to search.
const SMALL_FIELDS: usize = 14;
const CARRIERS: usize = 19;
/// A route, a cell, the load and the turns waited.
const CARRIER_SIZE: usize = 8;

impl State {
    /// The size of [`State::to_bytes`].
    pub const BYTES: usize = CARRIERS + limits::CARRIERS * CARRIER_SIZE;

    /// The state as bytes, the same on every machine.
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let mut bytes = [0; _];
        let [first, second] = self.explorers;
        let active = self.second_is_active.into();
        let small_fields = [
            active,
            self.keys.0,
            self.oil,
            self.power,
            self.next_to_search,
        ];
        write(&mut bytes, TURN, &self.turn.0.to_be_bytes());
        write(
            &mut bytes,
            EXPLORERS,
            &[first.x, first.y, second.x, second.y],
        );
        write(&mut bytes, PACKS_TAKEN, &self.packs_taken.to_be_bytes());
        write(&mut bytes, SWITCHED_ON, &self.switched_on.to_be_bytes());
        write(&mut bytes, RATIONS, &self.rations.to_be_bytes());
        write(&mut bytes, SMALL_FIELDS, &small_fields);
        for (
            index,
            &Carrier {
                route,
                cell,
                loaded,
                waited,
            },
        ) in self.carriers.iter().enumerate()
        {
            let at = CARRIERS + index * CARRIER_SIZE;
            write(&mut bytes, at, &route.0.to_be_bytes());
            write(&mut bytes, at + 4, &[cell.x, cell.y, loaded.into(), waited]);
        }
        bytes
    }

    /// Reads [`State::to_bytes`] back, unless no game of this level could be in that state.
    pub fn from_bytes(level: &Level, bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let [active, keys, oil, power, next_to_search] = *bytes[SMALL_FIELDS..].first_chunk()?;
        let (carriers, _) = bytes[CARRIERS..].as_chunks::<CARRIER_SIZE>();
        let mut state = Self {
            turn: Turn(read_u32(bytes, TURN)),
            explorers: [read_cell(bytes, EXPLORERS), read_cell(bytes, EXPLORERS + 2)],
            second_is_active: active != 0,
            keys: Keys(keys),
            status: Status::Playing,
            packs_taken: read_u16(bytes, PACKS_TAKEN),
            switched_on: read_u16(bytes, SWITCHED_ON),
            rations: read_u16(bytes, RATIONS),
            oil,
            power,
            next_to_search,
            carriers: [Carrier::ABSENT; _],
        };
        for (carrier, bytes) in state.carriers.iter_mut().zip(carriers) {
            let (route, cell) = (Route(read_u32(bytes, 0)), read_cell(bytes, 4));
            *carrier = Carrier {
                route,
                cell,
                loaded: bytes[6] != 0,
                waited: bytes[7],
            };
        }
        if state.has_won(level) {
            state.status = Status::Won;
        } else if state.is_starving(&level.systems()) {
            state.status = Status::Lost;
        }
        state.fits(level).then_some(state)
    }

    /// Whether the level has these units, keys and supplies, and each unit a cell of its own.
    pub(crate) fn fits(&self, level: &Level) -> bool {
        let stored = level.systems();
        let mut cells = [Self::NOWHERE; limits::EXPLORERS + limits::CARRIERS];
        cells[..limits::EXPLORERS].copy_from_slice(&self.explorers);
        for (cell, carrier) in cells[limits::EXPLORERS..].iter_mut().zip(&self.carriers) {
            *cell = carrier.cell;
        }
        let is_placed = |(unit, &cell): (usize, _)| {
            let carrier = unit.wrapping_sub(limits::EXPLORERS);
            if unit < level.explorer_count() || carrier < stored.carriers() {
                !level.at(cell).is_solid() && !cells.iter().take(unit).any(|&other| other == cell)
            } else {
                cell == Self::NOWHERE
            }
        };
        cells.iter().enumerate().all(is_placed)
            && self.active() < level.explorer_count()
            && self.keys.0 & !level.keys().0 == 0
            && self
                .carriers
                .iter()
                .all(|carrier| carrier.waited <= PATIENCE)
            && usize::from(self.next_to_search) < stored.carriers().max(1)
            && self.supplies_fit(&stored)
    }
}
