//! `myst run`: an add-in on an emulated calculator.

use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// The .g1a file
    addin: PathBuf,
    #[command(flatten)]
    options: runner::Options,
}

/// The memory file of a person who names none.
pub fn default_memory() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("mystnb").join("main.memory"))
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    runner::run(&args.addin, &args.options, default_memory())
}
