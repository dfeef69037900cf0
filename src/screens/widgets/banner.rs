//! A few lines over a screen. A banner never takes a key: the screen under it gets them all.

use gfx::{Canvas, Font, HEIGHT, Ink, Rect, WIDTH};

use super::label::draw_lines;
use crate::text::{Line, append};

/// Reading time, in ticks: this much, and a little for each character.
const BASE_TICKS: u32 = 30;
const TICKS_PER_CHARACTER: u32 = 3;

pub struct Banner {
    /// 0 when there is no banner.
    ticks_left: u32,
    /// A warning outlasts keys and other banners, so that it cannot be missed.
    is_warning: bool,
    is_at_the_top: bool,
    text: Line,
}

impl Banner {
    pub const NONE: Self = Self {
        ticks_left: 0,
        is_warning: false,
        is_at_the_top: false,
        text: Line::new(),
    };

    pub fn text(&self) -> Option<&[u8]> {
        (self.ticks_left > 0).then_some(&self.text)
    }

    /// Shows `text` until it has been read or a key is pressed, away from the row `avoid_y`.
    pub fn show(&mut self, text: &[u8], avoid_y: i32) {
        if self.is_warning {
            return;
        }
        self.text.clear();
        append(&mut self.text, text);
        self.is_at_the_top = avoid_y >= HEIGHT / 2;
        self.ticks_left = BASE_TICKS + TICKS_PER_CHARACTER * text.len() as u32;
    }

    /// Shows `text` at the top until it has been read.
    pub fn warn(&mut self, text: &[u8]) {
        self.is_warning = false;
        self.show(text, HEIGHT);
        self.is_warning = true;
    }

    /// Hides anything but a warning.
    pub fn dismiss(&mut self) {
        if !self.is_warning {
            self.ticks_left = 0;
        }
    }

    /// Lets a tick pass, and says whether the banner went.
    pub fn tick(&mut self) -> bool {
        let goes = self.ticks_left == 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.is_warning &= !goes;
        goes
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(text) = self.text() else { return };
        let height = text.split(|&byte| byte == b'\n').count() as i32 * Font::HEIGHT + 2;
        let top = if self.is_at_the_top {
            0
        } else {
            HEIGHT - height
        };
        let area = Rect::new(0, top, WIDTH, height);
        canvas.fill(area, Ink::Dark);
        canvas.fill(area.inset(1), Ink::Light);
        draw_lines(canvas, text, top, Font::HEIGHT);
    }
}
