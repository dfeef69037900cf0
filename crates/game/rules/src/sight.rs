//! What an explorer or a lamp shows through the fog.
//!
//! On low ground, 32 rays leave the middle of the explorer's cell in each quarter of the view,
//! and walls and plateaus stop them. The rays that cross each cell are a constant bit mask, so a
//! cell costs a few instructions. Doors hide nothing, so sight depends only on where one stands.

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
        let radius = usize::from(level.fog()).min(RADIUS);
        let mut sight = Self {
            centre,
            ..Self::NONE
        };
        let mut opaque = [0; Self::SIDE];
        let mut scan = |row: usize, live: &mut [u32; 2]| {
            let bytes = level.row(centre.offset(0, row as i8 - RADIUS as i8).y);
            let rays = &RAYS[row.abs_diff(RADIUS)][..=radius];
            (sight.rows[row], opaque[row]) = scan_row(bytes, centre.x.into(), rays, live);
            sight.rows[row] != 0
        };
        let mut past_the_middle = [u32::MAX; 2];
        scan(RADIUS, &mut past_the_middle);
        for step in [-1, 1] {
            let (mut row, mut live) = (RADIUS, past_the_middle);
            for _ in 0..radius {
                row = row.wrapping_add_signed(step);
                // No ray gets past a row without crossing some of its ground.
                if !scan(row, &mut live) {
                    break;
                }
            }
        }
        // The walls seen are those around the ground seen, which gives a room its corners.
        let mut above = 0;
        for (row, &opaque) in opaque.iter().enumerate() {
            let ground = sight.rows[row];
            if opaque != 0 {
                let near = above | ground | sight.rows.get(row + 1).unwrap_or(&0);
                sight.rows[row] |= (near | near << 1 | near >> 1) & opaque;
            }
            above = ground;
        }
        sight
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
        let span = |at: u8, size: u8| {
            let (before, after) = (radius.min(at), (radius + 1).min(size.saturating_sub(at)));
            RADIUS - usize::from(before)..RADIUS + usize::from(after)
        };
        let (columns, rows) = (
            span(centre.x, level.width()),
            span(centre.y, level.height()),
        );
        let mut sight = Self {
            centre,
            ..Self::NONE
        };
        sight.rows[rows].fill((1 << columns.end) - (1 << columns.start));
        sight
    }
}

/// [`scan`] to each side of column `x`. Inlined, its loops would not stay in registers.
#[inline(never)]
#[cfg_attr(target_os = "none", optimize(speed))]
fn scan_row(bytes: &[u8], x: usize, rays: &[u32], live: &mut [u32; 2]) -> (u32, u32) {
    let (Some(left), Some(right)) = (bytes.get(..=x), bytes.get(x..)) else {
        return (0, 0);
    };
    let count = left.len().min(rays.len());
    let left = &left[left.len() - count..];
    let left = scan(
        count,
        |dx| left[count - 1 - dx],
        rays,
        &mut live[0],
        |bit| bit >> 1,
    );
    let right = scan(
        right.len().min(rays.len()),
        |dx| right[dx],
        rays,
        &mut live[1],
        |bit| bit << 1,
    );
    (left.0 | right.0, left.1 | right.1)
}

/// Goes along half a row from the middle column, stopping the `live` rays that meet something
/// opaque. Gives the bits of the ground that rays reach, and those of the opaque cells.
#[inline]
fn scan(
    count: usize,
    byte_at: impl Fn(usize) -> u8,
    rays: &[u32],
    live: &mut u32,
    outward: impl Fn(u32) -> u32,
) -> (u32, u32) {
    let (mut ground, mut opaque, mut bit) = (0, 0, 1 << RADIUS);
    let mut alive = *live;
    for (dx, &rays) in rays[..count].iter().enumerate() {
        if CellByte(byte_at(dx)).is_opaque() {
            opaque |= bit;
            alive &= !rays;
        } else if alive & rays != 0 {
            ground |= bit;
        }
        bit = outward(bit);
    }
    *live = alive;
    (ground, opaque)
}

impl State {
    /// The lamps that are switched on and have power.
    pub fn lit_lamps(&self, level: &Level) -> impl Iterator<Item = Cell> {
        level
            .lamps()
            .filter(move |&lamp| self.is_working(level.at(lamp)))
    }
}
