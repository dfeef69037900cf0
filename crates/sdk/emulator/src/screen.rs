//! One 128x64 picture.

use std::fmt::{self, Write};

/// What the LCD shows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screen(pub(crate) [u8; Screen::BYTES]);

impl Screen {
    /// Pixels in a row.
    pub const WIDTH: usize = 128;
    /// Rows.
    pub const HEIGHT: usize = 64;
    pub(crate) const ROW_BYTES: usize = Self::WIDTH / 8;
    pub(crate) const BYTES: usize = Self::ROW_BYTES * Self::HEIGHT;

    /// Whether a pixel is dark. Those off the screen are not.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        Self::locate(x, y).is_some_and(|(index, bit)| self.0[index] & bit != 0)
    }

    /// Sixteen bytes a row, the top bit leftmost, 1 for dark: the layout of VRAM.
    pub fn bytes(&self) -> &[u8; Self::BYTES] {
        &self.0
    }

    /// The same, as four words a row.
    pub fn words(&self) -> [[u32; 4]; Self::HEIGHT] {
        let (words, _) = self.0.as_chunks();
        std::array::from_fn(|y| std::array::from_fn(|x| u32::from_be_bytes(words[y * 4 + x])))
    }

    /// Each row as 32 hexadecimal digits.
    pub fn hex_rows(&self) -> Vec<String> {
        let (rows, _) = self.0.as_chunks();
        rows.iter()
            .map(|&row| format!("{:032x}", u128::from_be_bytes(row)))
            .collect()
    }

    /// The byte and the bit of a pixel.
    pub(crate) fn locate(x: usize, y: usize) -> Option<(usize, u8)> {
        (x < Self::WIDTH && y < Self::HEIGHT)
            .then(|| (y * Self::ROW_BYTES + x / 8, 0x80 >> (x % 8)))
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self([0; _])
    }
}

impl From<[[u32; 4]; Screen::HEIGHT]> for Screen {
    fn from(rows: [[u32; 4]; Screen::HEIGHT]) -> Self {
        let words = rows.as_flattened();
        Self(std::array::from_fn(|index| {
            words[index / 4].to_be_bytes()[index % 4]
        }))
    }
}

/// A line of `#` and `.` for each row.
impl fmt::Display for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..Self::HEIGHT {
            for x in 0..Self::WIDTH {
                formatter.write_char(if self.pixel(x, y) { '#' } else { '.' })?;
            }
            formatter.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}
