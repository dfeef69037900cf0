//! How values are held in C.
//!
//! An integer of up to 64 bits lives in a `u32` or a `u64` with its spare high bits at zero, so C's
//! promotions and signed overflow never come into play. A float is held as its bits. A struct or an
//! array is taken apart into one such scalar for each number in it, and an integer of more than 64
//! bits into one for each 32-bit word, the highest first as in memory.

use super::unsupported;
use crate::llvm::{Type, TypeKind};
use anyhow::Result;

/// An integer's number of bits, 1 to 64.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Width(pub u32);

impl Width {
    pub const WORD: Self = Self(32);

    pub fn of(ty: Type) -> Result<Self> {
        match ty.kind() {
            TypeKind::Integer(bits @ ..=64) | TypeKind::Float(bits) => Ok(Self(bits)),
            _ => Err(unsupported(ty)),
        }
    }

    pub fn bytes(self) -> u32 {
        self.0.div_ceil(8)
    }

    pub fn holder(self) -> &'static str {
        if self <= Self::WORD { "u32" } else { "u64" }
    }

    pub fn holder_bits(self) -> u32 {
        self.0.next_multiple_of(32)
    }

    /// The holder's bits that the integer does not use.
    pub fn spare_bits(self) -> u32 {
        self.holder_bits() - self.0
    }

    pub fn literal(self, value: u64) -> String {
        let value = value & u64::MAX >> (64 - self.0);
        format!("{value:#x}{}", if self <= Self::WORD { "u" } else { "ull" })
    }

    pub fn all_ones(self) -> String {
        self.literal(u64::MAX)
    }

    pub fn sign_bit(self) -> String {
        self.literal(1 << (self.0 - 1))
    }

    /// The low bits of any integer expression, in the holder.
    pub fn wrap(self, expression: &str) -> String {
        match self.spare_bits() {
            0 => format!("({})({expression})", self.holder()),
            _ => format!("(({})({expression}) & {})", self.holder(), self.all_ones()),
        }
    }

    /// The value taken as signed, in an `i32` or an `i64`.
    pub fn signed(self, value: &str) -> String {
        let (holder, spare) = (self.holder_bits(), self.spare_bits());
        match self.0 {
            32 | 64 => format!("(i{holder}){value}"),
            bits @ (8 | 16) => format!("(i32)(i{bits}){value}"),
            1 => format!("(-(i32){value})"),
            _ => format!("((i{holder})({value} << {spare}) >> {spare})"),
        }
    }

    /// The same for a constant.
    pub fn sign_extend(self, value: u64) -> i64 {
        (value << (64 - self.0)) as i64 >> (64 - self.0)
    }
}

/// The number of bits of an integer, a pointer or a float.
pub fn bits_of(ty: Type) -> Result<u32> {
    match ty.kind() {
        TypeKind::Integer(bits) | TypeKind::Float(bits) => Ok(bits),
        _ => Err(unsupported(ty)),
    }
}

/// Whether this is an integer that takes several scalars.
pub fn is_wide(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Integer(65..))
}

/// The width of each scalar that holds an integer of so many bits.
pub fn split(bits: u32) -> Vec<Width> {
    if bits <= 64 {
        return vec![Width(bits)];
    }
    let words = (0..bits).step_by(32).rev();
    words
        .map(|below| Width(bits - below).min(Width::WORD))
        .collect()
}

/// The offset in memory and the width of each scalar of a type.
pub fn offsets(ty: Type) -> Result<Vec<(u32, Width)>> {
    match ty.kind() {
        TypeKind::Void => Ok(Vec::new()),
        TypeKind::Array(..) | TypeKind::Struct(_) => {
            let mut scalars = Vec::new();
            for (start, member) in ty.members() {
                let inner = offsets(member)?.into_iter();
                scalars.extend(inner.map(|(offset, width)| (start + offset, width)));
            }
            Ok(scalars)
        }
        _ => {
            let mut end = 0;
            let next = |width: Width| {
                end += width.bytes();
                (end - width.bytes(), width)
            };
            Ok(split(bits_of(ty)?).into_iter().map(next).collect())
        }
    }
}

/// The width of each scalar of a type.
pub fn widths(ty: Type) -> Result<Vec<Width>> {
    Ok(offsets(ty)?.into_iter().map(|(_, width)| width).collect())
}
