//! `malloc` and its family. The list of blocks is kept out of the add-in's reach.

use std::collections::BTreeMap;

use super::call::{Answer, Call, Cost::*, Service};
use crate::layout::{HEAP, PAGE};
use crate::{Reading, Readings};

pub const CALLS: &[Service] = &[
    Service(0xacc, Quick, free),
    Service(0xacd, Work, |call| Ok(allocate(call, call.arg(0)))),
    Service(0xe6b, Work, calloc),
    Service(0xe6d, Work, realloc),
];

/// What the OS's own bookkeeping takes before each block.
const HEADER: u32 = 8;
const NULL: u32 = 0;

/// The blocks in use, from their addresses to their sizes.
pub struct Heap {
    blocks: BTreeMap<u32, u32>,
    end: u32,
    /// The smallest size refused since a block was last freed, to refuse it again at once.
    too_large: u32,
}

impl Heap {
    pub fn new(readings: Readings) -> Self {
        let end = if readings.has(Reading::SmallHeap) {
            HEAP.start + 40 * 1024
        } else {
            HEAP.end
        };
        Self {
            blocks: BTreeMap::new(),
            end,
            too_large: end - HEAP.start,
        }
    }

    /// Takes the first gap that fits.
    fn allocate(&mut self, size: u32) -> Option<u32> {
        if size >= self.too_large {
            return None;
        }
        let rounded = size.next_multiple_of(4);
        let starts = [HEAP.start]
            .into_iter()
            .chain(self.blocks.iter().map(|(at, size)| at + size));
        let ends = self.blocks.keys().map(|at| at - HEADER).chain([self.end]);
        let Some((start, _)) = starts
            .zip(ends)
            .find(|(start, end)| end - start >= rounded + HEADER)
        else {
            self.too_large = size;
            return None;
        };
        self.blocks.insert(start + HEADER, rounded);
        Some(start + HEADER)
    }

    /// Frees a block, and returns its size.
    fn release(&mut self, block: u32) -> Option<u32> {
        self.too_large = self.end - HEAP.start;
        self.blocks.remove(&block)
    }
}

fn allocate(call: &mut Call, size: u32) -> u32 {
    call.os.heap.allocate(size).unwrap_or_else(|| {
        // Add-ins that leak, then write through the null pointers they get, do run on calculators.
        // For any other add-in, a null pointer stays a fault.
        if call.bus.memory.slice(NULL, 1).is_err() {
            let page = call.bus.memory.add(&[0; PAGE as usize]);
            call.bus.memory.map(NULL..PAGE, page);
        }
        NULL
    })
}

fn calloc(call: &mut Call) -> Answer {
    let [count, size] = call.args();
    let size = count.saturating_mul(size);
    let block = allocate(call, size);
    if block != NULL {
        call.bus.memory.slice_mut(block, size)?.fill(0);
    }
    Ok(block)
}

fn free(call: &mut Call) -> Answer {
    let [block] = call.args();
    call.os.heap.release(block);
    Ok(0)
}

fn realloc(call: &mut Call) -> Answer {
    let [old, size] = call.args();
    let old_size = call.os.heap.release(old);
    let new = allocate(call, size);
    match old_size {
        Some(old_size) if new == NULL => _ = call.os.heap.blocks.insert(old, old_size),
        Some(old_size) => call.store_bytes(new, &call.bytes(old, old_size.min(size))?)?,
        None => {}
    }
    Ok(new)
}
