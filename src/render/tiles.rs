//! Which tile of [`art::WORLD`](crate::art::WORLD) shows a cell.
//!
//! The constants follow the sheet, from left to right and then down.

use rules::{Cell, CellByte, Door, Shape, Tile};

use super::picture::Picture;
use crate::simulation::Leaf;

/// The shapes of high ground and then of walls come first, in the order of their [`CellByte`]s.
const SHAPES: u8 = 2 * Shape::COUNT;
/// The byte of tile 0.
pub(super) const FIRST_SHAPED_BYTE: u8 = CellByte::OUTSIDE.0 + 1 - SHAPES;
const FIRST_DOOR_BYTE: u8 = Tile::Door(Door::new(0).unwrap()).code();
/// What lies outside the map.
pub(super) const OUTSIDE: u8 = CellByte::OUTSIDE.0 - FIRST_SHAPED_BYTE;

/// Plain floor.
pub const FLOOR: u8 = SHAPES;
/// Floor at the foot of a cliff. It is the last tile that a background replaces.
pub(super) const SHADOW: u8 = FLOOR + 1;
/// Floor that was seen, and is out of sight.
pub const REMEMBERED: u8 = SHADOW + 1;
/// Fog.
pub const UNSEEN: u8 = REMEMBERED + 1;
/// A ramp, then three more, by the direction in which they climb.
pub const RAMP: u8 = UNSEEN + 1;
/// A pack of rations.
pub const RATIONS: u8 = RAMP + 4;
/// A well.
pub const WELL: u8 = RATIONS + 1;
/// A generator that is off, then one that is on.
pub const GENERATOR: u8 = WELL + 1;
/// A lamp that is out, then one that is lit.
pub const LAMP: u8 = GENERATOR + 2;
/// The first of the start's five frames.
pub const START: u8 = LAMP + 2;
/// The first of the exit's three frames.
pub const EXIT: u8 = START + 5;
/// The same while keys are missing.
pub const IDLE_EXIT: u8 = EXIT + 3;
/// Key 0, then the seven others, then all eight in mid hop.
pub const KEY: u8 = IDLE_EXIT + 3;
/// The tiles of vertical doors, then those of horizontal ones, end the sheet.
pub(super) const DOORS: u8 = KEY + 16;

// Within the tiles of one direction, after the eight letters in open doorways:
const MOSTLY_OPEN: u8 = 8;
const MOSTLY_CLOSED: u8 = MOSTLY_OPEN + 1;
const UNKNOWN: u8 = MOSTLY_CLOSED + 1;
const POWERED: u8 = UNKNOWN + 1;
const LOCKED: u8 = POWERED + 1;
const LETTERS: u8 = LOCKED + 1;
/// Bit 0 of the offset from here is the door's state now, and the next three bits are what comes.
const FORECASTS: u8 = LETTERS + 8;
const DOOR_TILES: u8 = FORECASTS + 16;

/// The first tile of a door's direction.
const fn doors_like(door: Door) -> u8 {
    DOORS + if door.is_vertical() { 0 } else { DOOR_TILES }
}

/// A door that is open, with its letter between its posts.
pub const fn open_door(door: Door) -> u8 {
    doors_like(door) + door.index() % 8
}

/// A door that is closed, with its letter on it.
pub const fn closed_door(door: Door) -> u8 {
    open_door(door) + LETTERS
}

/// The tile of a cell that has been seen, and is not bare floor, wall or high ground.
#[inline(never)]
pub(super) fn of(picture: &Picture, cell: Cell, byte: CellByte, in_sight: bool) -> u8 {
    // Doors come by the dozen, and are spared the rest.
    match Door::new(byte.0.wrapping_sub(FIRST_DOOR_BYTE)) {
        Some(door) if in_sight => doors_like(door) + of_door(picture, cell, door),
        Some(door) => doors_like(door) + UNKNOWN,
        None => of_thing(picture, byte, in_sight),
    }
}

#[inline(never)]
fn of_thing(picture: &Picture, byte: CellByte, in_sight: bool) -> u8 {
    let (level, state, frames) = (
        &picture.level,
        picture.scene.state(),
        picture.scene.frames(),
    );
    match byte.tile() {
        Tile::Start => START + frames.start,
        Tile::Exit if state.keys() == level.keys() => EXIT + frames.exit,
        Tile::Exit => IDLE_EXIT + frames.exit,
        Tile::Key(key) if !state.keys().contains(key) => KEY + 8 * frames.key + key.index(),
        Tile::Rations if !state.is_taken(byte) => RATIONS,
        Tile::Ramp => RAMP + byte.uphill().map_or(0, |way| way as u8),
        Tile::Well => WELL,
        Tile::Generator => GENERATOR + u8::from(state.is_switched_on(byte)),
        Tile::Lamp => LAMP + u8::from(state.is_working(byte)),
        _ if in_sight => FLOOR,
        _ => REMEMBERED,
    }
}

/// Which of its direction's tiles shows a door in sight.
fn of_door(picture: &Picture, cell: Cell, door: Door) -> u8 {
    let outlook = picture.scene.outlook(door);
    let coming = FORECASTS + (outlook.closed & 0b1110);
    match picture.scene.leaf(cell, door) {
        Leaf::Closed if outlook.locked && outlook.triggers.contains(rules::Condition::Power) => {
            POWERED
        }
        Leaf::Closed if outlook.locked => LOCKED,
        Leaf::Closed if picture.forecast => coming + 1,
        Leaf::Closed => LETTERS + door.index() % 8,
        Leaf::Open if picture.forecast => coming,
        Leaf::Open => door.index() % 8,
        Leaf::MostlyOpen => MOSTLY_OPEN,
        Leaf::MostlyClosed => MOSTLY_CLOSED,
    }
}
