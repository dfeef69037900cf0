//! Drawing for the OS, on its VRAM or straight on the LCD. Whatever is off the screen is dropped.

use std::ops::RangeInclusive;

use embedded_graphics::prelude::{Point, PointsIter};
use embedded_graphics::primitives::Line;

use super::call::{Answer, Call};
use crate::layout::OS_VARIABLES;
use crate::{Reading, Screen};

/// Ends further than this from the screen are nonsense, and would take long to reach.
const FARTHEST: i32 = 1_000;

/// What drawing does to a pixel.
#[derive(Clone, Copy)]
pub enum Ink {
    None,
    Light,
    Dark,
    Invert,
}

impl Ink {
    pub fn solid(dark: bool) -> Self {
        if dark { Self::Dark } else { Self::Light }
    }
}

/// A rectangle, by its first and last columns and rows.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const SCREEN: Self = Self::sized(0, 0, Screen::WIDTH as i32, Screen::HEIGHT as i32);

    pub const fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        let right = left.saturating_add(width).saturating_sub(1);
        Self {
            left,
            top,
            right,
            bottom: top.saturating_add(height).saturating_sub(1),
        }
    }

    /// From two opposite corners, in any order.
    pub fn between([x1, y1, x2, y2]: [i32; 4]) -> Self {
        Self {
            left: x1.min(x2),
            top: y1.min(y2),
            right: x1.max(x2),
            bottom: y1.max(y2),
        }
    }

    pub fn visible_columns(self) -> RangeInclusive<i32> {
        self.left.max(0)..=self.right.min(Self::SCREEN.right)
    }

    pub fn visible_rows(self) -> RangeInclusive<i32> {
        self.top.max(0)..=self.bottom.min(Self::SCREEN.bottom)
    }
}

/// The bytes of a screen, to draw on.
pub struct Canvas<'a>(pub &'a mut [u8]);

impl Canvas<'_> {
    pub fn plot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some((index, bit)) = Screen::locate(x as usize, y as usize) {
            match ink {
                Ink::None => {}
                Ink::Light => self.0[index] &= !bit,
                Ink::Dark => self.0[index] |= bit,
                Ink::Invert => self.0[index] ^= bit,
            }
        }
    }

    /// Draws each pixel of `area` with the ink for its place in the area.
    pub fn stamp(&mut self, area: Area, ink: impl Fn(u32, u32) -> Ink) {
        for y in area.visible_rows() {
            for x in area.visible_columns() {
                self.plot(x, y, ink(x.abs_diff(area.left), y.abs_diff(area.top)));
            }
        }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.stamp(area, |_, _| ink);
    }

    pub fn line(&mut self, ends: [i32; 4], ink: Ink) {
        let [x1, y1, x2, y2] = ends.map(|coordinate| coordinate.clamp(-FARTHEST, FARTHEST));
        for point in Line::new(Point::new(x1, y1), Point::new(x2, y2)).points() {
            self.plot(point.x, point.y, ink);
        }
    }

    pub fn outline(
        &mut self,
        Area {
            left,
            top,
            right,
            bottom,
        }: Area,
    ) {
        for (x, y) in [(left, top), (right, bottom)] {
            self.line([left, y, right, y], Ink::Dark);
            self.line([x, top, x, bottom], Ink::Dark);
        }
    }
}

/// Where a call draws. Casio calls the LCD "DD".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Vram,
    Lcd,
    Both,
}

impl Call<'_> {
    pub(super) fn vram_address(&self) -> u32 {
        OS_VARIABLES.start
            + if self.has(Reading::UnalignedVram) {
                0x98d
            } else {
                0x990
            }
    }

    pub(super) fn vram_mut(&mut self) -> &mut [u8] {
        let address = self.vram_address();
        self.bus
            .memory
            .slice_mut(address, Screen::BYTES as u32)
            .expect("VRAM is mapped")
    }

    pub(super) fn vram(&mut self) -> Screen {
        let mut screen = Screen::default();
        screen.0.copy_from_slice(self.vram_mut());
        screen
    }

    pub(super) fn show_vram(&mut self) {
        let screen = self.vram();
        self.bus.devices.lcd.show(screen);
    }

    pub(super) fn draw(&mut self, target: Target, paint: impl Fn(&mut Canvas)) -> Answer {
        if target != Target::Lcd {
            paint(&mut Canvas(self.vram_mut()));
        }
        if target != Target::Vram {
            paint(&mut Canvas(&mut self.bus.devices.lcd.ram.0));
            self.bus.devices.lcd.touch(self.bus.now);
        }
        Ok(0)
    }
}
