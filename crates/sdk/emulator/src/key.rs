//! The keys, their names and their places in the keyboard's matrix.

use strum::{Display, EnumString, FromRepr, VariantArray, VariantNames};

use crate::UnknownName;

/// A key, by what is printed on it. Its value is its row, then its column, in hexadecimal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    FromRepr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Key>)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the keys' own")]
pub enum Key {
    F1 = 0x96,
    F2 = 0x95,
    F3 = 0x94,
    F4 = 0x93,
    F5 = 0x92,
    F6 = 0x91,
    Shift = 0x86,
    Optn = 0x85,
    Vars = 0x84,
    Menu = 0x83,
    Left = 0x82,
    Up = 0x81,
    Alpha = 0x76,
    Square = 0x75,
    Power = 0x74,
    Exit = 0x73,
    Down = 0x72,
    Right = 0x71,
    Xot = 0x66,
    Log = 0x65,
    Ln = 0x64,
    Sin = 0x63,
    Cos = 0x62,
    Tan = 0x61,
    Fraction = 0x56,
    Fd = 0x55,
    LeftParen = 0x54,
    RightParen = 0x53,
    Comma = 0x52,
    Store = 0x51,
    #[strum(serialize = "7")]
    Digit7 = 0x46,
    #[strum(serialize = "8")]
    Digit8 = 0x45,
    #[strum(serialize = "9")]
    Digit9 = 0x44,
    Del = 0x43,
    #[strum(serialize = "4")]
    Digit4 = 0x36,
    #[strum(serialize = "5")]
    Digit5 = 0x35,
    #[strum(serialize = "6")]
    Digit6 = 0x34,
    Times = 0x33,
    Divide = 0x32,
    #[strum(serialize = "1")]
    Digit1 = 0x26,
    #[strum(serialize = "2")]
    Digit2 = 0x25,
    #[strum(serialize = "3")]
    Digit3 = 0x24,
    Plus = 0x23,
    Minus = 0x22,
    #[strum(serialize = "0")]
    Digit0 = 0x16,
    Dot = 0x15,
    Exp = 0x14,
    Negate = 0x13,
    Exe = 0x12,
    Ac = 0x00,
}

impl Key {
    /// Every key, from the top left to the bottom right, then AC.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The key at a place in the matrix, counted from zero.
    pub(crate) fn at(row: u32, column: u32) -> Option<Self> {
        (row < 16 && column < 16).then(|| Self::from_repr((row << 4 | column) as u8))?
    }

    pub(crate) fn row(self) -> u8 {
        self as u8 >> 4
    }

    pub(crate) fn column(self) -> u8 {
        self as u8 & 15
    }

    pub(crate) fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}
