//! A payload that survives a power cut, kept in two items that take turns.
//!
//! | Bytes | An item holds, big-endian |
//! |---|---|
//! | 2 | `MY` |
//! | 2 | the format's version |
//! | 4 | a sequence number: the higher of the two items is the record |
//! | 2 | the payload's length |
//! | n | the payload, then zeros |
//! | 4 | the CRC-32 of everything before it |
//!
//! The first four bytes and the last four mean the same in every version, which is how a save from
//! a newer release is told from a damaged one.

use casio::{Calculator, ItemName, MemoryError};
use crc::{CRC_32_ISO_HDLC, Crc};

/// The longest item.
pub const BUFFER_LEN: usize = 3584;

/// Room for one item.
pub type Buffer = [u8; BUFFER_LEN];

const MAGIC: [u8; 2] = *b"MY";
const VERSION: u16 = 1;
const HEAD_LEN: usize = 10;
const CRC_LEN: usize = 4;
pub(crate) const MAX_PAYLOAD: usize = BUFFER_LEN - HEAD_LEN - CRC_LEN;

/// Items grow by this much, so that most saves overwrite one in place and need no free memory.
const GRAIN: usize = 64;

/// The checksum of saves, which packs share so that the add-in holds one table.
pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Where items are kept: a calculator, or a copy of its memory.
pub trait Items {
    /// As [`Calculator::read_item`].
    fn read(&mut self, name: &ItemName, buffer: &mut [u8]) -> Result<usize, MemoryError>;
    /// As [`Calculator::write_item`].
    fn write(&mut self, name: &ItemName, bytes: &[u8]) -> Result<(), MemoryError>;
}

impl<C: Calculator> Items for C {
    fn read(&mut self, name: &ItemName, buffer: &mut [u8]) -> Result<usize, MemoryError> {
        self.read_item(name, buffer)
    }

    fn write(&mut self, name: &ItemName, bytes: &[u8]) -> Result<(), MemoryError> {
        self.write_item(name, bytes)
    }
}

/// Why there is no payload to read, from the least to the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoadError {
    /// Nothing was ever saved.
    Missing,
    /// No item passes its checksum.
    Damaged,
    /// A newer release wrote it.
    Newer,
}

/// Why a payload was not saved. The last one saved is still whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A newer release's save is in the way, and is left alone.
    Newer,
    /// Main memory refused.
    Memory(MemoryError),
}

/// The part of `buffer` in which to write a payload for [`Record::store`].
pub fn payload_mut(buffer: &mut Buffer) -> &mut [u8] {
    &mut buffer[HEAD_LEN..HEAD_LEN + MAX_PAYLOAD]
}

/// Two items, and which of them holds the last payload.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    stem: [u8; 4],
    latest: Result<Latest, LoadError>,
}

#[derive(Clone, Copy, Debug)]
struct Latest {
    slot: u8,
    sequence: u32,
}

impl Record {
    /// The record of the player's [`Progress`](crate::Progress).
    pub const PROGRESS: Self = Self::named(*b"PROG");
    /// The record of the game [`UnderWay`](crate::UnderWay).
    pub const UNDER_WAY: Self = Self::named(*b"GAME");

    const fn named(stem: [u8; 4]) -> Self {
        let latest = Err(LoadError::Missing);
        Self { stem, latest }
    }

    /// Examines both items. This comes before any [`load`](Self::load) or [`store`](Self::store).
    pub fn open(&mut self, items: &mut impl Items, buffer: &mut Buffer) {
        let [a, b] = [0, 1].map(|slot| {
            let (sequence, _) = self.read(items, slot, buffer)?;
            Ok(Latest { slot, sequence })
        });
        self.latest = match (a, b) {
            (Err(a), Err(b)) => Err(LoadError::max(a, b)),
            (Err(LoadError::Newer), _) | (_, Err(LoadError::Newer)) => Err(LoadError::Newer),
            (Ok(a), Ok(b)) if b.sequence == a.sequence.wrapping_add(1) => Ok(b),
            (Ok(latest), _) | (_, Ok(latest)) => Ok(latest),
        };
    }

    /// Reads the last payload into [`payload_mut`], and returns its length.
    pub fn load(&self, items: &mut impl Items, buffer: &mut Buffer) -> Result<usize, LoadError> {
        let (_, len) = self.read(items, self.latest?.slot, buffer)?;
        Ok(len)
    }

    /// Saves the first `len` bytes of [`payload_mut`] over the older item.
    pub fn store(
        &mut self,
        items: &mut impl Items,
        buffer: &mut Buffer,
        len: usize,
    ) -> Result<(), StoreError> {
        let (slot, sequence) = match self.latest {
            Ok(latest) => (latest.slot ^ 1, latest.sequence.wrapping_add(1)),
            Err(LoadError::Newer) => return Err(StoreError::Newer),
            Err(_) => (0, 0),
        };
        buffer[..2].copy_from_slice(&MAGIC);
        buffer[2..4].copy_from_slice(&VERSION.to_be_bytes());
        buffer[4..8].copy_from_slice(&sequence.to_be_bytes());
        buffer[8..HEAD_LEN].copy_from_slice(&(len as u16).to_be_bytes());

        let item = &mut buffer[..(HEAD_LEN + len + CRC_LEN).next_multiple_of(GRAIN)];
        let (body, crc) = item.split_at_mut(item.len() - CRC_LEN);
        body[HEAD_LEN + len..].fill(0);
        crc.copy_from_slice(&CRC.checksum(body).to_be_bytes());
        items
            .write(&self.item_name(slot), item)
            .map_err(StoreError::Memory)?;
        self.latest = Ok(Latest { slot, sequence });
        Ok(())
    }

    fn item_name(&self, slot: u8) -> ItemName {
        let [a, b, c, d] = self.stem;
        [a, b, c, d, b'A' + slot, 0, 0, 0]
    }

    /// Reads one item, and returns its sequence number and its payload's length.
    fn read(
        &self,
        items: &mut impl Items,
        slot: u8,
        buffer: &mut Buffer,
    ) -> Result<(u32, usize), LoadError> {
        let item_len = match items.read(&self.item_name(slot), buffer) {
            Ok(len) if len >= HEAD_LEN + CRC_LEN && buffer[..2] == MAGIC => len,
            Err(MemoryError::Missing) => return Err(LoadError::Missing),
            _ => return Err(LoadError::Damaged),
        };
        let [_, _, v0, v1, s0, s1, s2, s3, l0, l1, ..] = *buffer;
        let version = u16::from_be_bytes([v0, v1]);
        let len = usize::from(u16::from_be_bytes([l0, l1]));
        let intact = match buffer.get(..item_len).and_then(<[u8]>::split_last_chunk) {
            Some((body, crc)) => CRC.checksum(body) == u32::from_be_bytes(*crc),
            // Damage does not make an item longer: only a newer release does.
            None => version > VERSION,
        };
        if intact && version > VERSION {
            Err(LoadError::Newer)
        } else if intact && version == VERSION && HEAD_LEN + len + CRC_LEN <= item_len {
            Ok((u32::from_be_bytes([s0, s1, s2, s3]), len))
        } else {
            Err(LoadError::Damaged)
        }
    }
}
