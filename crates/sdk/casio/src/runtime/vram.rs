//! Copies rows of a frame into a VRAM, a word at a time, and tells whether any pixel changed.
//!
//! The OS's VRAM can be at an odd address, where a SuperH cannot store a word. The words are then
//! shifted to fit, which takes a third of the instructions of copying bytes.

use core::mem;
use core::ops::{BitXor, Range};

use crate::Pixels;

/// 64 rows of 16 bytes, the top bit leftmost.
pub type Vram = [[u8; 16]; 64];

/// Rows outside the screen copy nothing.
pub fn copy_rows(vram: &mut Vram, pixels: &Pixels, rows: Range<usize>) -> bool {
    let (Some(bytes), Some(words)) = (vram.get_mut(rows.clone()), pixels.get(rows)) else {
        return false;
    };
    // SAFETY: any four bytes are a `u32`, and the reverse.
    let (head, middle, tail) = unsafe { bytes.as_flattened_mut().align_to_mut::<u32>() };
    let (false, [first, rest @ ..]) = (head.is_empty(), words.as_flattened()) else {
        return replace_rows(middle.as_chunks_mut().0, words);
    };

    let shift = 8 * head.len() as u32;
    let mut carry = first << shift;
    let shifted = rest.iter().map(|word| {
        let joined = carry | word >> (32 - shift);
        carry = word << shift;
        joined.to_be()
    });
    replace(middle, shifted) | replace_bytes(head, *first) | replace_bytes(tail, carry)
}

/// A row to a turn of the loop, which otherwise costs as much as the copy.
fn replace_rows(old: &mut [[u32; 4]], new: &[[u32; 4]]) -> bool {
    let mut difference = 0;
    for ([a, b, c, d], new) in old.iter_mut().zip(new) {
        difference |= swap(a, new[0].to_be())
            | swap(b, new[1].to_be())
            | swap(c, new[2].to_be())
            | swap(d, new[3].to_be());
    }
    difference != 0
}

/// Returns the bits that changed.
fn swap<T: Copy + BitXor<Output = T>>(old: &mut T, new: T) -> T {
    mem::replace(old, new) ^ new
}

/// Fills `old` with the leftmost bytes of `word`.
fn replace_bytes(old: &mut [u8], word: u32) -> bool {
    replace(old, word.to_be_bytes().iter().copied())
}

fn replace<T>(old: &mut [T], new: impl Iterator<Item = T>) -> bool
where
    T: Copy + BitXor<Output = T> + Into<u32>,
{
    let mut difference = 0;
    for (old, new) in old.iter_mut().zip(new) {
        difference |= swap(old, new).into();
    }
    difference != 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_rows_at_any_address_are_copied_like_bytes(
            pixels in prop::array::uniform(any::<[u32; 4]>()),
            offset in 0..4_usize,
            (start, end) in (0..64_usize).prop_flat_map(|start| (Just(start), start + 1..=64)),
            flipped in prop_oneof![Just(0), Just(u16::MAX), any::<u16>()],
        ) {
            let mut memory = [0; 1028];
            let vram: &mut Vram = memory[offset..].as_chunks_mut().0.first_chunk_mut().unwrap();
            let mut expected = *vram;
            for y in start..end {
                expected[y].copy_from_slice(pixels[y].map(u32::to_be_bytes).as_flattened());
            }

            copy_rows(vram, &pixels, start..end);
            prop_assert_eq!(*vram, expected);
            prop_assert!(!copy_rows(vram, &pixels, start..end));
            prop_assert!(!copy_rows(vram, &pixels, start..start));

            let copied = vram[start..end].as_flattened_mut();
            copied[usize::from(flipped) % copied.len()] ^= 1;
            prop_assert!(copy_rows(vram, &pixels, start..end));
        }
    }
}
