//! Programs that check `sh-link`: each must print the same on the host and on SuperH.
//!
//! | Binary | What it runs |
//! |---|---|
//! | `suite` | Rust written to reach each feature of the language and of the translator |
//! | `widths` | Each integer instruction and intrinsic of LLVM, at widths that Rust cannot ask for |
//! | `random` | Generated Rust, one program for each seed in `DIFFERENTIAL_SEEDS` |

#![no_std]

pub mod operations;
pub mod suite;

use core::hash::{Hash, Hasher};

/// A running hash (FNV-1a) of every value that a program computes. It depends neither on the
/// byte order nor on the size of `usize`.
pub struct Digest(u32);

impl Digest {
    /// Runs a program, and prints its name and its digest.
    pub fn report(name: impl core::fmt::Display, program: impl FnOnce(&mut Self)) {
        let mut digest = Self(0x811c_9dc5);
        program(&mut digest);
        bare::write_line(format_args!("{name} {:08x}", digest.0));
    }

    /// Mixes in a value. Slices of wide integers hash as raw bytes: add their elements instead.
    pub fn add(&mut self, value: impl Hash) {
        value.hash(self);
    }
}

/// A float, for a digest.
pub trait Float {
    /// Its bits, or `None` for a NaN, whose bits Rust leaves to the machine.
    fn bits(self) -> Option<u64>;
}

impl Float for f32 {
    fn bits(self) -> Option<u64> {
        (!self.is_nan()).then(|| self.to_bits().into())
    }
}

impl Float for f64 {
    fn bits(self) -> Option<u64> {
        (!self.is_nan()).then(|| self.to_bits())
    }
}

impl Hasher for Digest {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u32(value.into());
    }

    #[inline(never)]
    fn write_u32(&mut self, value: u32) {
        self.write(&value.to_le_bytes());
    }

    #[inline(never)]
    fn write_u64(&mut self, value: u64) {
        self.write(&value.to_le_bytes());
    }

    #[inline(never)]
    fn write_u128(&mut self, value: u128) {
        self.write(&value.to_le_bytes());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u32(value as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}

impl core::fmt::Write for Digest {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}
