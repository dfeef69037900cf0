//! The add-in depends on the source and the compilers, and on nothing else.

use addin::{Build, Runtime};
use anyhow::Result;
use xshell::{Shell, cmd};

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn a_copy_of_the_source_in_a_path_with_a_space_gives_the_same_bytes() -> Result<()> {
    let shell = Shell::new()?;
    let here = shell.read_binary_file(Build::package("mystnb").runtime(Runtime::Os).run()?.g1a)?;

    let elsewhere = shell.create_temp_dir()?;
    let copy = shell.create_dir(elsewhere.path().join("my games"))?;
    shell.change_dir("../../..");
    cmd!(
        shell,
        "cp -R Cargo.toml Cargo.lock rust-toolchain.toml .cargo sh4-casio.json link.ld build.rs
         assets-fx crates scripts src {copy}"
    )
    .run()?;
    let build = Build::package("mystnb").runtime(Runtime::Os);
    let there = build.manifest(copy.join("Cargo.toml")).run()?.g1a;

    assert!(shell.read_binary_file(there)? == here);
    Ok(())
}
