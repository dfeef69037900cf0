//! Runs the calculator's searches, and writes a record before each and after each of its slices.
//!
//! The emulator counts the instructions between records. A record is a letter and a 32-bit number:
//! `G`, `H` or `X` begins a generation, a hint in a room or a hint on an expedition, with the code
//! or the level's number; `s` ends a slice; `e` ends the last, with a generated room's fingerprint.

#![cfg_attr(target_os = "none", no_std, no_main)]

use rules::search::{Code, Generator, Hint, HintSearch, RoomBytes, Scratch};
use rules::{Action, History, Level};

static ROOMS: [&[u8]; 32] = include!(concat!(env!("OUT_DIR"), "/rooms.rs"));
static EXPEDITIONS: [&[u8]; 8] = include!(concat!(env!("OUT_DIR"), "/expeditions.rs"));

/// How many codes are generated, and how far apart they are.
const CODES: u32 = 24;
const CODE_GAP: u32 = 41_663;

bare::main!(run);

fn run() {
    let (mut scratch, mut room) = ([0; _], [0; _]);
    for (number, bytes) in (1..).zip(ROOMS) {
        if let Ok(level) = Level::open(bytes) {
            stray(&level, number, &mut scratch);
        }
    }
    for (number, bytes) in (1..).zip(EXPEDITIONS) {
        if let Ok(level) = Level::open(bytes) {
            stray(&level, number, &mut scratch);
        }
    }
    for code in (0..CODES).filter_map(|n| Code::new(n * CODE_GAP)) {
        if let Some(level) = generate(code, &mut scratch, &mut room) {
            stray(&level, code.value(), &mut scratch);
        }
    }
}

fn record(letter: u8, number: u32) {
    let [a, b, c, d] = number.to_be_bytes();
    bare::write(&[letter, a, b, c, d]);
}

fn in_slices<T>(mut work: impl FnMut() -> Option<T>) -> T {
    loop {
        match work() {
            Some(result) => return result,
            None => record(b's', 0),
        }
    }
}

fn generate<'a>(code: Code, scratch: &mut Scratch, room: &'a mut RoomBytes) -> Option<Level<'a>> {
    record(b'G', code.value());
    let mut generator = Generator::new(code);
    let size = in_slices(|| generator.work(scratch, room));
    let level = Level::open(room.get(..size)?).ok()?;
    record(b'e', level.fingerprint());
    Some(level)
}

fn hint(level: &Level, name: u32, history: &History, scratch: &mut Scratch) -> Hint {
    record(if level.is_classic() { b'H' } else { b'X' }, name);
    let mut search = HintSearch::new();
    let hint = in_slices(|| search.work(level, history, scratch));
    record(b'e', 0);
    hint
}

/// Walks to the exit. Now and then it asks for a hint, strays for long, and asks from there too.
fn stray(level: &Level, name: u32, scratch: &mut Scratch) {
    // `fastrand` needs 128-bit integers, which the calculator lacks.
    let mut seed = name;
    let mut roll = |bits: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed >> (32 - bits)
    };
    let mut history = History::new();
    history.reset(level);
    let (mut solution, every) = (level.solution(), if level.is_classic() { 4 } else { 64 });
    for played in 0_u32.. {
        if played.is_multiple_of(every) {
            hint(level, name, &history, scratch);
            let mut lost = history.clone();
            for _ in 0..roll(11) >> roll(3) {
                lost.play(level, Action::ALL[roll(2) as usize]);
            }
            hint(level, name, &lost, scratch);
        }
        // An endless room stores no solution.
        let next = solution.next().map(Hint::Play);
        let Hint::Play(action) = next.unwrap_or_else(|| hint(level, name, &history, scratch))
        else {
            return;
        };
        history.play(level, action);
    }
}
