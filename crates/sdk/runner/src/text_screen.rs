//! The calculator's screen as lines of text, in which the ink is the dark pixels.

use emulator::Screen;

/// How many pixels share a character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// Half blocks, 1 by 2: 128 columns by 32 lines.
    Large,
    /// Braille, 2 by 4: 64 columns by 16 lines.
    Small,
}

/// The pixel of each bit of a Braille character, lowest first.
const BRAILLE_DOTS: [(usize, usize); 8] = [
    (0, 0),
    (0, 1),
    (0, 2),
    (1, 0),
    (1, 1),
    (1, 2),
    (0, 3),
    (1, 3),
];

impl Size {
    /// The columns and the lines that a screen takes.
    pub fn extent(self) -> (usize, usize) {
        match self {
            Self::Large => (Screen::WIDTH, Screen::HEIGHT / 2),
            Self::Small => (Screen::WIDTH / 2, Screen::HEIGHT / 4),
        }
    }

    pub fn lines(self, screen: &Screen) -> Vec<String> {
        let (columns, lines) = self.extent();
        let line = |y| (0..columns).map(|x| self.character(screen, x, y)).collect();
        (0..lines).map(line).collect()
    }

    fn character(self, screen: &Screen, column: usize, line: usize) -> char {
        match self {
            Self::Large => match [0, 1].map(|dy| screen.pixel(column, 2 * line + dy)) {
                [false, false] => ' ',
                [true, false] => '▀',
                [false, true] => '▄',
                [true, true] => '█',
            },
            Self::Small => {
                let dots = BRAILLE_DOTS.iter().rev().fold(0, |dots, (dx, dy)| {
                    dots << 1 | u32::from(screen.pixel(2 * column + dx, 4 * line + dy))
                });
                char::from_u32(u32::from('⠀') + dots).expect("Braille has 256 characters")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sizes_put_each_pixel_in_its_place() {
        let mut pixels = [[0; 4]; 64];
        for (row, bits) in pixels.iter_mut().zip([0b1010, 0b0110, 0b0000, 0b0001]) {
            row[0] = bits << 28;
        }
        let screen = Screen::from(pixels);
        assert!(Size::Large.lines(&screen)[0].starts_with("▀▄█ "));
        assert!(Size::Small.lines(&screen)[0].starts_with("⠑⢃⠀"));
    }
}
