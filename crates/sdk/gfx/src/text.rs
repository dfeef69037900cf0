//! Text in a proportional bitmap font.

use core::slice::Iter;

use crate::frame::WORD;
use crate::{Canvas, Ink, Point};

const ROWS: usize = Font::HEIGHT as usize;

/// The picture of one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// From the top, the rightmost pixel in bit 0. Signed for the reason that a
    /// [`SpriteRow`](crate::SpriteRow) is.
    pub rows: [i8; ROWS],
    /// Its width and the gap before it, at most 8 pixels.
    pub advance: i8,
}

impl Glyph {
    pub(crate) const BLANK: Self = Self {
        rows: [0; ROWS],
        advance: 0,
    };
}

/// The glyphs of the bytes from [`Font::FIRST`] on. Other bytes are skipped.
pub struct Font<'a>(pub &'a [Glyph]);

impl Font<'_> {
    /// The height of a line in pixels, from the accents to the descenders.
    pub const HEIGHT: i32 = 8;
    /// The pixels between two glyphs.
    pub const GAP: i32 = 1;
    /// The byte of the first glyph.
    pub const FIRST: u8 = b' ';

    /// The width of `text` in pixels, with no gap before or after it.
    pub fn width(&self, text: &[u8]) -> i32 {
        let glyphs = text.iter().filter_map(|&byte| self.glyph(byte));
        let advance: i32 = glyphs.map(|glyph| i32::from(glyph.advance)).sum();
        (advance - Self::GAP).max(0)
    }

    fn glyph(&self, byte: u8) -> Option<&Glyph> {
        self.0
            .get(usize::from(byte).wrapping_sub(Self::FIRST.into()))
    }

    /// Pushes glyphs from `text` into `run` from the right until `room` pixels are filled, and
    /// returns the room that whole glyphs leave. A glyph that is cut stays in `text`: in the next
    /// word, what was already drawn of it falls off the left end.
    #[inline(never)]
    fn fill_run(&self, text: &mut Iter<u8>, run: &mut [u32; ROWS], mut room: i32) -> i32 {
        let mut bits = [0; ROWS];
        let mut rest = text.clone();
        let cut = loop {
            let Some(&byte) = rest.clone().next() else {
                break &Glyph::BLANK;
            };
            if let Some(glyph) = self.glyph(byte) {
                let advance = i32::from(glyph.advance);
                if advance > room {
                    break glyph;
                }
                room -= advance;
                unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7] {
                    bits[y] = bits[y] << advance | glyph.rows[y] as u32;
                });
            }
            rest.next();
        };
        let hidden = (i32::from(cut.advance) - room) & (WORD - 1);
        unroll!(y in [0, 1, 2, 3, 4, 5, 6, 7] {
            run[y] = bits[y] << room | cut.rows[y] as u32 >> hidden;
        });
        *text = rest;
        room
    }
}

impl Canvas<'_> {
    /// Draws a line of `text` with its top left at `at`, and returns the x at which it would go on.
    #[inline(never)]
    pub fn draw_text(&mut self, font: &Font, text: &[u8], at: Point, ink: Ink) -> i32 {
        // Runs end where the screen's words do, so that each word is touched once.
        let mut room = (Font::GAP - at.x) & (WORD - 1);
        let mut left = at.x - Font::GAP + room - WORD;
        let (mut rest, mut run) = (text.iter(), [0; ROWS]);
        loop {
            room = font.fill_run(&mut rest, &mut run, room) + WORD;
            self.draw_bits(Point::new(left, at.y), &run, ink);
            left += WORD;
            if rest.as_slice().is_empty() {
                return left + WORD - room + Font::GAP;
            }
        }
    }
}
