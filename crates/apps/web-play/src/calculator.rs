//! The emulator, driven by the page's clock and keys.

use std::time::Duration;

use emulator::{Config, Key, Machine, MainMemory, Model, Recording, Screen, Script};
use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;

/// How many times a screenshot or a GIF is enlarged.
const SCALE: u8 = 4;

/// The name of the calculator's key that a `KeyboardEvent.key` stands for.
#[wasm_bindgen(js_name = keyOnComputer)]
pub fn key_on_computer(name: &str) -> Option<String> {
    Key::on_computer(name).map(|key| key.to_string())
}

/// An add-in running on an emulated calculator.
#[wasm_bindgen]
pub struct Calculator {
    machine: Machine,
    recording: Option<Recording>,
}

#[wasm_bindgen]
impl Calculator {
    /// Starts an add-in, with the main memory that [`Calculator::memory`] once gave.
    #[wasm_bindgen(constructor)]
    pub fn new(add_in: &[u8], model: &str, memory: Option<Vec<u8>>) -> Result<Self, Refusal> {
        let model: Model = model.parse().unwrap_throw();
        let memory = memory.as_deref().map(MainMemory::from_bytes).transpose();
        let memory = memory.unwrap_throw();
        let config = Config {
            model,
            memory: memory.unwrap_or_default(),
            ..Config::default()
        };
        Ok(Self {
            machine: Machine::new(add_in, config)?,
            recording: None,
        })
    }

    /// Presses or releases the key with this name.
    #[wasm_bindgen(js_name = setKey)]
    pub fn set_key(&mut self, name: &str, down: bool) {
        let key: Key = name.parse().unwrap_throw();
        if down {
            self.machine.press(key);
        } else {
            self.machine.release(key);
        }
    }

    /// Runs for some emulated milliseconds.
    pub fn run(&mut self, milliseconds: u32) {
        let time = Duration::from_millis(milliseconds.into());
        self.machine.run_watching(time, |at, screen| {
            if let Some(recording) = &mut self.recording {
                recording.push(at, screen);
            }
        });
    }

    /// Types keys as `myst run --keys` does.
    pub fn play(&mut self, keys: &str) {
        let script: Script = keys.parse().unwrap_throw();
        self.machine.play(&script);
    }

    /// Lets the add-in finish saving. It goes on afterwards.
    #[wasm_bindgen(js_name = letSave)]
    pub fn let_save(&mut self) {
        self.machine.let_save();
    }

    /// Lets the add-in finish saving, and ends it.
    pub fn close(&mut self) {
        self.machine.close();
    }

    /// The LCD, row by row: 1 for a dark pixel, 0 for a light one.
    pub fn screen(&self) -> Vec<u8> {
        let screen = self.machine.screen();
        let row = |y| (0..Screen::WIDTH).map(move |x| u8::from(screen.pixel(x, y)));
        (0..Screen::HEIGHT).flat_map(row).collect()
    }

    /// What the calculator is doing.
    #[wasm_bindgen(unchecked_return_type = r#""running" | "menu" | "off" | "returned" | "fault""#)]
    pub fn state(&self) -> String {
        self.machine.state().to_string()
    }

    /// What stopped the add-in.
    pub fn fault(&self) -> Option<String> {
        self.machine.fault().map(ToString::to_string)
    }

    /// How many instructions the add-in has run.
    pub fn instructions(&self) -> f64 {
        self.machine.stats().instructions as f64
    }

    /// A count that grows whenever the main memory is written to.
    pub fn writes(&self) -> f64 {
        self.machine.memory_steps() as f64
    }

    /// The main memory, in the format of `myst run --memory`.
    pub fn memory(&self) -> Vec<u8> {
        self.machine.memory().to_bytes()
    }

    /// The LCD as a PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        self.machine.screen().to_png(SCALE)
    }

    /// Starts a GIF with what is on the LCD now.
    #[wasm_bindgen(js_name = startGif)]
    pub fn start_gif(&mut self) {
        let recording = self.recording.insert(Recording::new());
        recording.push(self.machine.now(), self.machine.screen());
    }

    /// Ends the GIF and gives its file.
    #[wasm_bindgen(js_name = finishGif)]
    pub fn finish_gif(&mut self) -> Option<Vec<u8>> {
        Some(self.recording.take()?.to_gif(self.machine.now(), SCALE))
    }
}
