//! The way to the calculator's menu, which no call opens. As in gint's `osmenu.c`, a timer presses
//! MENU for the OS while the OS waits for a key. The timer's handler is in `asm/menu.s`.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use crate::runtime::matrix::Position;
use crate::runtime::syscalls;

/// The first of the slots meant for add-ins. The handler knows it too.
const TIMER: i32 = 6;

/// `GetKeyWait`'s mode with no timeout, and its setting in which MENU opens the menu.
const HALT: u32 = 0;
const MENU_OPENS: u32 = 0;

unsafe extern "C" {
    /// Injects `KEY`, clears its column, and removes its own timer.
    safe fn press_menu();
    /// A column and a row, counted from 1.
    #[link_name = "menu_key"]
    safe static KEY: [AtomicU32; 2];
}

/// Returns when the player is back.
pub fn open(Position(menu): Position) {
    let menu = [menu & 0xf, menu >> 4].map(|index| u32::from(index) + 1);
    KEY[0].store(menu[0], Relaxed);
    KEY[1].store(menu[1], Relaxed);
    if syscalls::install_timer(TIMER, press_menu, 0) < 0 {
        return;
    }
    syscalls::start_timer(TIMER);
    // A real key may come before the timer fires. If that key is MENU, it has done the job.
    loop {
        let (mut column, mut row) = (0, 0);
        // gint passes a timeout of 1, though this mode ignores it.
        syscalls::wait_for_position(&mut column, &mut row, HALT, 1, MENU_OPENS, &mut 0);
        if KEY[0].load(Relaxed) == 0 {
            return;
        }
        if [column, row] == menu {
            syscalls::stop_timer(TIMER);
            return syscalls::remove_timer(TIMER);
        }
    }
}
