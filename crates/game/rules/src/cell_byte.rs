//! The byte that a built level stores for each cell.
//!
//! It is the tile plus what would be slow to work out while playing: a wall's or a plateau's
//! shape, the way a ramp climbs, and which bit of the state belongs to a pack or a device.
//!
//! | Bytes | Cell |
//! |---|---|
//! | 0, 2, 3, 10, 16-39 | floor, start, exit, carrier's start, keys and doors: their tile codes |
//! | 40-43 | ramps |
//! | 44-59 | ration packs |
//! | 60-63, 64-75 | generators, lamps |
//! | 76 | well |
//! | 77-123, 124-170 | high ground, walls |

use crate::{Direction, Shape, Tile, limits};

const RAMP: u8 = Tile::CODES;
const PACK: u8 = RAMP + 4;
const GENERATOR: u8 = PACK + limits::PACKS as u8;
const LAMP: u8 = GENERATOR + limits::GENERATORS as u8;
const WELL: u8 = LAMP + limits::LAMPS as u8;
const HIGH: u8 = WELL + 1;
const WALL: u8 = HIGH + Shape::COUNT;

/// The tile of each byte that has no shape. Reading it is shorter and quicker than deciding.
const LOW_TILES: &[Tile; HIGH as usize] = &{
    let mut tiles = [Tile::Wall; _];
    let mut byte = 0;
    while byte < HIGH {
        tiles[byte as usize] = match (byte, Tile::from_code(byte)) {
            (_, Some(tile)) => tile,
            (..RAMP, _) => Tile::Wall,
            (RAMP..PACK, _) => Tile::Ramp,
            (PACK..GENERATOR, _) => Tile::Rations,
            (GENERATOR..LAMP, _) => Tile::Generator,
            (LAMP..WELL, _) => Tile::Lamp,
            (WELL.., _) => Tile::Well,
        };
        byte += 1;
    }
    tiles
};

/// A cell of a built level. A byte that means nothing is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellByte(pub u8);

impl CellByte {
    /// Every byte of a valid level is below this.
    pub const COUNT: u8 = WALL + Shape::COUNT;
    /// What lies outside the map: a wall joined all round.
    pub const OUTSIDE: Self = Self(Self::COUNT - 1);

    /// The byte of a tile. `variant` is the index of a shape, of a ramp's direction, or of a pack,
    /// a generator or a lamp among those of its kind.
    pub(crate) const fn new(tile: Tile, variant: u8) -> Self {
        Self(match tile {
            Tile::Wall => WALL + variant,
            Tile::High => HIGH + variant,
            Tile::Ramp => RAMP + variant,
            Tile::Rations => PACK + variant,
            Tile::Generator => GENERATOR + variant,
            Tile::Lamp => LAMP + variant,
            Tile::Well => WELL,
            _ => tile.code(),
        })
    }

    /// The cell's tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        match self.0 {
            0..HIGH => LOW_TILES[self.0 as usize],
            HIGH..WALL => Tile::High,
            WALL.. => Tile::Wall,
        }
    }

    /// The shape of a wall or a plateau.
    #[inline]
    pub const fn shape(self) -> Option<Shape> {
        match self.0 {
            HIGH..WALL => Some(Shape(self.0 - HIGH)),
            WALL..Self::COUNT => Some(Shape(self.0 - WALL)),
            _ => None,
        }
    }

    /// The way a ramp climbs, which is only how it is drawn.
    #[inline]
    pub const fn uphill(self) -> Option<Direction> {
        match self.0 {
            RAMP..PACK => Some(Direction::from_bits(self.0 - RAMP)),
            _ => None,
        }
    }

    /// Whether this is high ground.
    #[inline]
    pub const fn is_high(self) -> bool {
        matches!(self.0, HIGH..WALL)
    }

    /// Whether nobody can ever stand here.
    #[inline]
    pub const fn is_solid(self) -> bool {
        self.0 >= GENERATOR && !self.is_high()
    }

    /// Whether the cell hides what is behind it from someone on low ground.
    #[inline]
    pub const fn is_opaque(self) -> bool {
        self.0 >= HIGH
    }

    /// Whether the ground allows a step from this cell to the one beside it, doors aside.
    #[inline]
    pub const fn leads_to(self, next: Self) -> bool {
        !next.is_solid()
            && (self.is_high() == next.is_high()
                || self.uphill().is_some()
                || next.uphill().is_some())
    }

    /// A ration pack's bit in the set of those taken; 0 for any other cell.
    pub(crate) const fn pack_bit(self) -> u16 {
        match self.0 {
            PACK..GENERATOR => 1 << (self.0 - PACK),
            _ => 0,
        }
    }

    /// A generator's or a lamp's bit in the set of those switched on; 0 for any other cell.
    pub(crate) const fn device_bit(self) -> u16 {
        match self.0 {
            GENERATOR..WELL => 1 << (self.0 - GENERATOR),
            _ => 0,
        }
    }
}
