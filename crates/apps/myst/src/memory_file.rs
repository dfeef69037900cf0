//! The file that holds an emulated calculator's main memory between runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use emulator::MainMemory;

use crate::files;

/// Far more than the 64 KiB of a calculator.
const LIMIT: usize = 1 << 20;

/// Reads a memory file. An empty file, as `mktemp` makes, is an empty memory.
pub fn load(path: &Path) -> Result<MainMemory> {
    let bytes = files::read(path, LIMIT)?;
    if bytes.is_empty() {
        return Ok(MainMemory::default());
    }
    MainMemory::from_bytes(&bytes)
        .with_context(|| format!("cannot use {} as a memory file", path.display()))
}

/// A memory file that follows a running calculator.
pub struct MemoryFile {
    path: PathBuf,
    stored: MainMemory,
}

impl MemoryFile {
    /// Loads the file, or creates it now: a wrong path should not come to light after an hour's play.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.exists() {
            files::write_atomically(path, &MainMemory::default().to_bytes())?;
        }
        Ok(Self {
            path: path.to_owned(),
            stored: load(path)?,
        })
    }

    /// What the file holds.
    pub fn memory(&self) -> &MainMemory {
        &self.stored
    }

    /// Writes `memory` to the file, if it has changed.
    pub fn store(&mut self, memory: &MainMemory) -> Result<()> {
        if *memory != self.stored {
            files::write_atomically(&self.path, &memory.to_bytes())?;
            self.stored = memory.clone();
        }
        Ok(())
    }
}
