//! Items in main memory, through the calls that Casio's SDK makes, in the same order. The folder is
//! created first, as add-ins that make these calls themselves do.
//!
//! Main memory is battery-backed RAM. Storage memory, the flash, is never written: on a GIII that
//! has been seen to damage it for good.

use super::syscalls::{self, Status};
use crate::{ItemName, MemoryError};

const EXISTS: Status = 0x25;

/// Reading counts an item's bytes from 1, and writing from 0: the SDK's library adds one to its
/// position for the first and not for the second, and add-ins built on it read back what they wrote.
const FIRST_TO_READ: usize = 1;
const FIRST_TO_WRITE: usize = 0;

/// An item in the add-in's own folder. Both names end with a zero.
pub struct Item {
    folder: [u8; 12],
    name: [u8; 9],
}

impl Item {
    pub fn new(name: &ItemName) -> Self {
        let mut item = Self {
            folder: [0; 12],
            name: [0; 9],
        };
        syscalls::own_folder(&mut item.folder);
        item.name[..name.len()].copy_from_slice(name);
        item
    }

    /// Reads as much as fits, and returns the whole length.
    pub fn read(&self, buffer: &mut [u8]) -> Result<usize, MemoryError> {
        let length = self.select()?;
        let wanted = length.min(buffer.len());
        if wanted > 0 {
            // SAFETY: the buffer holds `wanted` bytes, and so does the selected item.
            checked(unsafe {
                syscalls::read_selected_item(FIRST_TO_READ, wanted, buffer.as_mut_ptr())
            })?;
        }
        Ok(length)
    }

    /// Creates or replaces. The old item is deleted only to make way for a shorter one, which is
    /// sure to fit: a full memory loses nothing.
    pub fn write(&self, bytes: &[u8]) -> Result<(), MemoryError> {
        let (folder, name) = (self.folder.as_ptr(), self.name.as_ptr());
        let old_length = self.select();
        // SAFETY: the names end with a zero, and the OS reads `bytes.len()` bytes.
        unsafe {
            match old_length {
                // It fails if the folder exists. If it fails otherwise, so does the next call.
                Err(_) => _ = syscalls::create_folder(folder, &mut 0),
                Ok(length) if length > bytes.len() => checked(syscalls::delete_item(folder, name))?,
                Ok(_) => {}
            }
            checked(
                match syscalls::create_item(folder, name, bytes.len(), bytes.as_ptr()) {
                    EXISTS => syscalls::overwrite_item(
                        folder,
                        name,
                        bytes.len(),
                        bytes.as_ptr(),
                        FIRST_TO_WRITE,
                    ),
                    status => status,
                },
            )
        }
    }

    /// Returns the length.
    fn select(&self) -> Result<usize, MemoryError> {
        let mut length = 0;
        // SAFETY: the names end with a zero.
        let status =
            unsafe { syscalls::select_item(self.folder.as_ptr(), self.name.as_ptr(), &mut length) };
        // A folder that does not exist yet may have a code of its own: the SDK tells none apart.
        match status {
            0 => Ok(length),
            _ => Err(MemoryError::Missing),
        }
    }
}

fn checked(status: Status) -> Result<(), MemoryError> {
    match status {
        0 => Ok(()),
        // The codes that the SDK's `Bfile_WriteFile` reports as a lack of room.
        0x11 | 0x12 | 0x15 | 0x18 | 0x52 => Err(MemoryError::Full),
        _ => Err(MemoryError::Failed),
    }
}
