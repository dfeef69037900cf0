//! Counts what a map holds, cell by cell, both to build a level and to check one.

use super::Fault;
use crate::{Cell, Doors, Keys, Tile, limits};

/// What has been seen of a map so far.
#[derive(Clone, Debug)]
pub(super) struct Census {
    /// By tile code, stopping at 255.
    counts: [u8; Tile::CODES as usize],
    pub starts: [Cell; limits::EXPLORERS],
    pub keys: Keys,
    pub doors: Doors,
    /// Whether some tile has no place in a classic level.
    pub has_systems: bool,
}

impl Census {
    pub const EMPTY: Self = Self {
        counts: [0; _],
        starts: [Cell::new(0, 0); _],
        keys: Keys::NONE,
        doors: Doors::NONE,
        has_systems: false,
    };

    /// Counts one more tile, and says how many like it came before.
    pub fn add(&mut self, cell: Cell, tile: Tile) -> Result<u8, Fault> {
        let before = self.count(tile);
        if tile.limit() == Some(before.into()) {
            return Err(Fault::TooMany(cell));
        }
        if let Some(count) = self.counts.get_mut(usize::from(tile.code())) {
            *count = before.saturating_add(1);
        }
        match tile {
            Tile::Floor | Tile::Wall | Tile::Exit => {}
            Tile::Start => {
                self.starts[usize::from(before > 0)] = cell;
                self.has_systems |= before > 0;
            }
            Tile::Key(key) => self.keys = self.keys.with(key),
            Tile::Door(door) => self.doors = self.doors.with(door),
            _ => self.has_systems = true,
        }
        Ok(before)
    }

    pub fn count(&self, tile: Tile) -> u8 {
        self.counts
            .get(usize::from(tile.code()))
            .copied()
            .unwrap_or(0)
    }
}
