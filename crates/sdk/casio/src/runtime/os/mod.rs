//! The OS as the kernel.
//!
//! The OS has no call that sleeps until a tick, but it has one that sleeps until a key. So the
//! timer's handler adds a key that nobody uses to the OS's queue, and the real keys are the ones
//! that come out before it. The OS debounces them, and queues them however long a tick lasts. No
//! key register is touched; docs/runtimes.md weighs the alternatives.

mod file;
mod holds;
mod keyboard;

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicU8, AtomicU32};

pub use self::file::appended;
use self::holds::Holds;
use self::keyboard::MenuKey;
use super::events::Departure;
use super::matrix::{self, Layout, Position, Transition};
use super::vram::Vram;
use super::{Kernel, syscalls};
use crate::TICK_MS;

/// The first of the timer slots meant for add-ins.
const TIMER: i32 = 6;

/// Keys that mean nothing to an add-in in either layout. They take turns, so that a second alarm
/// left in the queue by one wait cannot end the next before its keys are read.
const ALARMS: [Position; 2] = [Position(0x65), Position(0x64)];

/// No key is at this position.
const NO_KEY: u8 = 0xff;

/// The ticks since start-up. Only the timer's handler writes it.
static TICKS: AtomicU32 = AtomicU32::new(0);

/// The position that the timer's handler injects. Between two waits there is none, since alarms
/// would fill the queue.
static INJECTED: AtomicU8 = AtomicU8::new(NO_KEY);

pub(super) struct Os {
    layout: Layout,
    holds: Holds,
    /// The tick on which the last wait ended.
    tick: u32,
    alarms: [Position; 2],
}

impl Kernel for Os {
    fn start() -> Self {
        // As the SDK's start-up code does, in case the add-in ends with its timer installed.
        extern "C" fn on_quit() {
            Os::abandon();
        }
        syscalls::set_quit_handler(on_quit);
        let layout = keyboard::layout();
        start_ticking();
        Self {
            layout,
            holds: Holds::default(),
            tick: 0,
            alarms: ALARMS,
        }
    }

    fn wait_tick(&mut self) -> u32 {
        self.alarms.swap(0, 1);
        let [alarm, last_alarm] = self.alarms;
        let (last_tick, start) = (self.tick, TICKS.load(Relaxed));
        if start != last_tick {
            keyboard::inject(alarm);
        }

        INJECTED.store(alarm.0, Relaxed);
        loop {
            let position = keyboard::wait(MenuKey::Report);
            self.tick = TICKS.load(Relaxed);
            if position != alarm && position != last_alarm {
                let button = self.layout.button(position);
                self.holds.report(button, last_tick, self.tick);
            }
            // Were an OS to swallow the alarms, real keys would still get out, MENU among them.
            let alarm_is_lost = self.tick.wrapping_sub(start) > 1;
            if position == alarm && self.tick != last_tick || alarm_is_lost {
                break;
            }
        }
        INJECTED.store(NO_KEY, Relaxed);

        self.holds.expire(self.tick);
        self.tick.wrapping_sub(last_tick)
    }

    fn next_transition(&mut self) -> Option<Transition> {
        self.holds.next()
    }

    fn vram(&mut self) -> &mut Vram {
        // SAFETY: the OS draws there only inside its calls, and `self` is borrowed meanwhile.
        unsafe { &mut *syscalls::vram().cast() }
    }

    fn update_lcd(&mut self) {
        syscalls::update_lcd();
    }

    fn depart(&mut self, departure: Departure) {
        Self::abandon();
        match departure {
            Departure::Menu => open_menu(self.layout),
            Departure::Off => syscalls::switch_off(),
        }
        self.holds = Holds::default();
        start_ticking();
    }

    fn with_os<R>(calls: impl FnOnce() -> R) -> R {
        calls()
    }

    // Another application can be started from the menu, over our code and without warning.
    fn abandon() {
        remove_timer();
        syscalls::reset_key_repeat();
        syscalls::clear_key_queue();
    }
}

fn start_ticking() {
    extern "C" fn on_tick() {
        TICKS.store(TICKS.load(Relaxed).wrapping_add(1), Relaxed);
        inject_if_asked();
    }
    // The key that opened the add-in, or woke the calculator, is not meant for it.
    syscalls::clear_key_queue();
    syscalls::set_key_repeat(holds::FIRST_REPEAT, holds::NEXT_REPEAT);
    start_timer(on_tick);
}

/// No call opens the menu. As gint does, this presses MENU for the OS while it waits for a key.
fn open_menu(layout: Layout) {
    extern "C" fn press_menu() {
        inject_if_asked();
        remove_timer();
    }
    let menu = Position(matrix::MENU[layout as usize]);
    INJECTED.store(menu.0, Relaxed);
    start_timer(press_menu);
    // A real key may come before the timer fires. If that key is MENU, it has done the job.
    while keyboard::wait(MenuKey::Open) != menu && INJECTED.load(Relaxed) != NO_KEY {}
    remove_timer();
}

fn inject_if_asked() {
    let position = INJECTED.load(Relaxed);
    if position != NO_KEY {
        keyboard::inject(Position(position));
    }
}

fn start_timer(handler: extern "C" fn()) {
    assert!(syscalls::install_timer(TIMER, handler, TICK_MS) >= 0);
    syscalls::start_timer(TIMER);
}

fn remove_timer() {
    syscalls::stop_timer(TIMER);
    syscalls::remove_timer(TIMER);
    INJECTED.store(NO_KEY, Relaxed);
}

#[cfg(test)]
mod tests {
    use super::matrix::Button;
    use super::*;

    #[test]
    fn the_alarms_are_no_key_of_the_add_in() {
        for layout in [Layout::Standard, Layout::Slim] {
            assert_eq!(ALARMS.map(|alarm| layout.button(alarm)), [Button::Other; 2]);
        }
    }
}
