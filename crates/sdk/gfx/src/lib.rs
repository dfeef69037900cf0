//! Draws tiles, sprites and text on a 128x64 one-bit screen.
//!
//! A [`Frame`] holds the pixels and lends a [`Canvas`], which draws within a clip rectangle.
//! Everything is drawn 32 pixels at a time, from layouts that `pictures` prepares at build time.
//! With the feature `embedded-graphics`, both are also that crate's `DrawTarget`.
//!
//! ```
//! use gfx::{Frame, Ink, Point, Rect};
//!
//! let mut frame = Frame::new();
//! let viewport = Rect::new(0, 0, 96, 64);
//! frame.clipped(viewport).fill(Rect::new(90, 10, 20, 5), Ink::Dark);
//! assert!(frame.is_dark(Point::new(95, 10)));
//! assert!(!frame.is_dark(Point::new(96, 10)));
//! ```
//!
//! # Why it is fast
//!
//! It is safe Rust with no assembly. The screen is 256 words, and the aim is to touch each once a
//! frame. Drawing goes down a column of words, so that shifts and masks stay the same from row to
//! row, and only what is in the clip costs time. The backdrop's and the tiles' loops are marked
//! `optimize(speed)`, because GCC spills registers inside them when it optimises for size. Nothing
//! is stored pre-shifted: ten copies of a game's tiles would not fit in an add-in.
//!
//! Property tests compare every function with a renderer that works a pixel at a time.

#![no_std]
// The add-in is optimised for size, but for the few loops that ask for speed.
#![cfg_attr(target_os = "none", feature(optimize_attribute))]

/// A loop written out in full, which the compiler will not do itself when it optimises for size.
macro_rules! unroll {
    ($index:ident in [$($value:literal),*] $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}

mod backdrop;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod flip;
mod font;
mod frame;
mod geometry;
mod image;
mod ink;
mod line;
mod map;
mod print;
mod shapes;
mod sprite;
mod text;
mod tiles;
mod typeface;

pub use backdrop::{Backdrop, Slot, Square};
pub use flip::Flip;
pub use font::{FONT, byte_of};
pub use frame::{Canvas, Frame, HEIGHT, Pixels, WIDTH};
pub use geometry::{Point, Rect};
pub use image::Image;
pub use ink::{Ink, Pattern};
pub use print::{print_advance, print_width};
pub use sprite::{Sheet, SpriteRow};
pub use text::{Font, Glyph};
pub use tiles::Tileset;
pub use typeface::Typeface;
