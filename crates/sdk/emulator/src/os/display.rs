//! The calls that draw points, lines, areas and bitmaps, and that move whole screens.

use super::call::{Answer, Call, Cost::*, Service, succeed};
use super::canvas::Target::{self, Both, Lcd, Vram};
use super::canvas::{Area, Ink};
use super::rom;
use crate::layout::OS_VARIABLES;
use crate::{Cause, Screen};

pub const CALLS: &[Service] = &[
    Service(0x01b, Transfer, |call| clear(call, Lcd)), // DD_Clear
    Service(0x01c, Work, |call| write_graph(call, Vram)),
    Service(0x01d, Work, |call| write_graph(call, Lcd)),
    Service(0x01e, Work, |call| write_graph(call, Both)),
    Service(0x022, Work, read_area),
    Service(0x024, Transfer, |call| {
        copy_out(call.bus.devices.lcd.ram.clone(), call)
    }),
    Service(0x026, Quick, read_lcd_byte),
    Service(0x028, Transfer, show),
    Service(0x02a, Quick, |call| shape(call, Vram)),
    Service(0x02f, Quick, |call| shape(call, Vram)),
    Service(0x030, Work, |call| line(call, Ink::Dark)),
    Service(0x031, Work, |call| line(call, Ink::Light)),
    Service(0x032, Quick, |call| shape(call, Lcd)),
    Service(0x033, Quick, |call| shape(call, Both)),
    Service(0x11f, Transfer, show_area),
    Service(0x132, Quick, succeed), // DD_SetContrast
    Service(0x135, Quick, |call| {
        super::debugging::listen(call)?;
        Ok(call.vram_address())
    }),
    Service(0x142, Transfer, |call| clear(call, Lcd)),
    Service(0x143, Work, |call| clear(call, Vram)),
    Service(0x144, Transfer, |call| clear(call, Both)),
    Service(0x145, Work, |call| copy_out(call.vram(), call)),
    Service(0x146, Quick, |call| set_point(call, Vram)),
    Service(0x147, Quick, |call| set_point(call, Lcd)),
    Service(0x148, Quick, |call| set_point(call, Both)),
    Service(0x149, Quick, get_point),
    Service(0x14a, Work, |call| clear_area(call, Lcd)),
    Service(0x14b, Work, |call| clear_area(call, Vram)),
    Service(0x14c, Work, |call| clear_area(call, Both)),
    Service(0x14d, Work, reverse_area),
    Service(0x153, Work, save),
    Service(0x154, Work, restore),
    Service(0x155, Quick, |call| Ok(saved_screen(call))),
    Service(0x1a9, Work, succeed), // GUI_ProgressBar
    Service(0x268, Quick, function_key_icon),
    Service(0x4d1, Work, draw_function_key_icon),
    Service(0x4e6, Quick, succeed), // HourGlass
    Service(0x763, Work, rectangle),
    Service(0x813, Work, save),
    Service(0x814, Work, restore),
];

// DISPGRAPH's WriteModify, then its WriteKind, as dispbios.h numbers them.
const REVERSED: u8 = 2;
const MESHED: u8 = 3;
const OVER: u8 = 1;
const OR: u8 = 2;
const AND: u8 = 3;
const XOR: u8 = 4;

const SAVED_SCREENS: u32 = OS_VARIABLES.start + 0x1000;

fn show(call: &mut Call) -> Answer {
    call.show_vram();
    Ok(0)
}

fn show_area(call: &mut Call) -> Answer {
    let (area, vram) = (area_argument(call)?, call.vram());
    call.bus.devices.lcd.finish_frame();
    call.draw(Lcd, |canvas| {
        for y in area.visible_rows() {
            for x in area.visible_columns() {
                canvas.plot(x, y, Ink::solid(vram.pixel(x as usize, y as usize)));
            }
        }
    })
}

fn clear(call: &mut Call, target: Target) -> Answer {
    call.draw(target, |canvas| canvas.0.fill(0))
}

fn set_point(call: &mut Call, target: Target) -> Answer {
    let [x, y, colour] = call.ints();
    call.draw(target, |canvas| {
        canvas.plot(x, y, Ink::solid(colour as u8 != 0))
    })
}

fn get_point(call: &mut Call) -> Answer {
    let [x, y] = call.args();
    Ok(call.vram().pixel(x as usize, y as usize).into())
}

fn line(call: &mut Call, ink: Ink) -> Answer {
    let ends = call.ints();
    call.draw(Vram, |canvas| canvas.line(ends, ink))
}

/// Of a shape's four bytes of options, only those for a dark dot are known.
fn shape(call: &mut Call, target: Target) -> Answer {
    match call.words(call.arg(0))? {
        [x, y, _, _, 0x0201_0101] => {
            call.draw(target, |canvas| canvas.plot(x as i32, y as i32, Ink::Dark))
        }
        _ => Err(Cause::NotEmulated("a shape other than a dot").into()),
    }
}

fn rectangle(call: &mut Call) -> Answer {
    let area = Area::between(call.ints());
    call.draw(Vram, |canvas| canvas.outline(area))
}

/// The DISPBOX that the first argument points to.
fn area_argument(call: &mut Call) -> Result<Area, Cause> {
    let [address] = call.args();
    Ok(Area::between(call.words(address)?.map(|word| word as i32)))
}

fn clear_area(call: &mut Call, target: Target) -> Answer {
    let area = area_argument(call)?;
    call.draw(target, |canvas| canvas.fill(area, Ink::Light))
}

fn reverse_area(call: &mut Call) -> Answer {
    let area = Area::between(call.ints());
    call.draw(Vram, |canvas| canvas.fill(area, Ink::Invert))
}

fn write_graph(call: &mut Call, target: Target) -> Answer {
    let [graph] = call.args();
    let [x, y, width, height, bitmap, modes] = call.words(graph)?;
    let [modify, kind, ..] = modes.to_be_bytes();
    let area = Area::sized(x as i32, y as i32, width as i32, height as i32);
    draw_bitmap(call, target, area, bitmap, |dark, x, y| {
        let dark = match modify {
            REVERSED => !dark,
            MESHED => dark && (x ^ y) & 1 == 0,
            _ => dark,
        };
        match (kind, dark) {
            (OVER, _) | (OR, true) | (AND, false) => Ink::solid(dark),
            (XOR, true) => Ink::Invert,
            _ => Ink::None,
        }
    })
}

/// Draws a bitmap whose rows are padded to whole bytes.
fn draw_bitmap(
    call: &mut Call,
    target: Target,
    area: Area,
    address: u32,
    ink: impl Fn(bool, u32, u32) -> Ink,
) -> Answer {
    if area.visible_columns().is_empty() || area.visible_rows().is_empty() {
        return Ok(0);
    }
    let row_bytes = area.right.abs_diff(area.left) / 8 + 1;
    let rows = area.visible_rows().end().abs_diff(area.top) + 1;
    let bitmap = call.bytes(address, row_bytes.saturating_mul(rows))?;
    let is_dark = |x: u32, y: u32| bitmap[(y * row_bytes + x / 8) as usize] << (x % 8) & 0x80 != 0;
    call.draw(target, |canvas| {
        canvas.stamp(area, |x, y| ink(is_dark(x, y), x, y))
    })
}

fn read_area(call: &mut Call) -> Answer {
    let (area, vram) = (area_argument(call)?, call.vram());
    let mut bitmap = Vec::new();
    for y in area.visible_rows() {
        for first in area.visible_columns().step_by(8) {
            let is_dark = |x: i32| x <= area.right && vram.pixel(x as usize, y as usize);
            bitmap.push((first..first + 8).fold(0, |byte, x| byte << 1 | u8::from(is_dark(x))));
        }
    }
    let [_, buffer] = call.args();
    call.store_bytes(buffer, &bitmap)?;
    Ok(0)
}

fn read_lcd_byte(call: &mut Call) -> Answer {
    let [column, row] = call.args().map(|arg| arg as usize);
    let place = Screen::locate(column.saturating_mul(8), row);
    Ok(place.map_or(0, |(index, _)| call.bus.devices.lcd.ram.0[index].into()))
}

fn copy_out(screen: Screen, call: &mut Call) -> Answer {
    let [buffer] = call.args();
    call.store_bytes(buffer, screen.bytes())?;
    Ok(0)
}

fn saved_screen(call: &Call) -> u32 {
    let [page] = call.args();
    SAVED_SCREENS + page % 8 * Screen::BYTES as u32
}

fn save(call: &mut Call) -> Answer {
    let vram = call.vram();
    call.store_bytes(saved_screen(call), vram.bytes())?;
    Ok(0)
}

fn restore(call: &mut Call) -> Answer {
    let saved = call.bytes(saved_screen(call), Screen::BYTES as u32)?;
    call.vram_mut().copy_from_slice(&saved);
    Ok(0)
}

fn function_key_icon(call: &mut Call) -> Answer {
    let [_, result] = call.args();
    call.store::<4>(result, rom::BLANK_ICON)?;
    Ok(0)
}

fn draw_function_key_icon(call: &mut Call) -> Answer {
    let [key, bitmap] = call.args();
    let area = Area::sized((key % 6) as i32 * 21 + 2, 56, 19, 8);
    draw_bitmap(call, Vram, area, bitmap, |dark, _, _| Ink::solid(dark))
}
