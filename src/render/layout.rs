//! Where the map is on the screen: a room is centred, and a larger map scrolls beside the panel.

use gfx::{HEIGHT, Point, Rect, WIDTH};

use crate::simulation::{CELL, World};

/// What the panel and the F keys' icons leave. Its width is three words, the fastest to draw.
pub const BESIDE_THE_PANEL: Rect = Rect::new(0, 0, 96, 56);

/// The part of the screen that shows the map. Its top left is always the screen's.
pub fn viewport(world: &World) -> Rect {
    if world.stage().is_room {
        Rect::SCREEN
    } else {
        BESIDE_THE_PANEL
    }
}

/// The map's pixel at the top left of the screen, with the camera on the square at `focus`.
pub fn corner(world: &World, focus: Point) -> Point {
    let stage = world.stage();
    let along = |focus: i32, size: i32, view: i32| match size - view {
        spare @ 1.. => (focus + ((CELL - view) >> 1)).min(spare).max(0),
        spare => spare >> 1,
    };
    if stage.is_room {
        return Point::new((stage.size.x - WIDTH) >> 1, (stage.size.y - HEIGHT) >> 1);
    }
    Point::new(
        along(focus.x, stage.size.x, BESIDE_THE_PANEL.right),
        along(focus.y, stage.size.y, BESIDE_THE_PANEL.bottom),
    )
}

/// The column or the row that holds a pixel of the map, or of up to 100 cells around it.
pub fn cell_at(pixel: i32) -> i32 {
    const MARGIN: i32 = 100;
    // A multiplication, as the SH3 cannot divide. It is exact below 16,384.
    const TENTH: u32 = (1 << 16) / CELL as u32 + 1;
    (((pixel + MARGIN * CELL) as u32).wrapping_mul(TENTH) >> 16) as i32 - MARGIN
}

/// The middle of the active explorer, on the screen.
pub fn explorer_on_screen(world: &World) -> Point {
    let middle = Point::new(CELL / 2, CELL / 2);
    world.scene().explorer().position() + middle - corner(world, world.focus())
}
