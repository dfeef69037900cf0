//! Random and mutated input.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fastrand::Rng;

const CASES: u64 = 1_000;
/// The bytes at the edges of most ranges.
const EDGES: [u8; 8] = [0, 1, 2, 15, 127, 128, 200, 255];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Gives `read` damaged samples, with some of `words` put in, and now and then pure noise. It says
/// whether it accepted one: it must accept every sample as it is, and some inputs but not all.
pub fn feed(samples: &[Vec<u8>], words: &[&str], mut read: impl FnMut(Vec<u8>, &mut Rng) -> bool) {
    let mut rng = Rng::with_seed(setting("PROPTEST_RNG_SEED", 1));
    for (index, sample) in samples.iter().enumerate() {
        assert!(read(sample.clone(), &mut rng), "sample {index}");
    }
    let (cases, mut accepted) = (setting("PROPTEST_CASES", CASES), 0);
    for _ in 0..cases {
        let mut input = samples[rng.usize(..samples.len())].clone();
        if rng.u8(..20) == 0 {
            input = (0..rng.usize(..300)).map(|_| rng.u8(..)).collect();
        }
        for _ in 0..1 << rng.u8(..3) {
            mutate(&mut input, samples, words, &mut rng);
        }
        match catch_unwind(AssertUnwindSafe(|| read(input.clone(), &mut rng))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(panic) => {
                eprintln!("the input was b\"{}\"", input.escape_ascii());
                resume_unwind(panic);
            }
        }
    }
    println!("{accepted} of {cases} accepted");
    assert!((1..cases).contains(&accepted));
}

fn mutate(input: &mut Vec<u8>, samples: &[Vec<u8>], words: &[&str], rng: &mut Rng) {
    // Headers come first and have most to get wrong.
    let at = rng.usize(..=input.len()) >> (rng.u8(..3) / 2 * 3);
    let end = input.len().min(at + rng.usize(..12));
    let other = &samples[rng.usize(..samples.len())];
    let piece = other.iter().copied().skip(rng.usize(..=other.len()));
    match (rng.u8(..12), input.get_mut(at)) {
        (0 | 1, Some(byte)) => *byte = rng.u8(..),
        (2, Some(byte)) => *byte = EDGES[rng.usize(..EDGES.len())],
        (3, Some(byte)) => *byte ^= 1 << rng.u8(..8),
        (4, Some(byte)) => *byte = byte.wrapping_add_signed(rng.i8(-2..=2)),
        (5, _) => _ = input.splice(at..end, piece.take(end - at)),
        (6, _) => _ = input.splice(at..at, piece.take(rng.usize(..40))),
        (7, _) => _ = input.drain(at..end),
        (8, _) if rng.bool() => input.truncate(at),
        (_, Some(byte)) if words.is_empty() => *byte = rng.u8(..48),
        _ => {
            let word = rng.choice(words).unwrap_or(&"").bytes();
            input.splice(at..end.min(at + rng.usize(..3)), word);
        }
    }
}

/// Puts right the CRC-32 that some bytes end with.
pub fn mend(bytes: &mut [u8], to_bytes: fn(u32) -> [u8; 4]) {
    if let Some((body, crc)) = bytes.split_last_chunk_mut() {
        *crc = to_bytes(save::CRC.checksum(body));
    }
}
