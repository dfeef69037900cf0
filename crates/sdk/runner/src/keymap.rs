//! A window's and a terminal's keys, by the names that [`Key::on_computer`] knows.

use crossterm::event::KeyCode as Typed;
use emulator::Key;
use minifb::Key as Held;

/// The key map in a few words, on lines that fit the narrowest view.
pub const HELP: [&str; 2] = [
    "arrows  F1-F6  0-9  Enter=EXE  Esc=EXIT  Backspace=DEL",
    "M=MENU  S=SHIFT  A=ALPHA  O=OPTN  C=AC  Q=quit",
];

pub fn in_window(held: Held) -> Option<Key> {
    let name = format!("{held:?}");
    Key::on_computer(match name.trim_start_matches("NumPad") {
        arrow @ ("Up" | "Down" | "Left" | "Right") => return arrow.parse().ok(),
        "Space" => " ",
        "Plus" => "+",
        "Equal" => "=",
        "Minus" => "-",
        "Asterisk" => "*",
        "Slash" => "/",
        "Dot" | "Period" => ".",
        "Comma" => ",",
        "LeftBracket" => "[",
        "RightBracket" => "]",
        other => other.trim_start_matches("Key"),
    })
}

pub fn in_terminal(typed: Typed) -> Option<Key> {
    Key::on_computer(&match typed {
        Typed::Char(character) => character.to_string(),
        Typed::F(number) => format!("F{number}"),
        Typed::Up | Typed::Down | Typed::Left | Typed::Right => format!("Arrow{typed:?}"),
        Typed::Esc => "Escape".to_owned(),
        other => format!("{other:?}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_and_a_terminal_have_the_same_keys() {
        for (held, typed, key) in [
            (Held::Left, Typed::Left, Key::Left),
            (Held::NumPadEnter, Typed::Enter, Key::Exe),
            (Held::Space, Typed::Char(' '), Key::Exe),
            (Held::Escape, Typed::Esc, Key::Exit),
            (Held::Backspace, Typed::Delete, Key::Del),
            (Held::Tab, Typed::Tab, Key::Alpha),
            (Held::F3, Typed::F(3), Key::F3),
            (Held::Z, Typed::Char('Z'), Key::F1),
            (Held::Key7, Typed::Char('7'), Key::Digit7),
            (Held::NumPad0, Typed::Char('0'), Key::Digit0),
            (Held::NumPadAsterisk, Typed::Char('*'), Key::Times),
            (Held::Period, Typed::Char('.'), Key::Dot),
        ] {
            assert_eq!([in_window(held), in_terminal(typed)], [Some(key); 2]);
        }
    }
}
