//! What an add-in tells the emulator: its log, and why it panicked.
//!
//! It does so through the call that asks where the VRAM is, which takes no argument and changes
//! nothing. The emulator looks for a signature in the first; a calculator looks at none.

use core::fmt::{self, Write};

use super::syscalls;

const SIGNATURE: u32 = u32::from_be_bytes(*b"tell");

// What is told. The emulator's side is its `os/debugging.rs`.
/// More of a message.
const TEXT: u32 = 0;
/// The message is a line of the log.
const LOG: u32 = 1;
/// The message is that of a panic, in this file and at this line.
const PANIC: u32 = 2;

fn tell(what: u32, text: &str, line: u32) {
    // SAFETY: the emulator reads `text.len()` bytes.
    unsafe { syscalls::tell_emulator(SIGNATURE, what, text.as_ptr(), text.len(), line) };
}

/// The message being told.
pub struct Message;

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        tell(TEXT, text, 0);
        Ok(())
    }
}

/// Ends the run in the emulator, with the [`Message`] so far. A calculator carries on.
pub fn panicked(file: &str, line: u32) {
    tell(PANIC, file, line);
}

/// Makes the `log` crate's macros print. In a release they compile to nothing, and so does this.
pub fn start_log() {
    if cfg!(debug_assertions) {
        // SAFETY: there is one thread, and nothing has logged yet.
        unsafe {
            _ = log::set_logger_racy(&Logger);
            log::set_max_level_racy(log::LevelFilter::Trace);
        }
    }
}

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        let (level, target) = (record.level(), record.target());
        _ = write!(Message, "[{level} {target}] {}", record.args());
        tell(LOG, "", 0);
    }

    fn flush(&self) {}
}
