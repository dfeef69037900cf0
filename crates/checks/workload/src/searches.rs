//! The calculator's searches, from wherever a player may stray to.

use core::task::Poll;

use rules::{Action, History, Level};
use search::{Code, Generator, Hint, HintSearch};

use crate::{RESULT, Recorder, SLICE, kind};

static LEVELS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// How many codes are generated, and how far apart they are.
const CODES: u32 = 24;
const CODE_GAP: u32 = 41_663;

pub(crate) fn run(recorder: &mut Recorder) {
    let (mut search, mut generator) = (HintSearch::BLANK, Generator::BLANK);
    for (number, bytes) in (0..).zip(LEVELS) {
        if let Ok(level) = Level::open(bytes) {
            stray(recorder, &level, number, &mut search);
        }
    }
    for code in (0..CODES).filter_map(|n| Code::new(n * CODE_GAP)) {
        recorder.record(kind::ENDLESS_ROOM, code.value());
        generator.begin(code);
        recorder.record(SLICE, 0);
        recorder.in_slices(|| generator.work().map(|_| ()));
        if let Poll::Ready(level) = generator.work() {
            recorder.record(RESULT, level.fingerprint());
            stray(recorder, &level, code.value(), &mut search);
        }
    }
}

fn hint(
    recorder: &mut Recorder,
    level: &Level,
    name: u32,
    history: &History,
    search: &mut HintSearch,
) -> Hint {
    recorder.record(
        if level.is_classic() {
            kind::CLASSIC_HINT
        } else {
            kind::OTHER_HINT
        },
        name,
    );
    search.begin();
    let hint = recorder.in_slices(|| search.work(level, history));
    recorder.record(
        RESULT,
        if let Hint::Play(action) = hint {
            action.letter().into()
        } else {
            0
        },
    );
    hint
}

/// Walks to the exit. Now and then it asks for a hint, strays for long, and asks from there too.
fn stray(recorder: &mut Recorder, level: &Level, name: u32, search: &mut HintSearch) {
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
            hint(recorder, level, name, &history, search);
            let mut lost = history.clone();
            for _ in 0..roll(11) >> roll(3) {
                lost.play(level, Action::ALL[(roll(8) * 4 / 200) as usize]);
            }
            hint(recorder, level, name, &lost, search);
            recorder.record(kind::REPLAY, name);
            lost.undo(roll(8) as usize);
            recorder.in_slices(|| lost.work(level));
            recorder.record(RESULT, lost.state().moves());
        }
        // An endless room stores no solution.
        let next = solution.next().map(Hint::Play);
        let Hint::Play(action) =
            next.unwrap_or_else(|| hint(recorder, level, name, &history, search))
        else {
            return;
        };
        history.play(level, action);
    }
}
