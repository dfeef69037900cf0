//! What a cell looks like: a ground, and the things drawn over it.

use gfx::{Canvas, Point, Square};
use rules::{CellByte, Door, Tile};

use super::board::Board;
use crate::art::{self, grounds, things};
use crate::simulation::Leaf;

/// A frame of [`art::GROUNDS`] in the low byte, then up to three of [`art::THINGS`], each plus one.
/// Two cells that look the same have the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u32);

const GROUND: u32 = 0x7F;
/// Set where the weather must hide nothing.
const SHELTER: u32 = 0x80;

// Within the door's frames for one direction, after the eight letters in open doorways:
const MOSTLY_OPEN: usize = 8;
const MOSTLY_CLOSED: usize = MOSTLY_OPEN + 1;
const UNKNOWN: usize = MOSTLY_CLOSED + 1;
const POWERED: usize = UNKNOWN + 1;
const LOCKED: usize = POWERED + 1;
const LETTERS: usize = LOCKED + 1;
/// Bit 0 of the offset from here is the door's state now, and the next three bits are what comes.
const FORECASTS: usize = LETTERS + 8;
const DOOR_FRAMES: usize = FORECASTS + 16;

impl Look {
    /// The look of no cell.
    pub(super) const NONE: Self = Self(0);
    pub(super) const FLOOR: Self = Self::ground(grounds::FLOOR);
    /// Floor at the foot of a cliff.
    pub(super) const SHADOW: Self = Self::ground(grounds::SHADOW);
    /// Fog.
    pub(super) const UNSEEN: Self = Self::ground(grounds::UNSEEN);
    /// Whatever the room's background has there.
    pub(super) const BACKGROUND: Self = Self(GROUND);

    const fn ground(frame: usize) -> Self {
        Self(frame as u32 + 1)
    }

    /// One thing on the floor.
    pub const fn thing(frame: usize) -> Self {
        Self(Self::FLOOR.0 | (frame as u32 + 1) << 8)
    }

    /// A door with its letter, open or closed.
    pub const fn lettered_door(door: Door, is_closed: bool) -> Self {
        let letter = door.index() as usize % 8;
        Self::door(door, if is_closed { LETTERS + letter } else { letter })
    }

    const fn door(door: Door, frame: usize) -> Self {
        let first = things::DOOR + if door.is_vertical() { 0 } else { DOOR_FRAMES };
        Self(Self::thing(first + frame).0 | SHELTER)
    }

    /// How a cell looks while it is in sight.
    pub(super) fn of(byte: CellByte, board: &Board) -> Self {
        let (state, frames) = (board.scene.state(), board.scene.frames());
        let tile = byte.tile();
        let first = art::TILE_PICTURES[usize::from(tile.code())].filter(|_| !state.is_taken(byte));
        let (Some(first), None) = (first, byte.shape().and(board.background)) else {
            return board.background.map_or(Self::FLOOR, |_| Self::BACKGROUND);
        };
        let frame = match tile {
            Tile::Door(door) => return Self::of_door(door, board.scene.leaf_of(door), board),
            Tile::Exit if state.keys() != board.level.keys() => {
                return Self::thing(things::IDLE_EXIT + usize::from(frames.exit));
            }
            Tile::Start => frames.start,
            Tile::Exit => frames.exit,
            Tile::Key(key) => 8 * frames.key + key.index(),
            Tile::Ramp => byte.uphill().map_or(0, |way| way as u8),
            Tile::Generator => state.is_switched_on(byte).into(),
            Tile::Crack => state.is_broken(byte).into(),
            Tile::Lamp => state.is_working(byte).into(),
            _ => byte.shape().map_or(0, |shape| shape.index()),
        };
        Self::thing(usize::from(first + frame))
    }

    /// How a door looks while it is in sight and this far shut.
    pub(super) fn of_door(door: Door, leaf: Leaf, board: &Board) -> Self {
        let outlook = board.scene.outlook(door);
        let coming = FORECASTS + usize::from(outlook.closed & 0b1110);
        let frame = match leaf {
            Leaf::Closed
                if outlook.locked && outlook.triggers.contains(rules::Condition::Power) =>
            {
                POWERED
            }
            Leaf::Closed if outlook.locked => LOCKED,
            Leaf::Closed if board.forecast => coming + 1,
            Leaf::Open if board.forecast => coming,
            Leaf::Closed | Leaf::Open => return Self::lettered_door(door, leaf == Leaf::Closed),
            Leaf::MostlyOpen => MOSTLY_OPEN,
            Leaf::MostlyClosed => MOSTLY_CLOSED,
        };
        Self::door(door, frame)
    }

    /// How the same cell looks once it is out of sight.
    pub(super) fn remembered(self, byte: CellByte) -> Self {
        match byte.tile() {
            Tile::Door(door) => Self::door(door, UNKNOWN),
            _ if self.0 > GROUND || byte.shape().is_some() => self,
            _ => Self::ground(grounds::REMEMBERED),
        }
    }

    pub(super) fn is_shelter(self) -> bool {
        self.0 & SHELTER != 0
    }

    /// The cell's pixels.
    pub(super) fn square(self) -> Square {
        let mut square = Square::default();
        self.for_each_layer(|sheet, frame| square.cover(sheet, frame));
        square
    }

    /// Draws the cell with its top left at `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Point) {
        self.for_each_layer(|sheet, frame| canvas.draw_sprite(sheet, frame, at));
    }

    fn for_each_layer(self, mut draw: impl FnMut(&gfx::Sheet, usize)) {
        draw(&art::GROUNDS, (self.0 & GROUND) as usize - 1);
        let mut layers = self.0 >> 8;
        while layers != 0 {
            draw(&art::THINGS, (layers & 0xFF) as usize - 1);
            layers >>= 8;
        }
    }
}
