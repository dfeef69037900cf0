//! Text in its place: lines, paragraphs and headings.

use gfx::{Canvas, FONT, Font, Ink, Point, Rect, WIDTH};

/// From one line of a menu or a paragraph to the next.
pub const LINE: i32 = Font::HEIGHT + 1;

/// Draws dark text from `x`.
pub fn left_aligned(canvas: &mut Canvas, text: &[u8], x: i32, y: i32) {
    debug_assert!(x >= 0 && x + FONT.width(text) <= WIDTH, "cut off: {text:?}");
    debug_assert!(y + Font::HEIGHT <= gfx::HEIGHT, "cut off: {text:?}");
    // Inverting draws dark on light, and light on a heading.
    canvas.draw_text(&FONT, text, Point::new(x, y), Ink::Invert);
}

/// Draws text with its middle at `x`.
pub fn centred(canvas: &mut Canvas, text: &[u8], x: i32, y: i32) {
    left_aligned(canvas, text, x - ((FONT.width(text) + 1) >> 1), y);
}

/// Draws a paragraph in the middle of the screen's width, `pitch` pixels to a line.
pub fn draw_lines(canvas: &mut Canvas, text: &[u8], mut y: i32, pitch: i32) {
    for line in text.split(|&byte| byte == b'\n') {
        centred(canvas, line, WIDTH / 2, y);
        y += pitch;
    }
}

/// Draws the dark bar at the top of a menu.
pub fn draw_heading(canvas: &mut Canvas, text: &[u8]) {
    canvas.fill(Rect::new(0, 0, WIDTH, LINE), Ink::Dark);
    centred(canvas, text, WIDTH / 2, 0);
}

/// Inverts a box with rounded corners.
pub fn highlight(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Ink::Invert);
    for x in [area.left, area.right - 1] {
        for y in [area.top, area.bottom - 1] {
            canvas.plot(Point::new(x, y), Ink::Invert);
        }
    }
}
