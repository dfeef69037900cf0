//! The point of the map that the player looks at: the explorer, or a cursor while looking around.

use gfx::Point;
use rules::Cell;

use super::unit::PACE;

pub struct Camera {
    /// The top left pixel of the square in the middle of the view.
    pub focus: Point,
    /// What the camera follows while the player looks around.
    pub cursor: Option<Cell>,
}

impl Camera {
    pub const fn on(focus: Point) -> Self {
        Self {
            focus,
            cursor: None,
        }
    }

    /// Moves for one tick toward a target, and says whether it moved.
    pub fn follow(&mut self, target: Point) -> bool {
        let before = self.focus;
        self.focus = Point::new(glide(before.x, target.x), glide(before.y, target.y));
        self.focus != before
    }
}

/// Keeps up with a walk exactly, and covers a quarter of any longer way besides.
fn glide(from: i32, to: i32) -> i32 {
    if from == to {
        return to;
    }
    let limit = i32::from(PACE) + (from.abs_diff(to) / 4) as i32;
    to.max(from - limit).min(from + limit)
}
