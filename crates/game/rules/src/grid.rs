//! Places and directions on a map.

/// A place on a map, counted from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(align(2))] // The calculator then moves and compares one in a single instruction.
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction. Left of 0 comes 255, which is outside every map.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.offset(dx, dy)
    }

    /// The cell `dx` to the right and `dy` down, wrapping as [`Cell::step`] does.
    #[inline]
    #[must_use]
    pub const fn offset(self, dx: i8, dy: i8) -> Self {
        Self::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }

    /// The larger of the two axes' distances, which is how sight is measured.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Whether one step leads from this cell to the other.
    pub fn touches(self, other: Self) -> bool {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y)) == 1
    }
}

/// One of the four ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Every direction, in the order of `direction as u8`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction whose number is the two low bits of `bits`.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 1)
    }

    /// What a step adds to a cell's column and row.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        const OFFSETS: &[(i8, i8); 4] = &[(0, -1), (0, 1), (-1, 0), (1, 0)];
        OFFSETS[self as usize]
    }
}
