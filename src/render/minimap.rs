//! The whole map in the panel's spare room, with the viewport's rectangle on it.
//!
//! A pixel is light where its cell has been seen and can be walked on.

use gfx::{Canvas, Ink, Rect, WIDTH};
use rules::{Cell, CellByte, Level};

use super::layout::{self, BESIDE_THE_PANEL};
use crate::simulation::{CELL, Fog, World, corner_of};

/// The most pixels on a side, inside the border.
const SIDE: u32 = 28;

/// Draws the minimap in the middle of the panel, from column `left` and row `top` on.
pub fn draw(canvas: &mut Canvas, world: &World, left: i32, top: i32) {
    let level = world.level();
    let room = BESIDE_THE_PANEL.bottom - top - 2;
    let cover = |cells: u8, step: u32| u32::from(cells).div_ceil(step.max(1));
    // The cells that a pixel stands for, along each axis.
    let scale = cover(level.width(), SIDE).max(cover(level.height(), SIDE.min(room as u32)));
    let (width, height) = (
        cover(level.width(), scale) as i32,
        cover(level.height(), scale) as i32,
    );
    let (left, top) = (
        (left + WIDTH - width) >> 1,
        top + 1 + ((room - height) >> 1),
    );
    let area = Rect::new(left, top, width, height);

    let mut rows = [0; SIDE as usize];
    for (row, y) in rows.iter_mut().zip(0..height as u32) {
        *row = open_cells(&level, world.fog(), y, scale);
    }
    let draw_part = |canvas: &mut Canvas| {
        canvas.fill(Rect::SCREEN, Ink::Dark);
        canvas.draw_bits(area.top_left(), &rows, Ink::Light);
    };
    let (canvas, window) = (
        &mut canvas.clipped(area.inset(-1)),
        window(world, area, scale),
    );
    draw_part(canvas);
    // A light line within a dark one shows on any ground.
    canvas.fill(window.inset(-2), Ink::Dark);
    canvas.fill(window.inset(-1), Ink::Light);
    draw_part(&mut canvas.clipped(window));
}

/// The pixels that stand for the viewport, once the camera has come to rest.
fn window(world: &World, area: Rect, scale: u32) -> Rect {
    let target = world.cursor().unwrap_or(world.state().explorer());
    let corner = layout::corner(world, corner_of(target));
    let pixel = |of_map: i32| (of_map.max(0) as u32 / (scale * CELL as u32).max(1)) as i32;
    let window = Rect {
        left: area.left + pixel(corner.x),
        top: area.top + pixel(corner.y),
        right: area.left + pixel(corner.x + BESIDE_THE_PANEL.right - 1) + 1,
        bottom: area.top + pixel(corner.y + BESIDE_THE_PANEL.bottom - 1) + 1,
    };
    window.intersection(area)
}

/// A row of the picture, from the top bit on. Each pixel shows the middle one of its cells.
fn open_cells(level: &Level, fog: Option<&Fog>, row: u32, scale: u32) -> u32 {
    let middle = (scale - 1) >> 1;
    let y = (row * scale + middle) as u8;
    let (bytes, mut x) = (level.row(y), middle as usize);
    // So few cells would miss most corridors: what has been explored is the better picture.
    let shows_walls_light = scale > 2 && fog.is_some();
    let (mut open, mut bit) = (0, 1 << 31);
    while let Some(&byte) = bytes.get(x) {
        if (!CellByte(byte).is_solid() || shows_walls_light)
            && fog.is_none_or(|fog| fog.has_seen(Cell::new(x as u8, y)))
        {
            open |= bit;
        }
        (bit, x) = (bit >> 1, x + scale as usize);
    }
    open
}
