//! An explorer or a carrier between two turns: which way it faces, and how far it has walked.

use gfx::Point;
use rules::{Cell, Direction};

use super::animation::{Animation, Ticks};
use super::{CELL, corner_of};

/// The pixels that a unit walks in a tick.
pub const PACE: i8 = 2;
const STRIDE: Ticks = Ticks::from_ms(25);

/// What a unit's body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// Both feet are down.
    Standing,
    /// It is in the middle of a step.
    Striding,
    /// It nods, as it does now and then while it waits.
    Nodding,
}

/// An explorer or a carrier, as it is shown.
#[derive(Clone, Copy)]
pub struct Unit {
    /// Where the rules have it, which is where a walk ends.
    pub cell: Cell,
    /// The way it last stepped, or tried to.
    pub facing: Direction,
    /// Whether it is a carrier with oil.
    pub is_loaded: bool,
    /// Where it stood before the last action.
    pub(super) from: Cell,
    pub(super) walk: Animation,
    /// The door on `from`, which it held open while the others of that letter moved.
    pub(super) door_behind: Animation,
}

impl Unit {
    pub(super) const BLANK: Self = Self {
        cell: Cell::new(0, 0),
        facing: Direction::Up,
        is_loaded: false,
        from: Cell::new(0, 0),
        walk: Animation::STILL,
        door_behind: Animation::STILL,
    };

    /// The top left pixel of the square that it stands on.
    pub fn position(&self) -> Point {
        let (dx, dy) = self.walk.displacement;
        corner_of(self.cell) + Point::new(dx.into(), dy.into())
    }

    /// Where it is, and where it was before the last action.
    pub fn cells(&self) -> [Cell; 2] {
        [self.cell, self.from]
    }

    /// Ends any walk, then walks to a cell if that is one step away, and appears there if not.
    pub(super) fn go_to(&mut self, cell: Cell) {
        (self.from, self.cell) = (self.cell, cell);
        stand(&mut self.walk);
        for &way in &Direction::ALL {
            if self.from.step(way) == cell {
                let (dx, dy) = way.offset();
                self.facing = way;
                self.walk.displacement = (-dx * CELL as i8, -dy * CELL as i8);
                walk(&mut self.walk);
            }
        }
    }
}

fn stand(unit: &mut Animation) {
    unit.rest(Pose::Standing as u8);
}

fn walk(unit: &mut Animation) {
    let (dx, dy) = &mut unit.displacement;
    let left = if *dx == 0 { dy } else { dx };
    *left -= PACE * left.signum();
    match left.abs() {
        0 => unit.show(Pose::Standing as u8, STRIDE, stand),
        ..=PACE => unit.show(Pose::Standing as u8, STRIDE, walk),
        _ => unit.show(Pose::Striding as u8, STRIDE, walk),
    }
}
