//! One run of an add-in: the machine, and the files and the recording that follow it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use emulator::{Config, Machine, Recording, Screen, Script, State};

use super::Args;
use super::fingers::Fingers;
use crate::files;
use crate::memory_file::MemoryFile;

/// How often a view is refreshed: more often than an add-in ticks.
pub const FRAME: Duration = Duration::from_millis(10);

/// After a longer stall of the computer, the calculator does not try to catch up.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The colours of the LCD, as red, green and blue.
pub const DARK: [u8; 3] = [0x1c, 0x26, 0x24];
pub const LIGHT: [u8; 3] = [0xc9, 0xd6, 0xbd];

/// Where a person sees the screen and presses the keys.
pub trait View {
    /// Shows the screen, then takes the keys of about one [`FRAME`]. Returns false to quit.
    fn refresh(&mut self, machine: &Machine, fingers: &mut Fingers) -> Result<bool>;
}

/// What a person needs to be told when the add-in is not in front.
pub fn advice(state: State) -> &'static str {
    match state {
        State::Menu => "In the menu: Enter goes back",
        State::Off => "Switched off: C switches on",
        _ => "",
    }
}

pub struct Session {
    pub machine: Machine,
    pub recording: Option<Recording>,
    memory_file: Option<MemoryFile>,
}

impl Session {
    pub fn start(args: &Args) -> Result<Self> {
        let addin = files::read(&args.addin, g1a::MAX_SIZE)?;
        let config = Config {
            model: args.model,
            seed: args.seed,
            readings: args.reading.iter().copied().collect(),
            ..Config::default()
        };
        let mut machine = Machine::new(&addin, config)
            .with_context(|| format!("cannot run {}", args.addin.display()))?;

        let memory_file = args.memory.as_deref().map(MemoryFile::open).transpose()?;
        if let Some(file) = &memory_file {
            *machine.memory_mut() = file.memory().clone();
        }
        Ok(Self {
            machine,
            recording: args.gif.is_some().then(Recording::new),
            memory_file,
        })
    }

    /// Plays a script, as fast as possible.
    pub fn follow(&mut self, script: &Script) -> Result<()> {
        self.machine
            .play_watching(script, recorder(&mut self.recording));
        self.store_memory()
    }

    /// Runs at the calculator's speed, until the player quits or the add-in ends.
    pub fn play(&mut self, mut view: impl View) -> Result<()> {
        let mut fingers = Fingers::default();
        let mut last = Instant::now();
        while !matches!(self.machine.state(), State::Returned | State::Fault)
            && view.refresh(&self.machine, &mut fingers)?
        {
            let now = Instant::now();
            let end = self.machine.now() + (now - last).min(LONGEST_STEP);
            last = now;
            while let Some(stroke) = fingers.next_before(end) {
                self.run_until(stroke.at);
                if stroke.down {
                    self.machine.press(stroke.key);
                } else {
                    self.machine.release(stroke.key);
                }
            }
            self.run_until(end);
            // At once, so that a save survives this program being killed.
            self.store_memory()?;
        }
        Ok(())
    }

    fn run_until(&mut self, time: Duration) {
        let duration = time.saturating_sub(self.machine.now());
        self.machine
            .run_watching(duration, recorder(&mut self.recording));
    }

    fn store_memory(&mut self) -> Result<()> {
        let file = self.memory_file.as_mut();
        file.map_or(Ok(()), |file| file.store(self.machine.memory()))
    }
}

fn recorder(recording: &mut Option<Recording>) -> impl FnMut(Duration, &Screen) {
    move |at, screen| {
        if let Some(recording) = recording {
            recording.push(at, screen);
        }
    }
}
