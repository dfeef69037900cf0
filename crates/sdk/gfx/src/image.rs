//! Pictures of the whole screen.

use crate::{Canvas, Pixels, Rect};

/// An opaque 128x64 picture, laid out as the screen is.
pub struct Image(pub Pixels);

impl Canvas<'_> {
    /// Draws the part of `image` that is within the clip.
    pub fn draw_image(&mut self, image: &Image) {
        self.draw_pixels(&image.0);
    }

    /// The same for a screen's worth of pixels, such as another frame's.
    #[inline(never)]
    pub fn draw_pixels(&mut self, pixels: &Pixels) {
        if self.clip == Rect::SCREEN {
            *self.pixels = *pixels;
            return;
        }
        self.for_each_column(&Rect::SCREEN, &|column| {
            let (word, mask) = (column.word(), column.mask);
            let source = pixels.get(column.corner.y as usize..).unwrap_or_default();
            for (row, source) in column.rows.iter_mut().zip(source) {
                row[word] ^= (row[word] ^ source[word]) & mask;
            }
        });
    }
}
