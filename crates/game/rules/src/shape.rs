//! Auto-tiling: which of 47 pictures a wall or a plateau shows, given its eight neighbours.
//!
//! A corner neighbour changes the picture only when the two sides next to it are joined as well,
//! which leaves 47 of the 256 neighbourhoods.

/// One of the 47 shapes of a wall or a plateau.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub(crate) u8);

/// The neighbours of each shape, in increasing order.
const NEIGHBOURS: [u8; Shape::COUNT as usize] = {
    let mut table = [0; Shape::COUNT as usize];
    let (mut neighbours, mut found) = (0, 0);
    while neighbours <= u8::MAX as usize {
        if without_lone_corners(neighbours as u8) == neighbours as u8 {
            table[found] = neighbours as u8;
            found += 1;
        }
        neighbours += 1;
    }
    table
};

const fn without_lone_corners(neighbours: u8) -> u8 {
    const SIDES: u8 = Shape::N | Shape::E | Shape::S | Shape::W;
    neighbours & (SIDES | neighbours.rotate_left(1) & neighbours.rotate_right(1))
}

impl Shape {
    /// How many shapes there are.
    pub const COUNT: u8 = 47;
    /// The neighbour above.
    pub const N: u8 = 1;
    /// The neighbour above and to the right.
    pub const NE: u8 = 2;
    /// The neighbour to the right.
    pub const E: u8 = 4;
    /// The neighbour below and to the right.
    pub const SE: u8 = 8;
    /// The neighbour below.
    pub const S: u8 = 16;
    /// The neighbour below and to the left.
    pub const SW: u8 = 32;
    /// The neighbour to the left.
    pub const W: u8 = 64;
    /// The neighbour above and to the left.
    pub const NW: u8 = 128;
    /// Where each neighbour is, from bit 0 up.
    pub const OFFSETS: [(i8, i8); 8] = [
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
    ];

    /// The shape of a cell joined to these neighbours.
    pub fn from_neighbours(neighbours: u8) -> Self {
        let neighbours = without_lone_corners(neighbours);
        Self(NEIGHBOURS.partition_point(|&other| other < neighbours) as u8)
    }

    /// Every shape, in the order of [`Shape::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The shape's number: 0 stands alone and 46 is joined all round.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The neighbours that the shape is joined to. A corner comes only with both its sides.
    pub const fn neighbours(self) -> u8 {
        NEIGHBOURS[self.0 as usize]
    }
}
