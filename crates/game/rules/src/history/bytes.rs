//! A game under way as bytes, for saves. Numbers are big-endian.
//!
//! | Bytes | |
//! |---|---|
//! | 2 | How many entries there are, plus 32,768 |
//! | 2 | How many of them are not undone |
//! | | For each block of 256 entries, and at least once: the state before it, then its entries |
//!
//! Version 1 lacks the 32,768, and has blocks of 128 entries and a shorter state.

use super::{BLOCK_ENTRIES, BLOCKS, History};
use crate::level::layout::{read_u16, write};
use crate::{Level, State};

const HEAD_BYTES: usize = 4;
const VERSION_2: u16 = 1 << 15;

/// The sizes in which the versions differ.
#[derive(Clone, Copy)]
struct Format {
    block_entries: usize,
    state_bytes: usize,
}

impl Format {
    const FIRST: Self = Self {
        block_entries: BLOCK_ENTRIES / 2,
        state_bytes: State::VERSION_1_BYTES,
    };
    const LATEST: Self = Self {
        block_entries: BLOCK_ENTRIES,
        state_bytes: State::BYTES,
    };

    const fn block_bytes(self) -> usize {
        self.state_bytes + self.block_entries / 2
    }

    const fn size(self, entries: usize) -> usize {
        let blocks = entries.saturating_sub(1) / self.block_entries + 1;
        HEAD_BYTES + blocks * self.state_bytes + entries.div_ceil(2)
    }
}

impl History {
    /// The most bytes that [`History::save`] writes.
    pub const MAX_BYTES: usize = Format::LATEST.size(BLOCKS * BLOCK_ENTRIES);

    /// Writes the game at the start of `bytes`, and gives its size, unless there is no room.
    pub fn save(&self, bytes: &mut [u8]) -> Option<usize> {
        write(bytes, 0, &(self.recorded as u16 | VERSION_2).to_be_bytes());
        write(bytes, 2, &(self.played as u16).to_be_bytes());
        let size = Format::LATEST.size(self.recorded);
        let blocks = bytes.get_mut(HEAD_BYTES..size)?;
        for (index, bytes) in blocks.chunks_mut(Format::LATEST.block_bytes()).enumerate() {
            let block = self.block(index * BLOCK_ENTRIES);
            write(bytes, 0, &block.checkpoint.to_bytes());
            write(bytes, State::BYTES, &block.entries);
        }
        Some(size)
    }

    /// Reads what [`History::save`] wrote in any release, with or without more bytes after it. If
    /// that is not a game of this level, gives `false` and begins the level anew.
    /// [`History::work`] then finds the state.
    pub fn load(&mut self, level: &Level, bytes: &[u8]) -> bool {
        let loaded = self.read(level, bytes).is_some();
        if !loaded {
            self.reset(level);
        }
        loaded
    }

    fn read(&mut self, level: &Level, bytes: &[u8]) -> Option<()> {
        let (format, recorded) = match read_u16(bytes, 0) {
            count @ ..VERSION_2 => (Format::FIRST, count),
            count => (Format::LATEST, count - VERSION_2),
        };
        self.oldest_block = 0;
        (self.recorded, self.played) = (recorded.into(), read_u16(bytes, 2).into());
        if self.played > self.recorded || self.recorded >= BLOCKS * BLOCK_ENTRIES {
            return None;
        }
        let blocks = bytes.get(HEAD_BYTES..format.size(self.recorded))?;
        for (index, bytes) in blocks.chunks(format.block_bytes()).enumerate() {
            let (checkpoint, entries) = bytes.split_at_checked(format.state_bytes)?;
            let first = index * format.block_entries;
            let block = self.blocks.get_mut(first / BLOCK_ENTRIES)?;
            if first.is_multiple_of(BLOCK_ENTRIES) {
                block.checkpoint = State::from_bytes(level, checkpoint)?;
            }
            write(&mut block.entries, first % BLOCK_ENTRIES / 2, entries);
        }
        self.oldest_recent = usize::MAX;
        self.rewind();
        Some(())
    }
}
