//! The TLB as an add-in can read it, which is how gint finds where static RAM really is.
//!
//! Only static RAM is listed. The add-in's file acts as if always mapped, so nothing ever misses.

use crate::Model;
use crate::layout::{PAGE, STATIC_RAM, USER_RAM, static_ram_size};

const VALID: u32 = 1 << 8;
/// A writable, cached, dirty page of 4 KiB, on either CPU.
const RAM_PAGE: u32 = 0x7c;
const PHYSICAL: u32 = 0x1fff_ffff;

/// The words of the address array and of the data array, `offset` bytes into each.
pub fn entry(model: Model, offset: u32) -> (u32, u32) {
    // An SH3's TLB is indexed by the page's address, with four ways; an SH4's is one list.
    let page = match model {
        Model::Sh3 | Model::Slim if offset & 0x300 != 0 => return (0, 0),
        Model::Sh3 | Model::Slim => offset >> 12,
        Model::Sh4 | Model::Giii => offset >> 8,
    };
    let distance = page * PAGE;
    if distance >= static_ram_size(model) {
        return (0, 0);
    }
    (
        (STATIC_RAM + distance) | VALID,
        (USER_RAM.start + distance) & PHYSICAL | VALID | RAM_PAGE,
    )
}
