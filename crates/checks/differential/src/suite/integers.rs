//! Each integer type at its edges.

use super::Program;
use crate::Digest;
use core::hint::black_box;

macro_rules! edges {
    ($int:ty) => {
        |digest| {
            let (min, max) = (<$int>::MIN, <$int>::MAX);
            let mixed = 0xf39c_c060_5ced_c834_9e37_79b9_7f4a_7c15_u128 as $int;
            let edges = [
                0,
                1,
                2,
                7,
                10,
                !0,
                !1,
                min,
                min + 1,
                max,
                max - 1,
                max / 2,
                max / 2 + 1,
                mixed,
                !mixed,
            ];
            for a in black_box(edges) {
                digest.add((a.count_ones(), a.leading_zeros(), a.trailing_zeros()));
                digest.add((
                    a.swap_bytes(),
                    a.reverse_bits(),
                    a.wrapping_neg(),
                    a.checked_ilog10(),
                ));
                digest.add((a as u8, a as i16, a as u32, a as i64, a.checked_pow(3)));
                digest.add((a / 3, a % 3, a / 7, a % 10, a / 16, a % 16, a / 127));
                for b in black_box(edges) {
                    digest.add((
                        a.overflowing_add(b),
                        a.overflowing_sub(b),
                        a.overflowing_mul(b),
                    ));
                    digest.add((
                        a.saturating_add(b),
                        a.saturating_sub(b),
                        a.saturating_mul(b),
                    ));
                    digest.add((a.checked_div(b), a.checked_rem(b), a.checked_rem_euclid(b)));
                    digest.add((
                        a & b,
                        a | b,
                        a ^ b,
                        a.min(b),
                        a.max(b),
                        a.abs_diff(b),
                        a.cmp(&b),
                    ));
                    digest.add((a < b, a <= b, a == b, a != b, a >= b, a > b));
                }
                for count in black_box(0..=<$int>::BITS) {
                    digest.add((a.checked_shl(count), a.checked_shr(count)));
                    digest.add((a.rotate_left(count), a.rotate_right(count)));
                }
            }
        }
    };
}

pub const PROGRAMS: &[Program] = &[
    ("u8", edges!(u8)),
    ("i8", edges!(i8)),
    ("u16", edges!(u16)),
    ("i16", edges!(i16)),
    ("u32", edges!(u32)),
    ("i32", edges!(i32)),
    ("u64", edges!(u64)),
    ("i64", edges!(i64)),
    ("u128", edges!(u128)),
    ("i128", edges!(i128)),
    ("wide loops", wide_loops),
    ("division", division),
    ("zero", comparisons_with_zero),
];

/// Operands of every magnitude, with enough else alive to show a helper that clobbers a register.
fn division(digest: &mut Digest) {
    let mut state = black_box(1_u64);
    for _ in 0..2000 {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let (a, b) = (
            (state >> 32) as u32,
            (state >> 16) as u32 >> (state >> 59) | 1,
        );
        let (c, d) = (
            a as i32,
            (b as i32)
                .wrapping_mul((state >> 40) as i32 & 2 | 1)
                .wrapping_neg(),
        );
        digest.add((a / b) ^ (b / (a | 1)) ^ (a % (b | 2)) ^ a ^ b);
        digest.add(c.wrapping_div(d) ^ d.wrapping_rem(c | 1) ^ c ^ d);
        digest.add((state / u64::from(b), (state as i64).wrapping_rem(d.into())));
    }
}

/// What Debian's GCC gets wrong without the plugin.
fn comparisons_with_zero(digest: &mut Digest) {
    #[inline(never)]
    fn note_zero(value: &u32, digest: &mut Digest) -> u32 {
        if *value == 0 {
            digest.add(0xdead_u32);
        }
        *value
    }
    for value in black_box([0, 1, 0, 0, 5, 0x8000_0000]) {
        let same = note_zero(black_box(&value), digest);
        digest.add(same);
    }
}

/// LLVM turns these sums into formulas of more than 64 and 128 bits, and the match into a switch.
fn wide_loops(digest: &mut Digest) {
    for count in black_box([0_u128, 1, 2, 77, 1000]) {
        digest.add((0..count as u64).sum::<u64>());
        digest.add((0..count).map(|n| n * n).sum::<u128>());
        match count << 100 | count {
            0 => digest.add(1_u8),
            0x10_0000_0000_0000_0000_0000_0001 => digest.add(2_u16),
            0x20_0000_0000_0000_0000_0000_0002 => digest.add(count),
            _ => {}
        }
    }
}
