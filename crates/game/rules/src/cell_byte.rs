//! The byte that a built level stores for each cell, from its tile's range in the table of tiles.
//!
//! It is the tile plus what would be slow to work out while playing: a wall's or a plateau's
//! shape, the way a ramp climbs, and which bit of the state belongs to a pack, a device or a crack.

use core::ops::Range;

use crate::{Direction, Doors, Shape, Tile, limits};

/// The tile of each byte, and one past the last byte that has one.
const TABLE: ([Tile; 256], u8) = {
    let (mut tiles, mut taken, mut end) = ([Tile::Wall; _], [false; 256], 0);
    let mut code = 0;
    while code < Tile::CODES {
        if let Some(tile) = Tile::from_code(code) {
            let mut byte = tile.bytes().start;
            while byte < tile.bytes().end {
                assert!(!taken[byte as usize], "two tiles share a byte");
                (tiles[byte as usize], taken[byte as usize]) = (tile, true);
                byte += 1;
            }
            end = if byte > end { byte } else { end };
        }
        code += 1;
    }
    (tiles, end)
};

static TILES: [Tile; 256] = TABLE.0;

const SOLID: u8 = 1;
const OPAQUE: u8 = 2;
/// What each byte's tile stops.
static STOPS: [u8; 256] = {
    let (mut stops, mut byte) = ([0; _], 0);
    while byte < stops.len() {
        let tile = TABLE.0[byte];
        stops[byte] = (tile.blocks() as u8 * SOLID) | (tile.hides() as u8 * OPAQUE);
        byte += 1;
    }
    stops
};

const HIGH: Range<u8> = Tile::High.bytes();
const RAMPS: Range<u8> = Tile::Ramp.bytes();
const WALLS: Range<u8> = Tile::Wall.bytes();

/// A cell of a built level. A byte that means nothing is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellByte(pub u8);

impl CellByte {
    /// Every byte of a valid level is below this.
    pub const COUNT: u8 = TABLE.1;
    /// What lies outside the map: a wall joined all round.
    pub const OUTSIDE: Self = Self(WALLS.end - 1);

    /// The byte of a tile. `variant` is the index of a shape, of a ramp's direction, or of a pack,
    /// a device or a crack among those of its kind. Other tiles have only one byte.
    pub const fn new(tile: Tile, variant: u8) -> Self {
        let Range { start, end } = tile.bytes();
        Self(start + if variant < end - start { variant } else { 0 })
    }

    /// Every byte that a valid level can hold.
    pub fn all() -> impl Iterator<Item = Self> {
        let is_used = |byte: &Self| byte.variant(byte.tile().bytes()).is_some();
        (0..Self::COUNT).map(Self).filter(is_used)
    }

    /// The cell's tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        TILES[self.0 as usize]
    }

    /// The shape of a wall or a plateau.
    #[inline]
    pub const fn shape(self) -> Option<Shape> {
        match (self.variant(WALLS), self.variant(HIGH)) {
            (Some(index), _) | (_, Some(index)) => Some(Shape(index)),
            _ => None,
        }
    }

    /// The way a ramp climbs, which is only how it is drawn.
    #[inline]
    pub const fn uphill(self) -> Option<Direction> {
        match self.variant(RAMPS) {
            Some(bits) => Some(Direction::from_bits(bits)),
            None => None,
        }
    }

    /// Whether this is high ground.
    #[inline]
    pub const fn is_high(self) -> bool {
        self.variant(HIGH).is_some()
    }

    /// Whether its tile [blocks](Tile::blocks).
    #[inline]
    pub const fn is_solid(self) -> bool {
        STOPS[self.0 as usize] & SOLID != 0
    }

    /// Whether its tile [hides](Tile::hides) what is behind it.
    #[inline]
    pub const fn is_opaque(self) -> bool {
        STOPS[self.0 as usize] & OPAQUE != 0
    }

    /// Whether the ground allows a step from this cell to the one beside it, doors aside.
    #[inline]
    pub const fn leads_to(self, next: Self) -> bool {
        !next.is_solid()
            && (self.is_high() == next.is_high()
                || self.uphill().is_some()
                || next.uphill().is_some())
    }

    /// Whether the cell has a door of a letter that is not among these.
    pub const fn is_barred(self, passable: Doors) -> bool {
        matches!(self.tile(), Tile::Door(door) if !passable.contains(door))
    }

    /// A ration pack's bit in the set of those taken; 0 for any other cell.
    pub(crate) const fn pack_bit(self) -> u16 {
        self.bit(const { Tile::Rations.bytes() }) as u16
    }

    /// A generator's or a lamp's bit in the set of those switched on; 0 for any other cell.
    pub(crate) const fn device_bit(self) -> u16 {
        let lamp = self.bit(const { Tile::Lamp.bytes() });
        (self.bit(const { Tile::Generator.bytes() }) | lamp << limits::GENERATORS) as u16
    }

    /// A crack's bit in the set of those broken; 0 for any other cell.
    #[inline]
    pub(crate) const fn crack_bit(self) -> u32 {
        self.bit(const { Tile::Crack.bytes() })
    }

    #[inline]
    const fn bit(self, bytes: Range<u8>) -> u32 {
        match self.variant(bytes) {
            Some(index) => 1 << index,
            None => 0,
        }
    }

    /// Which of a tile's bytes this is.
    #[inline]
    const fn variant(self, bytes: Range<u8>) -> Option<u8> {
        let index = self.0.wrapping_sub(bytes.start);
        if index < bytes.end - bytes.start {
            Some(index)
        } else {
            None
        }
    }
}
