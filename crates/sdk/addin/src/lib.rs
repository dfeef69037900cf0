//! Builds a program of this workspace for the calculator. The Makefile and the tests share it.
//!
//! ```no_run
//! use addin::{Build, Runtime};
//!
//! let hello = Build::example("casio", "hello").runtime(Runtime::Os).run()?;
//! println!("{}", hello.g1a.display());
//! # anyhow::Ok(())
//! ```

mod build;
mod cargo;
mod package;
mod runtime;
mod stack;
mod symbols;

pub use build::{Build, Built};
pub use cargo::{clippy, linker};
pub use runtime::Runtime;
pub use stack::{Chain, stack_bound};
pub use symbols::{Place, Symbol, symbols};

use std::path::Path;

/// The workspace's folder.
fn root() -> &'static Path {
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    crate_folder
        .ancestors()
        .nth(3)
        .expect("this crate is in crates/sdk")
}
