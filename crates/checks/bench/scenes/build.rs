//! Converts the scenes' pictures as the game's build converts its own.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=img");
    let source = pictures::source(Path::new("img"))?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("art.rs"),
        source,
    )?)
}
