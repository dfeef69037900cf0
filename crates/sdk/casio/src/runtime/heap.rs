//! The OS's heap, which every model has. The OS empties it when another application starts.

use core::mem::MaybeUninit;

use super::{stop, syscalls};

/// Every block starts at a multiple of this.
pub const ALIGNMENT: usize = 4;

/// More than any model's heap.
const TOO_LARGE: usize = 512 * 1024;

/// A block for an add-in's state, which is never freed. If there is none, the add-in stops.
pub fn working_memory<State>() -> &'static mut MaybeUninit<State> {
    let slack = align_of::<State>().saturating_sub(ALIGNMENT);
    let size = (size_of::<State>() + slack).max(1);
    let block = syscalls::malloc(size);
    if block.is_null() {
        stop::refuse(size);
    }
    let aligned = block.map_addr(|start| start.next_multiple_of(align_of::<State>()));
    // SAFETY: the slack keeps a `State` within the block, and nothing else knows of the block.
    unsafe { &mut *aligned.cast() }
}

/// See [`crate::system::largest_block`].
pub fn largest_block() -> usize {
    let (mut fits, mut refused) = (0, TOO_LARGE);
    while refused - fits > 1 {
        let size = fits.midpoint(refused);
        let block = syscalls::malloc(size);
        if block.is_null() {
            refused = size;
        } else {
            // SAFETY: the block came from `malloc`, and is not used.
            unsafe { syscalls::free(block) };
            fits = size;
        }
    }
    fits
}
