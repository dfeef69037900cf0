//! Runs cargo for the calculator's target.

use crate::root;
use anyhow::{Result, anyhow, ensure};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use xshell::{Cmd, Shell, cmd};

const CARGO: &str = env!("CARGO");

/// Apart from the host's, so that neither build waits for the other or undoes it.
pub fn target_folder() -> PathBuf {
    root().join("target/calculator")
}

pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// Builds `sh-link`, and says where it is.
pub fn linker() -> Result<PathBuf> {
    let shell = shell()?;
    run(cmd!(
        shell,
        "{CARGO} build --quiet --package sh-link --target-dir target"
    ))?;
    Ok(root().join("target/debug/sh-link"))
}

/// Compiles and links the one program that cargo's `selection` names.
pub fn link(selection: &[String], environment: &[(String, String)]) -> Result<()> {
    let linker = linker()?;
    // cargo does not watch the linker or what it reads, but it does watch the linker's arguments.
    let mut stamp = DefaultHasher::new();
    fs::metadata(&linker)?.modified()?.hash(&mut stamp);
    fs::read(root().join("link.ld"))?.hash(&mut stamp);
    which::which("sh-elf-gcc").ok().hash(&mut stamp);
    run(for_calculator(&shell()?, "rustc")?
        .env("CARGO_TARGET_SH4_CASIO_LINKER", linker)
        .envs(environment.iter().cloned())
        .args(selection)
        .args(["--", &format!("-Clink-arg=--stamp={:x}", stamp.finish())]))
}

/// Runs clippy on what cargo's `selection` names, as it is compiled for the calculator.
pub fn clippy(selection: &[String]) -> Result<()> {
    run(for_calculator(&shell()?, "clippy")?
        .args(selection)
        .args(["--", "-Dwarnings"]))
}

fn for_calculator<'a>(shell: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
    let library = root().join("target/rust-src");
    ensure!(
        library.exists(),
        "the source of Rust's library is missing: run `make setup`"
    );
    let folder = target_folder();
    Ok(cmd!(
        shell,
        "{CARGO} {subcommand} --profile addin --target sh4-casio.json --target-dir {folder}
         -Zjson-target-spec -Zbuild-std=core"
    )
    // Panics name their files, and the bytes must not depend on where the source is.
    .args(["-Ztrim-paths", "--config=profile.addin.trim-paths='all'"])
    .env("RUSTC_WRAPPER", root().join("scripts/rustc"))
    // A custom target is an unstable feature, though the compiler is the stable one.
    .env("RUSTC_BOOTSTRAP", "1")
    .env("__CARGO_TESTS_ONLY_SRC_ROOT", library)
    // Flags meant for the host would replace those of `.cargo/config.toml`.
    .env_remove("RUSTFLAGS")
    .env_remove("CARGO_ENCODED_RUSTFLAGS"))
}

fn run(command: Cmd) -> Result<()> {
    command
        .quiet()
        .run()
        .map_err(|_| anyhow!("cargo failed: its message is above"))
}
