//! The add-in's own file, which the OS maps whole.

const START: usize = 0x0030_0000;

/// Where the header keeps the file's size. The OS checks it before it lists an add-in.
const SIZE: *const usize = (START + 0x1f0) as _;

unsafe extern "C" {
    /// Set by link.ld, just past the last byte that the linker wrote.
    static image_end: u8;
}

/// See [`crate::appended`].
pub fn appended() -> &'static [u8] {
    let start = (&raw const image_end).addr();
    // SAFETY: the file is mapped up to its size, and is read-only.
    unsafe {
        let length = (START + SIZE.read_volatile()).saturating_sub(start);
        core::slice::from_raw_parts(start as *const u8, length)
    }
}
