//! Writes the programs that are generated.

#[allow(dead_code)]
#[path = "../src/operations.rs"]
mod operations;
mod random;
mod widths;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed=DIFFERENTIAL_SEEDS");
    let seeds = env::var("DIFFERENTIAL_SEEDS").unwrap_or("0..1".into());
    let range = seeds
        .split_once("..")
        .and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    let range = range.expect("DIFFERENTIAL_SEEDS is a range such as 0..1000");

    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    println!("cargo::rustc-link-search=native={}", folder.display());
    fs::write(folder.join("widths.ll"), widths::bitcode())?;
    fs::write(folder.join("widths.rs"), widths::table())?;
    fs::write(folder.join("random.rs"), random::programs(range))
}
