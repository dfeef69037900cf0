//! The file that holds an emulated calculator's main memory between runs.
//!
//! An add-in reads its save once, so two runs on one file would each erase what the other won. A
//! run therefore holds a lock on the file, and locks each new version before putting it in place.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use emulator::MainMemory;
use same_file::Handle;

use crate::files;

/// Far more than the 64 KiB of a calculator.
const MAX_BYTES: usize = 1 << 20;
/// How long to wait for a run that may be about to end.
const PATIENCE: Duration = Duration::from_secs(2);

/// Reads a memory file. An empty file, as `mktemp` makes, is an empty memory.
pub fn load_memory(path: &Path) -> Result<MainMemory> {
    MainMemory::from_bytes(&files::read(path, MAX_BYTES)?)
        .with_context(|| format!("cannot use {} as a memory file", path.display()))
}

/// A memory file that follows a running calculator.
pub struct MemoryFile {
    path: PathBuf,
    stored: MainMemory,
    locked: Option<File>,
}

impl MemoryFile {
    /// Loads or creates the file, and writes it once: a file that cannot be written should not come
    /// to light after an hour's play.
    pub fn open(path: &Path) -> Result<Self> {
        let locked = (!files::is_device(path)).then(|| wait_for_lock(path));
        let mut file = Self {
            path: path.to_owned(),
            locked: locked.transpose()?,
            stored: load_memory(path)?,
        };
        file.write()?;
        Ok(file)
    }

    /// What the file holds.
    pub fn memory(&self) -> &MainMemory {
        &self.stored
    }

    /// Writes `memory` to the file, if it has changed.
    pub fn store(&mut self, memory: &MainMemory) -> Result<()> {
        if *memory != self.stored {
            let old = std::mem::replace(&mut self.stored, memory.clone());
            self.write().inspect_err(|_| self.stored = old)?;
        }
        Ok(())
    }

    fn write(&mut self) -> Result<()> {
        self.locked = Some(files::replace(
            &self.path,
            &self.stored.to_bytes(),
            File::lock,
        )?);
        Ok(())
    }
}

fn wait_for_lock(path: &Path) -> Result<File> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        let locked = try_lock(path).with_context(|| format!("cannot write {}", path.display()))?;
        match locked {
            Some(file) => return Ok(file),
            None => thread::sleep(PATIENCE / 100),
        }
    }
    bail!(
        "{} is in use by another run: close that one, or give this one its own file with --memory",
        path.display()
    )
}

fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().append(true).create(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        locked => locked?,
    }
    // The other run may have replaced the file since it was opened.
    let is_current = Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?;
    Ok(is_current.then_some(file))
}
