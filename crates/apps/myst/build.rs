//! Hands `myst pack` the player add-in that `make` built, so that `myst` needs no other file.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=MYST_PLAYER");
    // Plain `cargo build` has no SuperH compiler, and gives a `myst` that does all but pack.
    let mut player = Vec::new();
    if let Some(path) = env::var_os("MYST_PLAYER") {
        println!("cargo::rerun-if-changed={}", path.display());
        player = fs::read(path)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("player.g1a"), player)
}
