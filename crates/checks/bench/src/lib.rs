//! The measurements behind `make bench`. Counts of instructions are exact, and tests hold them;
//! times are only ever given beside a peer's from the same run.

pub mod campaign;
pub mod commands;
pub mod costs;
pub mod emulation;
pub mod game;
pub mod gint;
pub mod kernels;
#[path = "../../../../tests/support/script.rs"]
#[allow(dead_code, reason = "shared with the game's tests, which use the rest")]
mod script;
pub mod waits;
pub mod walks;

use std::path::{Path, PathBuf};

/// A file or a folder of this crate, or one reached from it.
pub fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
