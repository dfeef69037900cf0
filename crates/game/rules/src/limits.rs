//! How much a level may hold. Most limits are there to keep a [`State`](crate::State) small.

/// The longest side of a map, in cells.
pub const SIDE: usize = 128;
/// The most steps in a door's cycle.
pub const CYCLE: usize = 127;
/// The largest sight radius, on high ground too.
pub const SIGHT: u8 = 8;
/// The most explorers.
pub const EXPLORERS: usize = 2;
/// The most carriers.
pub const CARRIERS: usize = 3;
/// The most generators.
pub const GENERATORS: usize = 4;
/// The most lamps.
pub const LAMPS: usize = 12;
/// The most ration packs on a map.
pub const PACKS: usize = 16;
/// The most cracks.
pub const CRACKS: usize = 32;
/// The most crates.
pub const CRATES: usize = 4;
/// The most plates.
pub const PLATES: usize = 4;
/// The most rations that the explorers can carry.
pub const RATIONS: u16 = 999;
/// The most oil or power in store.
pub const STOCK: u8 = 99;
/// How far from its first cell a carrier goes, along either axis: this square is its yard.
pub const YARD_RADIUS: u8 = 7;
/// The longest way that a carrier finds, in steps.
pub const CARRIER_RANGE: usize = 28;
/// The most doors in one yard that a key or power can lock or unlock.
pub const YARD_LOCKS: usize = 8;
