//! `f32` and `f64`, at their edges and on random bits, with libm and as text.

use super::Program;
use crate::{Digest, Float};
use core::fmt::Write;
use core::hint::black_box;
use core::time::Duration;

macro_rules! floats {
    ($module:ident, $float:ident, $bits:ty, $other:ty) => {
        mod $module {
            use super::*;
            use libm::Libm;

            const EDGES: [$float; 16] = [
                0.0,
                <$float>::from_bits(1),
                <$float>::MIN_POSITIVE.next_down(),
                <$float>::MIN_POSITIVE,
                <$float>::EPSILON / 2.0,
                0.1,
                0.5,
                1.0,
                2.5,
                255.5,
                2_147_483_648.0,
                18_446_744_073_709_551_616.0,
                1.8e38,
                <$float>::MAX,
                <$float>::INFINITY,
                <$float>::NAN,
            ];

            fn edges() -> impl Iterator<Item = $float> {
                black_box(EDGES).into_iter().flat_map(|edge| [edge, -edge])
            }

            #[inline(never)]
            fn unary(digest: &mut Digest, a: $float) {
                digest.add((a.bits(), (-a).bits(), a.abs().bits(), (a as $other).bits()));
                digest.add((a.classify() as u8, a.is_nan(), a.is_finite(), a.is_normal()));
                digest.add((a as u8, a as i8, a as u16, a as i16, a as u32, a as i32));
                digest.add((a as u64, a as i64, a as u128, a as i128));
                digest.add((
                    a.signum().bits(),
                    a.recip().bits(),
                    a.clamp(-1.0, 2.0).bits(),
                ));
            }

            #[inline(never)]
            fn binary(digest: &mut Digest, a: $float, b: $float) {
                digest.add((
                    (a + b).bits(),
                    (a - b).bits(),
                    (a * b).bits(),
                    (a / b).bits(),
                ));
                digest.add((a < b, a <= b, a == b, a != b, a >= b, a > b));
                // Either zero may be the lesser, and a NaN may have either sign.
                digest.add((
                    (a.min(b) + 0.0).bits(),
                    (a.max(b) + 0.0).bits(),
                    (a % b).bits(),
                ));
                digest.add((
                    a.partial_cmp(&b),
                    (!b.is_nan()).then(|| a.copysign(b).bits()),
                ));
            }

            pub fn at_the_edges(digest: &mut Digest) {
                for a in edges() {
                    unary(digest, a);
                    edges().for_each(|b| binary(digest, a, b));
                }
            }

            pub fn at_random(digest: &mut Digest) {
                for (noise, count) in noise().zip(0..1500) {
                    let a = <$float>::from_bits(noise as $bits);
                    // Some are near each other, so that sums cancel and round.
                    let change = (noise >> 64) as $bits >> (count % 16);
                    let b = <$float>::from_bits(noise as $bits ^ change);
                    // A signalling NaN makes `min` and `max` differ between machines.
                    if !a.is_nan() && !b.is_nan() {
                        unary(digest, a);
                        binary(digest, a, b);
                    }
                    let n = noise >> (count % 128);
                    for float in [
                        n as $float,
                        (n as i128).wrapping_neg() as $float,
                        n as u64 as $float,
                        n as i64 as $float,
                        n as u32 as $float,
                        n as i32 as $float,
                        n as u16 as $float,
                        n as i8 as $float,
                    ] {
                        digest.add((float.bits(), (float * 0.75) as i128));
                    }
                }
            }

            pub fn with_libm(digest: &mut Digest) {
                type Math = Libm<$float>;
                let functions = [
                    Math::sin,
                    Math::cos,
                    Math::tan,
                    Math::asin,
                    Math::atan,
                    Math::exp,
                    Math::log,
                    Math::log10,
                    Math::sqrt,
                    Math::cbrt,
                    Math::floor,
                    Math::round,
                    Math::tanh,
                    Math::tgamma,
                ];
                let tame = noise().take(40).map(|noise| noise as i16 as $float / 999.0);
                for a in edges().chain(tame) {
                    for function in functions {
                        digest.add(function(a).bits());
                    }
                    digest.add((Math::pow(a, 2.7).bits(), Math::atan2(a, -3.0).bits()));
                    digest.add((Math::fma(a, a, -0.3).bits(), Math::hypot(a, 4.0).bits()));
                }
            }

            pub fn as_text(digest: &mut Digest) {
                let random = noise().take(40).map(|it| <$float>::from_bits(it as $bits));
                for a in edges().chain(random) {
                    let mut text = heapless::String::<32>::new();
                    write!(text, "{a:e}").unwrap();
                    digest.add(text.parse::<$float>().unwrap().bits());
                    write!(digest, "{text} {a:?} {a:.3}").unwrap();
                }
            }
        }
    };
}

floats!(single, f32, u32, f64);
floats!(double, f64, u64, f32);

pub const PROGRAMS: &[Program] = &[
    ("f32 edges", single::at_the_edges),
    ("f64 edges", double::at_the_edges),
    ("f32 random", single::at_random),
    ("f64 random", double::at_random),
    ("f32 libm", single::with_libm),
    ("f64 libm", double::with_libm),
    ("f32 text", single::as_text),
    ("f64 text", double::as_text),
    ("durations", durations),
];

/// The same endless bits each time.
fn noise() -> impl Iterator<Item = u128> {
    let next = |state: &u128| Some(state.wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645));
    core::iter::successors(Some(black_box(1)), next).map(|state| state ^ state >> 64)
}

fn durations(digest: &mut Digest) {
    for (noise, shift) in noise().zip(0..64) {
        let duration = Duration::new(noise as u64 >> shift, (noise >> 99) as u32);
        digest.add((
            duration.as_millis(),
            duration.as_micros(),
            duration.as_nanos(),
        ));
        digest.add((duration.as_secs_f64().bits(), duration.mul_f32(0.3)));
        write!(digest, "{duration:?} {}", duration.as_nanos()).unwrap();
    }
}
