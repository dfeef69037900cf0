//! The add-in's picture in the main menu.

const ROW_BYTES: usize = 4;
/// The OS draws the first and the last row itself.
const STORED_ROWS: usize = Icon::HEIGHT - 2;

/// A 30x19 black and white picture, without its first and last rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub(crate) [u8; ROW_BYTES * STORED_ROWS]);

impl Icon {
    /// Pixels across.
    pub const WIDTH: usize = 30;
    /// Pixels down.
    pub const HEIGHT: usize = 19;
    /// All white.
    pub const BLANK: Self = Self([0; _]);

    /// The icon whose pixel at `(x, y)` is dark where `is_dark` says so.
    pub fn from_fn(is_dark: impl Fn(usize, usize) -> bool) -> Self {
        let mut icon = Self::BLANK;
        for (row, y) in icon.0.chunks_mut(ROW_BYTES).zip(1..) {
            for x in (0..Self::WIDTH).filter(|&x| is_dark(x, y)) {
                row[x / 8] |= 0x80 >> (x % 8);
            }
        }
        icon
    }
}
