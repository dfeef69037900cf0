//! The tick, made of the real-time clock and the OS's sleep call, with no interrupt.
//!
//! The clock is exact but coarse, at 128 counts a second. Sleeps are fine, but the work between
//! them is not counted, and their true length is unknown. So time is the sum of the sleeps, brought
//! back within the clock's current count whenever that changes.
//!
//! The OS's own timers would not do. They stop at 40 Hz, which is too slow for the keys, and call
//! their handlers in an interrupt, where a page of the add-in may not be mapped.

use crate::TICK_MS;

// Times are in sixteenths of a millisecond, which makes a count a whole number.
const MILLISECOND: i32 = 16;
const COUNT: i32 = 125;
const TICK: i32 = TICK_MS as i32 * MILLISECOND;

const COUNTS_A_SECOND: u8 = 128;

/// How far the next tick is.
pub struct Clock {
    count: u8,
    since_count: i32,
    until_tick: i32,
}

impl Clock {
    /// Starts a tick.
    pub fn new(count: u8) -> Self {
        Self {
            count,
            since_count: 0,
            until_tick: TICK,
        }
    }

    /// Takes the real-time clock's count, and says whether it has changed.
    #[inline(always)]
    pub fn set(&mut self, count: u8) -> bool {
        let has_changed = count != self.count;
        if has_changed {
            self.correct(count);
        }
        has_changed
    }

    #[inline(never)]
    fn correct(&mut self, count: u8) {
        let passed = i32::from(count.wrapping_sub(self.count) % COUNTS_A_SECOND) * COUNT;
        let since_count = (self.since_count - passed).clamp(0, COUNT);
        self.until_tick -= passed + since_count - self.since_count;
        self.count = count;
        self.since_count = since_count;
    }

    /// Counts a sleep.
    pub fn add(&mut self, ms: u32) {
        self.since_count += ms as i32 * MILLISECOND;
        self.until_tick -= ms as i32 * MILLISECOND;
    }

    /// The milliseconds to sleep for, which are none once the tick is due.
    pub fn ms_until_tick(&self) -> u32 {
        (self.until_tick.max(0) as u32).div_ceil(MILLISECOND as u32)
    }

    /// Moves on to the next tick that is still to come.
    pub fn take_ticks(&mut self) {
        // Nearly always one is enough, and the compiler makes a division of the loop.
        if self.until_tick <= 0 {
            self.until_tick += TICK;
        }
        while self.until_tick <= 0 {
            self.until_tick += TICK;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// The true times of 400 ticks, in microseconds, if each takes `work`, and a millisecond of
    /// sleep lasts `sleep`.
    fn ticks(work: u64, sleep: u64, count_at: fn(u64) -> u8) -> Vec<u64> {
        let mut now = 0;
        let mut clock = Clock::new(count_at(now));
        let next_tick = |_| {
            now += work;
            clock.set(count_at(now));
            while let ms @ 1.. = clock.ms_until_tick().min(13) {
                now += u64::from(ms) * sleep;
                clock.add(ms);
                clock.set(count_at(now));
            }
            clock.take_ticks();
            now
        };
        (0..400).map(next_tick).collect()
    }

    fn running(microseconds: u64) -> u8 {
        (microseconds * 128 / 1_000_000 % 128) as u8
    }

    #[test]
    fn ticks_keep_to_the_clock_whatever_the_work_and_the_length_of_a_sleep() {
        for work in [0, 100, 3_000, 7_800, 12_345, 16_000] {
            for sleep in [800, 1000, 1200] {
                for (tick, at) in (1..).zip(ticks(work, sleep, running)) {
                    let error = at.abs_diff(tick * 25_000);
                    assert!(error < 11_000, "{work}, {sleep}: {error} at tick {tick}");
                }
            }
        }
    }

    #[test]
    fn light_ticks_are_even() {
        for pair in ticks(100, 1000, running)[10..].windows(2) {
            assert!((pair[1] - pair[0]).abs_diff(25_000) <= 2_000, "{pair:?}");
        }
    }

    #[test]
    fn a_clock_that_is_stopped_leaves_the_sleeps_to_keep_time() {
        assert_eq!(ticks(0, 1000, |_| 7).last(), Some(&10_000_000));
    }
}
