//! The screens on which an add-in stops, after a panic or for lack of memory, and the way out.
//!
//! They rely on nothing that may have gone wrong, and cost no font and no `core::fmt`: the OS draws
//! the text, and its `GetKey` deals with MENU and with switching off.

use core::ffi::CStr;
use core::fmt::Write;
use core::iter;
use core::panic::{Location, PanicInfo};

use super::debugging::{self, Message};
use super::{Kernel, Native, syscalls};

const COLUMNS: usize = 21;

/// A row of the OS's text, and its final zero.
type Row = [u8; COLUMNS + 1];

/// Once this is inlined in a release, the optimiser sees that no message is read, and drops
/// `core::fmt`. rustc warns that the attribute is ignored on an exported function, but link-time inlining obeys it.
#[allow(unused_attributes)]
#[inline(always)]
#[cfg_attr(target_os = "none", panic_handler)]
#[cfg_attr(not(target_os = "none"), allow(dead_code))]
fn panic(info: &PanicInfo) -> ! {
    if cfg!(debug_assertions) {
        _ = write!(Message, "{}", info.message());
    }
    report(info.location())
}

#[inline(never)]
fn report(location: Option<&Location>) -> ! {
    let (file, line) = location.map_or(("", 0), |at| (at.file(), at.line()));
    let (mut file_row, mut line_row) = ([0; _], [0; _]);
    let rows = [
        c"Add-in stopped: a bug",
        c"at this file and line",
        end_of_path(&mut file_row, file),
        decimal(&mut line_row, line),
    ];
    Native::with_os(|| {
        draw(&rows);
        syscalls::update_lcd();
    });
    debugging::panicked(file, line);
    stop(&rows)
}

/// Says that the heap has no block of `bytes`.
#[cold]
#[inline(never)]
pub fn refuse(bytes: usize) -> ! {
    stop(&[
        c"Not enough memory.",
        c"Bytes needed:",
        decimal(&mut [0; _], bytes as u32),
    ])
}

fn stop(rows: &[&CStr]) -> ! {
    Native::with_os(|| syscalls::clear_key_queue());
    loop {
        Native::with_os(|| {
            draw(rows);
            syscalls::get_key(&mut 0);
        });
    }
}

fn draw(rows: &[&CStr]) {
    syscalls::clear_vram();
    (1..).zip(rows).for_each(|(row, text)| print(row, text));
    print(6, c"To restart it, press");
    print(7, c"MENU and open another");
    print(8, c"application first.");
}

fn print(row: u32, text: &CStr) {
    syscalls::locate(1, row);
    // SAFETY: a `CStr` ends with a zero.
    unsafe { syscalls::print(text.as_ptr().cast()) };
}

fn end_of_path<'a>(buffer: &'a mut Row, path: &str) -> &'a CStr {
    // Past ASCII, the OS would take a byte for the start of a longer character.
    fill_backwards(buffer, path.bytes().rev().filter(u8::is_ascii_graphic))
}

fn decimal(buffer: &mut Row, number: u32) -> &CStr {
    let tenths = iter::successors(Some(number), |&rest| (rest >= 10).then_some(rest / 10));
    fill_backwards(buffer, tenths.map(|rest| b'0' + (rest % 10) as u8))
}

/// Keeps as many of the characters as fit, the first one rightmost. None of them may be zero.
fn fill_backwards(buffer: &mut Row, characters: impl Iterator<Item = u8>) -> &CStr {
    let mut start = COLUMNS;
    buffer[COLUMNS] = 0;
    for (column, character) in (0..COLUMNS).rev().zip(characters) {
        buffer[column] = character;
        start = column;
    }
    // SAFETY: from `start` on, only the last byte is zero.
    unsafe { CStr::from_bytes_with_nul_unchecked(&buffer[start..]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_path_loses_its_start() {
        let buffer = &mut [0xff; _];
        assert_eq!(end_of_path(buffer, "src/main.rs"), c"src/main.rs");
        assert_eq!(
            end_of_path(buffer, "crates/rules/src/search/hints.rs"),
            c"s/src/search/hints.rs"
        );
    }

    #[test]
    fn a_line_number_is_written_in_full() {
        let buffer = &mut [0xff; _];
        assert_eq!(decimal(buffer, 0), c"0");
        assert_eq!(decimal(buffer, 100), c"100");
        assert_eq!(decimal(buffer, u32::MAX), c"4294967295");
    }
}
