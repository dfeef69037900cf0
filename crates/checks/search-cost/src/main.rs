//! Runs the calculator's searches, and writes a record before each and after each of its slices.
//!
//! The emulator counts the instructions between records. A record is a letter and a 32-bit number:
//! `G` begins a generation, with its code; `H` a hint in a classic level, `X` one in any other and
//! `R` a replay, with the level's number; `s` ends a slice; `e` ends the last, with a generated
//! room's fingerprint.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::task::Poll;

use rules::{Action, History, Level};
use search::{Code, Generator, Hint, HintSearch};

static LEVELS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// How many codes are generated, and how far apart they are.
const CODES: u32 = 24;
const CODE_GAP: u32 = 41_663;

bare::main!(run);

fn run() {
    let (mut search, mut generator) = (HintSearch::BLANK, Generator::BLANK);
    for (number, bytes) in (0..).zip(LEVELS) {
        if let Ok(level) = Level::open(bytes) {
            stray(&level, number, &mut search);
        }
    }
    for code in (0..CODES).filter_map(|n| Code::new(n * CODE_GAP)) {
        record(b'G', code.value());
        generator.begin(code);
        record(b's', 0);
        in_slices(|| generator.work().map(|_| ()));
        if let Poll::Ready(level) = generator.work() {
            record(b'e', level.fingerprint());
            stray(&level, code.value(), &mut search);
        }
    }
}

fn record(letter: u8, number: u32) {
    let [a, b, c, d] = number.to_be_bytes();
    bare::write(&[letter, a, b, c, d]);
}

fn in_slices<T>(mut work: impl FnMut() -> Poll<T>) -> T {
    loop {
        match work() {
            Poll::Ready(result) => return result,
            Poll::Pending => record(b's', 0),
        }
    }
}

fn hint(level: &Level, name: u32, history: &History, search: &mut HintSearch) -> Hint {
    record(if level.is_classic() { b'H' } else { b'X' }, name);
    search.begin();
    let hint = in_slices(|| search.work(level, history));
    record(b'e', 0);
    hint
}

/// Walks to the exit. Now and then it asks for a hint, strays for long, and asks from there too.
fn stray(level: &Level, name: u32, search: &mut HintSearch) {
    // `fastrand` needs 128-bit integers, which the calculator lacks.
    let mut seed = name;
    let mut roll = |bits: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed >> (32 - bits)
    };
    let mut history = History::BLANK;
    history.reset(level);
    let (mut solution, every) = (level.solution(), 8.max(level.solution().len() as u32 / 6));
    for played in 0_u32.. {
        if played.is_multiple_of(every) {
            hint(level, name, &history, search);
            let mut lost = history.clone();
            for _ in 0..roll(11) >> roll(3) {
                lost.play(level, Action::ALL[(roll(8) * 4 / 200) as usize]);
            }
            hint(level, name, &lost, search);
            record(b'R', name);
            lost.undo(roll(8) as usize);
            in_slices(|| lost.work(level));
            record(b'e', 0);
        }
        // An endless room stores no solution.
        let next = solution.next().map(Hint::Play);
        let Hint::Play(action) = next.unwrap_or_else(|| hint(level, name, &history, search)) else {
            return;
        };
        history.play(level, action);
    }
}
