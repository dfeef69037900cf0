//! embedded-graphics' `DrawTarget`, so that its fonts, its shapes and the crates built on it draw
//! on a frame or a canvas. `BinaryColor::On` is dark.

use core::convert::Infallible;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::{self, Dimensions, OriginDimensions, Size};
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::primitives::Rectangle;

use crate::{Canvas, Frame, HEIGHT, Ink, Point, Rect, WIDTH};

impl From<BinaryColor> for Ink {
    fn from(colour: BinaryColor) -> Self {
        match colour {
            BinaryColor::On => Self::Dark,
            BinaryColor::Off => Self::Light,
        }
    }
}

impl From<geometry::Point> for Point {
    fn from(point: geometry::Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl From<Point> for geometry::Point {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        let [width, height] = [self.clip.width(), self.clip.height()].map(|it| it.max(0) as u32);
        Rectangle::new(self.clip.top_left().into(), Size::new(width, height))
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, colour) in pixels {
            self.plot(point.into(), colour.into());
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: BinaryColor) -> Result<(), Infallible> {
        let area = Rect {
            left: area.top_left.x,
            top: area.top_left.y,
            right: area.top_left.x.saturating_add_unsigned(area.size.width),
            bottom: area.top_left.y.saturating_add_unsigned(area.size.height),
        };
        self.fill(area, colour.into());
        Ok(())
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Frame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        self.canvas().draw_iter(pixels)
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: BinaryColor) -> Result<(), Infallible> {
        self.canvas().fill_solid(area, colour)
    }
}
