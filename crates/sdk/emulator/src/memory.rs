//! Plain memory: one array of bytes, seen through windows in the address space.
//!
//! Several windows may show the same bytes, as the MMU and the uncached mirrors do. The window
//! last used in each 64 KiB is remembered, so nearly every access is found at the first try.

use std::ops::Range;

use crate::{Access, Cause};

/// A stretch of addresses, and where its bytes are. Both ends are multiples of four.
#[derive(Clone, Copy, Default)]
struct Window {
    start: u32,
    length: u32,
    offset: u32,
}

impl Window {
    #[inline(always)]
    fn offset_of(&self, address: u32) -> Option<usize> {
        let distance = address.wrapping_sub(self.start);
        (distance < self.length).then(|| self.offset.wrapping_add(distance) as usize)
    }

    fn span(&self, address: u32, length: u32) -> Option<Range<usize>> {
        let start = self.offset_of(address)?;
        (length <= self.length - (address - self.start)).then(|| start..start + length as usize)
    }
}

/// The windows through which one may read, or those through which one may write.
struct Windows {
    all: Vec<Window>,
    recent: [Window; 256],
    /// Whether any window lies in each 16 MiB, which spares devices a search.
    occupied: [bool; 256],
}

impl Windows {
    fn add(&mut self, addresses: Range<u32>, block: Block) {
        let (start, length) = (addresses.start, addresses.len() as u32);
        self.all.push(Window {
            start,
            length,
            offset: block.0,
        });
        self.occupied[start as usize >> 24..=addresses.end as usize >> 24].fill(true);
    }

    #[inline(always)]
    fn slot(address: u32) -> usize {
        usize::from((address >> 16) as u8)
    }

    /// Where an aligned access of `size` bytes falls, if its window is a recent one.
    #[inline(always)]
    fn recent_offset(&self, address: u32, size: usize) -> Option<usize> {
        if address & (size as u32 - 1) != 0 {
            return None;
        }
        self.recent[Self::slot(address)].offset_of(address)
    }

    /// Makes the window around `address` a recent one, if there is one.
    fn recall(&mut self, address: u32) -> bool {
        if !self.occupied[address as usize >> 24] {
            return false;
        }
        let found = self
            .all
            .iter()
            .find(|window| window.offset_of(address).is_some());
        found
            .map(|window| self.recent[Self::slot(address)] = *window)
            .is_some()
    }

    fn span(&self, address: u32, length: u32) -> Option<Range<usize>> {
        self.all
            .iter()
            .find_map(|window| window.span(address, length))
    }

    /// The first address from `address` on that its window does not reach.
    fn first_gap(&self, address: u32) -> u32 {
        let around = self
            .all
            .iter()
            .filter(|window| window.offset_of(address).is_some());
        around
            .map(|window| window.start + window.length)
            .max()
            .unwrap_or(address)
    }
}

impl Default for Windows {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            recent: [Window::default(); _],
            occupied: [false; _],
        }
    }
}

/// The place of some bytes in [`Memory`], whatever addresses they are given.
#[derive(Clone, Copy)]
pub struct Block(u32);

/// Everything that the CPU can address, but for devices.
#[derive(Default)]
pub struct Memory {
    bytes: Vec<u8>,
    readable: Windows,
    writable: Windows,
}

impl Memory {
    /// Adds bytes, which have no address until they are mapped.
    pub fn add(&mut self, bytes: &[u8]) -> Block {
        let block = Block(self.bytes.len() as u32);
        self.bytes.extend_from_slice(bytes);
        block
    }

    /// Lets `addresses` read from the start of `block`.
    pub fn map_read_only(&mut self, addresses: Range<u32>, block: Block) {
        self.readable.add(addresses, block);
    }

    /// Lets `addresses` read and write from the start of `block`.
    pub fn map(&mut self, addresses: Range<u32>, block: Block) {
        self.writable.add(addresses.clone(), block);
        self.map_read_only(addresses, block);
    }

    /// Lets `addresses`, which can be read, be written.
    pub fn allow_writes(&mut self, addresses: Range<u32>) {
        let block = self.block_at(addresses.start, addresses.len());
        self.writable.add(addresses, block);
    }

    /// An aligned read through a recent window.
    #[inline(always)]
    pub fn quick_read<const N: usize>(&self, address: u32) -> Option<&[u8; N]> {
        self.bytes
            .get(self.readable.recent_offset(address, N)?..)?
            .first_chunk()
    }

    /// An aligned write through a recent window.
    #[inline(always)]
    pub fn quick_write<const N: usize>(&mut self, address: u32) -> Option<&mut [u8; N]> {
        self.bytes
            .get_mut(self.writable.recent_offset(address, N)?..)?
            .first_chunk_mut()
    }

    /// Readies the quick path for `access`. False if no memory is there, though a device may be.
    pub fn prepare(&mut self, access: Access) -> Result<bool, Cause> {
        let (size, address) = access.size_and_address();
        if !address.is_multiple_of(size) {
            return Err(Cause::Misaligned(access));
        }
        let is_memory = self.readable.recall(address);
        if is_memory && matches!(access, Access::Write(..)) && !self.writable.recall(address) {
            return Err(Cause::Protected(access));
        }
        Ok(is_memory)
    }

    /// Any number of bytes, to read.
    pub fn slice(&self, address: u32, length: u32) -> Result<&[u8], Cause> {
        match self.readable.span(address, length) {
            Some(span) => Ok(&self.bytes[span]),
            None if length == 0 => Ok(&[]),
            None => Err(Cause::Unmapped(Access::Read(
                1,
                self.readable.first_gap(address),
            ))),
        }
    }

    /// Any number of bytes, to write.
    pub fn slice_mut(&mut self, address: u32, length: u32) -> Result<&mut [u8], Cause> {
        match self.writable.span(address, length) {
            Some(span) => Ok(&mut self.bytes[span]),
            None if length == 0 => Ok(&mut []),
            None => {
                let access = Access::Write(1, self.writable.first_gap(address));
                self.prepare(access).and(Err(Cause::Unmapped(access)))
            }
        }
    }

    /// Writes as the OS may, wherever it can read.
    pub fn overwrite(&mut self, address: u32, bytes: &[u8]) {
        let span = self
            .readable
            .span(address, bytes.len() as u32)
            .expect("the OS's own memory");
        self.bytes[span].copy_from_slice(bytes);
    }

    /// Shows the bytes at `original` at `addresses` too.
    pub fn mirror(&mut self, addresses: Range<u32>, original: u32) {
        self.map(addresses.clone(), self.block_at(original, addresses.len()));
    }

    fn block_at(&self, address: u32, length: usize) -> Block {
        let span = self.readable.span(address, length as u32);
        Block(span.expect("the addresses are mapped").start as u32)
    }

    /// The bytes from `address` to the end of its window.
    pub fn rest(&self, address: u32) -> Result<&[u8], Cause> {
        self.slice(address, (self.readable.first_gap(address) - address).max(1))
    }
}
