//! A patch of 16 by 8 cells, so that a room is one patch and a set of its cells is one number.

use rules::{Cell, CellByte, Direction, Level, limits};

const WIDTH: u8 = 16;
const HEIGHT: u8 = 8;
const ACROSS: u8 = (limits::SIDE / WIDTH as usize) as u8;

const TOP_ROW: u128 = (1 << WIDTH) - 1;
const LEFT_COLUMN: u128 = u128::MAX / TOP_ROW;
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (WIDTH - 1);
const TO_BOTTOM_ROW: u8 = WIDTH * (HEIGHT - 1);

/// The cells that touch another patch.
pub const RIM: Cells = TOP_ROW | TOP_ROW << TO_BOTTOM_ROW | LEFT_COLUMN | RIGHT_COLUMN;

/// Some of one patch's cells, one a bit, in reading order.
pub type Cells = u128;

/// A patch of the map, numbered in reading order as on the largest map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Patch(pub u8);

impl Patch {
    /// The patch that a cell of the map is in, and the cell's bit.
    pub fn of(cell: Cell) -> (Self, Cells) {
        let patch = Self(cell.y / HEIGHT * ACROSS + cell.x / WIDTH);
        (patch, 1 << (cell.y % HEIGHT * WIDTH + cell.x % WIDTH))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The first of some cells, of which there must be one.
    pub fn first(self, cells: Cells) -> Cell {
        let bit = cells.trailing_zeros() as u8;
        Cell::new(
            self.0 % ACROSS * WIDTH + bit % WIDTH,
            self.0 / ACROSS * HEIGHT + bit / WIDTH,
        )
    }

    /// Calls `visit` on each of the patch's cells that is on the map, with its byte and its bit.
    #[inline]
    pub fn for_each_cell(self, level: &Level, mut visit: impl FnMut(Cell, CellByte, Cells)) {
        let corner = self.first(1);
        for dy in 0..HEIGHT {
            let y = corner.y + dy;
            let row = level.row(y).get(corner.x.into()..).unwrap_or_default();
            let mut bit = 1 << (dy * WIDTH);
            for (x, &byte) in (corner.x..corner.x + WIDTH).zip(row) {
                visit(Cell::new(x, y), CellByte(byte), bit);
                bit <<= 1;
            }
        }
    }

    /// The patch on one side of this one, which may be outside the map.
    pub fn beside(self, side: Direction) -> Option<Self> {
        let column = self.0 % ACROSS;
        let patch = match side {
            Direction::Up => self.0.checked_sub(ACROSS),
            Direction::Down => Some(self.0 + ACROSS),
            Direction::Left => (column > 0).then(|| self.0 - 1),
            Direction::Right => (column < ACROSS - 1).then_some(self.0 + 1),
        };
        patch.map(Self)
    }
}

/// The cells of the same patch that touch these.
pub fn touching(cells: Cells) -> Cells {
    cells >> WIDTH | cells << WIDTH | (cells & !LEFT_COLUMN) >> 1 | (cells & !RIGHT_COLUMN) << 1
}

/// The cells of the patch on one side that touch these.
pub fn touching_across(cells: Cells, side: Direction) -> Cells {
    match side {
        Direction::Up => cells << TO_BOTTOM_ROW,
        Direction::Down => cells >> TO_BOTTOM_ROW,
        Direction::Left => (cells & LEFT_COLUMN) << (WIDTH - 1),
        Direction::Right => (cells & RIGHT_COLUMN) >> (WIDTH - 1),
    }
}
