//! The source of the libraries for add-ins. The tool carries it and gives each project a copy, so
//! that a project names no path outside itself, and always matches the tool that builds it.

use anyhow::Result;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use xshell::Shell;

/// The copy, beside the Cargo.toml that names it.
pub const FOLDER: &str = ".casio";

/// Paths and contents, which `build/sdk.rs` lists.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));

/// Brings up to date the copy that this manifest names, or that of a workspace above it.
pub fn refresh(manifest: &Path) -> Result<()> {
    let shell = Shell::new()?;
    for folder in path::absolute(manifest)?.ancestors().skip(1) {
        let text = shell.read_file(folder.join("Cargo.toml"));
        if text.is_ok_and(|text| text.contains(&format!("\"{FOLDER}/"))) {
            return unpack(&shell, &folder.join(FOLDER));
        }
    }
    Ok(())
}

fn unpack(shell: &Shell, copy: &Path) -> Result<()> {
    let mut version = DefaultHasher::new();
    FILES.hash(&mut version);
    let version = format!("{:x}\n", version.finish());
    if shell.read_file(copy.join("version")).ok().as_ref() == Some(&version) {
        return Ok(());
    }
    shell.remove_path(copy)?;
    for (path, contents) in FILES {
        shell.write_file(copy.join(path), contents)?;
    }
    let ignore = "# `cargo casio` writes this folder, and replaces it after an upgrade.\n*\n";
    shell.write_file(copy.join(".gitignore"), ignore)?;
    // Last, so that a copy that was cut short is made again.
    Ok(shell.write_file(copy.join("version"), version)?)
}
