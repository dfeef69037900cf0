//! Calls and branches, and the parts of `core` that are made of many of them.

use super::Program;
use crate::Digest;
use core::fmt::Write;
use core::hint::black_box;

pub const PROGRAMS: &[Program] = &[
    ("phis", phis),
    ("switches", switches),
    ("calls", calls),
    ("trait objects", trait_objects),
    ("sorting", sorting),
    ("text", text),
];

/// Variables that trade places each time round must all be read before any is written.
fn phis(digest: &mut Digest) {
    let (mut a, mut b, mut c) = black_box((1_u32, 2_u32, 3_u32));
    for _ in 0..black_box(10) {
        (a, b, c) = (b, c, a);
        digest.add(a);
    }
    digest.add((a, b, c));
}

fn switches(digest: &mut Digest) {
    for value in black_box(-3_i8..14) {
        match value {
            -2 => digest.add(1_u8),
            0 | 5 => digest.add("zero"),
            1 => digest.add(2_u16),
            2 => continue,
            3 => digest.add(3_u64),
            4 => digest.add((value, value)),
            6..=8 => digest.add(value),
            _ => {}
        }
        digest.add(match i64::from(value) << 31 {
            0 => 5_u16,
            0x1_0000_0000 => 900,
            -0x8000_0000 => 77,
            _ => 1,
        });
    }
}

fn calls(digest: &mut Digest) {
    fn ackermann(m: u32, n: u32) -> u32 {
        match (m, n) {
            (0, _) => n + 1,
            (_, 0) => ackermann(m - 1, 1),
            _ => ackermann(m - 1, ackermann(m, n - 1)),
        }
    }
    // The wide arguments straddle the last register and the stack.
    fn many(a: u8, b: i16, c: bool, d: u64, e: i8, f: i64, g: [u8; 3]) -> (u64, u8) {
        (
            d.wrapping_sub((f ^ i64::from(b) ^ i64::from(e)) as u64),
            if c { a } else { g[2] },
        )
    }
    digest.add(ackermann(black_box(2), black_box(3)));
    let many: fn(_, _, _, _, _, _, _) -> _ = black_box(many);
    for flag in [false, true] {
        digest.add(many(200, -5, flag, 1 << 35, -1, -9, [1, 2, 3]));
        digest.add(black_box((|flag: bool| flag.then_some(7_u8)) as fn(_) -> _)(flag));
    }
}

fn trait_objects(digest: &mut Digest) {
    trait Shape {
        fn grow(&mut self) -> Result<i16, u8>;
    }
    impl Shape for u8 {
        fn grow(&mut self) -> Result<i16, u8> {
            *self = self.checked_mul(3).ok_or(*self)?;
            Ok(-i16::from(*self))
        }
    }
    impl Shape for (i16, u32) {
        fn grow(&mut self) -> Result<i16, u8> {
            self.1 += 1000;
            Ok(self.0 ^ self.1 as i16)
        }
    }
    let (mut byte, mut pair) = (20_u8, (-4_i16, 9_u32));
    let shapes: [&mut dyn Shape; 2] = black_box([&mut byte, &mut pair]);
    for index in 0..8 {
        digest.add((shapes[index % 2].grow(), size_of_val(shapes[index % 2])));
    }
}

fn sorting(digest: &mut Digest) {
    let numbers =
        (0..black_box(100_u32)).map(|index| (index.wrapping_mul(0x9e37_79b9) >> 9) as i16);
    let mut numbers: heapless::Vec<i16, 100> = numbers.collect();
    numbers.sort_unstable();
    numbers.retain(|number| number % 3 != 0);
    numbers
        .iter()
        .for_each(|number| digest.add((number, numbers.binary_search(number))));
}

fn text(digest: &mut Digest) {
    let (number, text) = black_box((-1_234_567_890_123_i64, "Mystère noir et blanc: 32"));
    write!(
        digest,
        "{number} {number:#x} {:>9?} {text:?} {:08b}",
        Some(3_u8),
        number as u8
    )
    .unwrap();
    for word in text.split(' ') {
        digest.add((
            word.parse::<u16>().ok(),
            word.chars().rev().map(u32::from).sum::<u32>(),
        ));
    }
    digest.add((
        text.find("blanc"),
        str::from_utf8(&text.as_bytes()[..black_box(5)]).is_ok(),
    ));
}
