//! Which key of the computer stands for which key of the calculator.

use crossterm::event::KeyCode::{self as Typed, Char, F};
use emulator::Key;
use minifb::Key as Held;

/// A key of the calculator, with its keys in a window and in a terminal.
#[rustfmt::skip]
const KEYS: &[(Key, &[Held], &[Typed])] = &[
    (Key::Up,     &[Held::Up],                                    &[Typed::Up]),
    (Key::Down,   &[Held::Down],                                  &[Typed::Down]),
    (Key::Left,   &[Held::Left],                                  &[Typed::Left]),
    (Key::Right,  &[Held::Right],                                 &[Typed::Right]),
    (Key::Exe,    &[Held::Enter, Held::NumPadEnter, Held::Space], &[Typed::Enter, Char(' ')]),
    (Key::Exit,   &[Held::Escape],                                &[Typed::Esc]),
    (Key::Del,    &[Held::Backspace, Held::Delete],               &[Typed::Backspace, Typed::Delete]),
    (Key::Menu,   &[Held::M],                                     &[Char('m')]),
    (Key::Shift,  &[Held::S],                                     &[Char('s')]),
    (Key::Alpha,  &[Held::A, Held::Tab],                          &[Char('a'), Typed::Tab]),
    (Key::Optn,   &[Held::O],                                     &[Char('o')]),
    (Key::Ac,     &[Held::C],                                     &[Char('c')]),
    (Key::F1,     &[Held::F1],                                    &[F(1)]),
    (Key::F2,     &[Held::F2],                                    &[F(2)]),
    (Key::F3,     &[Held::F3],                                    &[F(3)]),
    (Key::F4,     &[Held::F4],                                    &[F(4)]),
    (Key::F5,     &[Held::F5],                                    &[F(5)]),
    (Key::F6,     &[Held::F6],                                    &[F(6)]),
    (Key::Digit0, &[Held::Key0, Held::NumPad0],                   &[Char('0')]),
    (Key::Digit1, &[Held::Key1, Held::NumPad1],                   &[Char('1')]),
    (Key::Digit2, &[Held::Key2, Held::NumPad2],                   &[Char('2')]),
    (Key::Digit3, &[Held::Key3, Held::NumPad3],                   &[Char('3')]),
    (Key::Digit4, &[Held::Key4, Held::NumPad4],                   &[Char('4')]),
    (Key::Digit5, &[Held::Key5, Held::NumPad5],                   &[Char('5')]),
    (Key::Digit6, &[Held::Key6, Held::NumPad6],                   &[Char('6')]),
    (Key::Digit7, &[Held::Key7, Held::NumPad7],                   &[Char('7')]),
    (Key::Digit8, &[Held::Key8, Held::NumPad8],                   &[Char('8')]),
    (Key::Digit9, &[Held::Key9, Held::NumPad9],                   &[Char('9')]),
    (Key::Plus,   &[Held::NumPadPlus, Held::Equal],               &[Char('+')]),
    (Key::Minus,  &[Held::NumPadMinus, Held::Minus],              &[Char('-')]),
    (Key::Times,  &[Held::NumPadAsterisk],                        &[Char('*')]),
    (Key::Divide, &[Held::NumPadSlash, Held::Slash],              &[Char('/')]),
    (Key::Dot,    &[Held::NumPadDot, Held::Period],               &[Char('.')]),
];

/// The table in a few words, on lines that fit the narrowest view.
pub const HELP: [&str; 2] = [
    "arrows  F1-F6  0-9  Enter=EXE  Esc=EXIT  Backspace=DEL",
    "M=MENU  S=SHIFT  A=ALPHA  O=OPTN  C=AC  Q=quit",
];

pub fn in_window(held: Held) -> Option<Key> {
    let row = KEYS.iter().find(|(_, keys, _)| keys.contains(&held));
    row.map(|(key, ..)| *key)
}

pub fn in_terminal(typed: Typed) -> Option<Key> {
    let row = KEYS.iter().find(|(_, _, keys)| keys.contains(&typed));
    row.map(|(key, ..)| *key)
}
