//! The LCD's controller: a T6K11, or the GIII's, which has other registers.
//!
//! An add-in selects a register, then writes to it. What is written shows as one frame when the
//! last byte of the screen arrives, when the CPU halts, or else after 10 ms.

use super::Effect;
use crate::time::Time;
use crate::{Access, Cause, Model, Screen};

const T6K11_COUNTER: u8 = 1;
const T6K11_ADDRESS: u8 = 4;
const T6K11_DATA: u8 = 7;
const GIII_ADDRESS: u8 = 8;
const GIII_DATA: u8 = 10;
/// The first column, in bytes, that the GIII's glass is wired to.
const GIII_FIRST_COLUMN: u8 = 4;
/// In a write to an address register, tells a row from a column.
const IS_ROW: u8 = 0x80;

// What the T6K11 steps after each byte of data.
const COUNTS_UP: u8 = 1;
const COUNTS_ROWS: u8 = 2;
const STATUS_EIGHT_BITS: u8 = 4;

/// With this for each access, gint sends a frame in the millisecond that its header states.
const ACCESS_TIME: Time = Time::period(1_638_400);
const MAX_TRANSFER_TIME: Time = Time::from_millis(10);

/// The controller, and the glass.
pub struct Lcd {
    /// The controller's memory, which may hold half a frame.
    pub ram: Screen,
    shown: Screen,
    /// When what is in `ram` counts as a frame.
    frame_at: Time,
    is_giii: bool,
    register: u8,
    row: u8,
    column: u8,
    counter: u8,
    /// A read returns what the one before it fetched.
    latch: u8,
}

impl Lcd {
    pub fn new(model: Model) -> Self {
        Self {
            ram: Screen::default(),
            shown: Screen::default(),
            frame_at: Time::NEVER,
            is_giii: model == Model::Giii,
            register: 0,
            row: 0,
            column: 0,
            counter: COUNTS_UP,
            latch: 0,
        }
    }

    /// The last whole frame.
    pub fn shown(&self) -> &Screen {
        &self.shown
    }

    /// Has what is now in [`ram`](Self::ram) count as a frame at once.
    pub fn finish_frame(&mut self) {
        self.frame_at = Time::ZERO;
    }

    /// Notes a change to [`ram`](Self::ram) that more may follow.
    pub fn touch(&mut self, now: Time) {
        self.frame_at = self.frame_at.min(now + MAX_TRANSFER_TIME);
    }

    /// Replaces the whole picture.
    pub fn show(&mut self, screen: Screen) {
        self.ram = screen;
        self.finish_frame();
    }

    pub fn frame_time(&self) -> Time {
        self.frame_at
    }

    /// The new frame, if one is due by `now`.
    pub fn take_frame(&mut self, now: Time) -> Option<&Screen> {
        if self.frame_at > now || self.frame_at == Time::NEVER {
            return None;
        }
        self.frame_at = Time::NEVER;
        self.shown.clone_from(&self.ram);
        Some(&self.shown)
    }

    pub fn select(&mut self, register: u8) -> Effect {
        self.register = register;
        Effect::Stall(ACCESS_TIME)
    }

    pub fn status(&self) -> u8 {
        STATUS_EIGHT_BITS | self.counter
    }

    pub fn read(&mut self) -> u8 {
        let fetched = self.step().map_or(0, |index| self.ram.0[index]);
        std::mem::replace(&mut self.latch, fetched)
    }

    pub fn write(&mut self, byte: u8, access: Access, now: Time) -> Result<Effect, Cause> {
        match (self.is_giii, self.register) {
            (false, T6K11_DATA) | (true, GIII_DATA) => {
                if let Some(index) = self.step() {
                    self.ram.0[index] = byte;
                    self.touch(now);
                    if index == Screen::BYTES - 1 {
                        self.finish_frame();
                        return Ok(Effect::Reschedule);
                    }
                }
            }
            (true, T6K11_DATA) => return Err(Cause::MissingHardware(access, "the older LCD")),
            (false, GIII_DATA) => return Err(Cause::MissingHardware(access, "the GIII's LCD")),
            (false, T6K11_ADDRESS) | (true, GIII_ADDRESS) if byte & IS_ROW != 0 => {
                self.row = byte & 63
            }
            (false, T6K11_ADDRESS) => self.column = byte & 31,
            (true, GIII_ADDRESS) => self.column = byte.wrapping_sub(GIII_FIRST_COLUMN),
            (false, T6K11_COUNTER) => self.counter = byte & (COUNTS_UP | COUNTS_ROWS),
            // Contrast, bias and the like change no pixel.
            _ => {}
        }
        Ok(Effect::Stall(ACCESS_TIME))
    }

    /// The byte at the current address, if it is on the glass. Moves on to the next.
    fn step(&mut self) -> Option<usize> {
        let place = Screen::locate(usize::from(self.column) * 8, usize::from(self.row % 64));
        let counted = if self.counter & COUNTS_ROWS != 0 {
            &mut self.row
        } else {
            &mut self.column
        };
        *counted = counted.wrapping_add_signed(if self.counter & COUNTS_UP != 0 { 1 } else { -1 });
        place.map(|(index, _)| index)
    }
}
