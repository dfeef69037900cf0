//! Writes a sketch as a level's bytes.
//!
//! [`Plan::build`](crate::Plan::build) gives the same bytes, as a test checks. But it takes any
//! level and trusts none, which would cost the add-in 4 KiB of code that a room has no use for.

use super::RoomBytes;
use super::floor_plan::{HEIGHT, WIDTH};
use super::sketch::{AREA, FLOOR, SOLID, Sketch, is_door};
use super::theme::Theme;
use crate::level::build::Fingerprint;
use crate::level::layout::{PROVED, VERSION, header, write};
use crate::search::flood::FIRST_DOOR;
use crate::{Cell, CellByte, Shape, State, Tile, Turn};

/// What turns a vertical door's index or tile code into the horizontal one's.
const HORIZONTAL: u8 = 8;

/// Writes the room, and gives its size. Without a par it is only a frame for [`lay_over`], and has
/// the cycles of all the theme's letters, whichever are on the map.
pub fn write_room(
    sketch: &Sketch,
    theme: Theme,
    keys: usize,
    par: Option<u8>,
    room: &mut RoomBytes,
) -> usize {
    room.fill(0);
    let mut fingerprint = Fingerprint::new();
    fingerprint.add(&[WIDTH as u8]);
    let mut doors = if par.is_some() {
        0
    } else {
        (1 << theme.letters()) - 1
    };

    let (mut cell, mut left) = (Cell::default(), FLOOR);
    for (&drawn, byte) in sketch.cells().iter().zip(&mut room[header::SIZE..]) {
        let mut code = drawn;
        if is_door(drawn) {
            code += if left == SOLID { HORIZONTAL } else { 0 };
            doors |= 1_u32 << (code - FIRST_DOOR);
        }
        *byte = code;
        if drawn == SOLID {
            (*byte, code) = (wall(sketch, cell), Tile::Wall.code());
        }
        fingerprint.add(&[code]);
        (cell.x, left) = (cell.x + 1, drawn);
        if usize::from(cell.x) == WIDTH {
            cell = Cell::new(0, cell.y + 1);
        }
    }

    let (mut size, mut period) = (header::SIZE + AREA, 1);
    for door in (0..2 * HORIZONTAL).filter(|door| doors >> door & 1 != 0) {
        let group = size;
        size += 2;
        for record @ [_, length, _] in theme.records(door % HORIZONTAL) {
            write(room, size, &record);
            size += record.len();
            let so_far = period;
            while Turn(period).phase(length) != 0 {
                period += so_far;
            }
        }
        write(room, group, &[door, (size - group - 2) as u8]);
    }
    let cycles = room.get(header::SIZE + AREA..size).unwrap_or_default();
    fingerprint.add(cycles);

    // Every number but the fingerprint and the doors fits in the last byte of its field.
    let (start, keys) = (sketch.start(), (1 << keys) - 1);
    room[header::CYCLES_SIZE + 1] = cycles.len() as u8;
    room[header::VERSION] = VERSION;
    room[header::WIDTH] = WIDTH as u8;
    room[header::HEIGHT] = HEIGHT as u8;
    room[header::KEYS] = keys;
    room[header::EXPLORERS] = 1;
    room[header::PERIOD + 3] = period as u8;
    room[header::PAR + 3] = par.unwrap_or(0);
    room[header::FLAGS] = PROVED;
    let twin = State::NOWHERE;
    let explorers = [start.x, start.y, keys, true.into(), twin.x, twin.y];
    write(room, header::EXPLORER, &explorers);
    write(room, header::DOORS, &(doors as u16).to_be_bytes());
    write(room, header::FINGERPRINT, &fingerprint.0.to_be_bytes());
    size
}

/// Puts a sketch's cells in a frame, for a flood. Without `doors`, they are left out. Gives how
/// many there are.
pub fn lay_over(sketch: &Sketch, doors: bool, room: &mut RoomBytes) -> i32 {
    let mut count = 0;
    for (byte, &cell) in room[header::SIZE..].iter_mut().zip(sketch.cells()) {
        count += i32::from(is_door(cell));
        *byte = if is_door(cell) && !doors { FLOOR } else { cell };
    }
    count
}

/// The byte of a wall, which is shaped by the walls around it and by the outside of the map.
fn wall(sketch: &Sketch, cell: Cell) -> u8 {
    let neighbours = Shape::OFFSETS.iter().rev().fold(0, |bits, &(dx, dy)| {
        // A step off one side lands on the other side's outer wall, or nowhere.
        let index =
            (i32::from(cell.y) + i32::from(dy)) * WIDTH as i32 + i32::from(cell.x) + i32::from(dx);
        let neighbour = sketch.cells().get(index as usize);
        bits << 1 | u8::from(neighbour.is_none_or(|&drawn| drawn == SOLID))
    });
    CellByte::new(Tile::Wall, Shape::from_neighbours(neighbours).index()).0
}
