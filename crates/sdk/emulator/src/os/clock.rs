//! The calls that tell the time and that let it pass.

use super::call::{Answer, Call, Cost::*, Service, Unfinished};
use crate::Reading;
use crate::time::Time;

pub const CALLS: &[Service] = &[
    Service(0x037, Quick, busy_wait), // Wait_ms, on the TMU
    Service(0x039, Quick, reset),
    Service(0x03a, Quick, get_time),
    Service(0x03b, Quick, |call| Ok(ticks(call))),
    Service(0x03c, Quick, has_elapsed),
    Service(0x130, Quick, busy_wait), // Wait_ms, on the watchdog
    Service(0x23e, Quick, set_date_and_time),
    Service(0x420, Quick, sleep),
];

fn tick_rate(call: &Call) -> u32 {
    if call.has(Reading::SlowTicks) {
        64
    } else {
        128
    }
}

fn ticks(call: &Call) -> u32 {
    call.bus.devices.rtc.ticks(call.now()) / (128 / tick_rate(call))
}

fn has_elapsed(call: &mut Call) -> Answer {
    let [start, millis] = call.args();
    let elapsed = u64::from(ticks(call).wrapping_sub(start)) * 1000 / u64::from(tick_rate(call));
    Ok((elapsed >= millis.into()).into())
}

fn busy_wait(call: &mut Call) -> Answer {
    delay(call, Time::from_millis(1), true)
}

fn sleep(call: &mut Call) -> Answer {
    let millisecond = match call.has(Reading::LongSleeps) {
        true => Time::from_micros(1_200),
        false => Time::from_millis(1),
    };
    delay(call, millisecond, call.has(Reading::SleepSpins))
}

fn delay(call: &Call, unit: Time, spins: bool) -> Answer {
    let [units] = call.ints();
    match call.since + unit * units.max(0) as u64 {
        end if call.now() >= end => Ok(0),
        end if spins => Err(Unfinished::Spinning(end)),
        end => Err(Unfinished::Waiting(end)),
    }
}

fn reset(call: &mut Call) -> Answer {
    if call.args() != [0] {
        call.bus.devices.rtc.set_time_of_day([0; 3], call.bus.now);
    }
    Ok(0)
}

/// Hours, minutes and seconds in binary-coded decimal, then milliseconds.
fn get_time(call: &mut Call) -> Answer {
    let rtc = &call.bus.devices.rtc;
    let [hours, minutes, seconds] = rtc.time_of_day(call.now());
    let millis = rtc.ticks(call.now()) % 128 * 1000 / 128;
    call.store_results([hours, minutes, seconds, millis])
}

/// Seven bytes of binary-coded decimal, of which the last three are the time.
fn set_date_and_time(call: &mut Call) -> Answer {
    let [address] = call.args();
    let digits = call.bytes(address, 7)?;
    call.bus
        .devices
        .rtc
        .set_time_of_day([4, 5, 6].map(|index| digits[index].into()), call.bus.now);
    Ok(0)
}
