//! The keys, their names and their positions in the keyboard's matrix.

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::{Model, UnknownName};

/// A key, by what is printed on it. Its value is its row, then its column, in hexadecimal, on any
/// model but the Slim.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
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

/// The Slim's rows 9 to 1, each from column 6 to 1, as C.Basic has them. AC is where it always is.
#[rustfmt::skip]
const SLIM: [[Option<Key>; 6]; 9] = {
    use Key::*;
    [
        [Some(Menu), Some(Xot), Some(Shift), Some(Alpha), None, None],
        [Some(F1), Some(Log), Some(Square), Some(Power), Some(Left), Some(Up)],
        [Some(F2), Some(Ln), Some(Comma), Some(Optn), Some(Down), Some(Right)],
        [Some(F3), Some(Sin), Some(Store), Some(Vars), None, None],
        [Some(F4), Some(Cos), Some(Digit7), Some(Digit4), Some(Digit1), Some(Digit0)],
        [Some(F5), Some(Tan), Some(Digit8), Some(Digit5), Some(Digit2), Some(Dot)],
        [Some(F6), Some(Fraction), Some(Digit9), Some(Digit6), Some(Digit3), Some(Exp)],
        [Some(Exit), Some(Fd), Some(Del), Some(Times), Some(Plus), Some(Negate)],
        [None, Some(LeftParen), Some(RightParen), Some(Divide), Some(Exe), Some(Minus)],
    ]
};

impl Key {
    /// Every key, from the top left to the bottom right, then AC.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The key at a position in the matrix of `model`, counted from zero.
    pub(crate) fn at(model: Model, row: u32, column: u32) -> Option<Self> {
        let mut keys = Self::ALL.iter().copied();
        keys.find(|key| key.position(model).map(u32::from) == [row, column])
    }

    /// Its row and its column in the matrix of `model`, counted from zero.
    pub(crate) fn position(self, model: Model) -> [u8; 2] {
        let on_slim = || {
            (0..).zip(SLIM).find_map(|(row, keys)| {
                let column = keys.iter().position(|&key| key == Some(self))?;
                Some([9 - row, 6 - column as u8])
            })
        };
        let moved = (model == Model::Slim).then(on_slim).flatten();
        moved.unwrap_or([self.row(), self.column()])
    }

    /// Its row on the other models, which the OS's key codes follow on all.
    pub(crate) fn row(self) -> u8 {
        self as u8 >> 4
    }

    /// The same for its column.
    pub(crate) fn column(self) -> u8 {
        self as u8 & 15
    }

    pub(crate) fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}
