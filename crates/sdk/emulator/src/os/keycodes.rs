//! The codes that GetKey gives, as the SDK's keybios.h numbers them, and SHIFT and ALPHA.

use crate::Key::{self, *};
use crate::Model;

// The bits of the OS's byte of modifiers.
const SHIFTED: u8 = 0x01;
const LETTERS: u8 = 0x0c;
const CAPITALS: u8 = 0x04;
const LOCKED: u8 = 0x80;

/// A key's code alone, after SHIFT, and after ALPHA.
fn codes(key: Key) -> [u16; 3] {
    let character = |plain, shifted, letter: u8| [plain, shifted, letter.into()];
    match key {
        F1 | F2 | F3 | F4 | F5 | F6 => [30015 - u16::from(key.column()); 3],
        Shift => [30006; 3],
        Alpha => [30007; 3],
        Optn => [30008; 3],
        Ac => [30015; 3],
        Left => [30020; 3],
        Right => [30021; 3],
        Up => [30018, 30052, 30018],
        Down => [30023, 30053, 30023],
        Vars => [30016, 30028, 30016],
        Menu => [30003, 30037, 30003],
        Exit => [30002, 30029, 30002],
        Del => [30025, 30033, 30025],
        Exe => [30004, 0x0d, 30004],
        Square => [0x8b, 0x86, 0xcd],
        Power => [0xa8, 0xb8, 0xce],
        Xot => character(30001, 0x7f54, b'A'),
        Log => character(0x95, 0xb5, b'B'),
        Ln => character(0x85, 0xa5, b'C'),
        Sin => character(0x81, 0x91, b'D'),
        Cos => character(0x82, 0x92, b'E'),
        Tan => character(0x83, 0x93, b'F'),
        Fraction => character(0xbb, 30054, b'G'),
        Fd => character(30046, 30026, b'H'),
        LeftParen => character(0x28, 0x96, b'I'),
        RightParen => character(0x29, 0x9b, b'J'),
        Comma => character(0x2c, 0x2c, b'K'),
        Store => character(0x0e, 0x0e, b'L'),
        Digit7 => character(0x37, 30055, b'M'),
        Digit8 => character(0x38, 30050, b'N'),
        Digit9 => character(0x39, 30036, b'O'),
        Digit4 => character(0x34, 30100, b'P'),
        Digit5 => character(0x35, 0x35, b'Q'),
        Digit6 => character(0x36, 0x36, b'R'),
        Times => character(0xa9, 0x7b, b'S'),
        Divide => character(0xb9, 0x7d, b'T'),
        Digit1 => character(0x31, 0x7f51, b'U'),
        Digit2 => character(0x32, 0x7f40, b'V'),
        Digit3 => character(0x33, 0x33, b'W'),
        Plus => character(0x89, 0x5b, b'X'),
        Minus => character(0x99, 0x5d, b'Y'),
        Digit0 => character(0x30, 0x7f50, b'Z'),
        Dot => character(0x2e, 0x3d, b' '),
        Exp => character(0x0f, 0xd0, b'"'),
        Negate => [0x87, 0xc0, 0x87],
    }
}

/// The code of a key with no modifier.
pub fn code_of(key: Key) -> u16 {
    codes(key)[0]
}

pub fn is_shifted(modifiers: u8) -> bool {
    modifiers & SHIFTED != 0
}

/// The code of `key` under `modifiers`, which it uses up or changes.
pub fn translate(key: Key, modifiers: &mut u8) -> u16 {
    let (shifted, letters) = (is_shifted(*modifiers), *modifiers & LETTERS != 0);
    *modifiers = match key {
        Shift if shifted => 0,
        Shift => SHIFTED,
        Alpha if shifted => CAPITALS | LOCKED,
        Alpha if letters => 0,
        Alpha => CAPITALS,
        _ if *modifiers & LOCKED != 0 => *modifiers,
        _ => 0,
    };
    codes(key)[if shifted { 1 } else { 2 * usize::from(letters) }]
}

/// Twelve rows of seven codes, -1 where there is no key: the SDK's IsKeyDown searches it.
pub fn table(model: Model) -> impl Iterator<Item = u32> {
    (0..12 * 7).map(move |index| {
        Key::at(model, index / 7, index % 7).map_or(u32::MAX, |key| code_of(key).into())
    })
}
