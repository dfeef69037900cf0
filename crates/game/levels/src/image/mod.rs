//! Images: PNG, Aseprite and PCX files as 1-bit pictures, and those as the layouts that `gfx` draws.
//!
//! A file becomes a [`Bitmap`], whatever its format. [`image_source`] turns a folder of them into
//! Rust statics for a build script to include.

mod bitmap;
mod font;
mod formats;
mod layout;
mod source;
#[cfg(test)]
mod tests;

pub use bitmap::{Bitmap, Pixel};
pub use font::{MissingGlyph, encode_text, encode_text_lossy, font, missing_glyphs, text_width};
pub use source::{image_source, named_pictures, static_name};
