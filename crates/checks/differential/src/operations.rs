//! LLVM's integer operations, each with what its reference manual says the result is.
//!
//! The build script writes each as bitcode at each width. SuperH runs that, and the host runs
//! the meanings given here, so the two share no code.

/// Every holder's edges, and sizes that are no whole number of bytes. The meanings here would
/// overflow at 128 bits, which the suite tries in Rust.
pub const WIDTHS: [u32; 17] = [
    1, 2, 7, 8, 9, 16, 24, 31, 32, 33, 40, 48, 63, 64, 65, 96, 112,
];

/// How an operation is written in LLVM.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// `NAME a, b`
    Binary,
    /// The same, with `b` less than the width.
    Shift,
    /// The same, with `b` neither zero nor minus one.
    Division,
    /// `icmp NAME a, b`
    Comparison,
    /// `@llvm.NAME(…)` with so many of `a`, `b` and `c`.
    Intrinsic(usize),
    /// `@llvm.NAME(a, false)`
    Flagged,
    /// `@llvm.NAME(a, b)`, giving an `i8`.
    Ordering,
    /// One field of `@llvm.NAME.with.overflow(a, b)`.
    Overflow(usize),
    /// `sext a` to 128 bits.
    SignExtension,
    /// Stores `a` at this alignment among other bytes, and loads it again.
    RoundTrip(usize),
}

/// Three operands of one width, wide enough that nothing here overflows.
#[derive(Clone, Copy)]
pub struct Operands {
    /// Their number of bits.
    pub width: u32,
    /// The operands, taken as unsigned.
    pub values: [u128; 3],
}

/// An operation: its name, its form, and its result before that is cut to the result's width.
pub type Operation = (&'static str, Form, fn(Operands) -> i128);

impl Operands {
    fn unsigned(self, index: usize) -> i128 {
        self.values[index] as i128
    }

    fn signed(self, index: usize) -> i128 {
        self.unsigned(index) << (128 - self.width) >> (128 - self.width)
    }

    fn clamp_unsigned(self, value: i128) -> i128 {
        value.clamp(0, (1 << self.width) - 1)
    }

    fn clamp_signed(self, value: i128) -> i128 {
        value.clamp(-1 << (self.width - 1), (1 << (self.width - 1)) - 1)
    }

    fn overflows_unsigned(self, value: i128) -> i128 {
        (self.clamp_unsigned(value) != value).into()
    }

    fn overflows_signed(self, value: i128) -> i128 {
        (self.clamp_signed(value) != value).into()
    }

    /// The third operand as a count.
    fn count(self) -> u32 {
        (self.values[2] % u128::from(self.width)) as u32
    }

    /// The first two operands side by side, shifted to the right.
    fn funnel(self, count: u32) -> i128 {
        self.unsigned(0) << (self.width - count) | self.unsigned(1) >> count
    }
}

use Form::*;

/// Every operation that `sh-link` accepts.
#[rustfmt::skip]
pub const OPERATIONS: &[Operation] = &[
    ("add", Binary, |x| x.unsigned(0) + x.unsigned(1)),
    ("sub", Binary, |x| x.unsigned(0) - x.unsigned(1)),
    ("mul", Binary, |x| x.signed(0).wrapping_mul(x.signed(1))),
    ("and", Binary, |x| x.unsigned(0) & x.unsigned(1)),
    ("or", Binary, |x| x.unsigned(0) | x.unsigned(1)),
    ("xor", Binary, |x| x.unsigned(0) ^ x.unsigned(1)),
    ("shl", Shift, |x| x.unsigned(0) << x.unsigned(1)),
    ("lshr", Shift, |x| x.unsigned(0) >> x.unsigned(1)),
    ("ashr", Shift, |x| x.signed(0) >> x.unsigned(1)),
    ("udiv", Division, |x| x.unsigned(0) / x.unsigned(1)),
    ("urem", Division, |x| x.unsigned(0) % x.unsigned(1)),
    ("sdiv", Division, |x| x.signed(0) / x.signed(1)),
    ("srem", Division, |x| x.signed(0) % x.signed(1)),
    ("eq", Comparison, |x| (x.unsigned(0) == x.unsigned(1)).into()),
    ("ne", Comparison, |x| (x.unsigned(0) != x.unsigned(1)).into()),
    ("ult", Comparison, |x| (x.unsigned(0) < x.unsigned(1)).into()),
    ("ule", Comparison, |x| (x.unsigned(0) <= x.unsigned(1)).into()),
    ("ugt", Comparison, |x| (x.unsigned(0) > x.unsigned(1)).into()),
    ("uge", Comparison, |x| (x.unsigned(0) >= x.unsigned(1)).into()),
    ("slt", Comparison, |x| (x.signed(0) < x.signed(1)).into()),
    ("sle", Comparison, |x| (x.signed(0) <= x.signed(1)).into()),
    ("sgt", Comparison, |x| (x.signed(0) > x.signed(1)).into()),
    ("sge", Comparison, |x| (x.signed(0) >= x.signed(1)).into()),
    ("sext", SignExtension, |x| x.signed(0)),
    ("store1", RoundTrip(1), |x| x.unsigned(0)),
    ("store2", RoundTrip(2), |x| x.unsigned(0)),
    ("store4", RoundTrip(4), |x| x.unsigned(0)),
    ("abs", Flagged, |x| x.signed(0).abs()),
    ("ctlz", Flagged, |x| (x.values[0].leading_zeros() + x.width - 128).into()),
    ("cttz", Flagged, |x| x.values[0].trailing_zeros().min(x.width).into()),
    ("ctpop", Intrinsic(1), |x| x.values[0].count_ones().into()),
    ("bswap", Intrinsic(1), |x| (x.values[0].swap_bytes() >> (128 - x.width)) as i128),
    ("bitreverse", Intrinsic(1), |x| (x.values[0].reverse_bits() >> (128 - x.width)) as i128),
    ("umin", Intrinsic(2), |x| x.unsigned(0).min(x.unsigned(1))),
    ("umax", Intrinsic(2), |x| x.unsigned(0).max(x.unsigned(1))),
    ("smin", Intrinsic(2), |x| x.signed(0).min(x.signed(1))),
    ("smax", Intrinsic(2), |x| x.signed(0).max(x.signed(1))),
    ("uadd.sat", Intrinsic(2), |x| x.clamp_unsigned(x.unsigned(0) + x.unsigned(1))),
    ("usub.sat", Intrinsic(2), |x| x.clamp_unsigned(x.unsigned(0) - x.unsigned(1))),
    ("sadd.sat", Intrinsic(2), |x| x.clamp_signed(x.signed(0) + x.signed(1))),
    ("ssub.sat", Intrinsic(2), |x| x.clamp_signed(x.signed(0) - x.signed(1))),
    ("fshl", Intrinsic(3), |x| x.funnel(x.width - x.count())),
    ("fshr", Intrinsic(3), |x| x.funnel(x.count())),
    ("ucmp", Ordering, |x| x.unsigned(0).cmp(&x.unsigned(1)) as i128),
    ("scmp", Ordering, |x| x.signed(0).cmp(&x.signed(1)) as i128),
    ("uadd", Overflow(0), |x| x.unsigned(0) + x.unsigned(1)),
    ("ssub", Overflow(0), |x| x.signed(0) - x.signed(1)),
    ("smul", Overflow(0), |x| x.signed(0).wrapping_mul(x.signed(1))),
    ("uadd", Overflow(1), |x| x.overflows_unsigned(x.unsigned(0) + x.unsigned(1))),
    ("usub", Overflow(1), |x| x.overflows_unsigned(x.unsigned(0) - x.unsigned(1))),
    ("umul", Overflow(1), |x| x.overflows_unsigned(x.unsigned(0).saturating_mul(x.unsigned(1)))),
    ("sadd", Overflow(1), |x| x.overflows_signed(x.signed(0) + x.signed(1))),
    ("ssub", Overflow(1), |x| x.overflows_signed(x.signed(0) - x.signed(1))),
    ("smul", Overflow(1), |x| x.overflows_signed(x.signed(0).saturating_mul(x.signed(1)))),
];

impl Form {
    /// The result's number of bits.
    pub fn result_width(self, width: u32) -> u32 {
        match self {
            Comparison | Overflow(1) => 1,
            Ordering => 8,
            SignExtension => 128,
            _ => width,
        }
    }
}
