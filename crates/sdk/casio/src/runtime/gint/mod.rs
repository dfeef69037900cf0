//! gint as the kernel: its VRAM, a timer, `sleep`, and a world switch around each visit to the OS.
//!
//! gint's own key scan runs 64 times a second or more, which on an SH3 costs more than a whole
//! idle tick may. It is paused, and the keys are read as on the OS runtime.

use core::ffi::{c_int, c_void};
use core::mem;

use gint_sys as sys;

use super::events::Departure;
use super::keyboard::{CONFIRM_MS, Keyboard};
use super::matrix::Transition;
use super::vram::Vram;
use super::{Kernel, hardware, syscalls};
use crate::TICK_MS;
use crate::system::Model;

/// The timer wakes the CPU this often for a look at the keys: an SH4 needs 64 a second.
const LOOKS_A_TICK: u32 = 2;

/// The timer's periods since start-up. Only its interrupt writes here.
static mut PERIODS: c_int = 0;

pub(super) struct Gint {
    model: Model,
    keyboard: Keyboard,
    /// The period of the last look at the keys.
    looked: u32,
    /// The tick on which the last wait ended.
    tick: u32,
}

impl Kernel for Gint {
    fn start() -> Self {
        // SAFETY: gint has just started, and the counter is a static.
        let has_timer = unsafe {
            sys::shim_pause_key_scan();
            sys::shim_leave_on_chip_memory();
            sys::shim_count_periods(TICK_MS * 1000 / LOOKS_A_TICK, &raw mut PERIODS)
        };
        assert!(has_timer);
        Self::on(hardware::model())
    }

    fn wait_tick(&mut self) -> u32 {
        loop {
            self.watch_keys();
            let tick = periods() / LOOKS_A_TICK;
            if tick != self.tick {
                return tick.wrapping_sub(mem::replace(&mut self.tick, tick));
            }
            // SAFETY: it halts the CPU until an interrupt, and the timer is running.
            unsafe { sys::sleep() };
        }
    }

    fn watch_keys(&mut self) {
        // An SH3's scan is long, and no reading of it is late: one in each period is plenty.
        let period = periods();
        if mem::replace(&mut self.looked, period) != period || !self.model.is_sh3() {
            self.look();
        }
    }

    fn next_transition(&mut self) -> Option<Transition> {
        self.keyboard.next()
    }

    fn vram(&mut self) -> &mut Vram {
        // SAFETY: gint reads it only in its calls, and `self` is borrowed meanwhile.
        unsafe { &mut *sys::gint_vram.cast() }
    }

    fn update_lcd(&mut self) {
        // SAFETY: gint is running.
        unsafe { sys::dupdate() };
    }

    fn depart(&mut self, departure: Departure) {
        Self::with_os(|| {
            syscalls::clear_key_queue();
            match departure {
                Departure::Menu => open_menu(),
                // gint 2.10 has no call for it.
                Departure::Off => syscalls::switch_off(),
            }
        });
        *self = Self::on(self.model);
    }

    fn with_os<R>(calls: impl FnOnce() -> R) -> R {
        let (mut calls, mut result) = (Some(calls), None);
        switch_worlds(&mut || result = calls.take().map(|calls| calls()));
        // SAFETY: a world switch always runs its callback.
        unsafe { result.unwrap_unchecked() }
    }
}

impl Gint {
    fn on(model: Model) -> Self {
        let period = periods();
        let mut gint = Self {
            model,
            keyboard: Keyboard::new(model),
            looked: period,
            tick: period / LOOKS_A_TICK,
        };
        // The first look only finds which keys are already down.
        gint.look();
        gint
    }

    fn look(&mut self) {
        // SAFETY: gint is running, and has a timer to spare.
        (self.keyboard).look(|| unsafe { sys::shim_sleep_ms(CONFIRM_MS) });
    }
}

fn periods() -> u32 {
    // SAFETY: an aligned word is read in one instruction, which no interrupt splits.
    unsafe { (&raw const PERIODS).read_volatile() }.cast_unsigned()
}

/// To be called inside a world switch.
fn open_menu() {
    // SAFETY: this is the half of `gint_osmenu` that runs there.
    unsafe { sys::gint_osmenu_native() };
    // A key pressed just then makes gint return before its timer has pressed MENU. Left in the OS,
    // that timer would outlive the add-in: let it fire and remove itself.
    syscalls::sleep_ms(2 * TICK_MS);
    syscalls::clear_key_queue();
}

fn switch_worlds(mut calls: &mut dyn FnMut()) {
    extern "C" fn run(calls: *mut c_void) -> c_int {
        // SAFETY: this is the pointer below, and its target outlives the switch.
        unsafe { (*calls.cast::<&mut dyn FnMut()>())() };
        0
    }
    // SAFETY: gint is running, and `run` matches its argument.
    unsafe { sys::shim_world_switch(Some(run), (&raw mut calls).cast()) };
}
