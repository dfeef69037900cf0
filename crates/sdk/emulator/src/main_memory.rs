//! Main memory: the named items that the OS keeps in RAM between applications, and the file that
//! holds them between runs.

use std::collections::BTreeMap;

use crc::{CRC_32_ISO_HDLC, Crc};

/// What is left of the 64 KiB on a calculator that was just reset.
const CAPACITY: usize = 61 * 1024;
/// The size of an item's entry in its folder.
const ENTRY_SIZE: usize = 20;
const MAX_NAME_LENGTH: usize = 8;

// A file is the signature, a version byte, the items in postcard's encoding, and their CRC.
const SIGNATURE: &[u8] = b"fx main memory\n";
const VERSION: u8 = 1;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The calculator's main memory. A name has a character for each of the OS's bytes, as in Latin-1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MainMemory {
    items: BTreeMap<(String, String), Vec<u8>>,
}

/// One item of [`MainMemory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    /// Its folder. An add-in's is its internal name, such as `@HELLO`.
    pub folder: &'a str,
    /// Its name in that folder.
    pub name: &'a str,
    /// What it holds.
    pub bytes: &'a [u8],
}

/// Why main memory refused an item, or a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MainMemoryError {
    /// The item does not fit.
    #[error("main memory is full")]
    Full,
    /// The name is empty or too long.
    #[error("{0:?} cannot name an item or a folder: use 1 to {MAX_NAME_LENGTH} characters")]
    Name(String),
    /// The file is of another kind.
    #[error("this is not a file of a calculator's main memory")]
    Signature,
    /// The file is from a later release.
    #[error("this memory file has version {0}, and this release reads version {VERSION}")]
    Version(u8),
    /// The file was cut short or changed.
    #[error("this memory file is damaged")]
    Damaged,
}

fn key(folder: &str, name: &str) -> (String, String) {
    (folder.to_owned(), name.to_owned())
}

fn room_taken(bytes: &[u8]) -> usize {
    ENTRY_SIZE + bytes.len().next_multiple_of(4)
}

impl MainMemory {
    /// Bytes in all, of which each item takes 20 and its length, rounded up to a multiple of four.
    pub const CAPACITY: usize = CAPACITY;

    /// Every item, by folder and then by name.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.items.iter().map(|((folder, name), bytes)| Item {
            folder,
            name,
            bytes,
        })
    }

    /// What an item holds.
    pub fn get(&self, folder: &str, name: &str) -> Option<&[u8]> {
        self.items.get(&key(folder, name)).map(Vec::as_slice)
    }

    /// What an item holds, to change it.
    pub fn get_mut(&mut self, folder: &str, name: &str) -> Option<&mut [u8]> {
        self.items
            .get_mut(&key(folder, name))
            .map(Vec::as_mut_slice)
    }

    /// Creates or replaces an item. Nothing changes if that fails.
    pub fn insert(
        &mut self,
        folder: &str,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), MainMemoryError> {
        for text in [folder, name] {
            if !(1..=MAX_NAME_LENGTH).contains(&text.chars().count()) {
                return Err(MainMemoryError::Name(text.to_owned()));
            }
        }
        if room_taken(bytes) > self.free() + self.get(folder, name).map_or(0, room_taken) {
            return Err(MainMemoryError::Full);
        }
        self.items.insert(key(folder, name), bytes.to_vec());
        Ok(())
    }

    /// Deletes an item, and says whether it was there.
    pub fn remove(&mut self, folder: &str, name: &str) -> bool {
        self.items.remove(&key(folder, name)).is_some()
    }

    /// How many bytes are not taken.
    pub fn free(&self) -> usize {
        CAPACITY
            - self
                .items
                .values()
                .map(|bytes| room_taken(bytes))
                .sum::<usize>()
    }

    /// Adds somebody else's data until no more than `free` bytes are left, or no item fits.
    pub fn fill_leaving(&mut self, free: usize) {
        let (folder, name) = ("main", "FILLER");
        self.remove(folder, name);
        if self.free() > free && self.free() >= ENTRY_SIZE {
            let length = (self.free() - free).saturating_sub(ENTRY_SIZE);
            self.items.insert(key(folder, name), vec![0; length]);
        }
    }

    /// A file that [`from_bytes`](Self::from_bytes) reads, in this release and every later one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let items = postcard::to_allocvec_crc32(&self.items, CHECKSUM.digest());
        [
            SIGNATURE,
            &[VERSION],
            &items.expect("names and bytes always encode"),
        ]
        .concat()
    }

    /// Reads a file. An empty one is an empty memory.
    pub fn from_bytes(file: &[u8]) -> Result<Self, MainMemoryError> {
        let mut memory = Self::default();
        if file.is_empty() {
            return Ok(memory);
        }
        let body = match file
            .strip_prefix(SIGNATURE)
            .ok_or(MainMemoryError::Signature)?
        {
            [VERSION, body @ ..] if body.len() <= 2 * CAPACITY => body,
            [VERSION, ..] | [] => return Err(MainMemoryError::Damaged),
            [version, ..] => return Err(MainMemoryError::Version(*version)),
        };
        let items: Vec<(&str, &str, &[u8])> = postcard::from_bytes_crc32(body, CHECKSUM.digest())
            .or(Err(MainMemoryError::Damaged))?;
        for (folder, name, bytes) in items {
            memory
                .insert(folder, name, bytes)
                .or(Err(MainMemoryError::Damaged))?;
        }
        Ok(memory)
    }
}
