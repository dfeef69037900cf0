//! The fade between screens, and the flash and ring of a win.

use gfx::{Canvas, Ink, Pattern, Point, Rect};

/// The step of a [`fade`] at which nothing is left.
pub const FADE_STEPS: u32 = 4;

const FLASH_TICKS: u32 = 4;
const RING_TICKS: u32 = 16;
/// How long [`win`] lasts.
pub const WIN_TICKS: u32 = FLASH_TICKS + RING_TICKS;

const RING_THICKNESS: i32 = 3;
/// The ring grows by a pixel a tick, to the width of a stencil.
const MAX_RADIUS: usize = RING_TICKS as usize;

/// Dithers the canvas to white: not at all at step 0, and wholly at [`FADE_STEPS`].
pub fn fade(canvas: &mut Canvas, step: u32) {
    let pattern = Pattern::dither(step * (16 / FADE_STEPS));
    canvas.fill_pattern(Rect::SCREEN, pattern, Ink::Light);
}

/// Draws a win, `tick` ticks after it: one flash if they are allowed, then a growing ring.
pub fn win(canvas: &mut Canvas, centre: Point, tick: u32, flashes: bool) {
    match tick {
        0..FLASH_TICKS if flashes => canvas.fill(Rect::SCREEN, Ink::Invert),
        FLASH_TICKS..WIN_TICKS => ring(canvas, centre, (tick - FLASH_TICKS + 1) as i32),
        _ => {}
    }
}

/// Inverts a ring around the top left corner of the pixel `centre`.
fn ring(canvas: &mut Canvas, centre: Point, radius: i32) {
    const HALF: i32 = MAX_RADIUS as i32;
    let span = |half_width: i32| {
        u32::MAX >> (HALF - half_width) ^ u32::MAX >> 1 >> (HALF - 1 + half_width)
    };
    let mut rows = [0; 2 * MAX_RADIUS];
    let mut outer = Circle::new(radius);
    let mut inner = Circle::new((radius - RING_THICKNESS).max(0));
    for y in 0..MAX_RADIUS {
        let bits = span(outer.next_row()) ^ span(inner.next_row());
        (rows[MAX_RADIUS + y], rows[MAX_RADIUS - 1 - y]) = (bits, bits);
    }
    canvas.draw_bits(centre - Point::new(HALF, HALF), &rows, Ink::Invert);
}

/// A quarter of a disc, row by row from its centre, with no multiplication.
struct Circle {
    width: i32,
    y: i32,
    /// How far the row's last pixel is outside: `(width - ½)² + (y + ½)² - radius²`, rounded down.
    excess: i32,
}

impl Circle {
    fn new(radius: i32) -> Self {
        Self {
            width: radius,
            y: 0,
            excess: -radius,
        }
    }

    /// The width of the next row.
    fn next_row(&mut self) -> i32 {
        while self.excess >= 0 && self.width > 0 {
            self.width -= 1;
            self.excess -= 2 * self.width;
        }
        self.y += 1;
        self.excess += 2 * self.y;
        self.width
    }
}
