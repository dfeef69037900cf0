//! Pictures of the whole screen.

use crate::frame::{WORD, word_of};
use crate::{Canvas, Pixels, Rect, WIDTH};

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
        let (clip, rows) = (self.clip, self.clip.top as usize..self.clip.bottom as usize);
        let (Some(to), Some(from)) = (self.pixels.get_mut(rows.clone()), pixels.get(rows)) else {
            return;
        };
        if clip.width() == WIDTH {
            return to.copy_from_slice(from);
        }
        // One whole column of words, such as a panel.
        if let (WORD, 0, (to, [])) = (
            clip.width(),
            clip.left & (WORD - 1),
            to.as_chunks_mut::<4>(),
        ) {
            let word = word_of(clip.left);
            for (to, from) in to.iter_mut().zip(from.as_chunks::<4>().0) {
                unroll!(y in [0, 1, 2, 3] { to[y][word] = from[y][word]; });
            }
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
