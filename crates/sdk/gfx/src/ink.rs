//! What drawing does to a pixel, and the patterns that choose which pixels.

/// What happens to the pixels that are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// They turn dark.
    Dark,
    /// They turn light.
    Light,
    /// Each turns to its opposite.
    Invert,
}

impl Ink {
    /// This ink, limited to the bits of a word that are in `mask`.
    pub(crate) fn within(self, mask: u32) -> Brush {
        Brush {
            darken: if self == Self::Invert { 0 } else { mask },
            flip: if self == Self::Dark { 0 } else { mask },
        }
    }
}

/// An ink and a clip as two masks, so that one loop with no branch serves every ink.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    darken: u32,
    flip: u32,
}

impl Brush {
    /// Inks the pixels of `word` that are set in `bits`.
    #[inline(always)]
    pub fn paint(self, word: &mut u32, bits: u32) {
        *word = (*word | bits & self.darken) ^ bits & self.flip;
    }
}

/// Eight pixels by four, repeated over the screen from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(
    /// A byte for each row, the first in the low byte.
    u32,
);

impl Pattern {
    pub(crate) const HEIGHT: usize = 4;

    /// Every pixel.
    pub const SOLID: Self = Self(u32::MAX);
    /// Every other pixel.
    pub const CHECKER: Self = Self::dither(8);

    /// The pattern with these rows, the top bit leftmost.
    pub const fn new(rows: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(rows))
    }

    /// An even spread of `sixteenths` pixels in 16, which includes those of every lighter dither.
    pub const fn dither(sixteenths: u32) -> Self {
        /// The cells of a 4x4 Bayer matrix in their order, each as `8 * row + pixels from the right`.
        const BAYER: [u8; 16] = [3, 17, 1, 19, 10, 24, 8, 26, 2, 16, 0, 18, 11, 25, 9, 27];
        let mut bits = 0;
        let mut index = 0;
        while index < sixteenths as usize && index < BAYER.len() {
            bits |= 0x11 << BAYER[index];
            index += 1;
        }
        Self(bits)
    }

    /// The pattern across one word of the screen's row `y`.
    pub(crate) fn word(self, y: usize) -> u32 {
        (self.0 >> (y % Self::HEIGHT * 8) & 0xFF) * 0x0101_0101
    }
}
