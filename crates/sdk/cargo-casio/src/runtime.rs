//! What an add-in runs on, and whether this machine can build for it.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::Path;
use xshell::{Shell, cmd};

/// A runtime. Its name is also the cargo feature that selects it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, strum::Display)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Runtime {
    /// The calculator's operating system alone
    Os,
    /// gint, as installed with the fxSDK
    Gint,
}

impl Runtime {
    /// gint where it is installed, and the OS elsewhere.
    pub fn best() -> Self {
        if Self::Gint.check().is_ok() {
            Self::Gint
        } else {
            Self::Os
        }
    }

    /// Says what is missing to build for this runtime.
    pub fn check(self) -> Result<()> {
        match self {
            Self::Os => Ok(()),
            Self::Gint => check_gint().context(
                "the gint runtime needs the fxSDK and gint: follow the fxSDK's own instructions",
            ),
        }
    }
}

fn check_gint() -> Result<()> {
    let mut missing = vec!["sh-elf-gcc", "fxsdk", "fxgxa"];
    missing.retain(|program| which::which(program).is_err());
    ensure!(
        missing.is_empty(),
        "not on the PATH: {}",
        missing.join(", ")
    );
    let shell = Shell::new()?;
    let library = cmd!(shell, "sh-elf-gcc -print-file-name=libgint-fx.a").read()?;
    ensure!(
        Path::new(&library).exists(),
        "sh-elf-gcc does not find {library}"
    );
    Ok(())
}
