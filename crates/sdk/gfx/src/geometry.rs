//! Positions and areas in pixels, with x to the right and y down.

use core::ops::{Add, Range, Sub};

use crate::{HEIGHT, WIDTH};

/// A position or a displacement, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
}

impl Point {
    /// The top left corner.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point `x` pixels to the right and `y` down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An area in pixels. It is empty unless `left < right` and `top < bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// No pixel at all.
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// The area of this size whose top left pixel is (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            left: x,
            top: y,
            right: x + width,
            bottom: y + height,
        }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// The first pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// Whether the area has no pixel.
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether `point` is one of the area's pixels.
    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right && self.top <= point.y && point.y < self.bottom
    }

    /// The pixels that are in both areas.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest area that holds the pixels of both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            other
        } else if other.is_empty() {
            self
        } else {
            Self {
                left: self.left.min(other.left),
                top: self.top.min(other.top),
                right: self.right.max(other.right),
                bottom: self.bottom.max(other.bottom),
            }
        }
    }

    /// The area less a `margin` on each side. A negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    /// The screen's rows that the area covers.
    pub fn rows(self) -> Range<usize> {
        let visible = self.intersection(Self::SCREEN);
        if visible.is_empty() {
            0..0
        } else {
            visible.top as usize..visible.bottom as usize
        }
    }
}
