//! Turns text and Tiled maps into levels, and the game's assets into source.
//!
//! The build, `myst` and the web editor all read their files through this crate, so they accept
//! the same files and refuse the others with the same [`Diagnostic`].

pub mod campaign;
mod diagnostic;
pub mod font;
pub mod lang;
pub mod level;
pub mod proof;
mod text;
pub mod tiled_map;

pub use diagnostic::{Diagnostic, Place, Report, Severity};
pub use text::decode_text;
