//! The OS's ten software timers, which share one interrupt every 25 ms.

use super::call::{Answer, Call, Cost::*, Service};
use crate::time::Time;

pub const CALLS: &[Service] = &[
    Service(0x118, Quick, install),
    Service(0x119, Quick, |call| change(call, |_| None)),
    Service(0x11a, Quick, |call| {
        change(call, |timer| {
            Some(Timer {
                left: Some(timer.period),
                ..timer
            })
        })
    }),
    Service(0x11b, Quick, |call| {
        change(call, |timer| {
            Some(Timer {
                left: None,
                is_due: false,
                ..timer
            })
        })
    }),
];

const TICK_MS: u32 = 25;
const TICK: Time = Time::from_millis(TICK_MS);
/// The interrupt keeps its own rhythm, this far ahead of each multiple of its period, so a timer's
/// first period can be short.
const TICK_LEAD: Time = Time::from_millis(13);
const REFUSED: u32 = -1i32 as u32;

#[derive(Clone, Copy)]
struct Timer {
    handler: u32,
    /// In ticks.
    period: u32,
    /// Ticks until it is next due, if it runs.
    left: Option<u32>,
    is_due: bool,
}

/// Slots 1 to 10.
#[derive(Default)]
pub struct SoftwareTimers {
    slots: [Option<Timer>; 10],
    /// The interrupt is skipped while no timer runs.
    next_tick: Option<Time>,
}

impl SoftwareTimers {
    pub fn next_tick(&self) -> Time {
        self.next_tick.unwrap_or(Time::NEVER)
    }

    pub fn advance(&mut self, now: Time, counting: bool) {
        while let Some(tick) = self.next_tick.filter(|&tick| tick <= now) {
            self.next_tick = Some(tick + TICK);
            for timer in self.slots.iter_mut().flatten().filter(|_| counting) {
                timer.is_due |= timer.left == Some(1);
                timer.left = timer
                    .left
                    .map(|left| if left == 1 { timer.period } else { left - 1 });
            }
        }
    }

    /// The handler of a timer that is due.
    pub fn take_due(&mut self) -> Option<u32> {
        let timer = self.slots.iter_mut().flatten().find(|timer| timer.is_due)?;
        timer.is_due = false;
        Some(timer.handler)
    }

    pub fn any_installed(&self) -> bool {
        self.slots.iter().any(Option::is_some)
    }
}

/// Slot 0 asks for any that is free.
fn install(call: &mut Call) -> Answer {
    let [wanted, handler, millis] = call.args();
    let mut slots = (1..).zip(&mut call.os.timers.slots);
    let free = slots.find(|(number, slot)| slot.is_none() && [0, *number].contains(&wanted));
    let Some((number, slot)) = free else {
        return Ok(REFUSED);
    };
    *slot = Some(Timer {
        handler,
        period: (millis / TICK_MS).max(1),
        left: None,
        is_due: false,
    });
    Ok(number)
}

fn change(call: &mut Call, change: fn(Timer) -> Option<Timer>) -> Answer {
    let [number] = call.args();
    let first_tick = (call.now() + TICK_LEAD).next_multiple(TICK) - TICK_LEAD;
    let timers = &mut call.os.timers;
    let Some(slot @ Some(_)) = timers.slots.get_mut(number.wrapping_sub(1) as usize) else {
        return Ok(REFUSED);
    };
    *slot = slot.and_then(change);
    let any_runs = timers
        .slots
        .iter()
        .flatten()
        .any(|timer| timer.left.is_some());
    timers.next_tick = any_runs.then(|| timers.next_tick.unwrap_or(first_tick));
    Ok(0)
}
