//! The SH3's watchdog, as the interval timer that the SDK's key scan waits on.

use super::PERIPHERAL_CYCLE;
use crate::time::Time;

// A write counts only with the right password in its high byte.
const COUNT_PASSWORD: u8 = 0x5a;
const CONTROL_PASSWORD: u8 = 0xa5;

const RUNNING: u8 = 0x80;
const OVERFLOWED: u8 = 0x08;
const DIVIDERS: [u64; 8] = [1, 4, 16, 32, 64, 256, 1024, 4096];

/// An 8-bit counter that counts up.
#[derive(Default)]
pub struct Watchdog {
    count: u8,
    control: u8,
    since: Time,
}

impl Watchdog {
    fn catch_up(&mut self, now: Time) {
        if self.control & RUNNING != 0 {
            let cycle = PERIPHERAL_CYCLE * DIVIDERS[usize::from(self.control & 7)];
            let count = u64::from(self.count) + now.count(cycle) - self.since.count(cycle);
            self.count = count as u8;
            if count > 0xff {
                self.control |= OVERFLOWED;
            }
        }
        self.since = now;
    }

    pub fn read(&mut self, now: Time) -> u32 {
        self.catch_up(now);
        u32::from_be_bytes([self.count, 0, self.control, 0])
    }

    pub fn write(&mut self, offset: u32, value: u16, now: Time) {
        self.catch_up(now);
        match (offset, value.to_be_bytes()) {
            (0, [COUNT_PASSWORD, count]) => self.count = count,
            (2, [CONTROL_PASSWORD, control]) => {
                self.control = control & (self.control | !OVERFLOWED)
            }
            _ => {}
        }
    }
}
