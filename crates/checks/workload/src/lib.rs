//! The work that the benchmarks count: scenes to draw, and the calculator's searches. It runs
//! alike on SuperH and on the host.
//!
//! Each job makes a record as it begins, one after each of its slices, and one of its result. The
//! emulator counts the instructions between records.

#![no_std]

pub mod scenes;
mod searches;

use core::task::Poll;

/// A letter, which is [`SLICE`], [`RESULT`] or a kind of job, then a big-endian number.
pub type Record = [u8; 5];

/// Ends a slice.
pub const SLICE: u8 = b's';
/// Has a digest of what the job gave.
pub const RESULT: u8 = b'=';

/// The kinds of job. A scene's number is its index, and a search's is its level's or its code.
pub mod kind {
    /// A scene as it is listed.
    pub const SCENE: u8 = b'S';
    /// A scene with the camera elsewhere.
    pub const CAMERA: u8 = b'C';
    /// A scene with the sprites elsewhere.
    pub const SPRITES: u8 = b'P';
    /// Making an endless room.
    pub const ENDLESS_ROOM: u8 = b'G';
    /// A hint in a classic level.
    pub const CLASSIC_HINT: u8 = b'H';
    /// A hint in any other.
    pub const OTHER_HINT: u8 = b'X';
    /// The replay after an undo.
    pub const REPLAY: u8 = b'R';
}

/// Does every job.
pub fn run(write: &mut dyn FnMut(Record)) {
    scenes::run(&mut Recorder(write));
    searches::run(&mut Recorder(write));
}

struct Recorder<'a>(&'a mut dyn FnMut(Record));

impl Recorder<'_> {
    fn record(&mut self, letter: u8, number: u32) {
        let [a, b, c, d] = number.to_be_bytes();
        self.0([letter, a, b, c, d]);
    }

    fn in_slices<T>(&mut self, mut work: impl FnMut() -> Poll<T>) -> T {
        loop {
            let progress = work();
            self.record(SLICE, 0);
            if let Poll::Ready(result) = progress {
                return result;
            }
        }
    }
}
