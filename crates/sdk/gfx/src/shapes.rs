//! Rectangles, single pixels and stencils, in any ink.

use crate::frame::{Shift, WORD, bit_of, word_of};
use crate::{Canvas, HEIGHT, Ink, Pattern, Point, Rect, WIDTH};

impl Canvas<'_> {
    /// Turns every pixel of the clip light.
    pub fn clear(&mut self) {
        match self.pixels.get_mut(self.clip.rows()) {
            Some(rows) if self.clip.width() == WIDTH => rows.as_flattened_mut().fill(0),
            _ => self.fill(Rect::SCREEN, Ink::Light),
        }
    }

    /// Inks all of `area`.
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.fill_pattern(area, Pattern::SOLID, ink);
    }

    /// Inks the pixels of `area` that are set in `pattern`, and leaves the others.
    #[inline(never)]
    pub fn fill_pattern(&mut self, area: Rect, pattern: Pattern, ink: Ink) {
        // Rows a period apart take the same bits, so each set of them is one plain loop.
        let period = if pattern == Pattern::SOLID {
            1
        } else {
            Pattern::HEIGHT
        };
        self.for_each_column(&area, &|column| {
            let word = column.word();
            for phase in 0..period {
                let brush =
                    ink.within(column.mask & pattern.word(column.corner.y as usize + phase));
                let mut y = phase;
                while let Some(row) = column.rows.get_mut(y) {
                    brush.paint(&mut row[word], u32::MAX);
                    y += period;
                }
            }
        });
    }

    /// Inks the outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, ink: Ink) {
        let inside = area.inset(1);
        if inside.is_empty() {
            return self.fill(area, ink);
        }
        for y in [area.top, inside.bottom] {
            self.fill(Rect::new(area.left, y, area.width(), 1), ink);
        }
        for x in [area.left, inside.right] {
            self.fill(Rect::new(x, inside.top, 1, inside.height()), ink);
        }
    }

    /// Inks one pixel.
    pub fn plot(&mut self, point: Point, ink: Ink) {
        if self.clip.contains(point)
            && let Some(row) = self.pixels.get_mut(point.y as usize)
        {
            ink.within(bit_of(point.x))
                .paint(&mut row[word_of(point.x)], u32::MAX);
        }
    }

    /// Inks `length` pixels from `top` down, which for a few is far cheaper than a fill.
    #[inline(always)]
    pub fn streak(&mut self, top: Point, length: i32, ink: Ink) {
        if (self.clip.left..self.clip.right).contains(&top.x) {
            let (word, brush) = (word_of(top.x), ink.within(bit_of(top.x)));
            for y in top.y.max(self.clip.top)..self.clip.bottom.min(top.y + length) {
                brush.paint(
                    &mut self.pixels[y as usize % HEIGHT as usize][word],
                    u32::MAX,
                );
            }
        }
    }

    /// Inks the pixels that are set in a stencil 32 pixels wide, the top bit leftmost.
    #[inline(never)]
    pub fn draw_bits(&mut self, at: Point, rows: &[u32], ink: Ink) {
        self.for_each_column(&Rect::new(at.x, at.y, WORD, rows.len() as i32), &|column| {
            let hidden = column.corner - at;
            let (word, brush, shift) = (
                column.word(),
                ink.within(column.mask),
                Shift::left(hidden.x),
            );
            let visible = rows.get(hidden.y as usize..).unwrap_or_default();
            for (row, &bits) in column.rows.iter_mut().zip(visible) {
                brush.paint(&mut row[word], shift.of(bits));
            }
        });
    }
}
