//! The keys an add-in can read.

/// A key, by the name printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// EXE.
    Exe,
    /// EXIT.
    Exit,
    /// SHIFT.
    Shift,
    /// ALPHA.
    Alpha,
    /// OPTN.
    Optn,
    /// DEL.
    Del,
    /// F1 to F6, by their number.
    Function(u8),
    /// 0 to 9.
    Digit(u8),
}
