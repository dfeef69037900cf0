//! The OS's two sizes of text, drawn with public-domain X11 fonts in place of Casio's.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point, Size};

use super::canvas::{Area, Canvas, Ink};

/// A byte for each row, the top bit leftmost.
type Glyph = [u8; 8];

/// A fixed-width font of the ASCII characters.
pub struct Font {
    pub width: i32,
    pub height: i32,
    glyphs: LazyLock<[Glyph; 128]>,
}

/// 21 columns and 8 lines. As in Casio's font, the gap is on a glyph's left.
pub static NORMAL: Font = Font {
    width: 6,
    height: 8,
    glyphs: LazyLock::new(|| cut_out(&ascii::FONT_6X10, Point::new(-1, 1))),
};
pub static MINI: Font = Font {
    width: 4,
    height: 6,
    glyphs: LazyLock::new(|| cut_out(&ascii::FONT_4X6, Point::zero())),
};

/// The glyphs of `font`, each from the point `origin` of its cell.
fn cut_out(font: &MonoFont, origin: Point) -> [Glyph; 128] {
    let Size { width, height } = font.character_size;
    let per_row = font.image.size().width / width;
    std::array::from_fn(|character| {
        let index = font.glyph_mapping.index(char::from(character as u8)) as u32;
        let corner = Point::zero() + Size::new(index % per_row * width, index / per_row * height);
        std::array::from_fn(|y| {
            let is_stroke = |x: &i32| {
                let point = origin + Point::new(*x, y as i32);
                point.x >= 0 && font.image.pixel(corner + point) == Some(BinaryColor::On)
            };
            (0..width as i32).filter(is_stroke).map(|x| 0x80 >> x).sum()
        })
    })
}

/// The inks for a glyph's background and for its strokes.
pub type Inks = [Ink; 2];
pub const PLAIN: Inks = [Ink::Light, Ink::Dark];
pub const REVERSED: Inks = [Ink::Dark, Ink::Light];

/// Whether `byte` is the first of a two-byte character.
pub fn is_lead(byte: u8) -> bool {
    matches!(byte, 0x7f | 0xe5..=0xe7 | 0xf7 | 0xf9)
}

/// The codes of the characters in `text`.
pub fn characters(text: &[u8]) -> impl Iterator<Item = u16> {
    let mut bytes = text.iter().copied();
    std::iter::from_fn(move || match bytes.next()? {
        lead if is_lead(lead) => Some(u16::from_be_bytes([lead, bytes.next()?])),
        byte => Some(byte.into()),
    })
}

/// The nearest thing in ASCII to one of Casio's characters.
fn to_ascii(code: u16) -> char {
    match code {
        0x20..0x7f => char::from(code as u8),
        0x89 => '+',
        0x87 | 0x99 => '-',
        0xa9 => 'x',
        0xb9 => '/',
        0x0f => 'E',
        0xe690 | 0xe69a => '<',
        0x0e | 0xe691 | 0xe69b => '>',
        0xa8 | 0xe692 | 0xe69c => '^',
        0xe693 | 0xe69d => 'v',
        _ => '?',
    }
}

impl Font {
    fn glyph(&self, code: u16) -> Glyph {
        self.glyphs[to_ascii(code) as usize]
    }

    /// Draws characters from (`x`, `y`) rightwards.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        x: i32,
        y: i32,
        codes: impl Iterator<Item = u16>,
        inks: Inks,
    ) {
        let lefts = (x..=Area::SCREEN.right).step_by(self.width as usize);
        for (left, glyph) in lefts.zip(codes.map(|code| self.glyph(code))) {
            let cell = Area::sized(left, y, self.width, self.height);
            canvas.stamp(cell, |x, y| {
                inks[usize::from(glyph[y as usize] >> (7 - x) & 1)]
            });
        }
    }
}

/// A glyph as the OS stores it.
pub fn glyph(code: u8) -> Glyph {
    NORMAL.glyph(code.into())
}

/// A small glyph as the OS stores it: a nibble for each row.
pub fn mini_glyph(code: u8) -> [u8; 3] {
    let rows = MINI.glyph(code.into());
    [0, 2, 4].map(|y| rows[y] | rows[y + 1] >> 4)
}
