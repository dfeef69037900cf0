//! What an explorer or a lamp shows through the fog.
//!
//! On low ground, 32 rays leave the middle of the explorer's cell in each quarter of the view,
//! and walls and plateaus stop them. The rays that cross each cell are a constant bit mask, so a
//! cell costs a few instructions. Doors hide nothing, so sight depends only on where one stands.

use core::ops::Range;

use crate::{Cell, CellByte, Level, State, limits};

const RADIUS: usize = limits::SIGHT as usize;
/// How much further one sees from high ground.
const HIGH_GROUND_BONUS: u8 = 3;

/// The rays that cross the cell `[dy][dx]` of a quarter. The first 16 have the slopes 1/32, 3/32
/// and so on, and the others mirror them. None meets a corner, so none slips between two walls.
const RAYS: [[u32; RADIUS + 1]; RADIUS + 1] = {
    const fn shallow_rays(dx: i32, dy: i32) -> u32 {
        let (mut rays, mut ray) = (0, 0);
        while ray < 16 {
            let rise = 2 * ray + 1;
            if rise * (2 * dx + 1) > 32 * (2 * dy - 1) && rise * (2 * dx - 1) < 32 * (2 * dy + 1) {
                rays |= 1 << ray;
            }
            ray += 1;
        }
        rays
    }
    let mut table = [[0; RADIUS + 1]; RADIUS + 1];
    let mut index = 0;
    while index < (RADIUS + 1) * (RADIUS + 1) {
        let (dx, dy) = (index % (RADIUS + 1), index / (RADIUS + 1));
        table[dy][dx] =
            shallow_rays(dx as i32, dy as i32) | shallow_rays(dy as i32, dx as i32) << 16;
        index += 1;
    }
    table
};

/// The cells seen from one place, within the 17x17 square around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The middle of the square.
    pub centre: Cell,
    /// Bit `i` of row `j` is the cell `(centre.x - 8 + i, centre.y - 8 + j)`. No cell outside the
    /// map is set.
    pub rows: [u32; Self::SIDE],
}

impl Sight {
    /// The side of the square, in cells.
    pub const SIDE: usize = 2 * RADIUS + 1;
    /// How far a lit lamp lifts the fog, over walls too.
    pub const LAMP_RADIUS: u8 = 3;
    /// Nothing in sight.
    pub const NONE: Self = Self {
        centre: Cell::new(0, 0),
        rows: [0; _],
    };

    /// What an explorer sees from a cell of a level with fog.
    pub fn of_explorer(level: &Level, centre: Cell) -> Self {
        if level.at(centre).is_high() {
            return Self::square(level, centre, level.fog() + HIGH_GROUND_BONUS);
        }
        let mut lines = [Line::default(); _];
        trace(level, centre, &mut lines);
        // The walls seen are those around the ground seen, which gives a room its corners.
        let rows = core::array::from_fn(|row| {
            let Line { ground, opaque } = lines[row + 1];
            let near = lines[row].ground | ground | lines[row + 2].ground;
            ground | (near | near << 1 | near >> 1) & opaque
        });
        Self { centre, rows }
    }

    /// What a lit lamp shows.
    pub fn of_lamp(level: &Level, lamp: Cell) -> Self {
        Self::square(level, lamp, Self::LAMP_RADIUS)
    }

    /// Whether a cell is in sight.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let offset = |at: u8, centre: u8| (usize::from(at) + RADIUS).wrapping_sub(centre.into());
        let (column, row) = (offset(cell.x, self.centre.x), offset(cell.y, self.centre.y));
        column < Self::SIDE
            && self
                .rows
                .get(row)
                .is_some_and(|bits| bits >> column & 1 != 0)
    }

    /// Every cell of the map within a radius.
    fn square(level: &Level, centre: Cell, radius: u8) -> Self {
        let radius = radius.min(limits::SIGHT);
        let mut sight = Self {
            centre,
            ..Self::NONE
        };
        let columns = bits_of(span(centre.x, level.width(), radius));
        sight.rows[span(centre.y, level.height(), radius)].fill(columns);
        sight
    }
}

/// The columns or the rows of the square around `at` that are within both a radius and the map.
fn span(at: u8, size: u8, radius: u8) -> Range<usize> {
    let (before, after) = (radius.min(at), (radius + 1).min(size.saturating_sub(at)));
    RADIUS - usize::from(before)..RADIUS + usize::from(after)
}

fn bits_of(columns: Range<usize>) -> u32 {
    (1 << columns.end) - (1 << columns.start)
}

/// The cells of a row of the square, one a bit.
#[derive(Clone, Copy, Default)]
struct Line {
    /// The ground that rays reach.
    ground: u32,
    opaque: u32,
}

impl Line {
    /// Notes the cell in a column, which stops the `live` rays that cross it if it is opaque.
    #[inline(always)]
    fn visit(&mut self, cells: &Cells, column: usize, rays: u32, live: &mut u32) {
        if CellByte(cells[column]).is_opaque() {
            self.opaque |= 1 << column;
            *live &= !rays;
        } else if *live & rays != 0 {
            self.ground |= 1 << column;
        }
    }
}

/// The bytes of a row of the square.
type Cells = [u8; Sight::SIDE];

/// Follows the rays up, then down. `lines` has an empty one above and below the square.
#[inline(never)]
#[cfg_attr(target_os = "none", optimize(speed))]
fn trace(level: &Level, centre: Cell, lines: &mut [Line; Sight::SIDE + 2]) {
    let radius = level.fog().min(limits::SIGHT);
    let columns = bits_of(span(centre.x, level.width(), radius));
    let (x, radius) = (usize::from(centre.x), usize::from(radius));
    let mut past_the_middle = [u32::MAX; 2];
    let mut padded = [0; _];
    let mut step = -1_isize;
    while step <= 1 {
        let mut live = past_the_middle;
        // The way up takes in the middle row.
        let first = usize::from(step > 0);
        for (distance, rays) in (first..).zip(&RAYS[first..radius + 1]) {
            let dy = step * distance as isize;
            let bytes = level.row(centre.y.wrapping_add_signed(dy as i8));
            let within = bytes.get(x.wrapping_sub(RADIUS)..);
            let cells = match within.and_then(<[u8]>::first_chunk) {
                Some(cells) => cells,
                None if x >= bytes.len() => break,
                None => pad(bytes, x, radius, &mut padded),
            };
            let Line { ground, opaque } = scan(cells, radius, rays, &mut live);
            lines[(RADIUS + 1).wrapping_add_signed(dy)] = Line {
                ground: ground & columns,
                opaque: opaque & columns,
            };
            if distance == 0 {
                past_the_middle = live;
            }
            // No ray gets past a row without crossing some of its ground.
            if ground & columns == 0 {
                break;
            }
        }
        step += 2;
    }
}

/// The cells around column `x`, near the map's edge. What pads them does not matter, as no ray
/// comes back from off the map.
#[inline(never)]
fn pad<'a>(bytes: &[u8], x: usize, radius: usize, padded: &'a mut Cells) -> &'a Cells {
    let part = &bytes[x.saturating_sub(radius)..bytes.len().min(x + radius + 1)];
    padded[RADIUS - radius.min(x)..][..part.len()].copy_from_slice(part);
    padded
}

/// Goes along a row from its middle to each side.
#[inline(never)]
#[cfg_attr(target_os = "none", optimize(speed))]
fn scan(cells: &Cells, radius: usize, rays: &[u32; RADIUS + 1], live: &mut [u32; 2]) -> Line {
    let ([mut left, mut right], mut line) = (*live, Line::default());
    // As a loop, it takes twice as long.
    macro_rules! unroll {
        ($($dx:literal)*) => {'row: {$(
            line.visit(cells, RADIUS - $dx, rays[$dx], &mut left);
            line.visit(cells, RADIUS + $dx, rays[$dx], &mut right);
            if radius == $dx {
                break 'row;
            }
        )*}};
    }
    unroll!(0 1 2 3 4 5 6 7 8);
    *live = [left, right];
    line
}

impl State {
    /// The lamps that are switched on and have power.
    pub fn lit_lamps(&self, level: &Level) -> impl Iterator<Item = Cell> {
        level
            .lamps()
            .filter(move |&lamp| self.is_working(level.at(lamp)))
    }
}
