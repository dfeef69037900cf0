//! Emulated time, in a unit that divides a millisecond and the period of every clock.

use std::ops::{Add, AddAssign, Mul, Sub};
use std::time::Duration;

const UNITS_PER_SECOND: u64 = 32_768 * 9_000;

/// An instant since the machine was made, or a length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(u64);

impl Time {
    pub const ZERO: Self = Self(0);
    /// Later than anything that happens. Sums saturate to it.
    pub const NEVER: Self = Self(u64::MAX);

    pub const fn from_millis(millis: u32) -> Self {
        Self(millis as u64 * (UNITS_PER_SECOND / 1_000))
    }

    pub const fn from_micros(micros: u32) -> Self {
        Self(micros as u64 * UNITS_PER_SECOND / 1_000_000)
    }

    /// One cycle of a clock.
    pub const fn period(hertz: u32) -> Self {
        Self(UNITS_PER_SECOND / hertz as u64)
    }

    /// How many whole `period`s fit.
    pub fn count(self, period: Self) -> u64 {
        self.0 / period.0
    }

    /// The first multiple of `period` after this instant.
    pub fn next_multiple(self, period: Self) -> Self {
        period * (self.count(period) + 1)
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Time {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Time {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl From<Duration> for Time {
    fn from(duration: Duration) -> Self {
        let fraction = u64::from(duration.subsec_nanos()) * UNITS_PER_SECOND / 1_000_000_000;
        Self(UNITS_PER_SECOND) * duration.as_secs() + Self(fraction)
    }
}

impl From<Time> for Duration {
    fn from(time: Time) -> Self {
        let nanos = time.0 % UNITS_PER_SECOND * 1_000_000_000 / UNITS_PER_SECOND;
        Self::new(time.0 / UNITS_PER_SECOND, nanos as u32)
    }
}
