//! The `alloc` crate's memory, from the OS's heap.

use core::alloc::{GlobalAlloc, Layout};

use super::heap::ALIGNMENT;
use super::syscalls;

#[cfg_attr(target_os = "none", global_allocator)]
#[cfg_attr(not(target_os = "none"), allow(dead_code))]
static ALLOCATOR: Allocator = Allocator;

/// For an alignment above the heap's own it takes a larger block, and keeps that block's address
/// in the word before the one that it gives out.
struct Allocator;

// SAFETY: each address is aligned as asked, and its bytes lie in a block that nothing else has.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= ALIGNMENT {
            return syscalls::malloc(layout.size());
        }
        let block = syscalls::malloc(layout.size() + layout.align());
        if block.is_null() {
            return block;
        }
        let aligned = block.map_addr(|start| (start | (layout.align() - 1)) + 1);
        // SAFETY: that is from one word to `align` bytes into the block.
        unsafe { aligned.cast::<*mut u8>().sub(1).write(block) };
        aligned
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: `alloc` gave this address for this layout.
        unsafe {
            syscalls::free(match layout.align() {
                ..=ALIGNMENT => address,
                _ => address.cast::<*mut u8>().sub(1).read(),
            });
        }
    }
}
