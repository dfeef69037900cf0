//! PNG, Aseprite and PCX files as 1-bit pictures, and those as the layouts that `gfx` draws.
//!
//! A file becomes a [`Bitmap`], whatever its format. [`source`] turns a folder of them into Rust
//! statics, for the `include-pictures` macro or for a build script.

mod bitmap;
mod folder;
mod formats;
mod layout;
mod source;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use bitmap::{Bitmap, Pixel};
pub use folder::{files_read, named_pictures};
pub use source::{source, static_name};

/// A file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Error {
    /// The picture, or its folder.
    pub file: PathBuf,
    /// What is wrong with it.
    pub cause: String,
}

impl Error {
    fn new(file: &Path, cause: impl ToString) -> Self {
        Self {
            file: file.into(),
            cause: cause.to_string(),
        }
    }
}
