//! gint as the kernel: its VRAM, its key events, a timer, `sleep`, and a world switch around each
//! visit to the OS.

mod scan;

use core::ffi::{c_int, c_void};
use core::mem;

use gint_sys as sys;

use super::events::Departure;
use super::matrix::{KeyLayout, Position, Transition};
use super::vram::Vram;
use super::{Kernel, syscalls};
use crate::TICK_MS;

pub struct Gint {
    /// The tick on which the last wait ended.
    tick: u32,
}

impl Kernel for Gint {
    fn start() -> Self {
        scan::start();
        Self { tick: 0 }
    }

    fn wait_tick(&mut self) -> u32 {
        loop {
            let tick = scan::ticks();
            if tick != self.tick {
                return tick.wrapping_sub(mem::replace(&mut self.tick, tick));
            }
            // SAFETY: it halts the CPU until an interrupt, and the timer is running.
            unsafe { sys::sleep() };
        }
    }

    fn next_transition(&mut self) -> Option<Transition> {
        loop {
            // SAFETY: an event is plain bits, and the shim fills it.
            let event = unsafe {
                let mut event = mem::zeroed();
                sys::shim_pollevent(&mut event).then_some(event)?
            };
            // gint counts the columns from the other end.
            if let Some(key) = KeyLayout::Standard.key(Position(event.key() as u8 ^ 7)) {
                // Repeats come from the scan that was stopped, so there are none.
                let down = event.type_() == sys::KEYEV_DOWN;
                return Some(Transition { key, down });
            }
        }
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
        // A key that is still bouncing would reach the OS as a press of its own.
        self.forget_keys();
        Self::with_os(|| match departure {
            Departure::Menu => open_menu(),
            // gint 2.10 has no call for it.
            Departure::Off => syscalls::switch_off(),
        });
        // Nor is the key that brought the player back meant for the add-in.
        self.forget_keys();
    }

    fn with_os<R>(calls: impl FnOnce() -> R) -> R {
        let (mut calls, mut result) = (Some(calls), None);
        switch_worlds(&mut || result = calls.take().map(|calls| calls()));
        // SAFETY: a world switch always runs its callback.
        unsafe { result.unwrap_unchecked() }
    }
}

impl Gint {
    /// Lets a whole tick of scans go by, and drops what they saw.
    fn forget_keys(&mut self) {
        self.tick = scan::ticks();
        self.wait_tick();
        self.wait_tick();
        // SAFETY: gint is running.
        unsafe { sys::clearevents() };
    }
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
        scan::distrust_next();
        0
    }
    // SAFETY: gint is running, and `run` matches its argument.
    unsafe { sys::shim_world_switch(Some(run), (&raw mut calls).cast()) };
}
