//! The full-screen map with its cursor, and the pages of door cycles.
//!
//! A large map has a page to itself. A room's is small, and stands beside the cycles.

use gfx::{Canvas, Ink, Point, WIDTH};

use super::chart::{BESIDE_THE_CYCLES, Chart, cursor_cell};
use super::cycles;
use crate::simulation::World;

const CYCLES_A_PAGE: i32 = 6;

/// One of the pages, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapPage(i32);

impl MapPage {
    /// The next page, if there is one.
    pub fn next(self, world: &World) -> Option<Self> {
        let next = Self(self.0 + 1);
        (next.first_cycle(world) < world.level().doors().0.count_ones() as i32).then_some(next)
    }

    /// How far an arrow should move the cursor: about four pixels.
    pub fn cells_per_step(world: &World) -> u8 {
        4 >> (Chart::of(world).zoom >> 1)
    }

    /// Draws the page on a white canvas.
    pub fn draw(self, canvas: &mut Canvas, world: &World) {
        const CROSS: [u32; 11] = {
            let (bar, arms) = (1 << 26, 0b111_1000_1111 << 21);
            [bar, bar, bar, bar, 0, arms, 0, bar, bar, bar, bar]
        };
        let (chart, mut right) = (Chart::of(world), WIDTH);
        if self.0 == 0 || world.stage().is_room {
            chart.draw(canvas, world);
            right = BESIDE_THE_CYCLES.left;
        }
        let Ok(first) = usize::try_from(self.first_cycle(world)) else {
            let at = chart.around(cursor_cell(world), 1) - Point::new(5, 5);
            return canvas.draw_bits(at, &CROSS, Ink::Invert);
        };
        let doors = world.level().doors().iter().skip(first);
        for (door, line) in doors.zip(0..CYCLES_A_PAGE) {
            cycles::draw(canvas, world, door, 2 + line * cycles::HEIGHT, right);
        }
    }

    /// Which of the level's letters comes first on this page; negative on the large map's.
    fn first_cycle(self, world: &World) -> i32 {
        (self.0 - i32::from(!world.stage().is_room)) * CYCLES_A_PAGE
    }
}
