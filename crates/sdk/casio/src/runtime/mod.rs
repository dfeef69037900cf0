//! [`Calculator`] on the real machine.
//!
//! A [`Kernel`] owns the timer, the keyboard and the LCD: it is either the OS itself or gint.
//! Everything above that is written once, here: what the keys mean, when to leave, what changed on
//! the screen, main memory, the heap and the screens on which an add-in stops.

#![allow(unsafe_code)]

#[cfg(feature = "alloc")]
mod allocator;
mod debugging;
mod events;
pub(crate) mod hardware;
pub(crate) mod heap;
mod keyboard;
mod matrix;
mod memory;
mod scanner;
mod stop;
mod syscalls;
mod vram;

core::cfg_select! {
    all(feature = "gint", target_os = "none") => {
        mod gint;
        use gint::Gint as Native;
    }
    _ => {
        pub mod os;
        use os::OsKernel as Native;
    }
}

use core::ops::Range;

use self::events::{Departure, Events};
pub use self::heap::working_memory;
use self::matrix::Transition;
use crate::{Calculator, Event, ItemName, MemoryError, Pixels};

/// What drives the hardware.
trait Kernel {
    /// Starts the tick.
    fn start() -> Self;

    /// Sleeps until the next tick, unless it is overdue. Returns the ticks since the last call.
    fn wait_tick(&mut self) -> u32;

    /// Looks at the keys.
    fn watch_keys(&mut self);

    /// The oldest movement of a key not yet taken.
    fn next_transition(&mut self) -> Option<Transition>;

    /// The memory that [`update_lcd`](Self::update_lcd) sends.
    fn vram(&mut self) -> &mut vram::Vram;

    fn update_lcd(&mut self);

    /// Returns when the player is back, having forgotten the keys.
    fn depart(&mut self, departure: Departure);

    /// Runs `calls` at a time when the OS may be called.
    fn with_os<R>(calls: impl FnOnce() -> R) -> R;
}

struct Runtime {
    kernel: Native,
    events: Events,
    /// Whether the LCD shows the kernel's VRAM, and not something that the OS drew.
    lcd_is_ours: bool,
}

/// Takes the calculator over, for [`entry!`](crate::entry).
///
/// # Safety
///
/// Call it once, on a calculator, after the start-up code.
pub unsafe fn start() -> impl Calculator {
    debugging::start_log();
    Runtime {
        events: Events::default(),
        kernel: Native::start(),
        lcd_is_ours: false,
    }
}

impl Calculator for Runtime {
    fn wait_tick(&mut self) {
        self.events.pass(self.kernel.wait_tick());
    }

    fn watch_keys(&mut self) {
        self.kernel.watch_keys();
    }

    fn next_event(&mut self) -> Option<Event> {
        self.events.next(|| self.kernel.next_transition())
    }

    fn show(&mut self, pixels: &Pixels, rows: Range<usize>) {
        if vram::copy_rows(self.kernel.vram(), pixels, rows) || !self.lcd_is_ours {
            self.kernel.update_lcd();
            self.lcd_is_ours = true;
        }
    }

    fn suspend(&mut self) {
        self.kernel.depart(self.events.departure());
        self.events = Events::default();
        self.lcd_is_ours = false;
    }

    fn read_item(&mut self, name: &ItemName, buffer: &mut [u8]) -> Result<usize, MemoryError> {
        Native::with_os(|| memory::Item::new(name).read(buffer))
    }

    fn write_item(&mut self, name: &ItemName, bytes: &[u8]) -> Result<(), MemoryError> {
        self.watch_keys();
        let written = Native::with_os(|| memory::Item::new(name).write(bytes));
        self.watch_keys();
        written
    }
}
