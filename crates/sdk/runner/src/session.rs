//! One run of an add-in: the machine, and the files and the recording that follow it.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use emulator::{Config, Machine, Recording, Screen, Script, State};
use signal_hook::consts::TERM_SIGNALS;

use crate::Options;
use crate::files;
use crate::fingers::Fingers;
use crate::memory_file::MemoryFile;
use crate::storage_folder::StorageFolder;

/// How often a view is refreshed: more often than an add-in ticks.
pub const FRAME: Duration = Duration::from_millis(10);

/// After a longer stall of the computer, the calculator does not try to catch up.
const MAX_STEP: Duration = Duration::from_millis(100);

/// How much pasted typing is still played after quitting.
const MAX_BACKLOG: Duration = Duration::from_secs(10);

/// The colours of the LCD, as red, green and blue.
pub const DARK: [u8; 3] = [0x1c, 0x26, 0x24];
pub const LIGHT: [u8; 3] = [0xc9, 0xd6, 0xbd];

/// Where a person sees the screen and presses the keys.
pub trait View {
    /// Shows the screen, then takes the keys of about one [`FRAME`]. Returns false to quit.
    fn refresh(&mut self, machine: &Machine, fingers: &mut Fingers) -> Result<bool>;

    /// Whether it draws on standard error, so that the add-in's log has to wait for the end.
    fn takes_standard_error(&self) -> bool {
        false
    }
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
    storage_folder: Option<StorageFolder>,
}

impl Session {
    pub fn start(addin: &Path, options: &Options) -> Result<Self> {
        let file = files::read(addin, g1a::MAX_SIZE)?;
        let config = Config {
            model: options.model,
            seed: options.seed,
            zero_ram: options.zero_ram,
            readings: options.reading.iter().copied().collect(),
            ..Config::default()
        };
        let mut machine = Machine::new(&file, config)
            .with_context(|| format!("cannot run {}", addin.display()))?;
        let open = |folder| StorageFolder::open(folder, &mut machine);
        Ok(Self {
            storage_folder: options.storage.as_deref().map(open).transpose()?,
            machine,
            recording: options.gif.is_some().then(Recording::new),
            memory_file: None,
        })
    }

    /// Takes main memory from a file, and keeps the file up to date.
    pub fn keep_memory_in(&mut self, path: &Path) -> Result<()> {
        let file = self.memory_file.insert(MemoryFile::open(path)?);
        *self.machine.memory_mut() = file.memory().clone();
        Ok(())
    }

    /// Plays a script, as fast as possible.
    pub fn follow(&mut self, script: &Script) -> Result<()> {
        self.machine
            .play_watching(script, recorder(&mut self.recording));
        self.store()
    }

    /// Runs at the calculator's speed, until the player quits, a signal comes or the add-in ends.
    pub fn play(&mut self, mut view: Box<dyn View>) -> Result<()> {
        let mut fingers = Fingers::after(Script::START_UP);
        let outcome = self.keep_pace(&mut *view, &mut fingers);
        // Keys typed just before quitting still count.
        self.strike(&mut fingers, self.machine.now() + MAX_BACKLOG);
        outcome
    }

    /// Lets the add-in finish saving, if its saves are kept, and prints the rest of its log.
    pub fn close(mut self) -> Result<()> {
        if self.memory_file.is_some() || self.storage_folder.is_some() {
            self.machine.close();
        }
        let stored = self.store();
        self.print_log();
        stored
    }

    fn print_log(&mut self) {
        for line in self.machine.take_log() {
            // The terminal may have been closed.
            let _ = writeln!(io::stderr(), "{line}");
        }
    }

    fn keep_pace(&mut self, view: &mut dyn View, fingers: &mut Fingers) -> Result<()> {
        let signalled = catch_signals()?;
        let mut last = Instant::now();
        while !matches!(self.machine.state(), State::Returned | State::Fault)
            && view.refresh(&self.machine, fingers)?
            && !signalled.load(Ordering::Relaxed)
        {
            let now = Instant::now();
            let end = self.machine.now() + (now - last).min(MAX_STEP);
            last = now;
            self.strike(fingers, end);
            self.run_until(end);
            // At once, so that a save survives this program being killed.
            self.store()?;
            if !view.takes_standard_error() {
                self.print_log();
            }
        }
        Ok(())
    }

    /// Runs through the strokes that are due by `end`.
    fn strike(&mut self, fingers: &mut Fingers, end: Duration) {
        while let Some(stroke) = fingers.next_before(end) {
            self.run_until(stroke.at);
            if stroke.down {
                self.machine.press(stroke.key);
            } else {
                self.machine.release(stroke.key);
            }
        }
    }

    fn run_until(&mut self, time: Duration) {
        let duration = time.saturating_sub(self.machine.now());
        self.machine
            .run_watching(duration, recorder(&mut self.recording));
    }

    fn store(&mut self) -> Result<()> {
        if let Some(file) = &mut self.memory_file {
            file.store(self.machine.memory())?;
        }
        let folder = self.storage_folder.as_mut();
        folder.map_or(Ok(()), |folder| folder.store(self.machine.files()))
    }
}

/// Turns the signals that would end this program into a flag.
fn catch_signals() -> Result<Arc<AtomicBool>> {
    let signalled = Arc::default();
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&signalled))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&signalled))?;
    Ok(signalled)
}

fn recorder(recording: &mut Option<Recording>) -> impl FnMut(Duration, &Screen) {
    move |at, screen| {
        if let Some(recording) = recording {
            recording.push(at, screen);
        }
    }
}
