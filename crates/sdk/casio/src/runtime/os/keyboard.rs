//! The OS's key queue, in positions, and the layout that gives them a meaning.

use crate::runtime::matrix::{Layout, Position};
use crate::runtime::syscalls;

/// SH7705 port L's control register.
const PORT_L_CONTROL: *mut u16 = 0xa400_0114_usize as _;

/// SH7705 port E's data register, and the pin that is low on a Slim.
const PORT_E_DATA: *const u8 = 0xa400_0128_usize as _;
const NOT_SLIM: u8 = 1 << 3;

/// The mode that halts the CPU, with no timeout.
const HALT: u32 = 0;

/// What the OS does when MENU comes out of its queue.
pub enum MenuKey {
    Open = 0,
    Report = 1,
}

/// Sleeps until the queue holds a key, and takes it.
pub fn wait(menu: MenuKey) -> Position {
    let (mut column, mut row) = (0, 0);
    // gint passes a timeout of 1, though this mode ignores it.
    syscalls::wait_for_position(&mut column, &mut row, HALT, 1, menu as u32, &mut 0);
    Position((row.wrapping_sub(1) << 4 | column.wrapping_sub(1)) as u8)
}

/// Adds a key to the queue.
pub fn inject(Position(position): Position) {
    let position = u32::from(position);
    syscalls::inject_key((position & 0xf) + 1, (position >> 4) + 1, 0);
}

/// Tells a Slim from the other models, by the tests in gint's `hardware.c`.
///
/// Only an SH3 can be a Slim, and only an SH3 has port E at that address: the CPU is tested first.
pub fn layout() -> Layout {
    // SAFETY: gint makes these accesses on every model, and the register is put back.
    let is_slim = unsafe {
        let saved = PORT_L_CONTROL.read_volatile();
        PORT_L_CONTROL.write_volatile(0xffff);
        let is_sh3 = matches!(PORT_L_CONTROL.read_volatile(), 0x00ff | 0x0fff);
        PORT_L_CONTROL.write_volatile(saved);
        is_sh3 && PORT_E_DATA.read_volatile() & NOT_SLIM == 0
    };
    if is_slim {
        Layout::Slim
    } else {
        Layout::Standard
    }
}
