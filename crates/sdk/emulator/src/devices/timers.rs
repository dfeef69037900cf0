//! The TMU's three channels and Casio's extra timers: counters that count down, and on passing
//! zero reload a constant and raise a flag.

use super::PERIPHERAL_CYCLE;
use crate::time::Time;

const TMU_CHANNELS: usize = 3;
const EXTRA_CYCLE: Time = Time::period(32_768);

// A TMU channel's control register.
const UNDERFLOW: u32 = 1 << 8;
const INTERRUPTS: u32 = 1 << 5;
const CLOCK_CHOICE: u32 = 0x1f;

// An extra timer's.
const EXTRA_UNDERFLOW: u32 = 1 << 1;
const EXTRA_INTERRUPTS: u32 = 1;

#[derive(Clone, Copy)]
struct Channel {
    constant: u32,
    /// The count at `since`.
    count: u32,
    since: Time,
    cycle: Time,
    clock_choice: u32,
    running: bool,
    underflowed: bool,
    interrupts: bool,
}

impl Channel {
    fn stopped(cycle: Time) -> Self {
        Self {
            constant: u32::MAX,
            count: u32::MAX,
            since: Time::ZERO,
            cycle,
            clock_choice: 0,
            running: false,
            underflowed: false,
            interrupts: false,
        }
    }

    fn catch_up(&mut self, now: Time) -> &mut Self {
        if self.running {
            let cycles = now.count(self.cycle) - self.since.count(self.cycle);
            match cycles.checked_sub(u64::from(self.count) + 1) {
                None => self.count -= cycles as u32,
                Some(past) => {
                    self.underflowed = true;
                    self.count = self.constant - (past % (u64::from(self.constant) + 1)) as u32;
                }
            }
        }
        self.since = now;
        self
    }

    fn interrupt_time(&self) -> Option<Time> {
        match (self.interrupts, self.underflowed, self.running) {
            (true, true, _) => Some(self.since),
            (true, false, true) => {
                Some(self.since.next_multiple(self.cycle) + self.cycle * self.count.into())
            }
            _ => None,
        }
    }

    /// Software can clear the flag, and not set it.
    fn control(&mut self, keeps_flag: bool, interrupts: bool) {
        self.underflowed &= keeps_flag;
        self.interrupts = interrupts;
    }
}

/// The TMU's channels, then the extra timers, of which an SH3 addresses only the first.
pub struct Timers([Channel; 9]);

impl Default for Timers {
    fn default() -> Self {
        Self(std::array::from_fn(|index| {
            Channel::stopped(if index < TMU_CHANNELS {
                PERIPHERAL_CYCLE * 4
            } else {
                EXTRA_CYCLE
            })
        }))
    }
}

fn bit_if(condition: bool, bit: u32) -> u32 {
    if condition { bit } else { 0 }
}

impl Timers {
    /// A bit for each TMU channel that runs.
    pub fn started(&self) -> u8 {
        (0..TMU_CHANNELS)
            .map(|index| u8::from(self.0[index].running) << index)
            .sum()
    }

    pub fn start(&mut self, bits: u8, now: Time) {
        for (index, channel) in self.0[..TMU_CHANNELS].iter_mut().enumerate() {
            channel.catch_up(now).running = bits >> index & 1 != 0;
        }
    }

    pub fn read(&mut self, offset: u32, now: Time) -> u32 {
        let channel = self.0[offset as usize / 12].catch_up(now);
        match offset % 12 {
            0 => channel.constant,
            4 => channel.count,
            _ => {
                let flags =
                    bit_if(channel.underflowed, UNDERFLOW) | bit_if(channel.interrupts, INTERRUPTS);
                (flags | channel.clock_choice) << 16
            }
        }
    }

    pub fn write(&mut self, offset: u32, word: u32, now: Time) {
        let channel = self.0[offset as usize / 12].catch_up(now);
        match offset % 12 {
            0 => channel.constant = word,
            4 => channel.count = word,
            _ => {
                let control = word >> 16;
                channel.control(control & UNDERFLOW != 0, control & INTERRUPTS != 0);
                channel.clock_choice = control & CLOCK_CHOICE;
                channel.cycle = PERIPHERAL_CYCLE * (4 << (2 * (control & 7).min(4)));
            }
        }
    }

    pub fn read_extra(&mut self, offset: u32, now: Time) -> u32 {
        let channel = self.0[TMU_CHANNELS + offset as usize / 0x20].catch_up(now);
        match offset % 0x20 {
            0 => u32::from(channel.running) << 24,
            4 => channel.constant,
            8 => channel.count,
            12 => {
                let underflow = bit_if(channel.underflowed, EXTRA_UNDERFLOW);
                (underflow | bit_if(channel.interrupts, EXTRA_INTERRUPTS)) << 24
            }
            _ => 0,
        }
    }

    pub fn write_extra(&mut self, offset: u32, word: u32, now: Time) {
        let channel = self.0[TMU_CHANNELS + offset as usize / 0x20].catch_up(now);
        let byte = word >> 24;
        match offset % 0x20 {
            0 => channel.running = byte & 1 != 0,
            4 => channel.constant = word,
            8 => channel.count = word,
            12 => channel.control(byte & EXTRA_UNDERFLOW != 0, byte & EXTRA_INTERRUPTS != 0),
            _ => {}
        }
    }

    /// The channels that will interrupt, and when.
    pub fn interrupt_times(&self) -> impl Iterator<Item = (usize, Time)> {
        let channels = self.0.iter().enumerate();
        channels.filter_map(|(index, channel)| Some((index, channel.interrupt_time()?)))
    }
}
