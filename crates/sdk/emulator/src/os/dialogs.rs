//! Pop-up windows, and the two that ask for a line of text or a number.

use super::call::{Answer, Call, Cost::*, Service, Unfinished};
use super::canvas::{Area, Canvas, Ink, Target};
use super::font::{NORMAL, PLAIN, characters};
use super::keycodes::code_of;
use crate::Key;

pub const CALLS: &[Service] = &[
    Service(0x156, Work, pop_up),
    Service(0x8fe, Work, pop_up),
    Service(0xcc4, Wait, input_number),
    Service(0xcc5, Wait, input_string),
];

/// The left of the third column, where a window's text starts.
const TEXT_LEFT: i32 = 12;
const TEXT_COLUMNS: usize = 17;

/// Draws an empty window of 1 to 6 lines, and returns the top of its first line.
fn draw_window(canvas: &mut Canvas, lines: i32) -> i32 {
    let lines = lines.clamp(1, 6);
    let top = (3 - lines.min(5) / 2) * NORMAL.height;
    let frame = Area::sized(TEXT_LEFT - 4, top - 3, 112, lines * NORMAL.height + 6);
    canvas.fill(frame, Ink::Light);
    canvas.outline(frame);
    top
}

fn pop_up(call: &mut Call) -> Answer {
    let [lines] = call.ints();
    call.draw(Target::Vram, |canvas| _ = draw_window(canvas, lines))
}

/// What the player typed before EXE, or `None` after EXIT.
fn ask(
    call: &mut Call,
    heading: u32,
    limit: u32,
    is_allowed: fn(&u8) -> bool,
) -> Result<Option<Vec<u8>>, Unfinished> {
    let heading = call.string(heading)?;
    let mut redraw = call.is_fresh;
    loop {
        if redraw {
            let typed = call.os.dialog.clone();
            call.draw(Target::Vram, |canvas| {
                let top = draw_window(canvas, 2);
                for (y, text) in [(top, &heading), (top + NORMAL.height, &typed)] {
                    NORMAL.draw(
                        canvas,
                        TEXT_LEFT,
                        y,
                        characters(text).take(TEXT_COLUMNS),
                        PLAIN,
                    );
                }
            })?;
            call.show_vram();
        }
        let code = call.next_keycode()?;
        let typed = &mut call.os.dialog;
        match u8::try_from(code).ok().filter(is_allowed) {
            Some(character) if typed.len() < limit as usize => typed.push(character),
            _ if code == code_of(Key::Del) => _ = typed.pop(),
            _ if code == code_of(Key::Exe) || code == code_of(Key::Exit) => {
                return Ok(Some(std::mem::take(typed)).filter(|_| code == code_of(Key::Exe)));
            }
            _ => {}
        }
        redraw = true;
    }
}

fn input_number(call: &mut Call) -> Answer {
    let [heading, limit, hexadecimal] = call.args();
    let (radix, is_digit): (_, fn(&u8) -> bool) = if hexadecimal == 0 {
        (10, u8::is_ascii_digit)
    } else {
        (16, u8::is_ascii_hexdigit)
    };
    let digits = ask(call, heading, limit, is_digit)?.unwrap_or_default();
    Ok(u32::from_str_radix(&String::from_utf8_lossy(&digits), radix).unwrap_or(u32::MAX))
}

fn input_string(call: &mut Call) -> Answer {
    let [buffer, heading, limit] = call.args();
    match ask(call, heading, limit, |&byte| byte >= b' ')? {
        Some(text) => call.store_string(buffer, &text).and(Ok(1)),
        None => Ok(0),
    }
}
