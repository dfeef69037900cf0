//! A sketch pad, for the tests: it holds keys, saves on leaving and can panic.
//!
//! The arrows draw, and go on while held. DEL wipes the page. The drawing is saved on leaving, and
//! is there at the next start. F6 shows what a panic looks like.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![forbid(unsafe_code)]

use casio::{Calculator, Event, ItemName, Key, Pixels};

casio::entry!(run, Sketch = Sketch::new());

/// The drawing's name in the add-in's folder of main memory.
const SAVE: &ItemName = b"SKETCH\0\0";

/// A held arrow draws on after this many ticks, so that a tap draws one pixel.
const HOLD_TICKS: u32 = 8;

struct Sketch {
    pixels: Pixels,
    x: usize,
    y: usize,
    /// The arrow that is down, and for how many ticks it has been.
    held: Option<(Key, u32)>,
}

fn run(calculator: &mut impl Calculator, sketch: &'static mut Sketch) -> ! {
    sketch.load(calculator);
    sketch.draw();
    loop {
        // Comparing a frame costs battery, so only a tick on which something happened shows one.
        calculator.show(&sketch.pixels, 0..64);
        while !sketch.tick(calculator) {}
    }
}

impl Sketch {
    fn new() -> Self {
        Self {
            pixels: [[0; 4]; 64],
            x: 64,
            y: 32,
            held: None,
        }
    }

    /// Returns whether the screen may need showing.
    fn tick(&mut self, calculator: &mut impl Calculator) -> bool {
        calculator.wait_tick();
        let mut changed = false;
        while let Some(event) = calculator.next_event() {
            changed = true;
            match event {
                Event::Pressed(Key::Del) => self.pixels = [[0; 4]; 64],
                Event::Pressed(Key::Function(6)) => panic!(),
                Event::Pressed(key) => {
                    self.held = Some((key, 0));
                    self.step(key);
                }
                Event::Released(key) => self.held = self.held.filter(|(held, _)| *held != key),
                Event::Leaving => {
                    self.save(calculator);
                    calculator.suspend();
                    self.held = None;
                }
            }
        }
        if let Some((key, ticks)) = self.held {
            self.held = Some((key, ticks + 1));
            changed |= ticks >= HOLD_TICKS && self.step(key);
        }
        changed
    }

    /// Returns whether the key is an arrow.
    fn step(&mut self, key: Key) -> bool {
        match key {
            Key::Left => self.x = self.x.wrapping_sub(1) % 128,
            Key::Right => self.x = (self.x + 1) % 128,
            Key::Up => self.y = self.y.wrapping_sub(1) % 64,
            Key::Down => self.y = (self.y + 1) % 64,
            _ => return false,
        }
        self.draw();
        true
    }

    fn draw(&mut self) {
        self.pixels[self.y][self.x / 32] |= 0x8000_0000 >> (self.x % 32);
    }

    fn load(&mut self, calculator: &mut impl Calculator) {
        let mut bytes = [[0; 4]; 256];
        if calculator.read_item(SAVE, bytes.as_flattened_mut()) == Ok(size_of::<Pixels>()) {
            for (word, bytes) in self.pixels.as_flattened_mut().iter_mut().zip(&bytes) {
                *word = u32::from_be_bytes(*bytes);
            }
        }
    }

    fn save(&self, calculator: &mut impl Calculator) {
        let mut bytes = [[0; 4]; 256];
        for (bytes, word) in bytes.iter_mut().zip(self.pixels.as_flattened()) {
            *bytes = word.to_be_bytes();
        }
        // With a full memory, the drawing lasts only as long as the add-in runs.
        let _ = calculator.write_item(SAVE, bytes.as_flattened());
    }
}
