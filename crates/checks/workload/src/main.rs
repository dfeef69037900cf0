//! A program that never sleeps, to time emulators on. It does what a busy add-in does: it scrolls
//! a map under sprites and a dither. Then it writes the last frame.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::array;

use gfx::{Frame, Ink, Pattern, Point, Rect, Sheet, SpriteRow, Tileset};

bare::main!(run);

const FRAMES: i32 = 30_000;
const COLUMNS: usize = 32;

fn noise(index: usize) -> i16 {
    ((index as u32).wrapping_mul(0x9E37_79B9) >> 22) as i16
}

fn run() {
    let tile_rows: [i16; 9 * 16 + 256] = array::from_fn(noise);
    let map: [u8; COLUMNS * COLUMNS] = array::from_fn(|index| noise(index) as u8 % 16);
    let sprite: [SpriteRow; 13] = array::from_fn(|y| SpriteRow {
        opaque: 0x3FF,
        light: noise(y),
    });
    let (tiles, sheet) = (Tileset::<10>::new(&tile_rows), Sheet::new(10, 13, &sprite));
    let mut frame = Frame::new();
    for count in 0..FRAMES {
        let canvas = &mut frame.canvas();
        canvas.draw_tiles(
            &tiles,
            &map,
            COLUMNS,
            Point::new(-(count % 190), -(count % 250)),
        );
        for unit in 1..12 {
            canvas.draw_sprite(&sheet, 0, Point::new(count * unit % 128, 5 * unit));
        }
        canvas.fill_pattern(
            Rect::new(count % 90, 8, 40, 40),
            Pattern::CHECKER,
            Ink::Invert,
        );
    }
    for word in frame.pixels().as_flattened() {
        bare::write(&word.to_be_bytes());
    }
}
