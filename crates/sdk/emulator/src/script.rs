//! Key scripts, such as `EXE UP 500ms`.

use std::str::FromStr;
use std::time::Duration;

use crate::{Key, Machine, Screen};

const HELD: Duration = Duration::from_millis(60);
const PER_KEY: Duration = Duration::from_millis(400);
const LONGEST_WAIT_MS: u64 = 24 * 60 * 60 * 1000;

/// Key names and waits, between spaces. A key is held 60 ms and takes 400 ms in all; `Nms` waits,
/// for a day at most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Tap(Key),
    Wait(Duration),
}

/// A word that has no place in a [`Script`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ScriptError {
    /// Where the word starts, in bytes.
    pub offset: usize,
    problem: String,
}

impl Script {
    /// How long an add-in is left to start before the first key.
    pub const START_UP: Duration = Duration::from_millis(500);
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let steps = text.split_whitespace().map(|word| {
            let offset = word.as_ptr().addr() - text.as_ptr().addr();
            parse_step(word).map_err(|problem| ScriptError { offset, problem })
        });
        steps.collect::<Result<_, _>>().map(Self)
    }
}

fn parse_step(word: &str) -> Result<Step, String> {
    match word.to_ascii_lowercase().strip_suffix("ms") {
        Some(number) => match number.parse() {
            Ok(millis @ ..=LONGEST_WAIT_MS) => Ok(Step::Wait(Duration::from_millis(millis))),
            _ => Err(format!(
                "{word:?} is not a wait from 0ms to {LONGEST_WAIT_MS}ms"
            )),
        },
        None => word
            .parse()
            .map(Step::Tap)
            .map_err(|error| format!("{error}, or a wait like 500ms")),
    }
}

impl Machine {
    /// Plays `script`, after what is left of the add-in's time to start.
    pub fn play(&mut self, script: &Script) {
        self.play_watching(script, |_, _| {});
    }

    /// The same, calling `watcher` with the time and the picture at each update of the LCD.
    pub fn play_watching(&mut self, script: &Script, mut watcher: impl FnMut(Duration, &Screen)) {
        self.run_watching(self.start_up_left(), &mut watcher);
        for &step in &script.0 {
            match step {
                Step::Wait(duration) => self.run_watching(duration, &mut watcher),
                Step::Tap(key) => {
                    self.press(key);
                    self.run_watching(HELD, &mut watcher);
                    self.release(key);
                    self.run_watching(PER_KEY - HELD, &mut watcher);
                }
            }
        }
    }
}
