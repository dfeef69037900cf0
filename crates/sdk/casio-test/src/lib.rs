//! A project's add-in on an emulated calculator, for its tests. `cargo casio` builds it, with
//! overflow checks unless the tests are a `--release` build.
//!
//! ```no_run
//! let mut calculator = casio_test::Calculator::start();
//! calculator.keys("RIGHT RIGHT 500ms EXE");
//! assert!(calculator.screen().pixel(10, 20));
//! ```

use std::ops::{Deref, DerefMut};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

pub use emulator::{self, Config, Model};
use emulator::{Machine, Script};

static ADD_IN: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let test = env::current_exe().expect("a test is a file");
    let file = test.with_extension("g1a");
    let built = Command::new(env!("CARGO"))
        .args(["casio", "build", "--no-boot", "--output"])
        .arg(&file)
        .args(cfg!(debug_assertions).then_some("--debug"))
        .status();
    assert!(
        built.is_ok_and(|status| status.success()),
        "`cargo casio build` failed: its message is above"
    );
    fs::read(file).expect("the build wrote it")
});

/// A [`Machine`] that fails the test when the add-in faults or panics.
pub struct Calculator(Machine);

impl Calculator {
    /// The add-in, started on the default model with an empty memory.
    #[track_caller]
    pub fn start() -> Self {
        Self::start_on(Config::default())
    }

    /// The same on another calculator, such as `Config { model: Model::Giii, ..Config::default() }`.
    #[track_caller]
    pub fn start_on(config: Config) -> Self {
        let mut calculator = Self(Machine::new(&ADD_IN, config).expect("the build made an add-in"));
        calculator.keys("");
        calculator
    }

    /// Plays a [`Script`]: names of keys and waits, such as `"EXE UP 500ms"`.
    #[track_caller]
    pub fn keys(&mut self, script: &str) -> &mut Self {
        match script.parse::<Script>() {
            Ok(script) => self.0.play(&script),
            Err(error) => panic!("{error}"),
        }
        if let Some(fault) = self.0.fault() {
            panic!("the add-in stopped at {fault}");
        }
        self
    }

    /// Starts the add-in afresh, as after another application has run. Its saves stay.
    #[track_caller]
    pub fn restart(&mut self) -> &mut Self {
        self.0.relaunch();
        self.keys("")
    }
}

impl Deref for Calculator {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        &self.0
    }
}

impl DerefMut for Calculator {
    fn deref_mut(&mut self) -> &mut Machine {
        &mut self.0
    }
}
