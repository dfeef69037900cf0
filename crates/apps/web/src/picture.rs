//! Pictures of any size from the game's renderer, which draws one screen at a time.

use gfx::{Frame, Point, Rect};
use mystnb::render::draw_level;
use rules::{Level, State};

/// A part of a level, row by row: 1 for a dark pixel, 0 for a light one.
pub fn draw(level: Level, state: &State, area: Rect) -> Vec<u8> {
    let mut pixels = vec![0; (area.width() * area.height()) as usize];
    for top in (0..area.height()).step_by(gfx::HEIGHT as usize) {
        for left in (0..area.width()).step_by(gfx::WIDTH as usize) {
            let mut frame = Frame::new();
            draw_level(
                level,
                state,
                area.top_left() + Point::new(left, top),
                &mut frame,
            );
            let rows = pixels.chunks_mut(area.width() as usize).skip(top as usize);
            for (row, words) in rows.zip(frame.pixels()) {
                for (run, word) in row[left as usize..].chunks_mut(32).zip(words) {
                    for (bit, pixel) in run.iter_mut().enumerate() {
                        *pixel = (word << bit >> 31) as u8;
                    }
                }
            }
        }
    }
    pixels
}
