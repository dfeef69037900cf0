//! One timer that counts the ticks and watches the keys.
//!
//! gint's own scan works through every row 128 times a second, which alone is more than an idle
//! add-in may spend. This one takes a quick look, and troubles gint's keyboard device only when a
//! key has moved. The registers are those of gint's `keysc.c` and `iokbd.c`.

use core::ffi::{c_int, c_void};
use core::ptr;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU32};

use gint_sys as sys;

use crate::TICK_MS;

/// The SH4's key scanner: two rows to a register, the even one in the low byte.
const KEY_REGISTERS: *const u16 = 0xa44b_0000_usize as _;

/// On an SH3, port B drives rows 0 to 7 and port M the rest; port A reads the columns.
const PORT_B_CONTROL: *mut u16 = 0xa400_0102_usize as _;
const PORT_M_CONTROL: *mut u16 = 0xa400_0118_usize as _;
const PORT_A_DATA: *const u8 = 0xa400_0120_usize as _;
const PORT_B_DATA: *mut u8 = 0xa400_0122_usize as _;
const PORT_M_DATA: *mut u8 = 0xa400_0138_usize as _;

/// gint never selects every row at once. Should an SH3 not answer to that, its keys stay alive
/// through gint's full scan, which runs this often regardless.
const FULL_SCAN_TICKS: u32 = 16;

/// The time since start-up. Only the timer writes it.
static HALF_TICKS: AtomicU32 = AtomicU32::new(0);

static NEXT_IS_LATE: AtomicBool = AtomicBool::new(false);

/// A byte for each of gint's 12 rows of keys, in words so that they compare quickly.
type Rows = [u32; 3];

/// Takes the place of gint's scan.
pub fn start() {
    // SAFETY: gint is running, and the callbacks ignore their argument.
    unsafe {
        sys::shim_stop_key_scan();
        let (callback, period_us): (unsafe extern "C" fn(_) -> _, _) = match sys::shim_is_sh3() {
            0 => (on_sh4_half_tick, TICK_MS * 1000 / 2),
            _ => (on_sh3_tick, TICK_MS * 1000),
        };
        let timer =
            sys::shim_timer_configure(sys::TIMER_ANY, period_us, Some(callback), ptr::null_mut());
        assert!(timer >= 0);
        sys::timer_start(timer);
    }
}

pub fn ticks() -> u32 {
    HALF_TICKS.load(Relaxed) / 2
}

/// To be called while the timer is held up, as it is during a world switch.
pub fn distrust_next() {
    NEXT_IS_LATE.store(true, Relaxed);
}

/// The key registers show keys that are not down when read less than 64 times a second.
extern "C" fn on_sh4_half_tick(_: *mut c_void) -> c_int {
    // SAFETY: an SH4 has six such registers.
    let pair = |index| u32::from(unsafe { KEY_REGISTERS.add(index).read_volatile() }.swap_bytes());
    let word = |index| pair(index) << 16 | pair(index + 1);
    let rows = [word(0), word(2), word(4)];
    if NEXT_IS_LATE.load(Relaxed) {
        NEXT_IS_LATE.store(false, Relaxed);
    } else {
        report(rows);
    }
    count(1)
}

extern "C" fn on_sh3_tick(_: *mut c_void) -> c_int {
    let mut rows = [0; 3];
    if sh3_has_a_key_down() || ticks().is_multiple_of(FULL_SCAN_TICKS) {
        // SAFETY: it writes 12 bytes.
        unsafe { sys::iokbd_scan(rows.as_mut_ptr().cast()) };
    }
    report(rows);
    count(2)
}

/// Pulls every row low at once, and puts the ports back as they were.
fn sh3_has_a_key_down() -> bool {
    // SAFETY: these registers exist on an SH3, and with every row low no key can short two.
    unsafe {
        let control = (PORT_B_CONTROL.read_volatile(), PORT_M_CONTROL.read_volatile());
        let data = (PORT_B_DATA.read_volatile(), PORT_M_DATA.read_volatile());
        PORT_B_DATA.write_volatile(0);
        PORT_M_DATA.write_volatile(data.1 & !0x03);
        PORT_B_CONTROL.write_volatile(0x5555);
        PORT_M_CONTROL.write_volatile(control.1 & !0x000f | 0x0005);
        // The first reads give the lines time to settle.
        PORT_A_DATA.read_volatile();
        PORT_A_DATA.read_volatile();
        let columns = PORT_A_DATA.read_volatile();
        PORT_B_CONTROL.write_volatile(control.0);
        PORT_M_CONTROL.write_volatile(control.1);
        PORT_B_DATA.write_volatile(data.0);
        PORT_M_DATA.write_volatile(data.1);
        columns != 0xff
    }
}

fn report(mut rows: Rows) {
    // SAFETY: `state_now` is 12 aligned bytes, and gint feeds its device from an interrupt too.
    unsafe {
        let device = sys::keydev_std();
        let known = &*(&raw const (*device).state_now).cast::<Rows>();
        if (known[0] ^ rows[0]) | (known[1] ^ rows[1]) | (known[2] ^ rows[2]) != 0 {
            sys::keydev_process_state(device, rows.as_mut_ptr().cast());
        }
    }
}

fn count(half_ticks: u32) -> c_int {
    HALF_TICKS.store(HALF_TICKS.load(Relaxed).wrapping_add(half_ticks), Relaxed);
    sys::TIMER_CONTINUE as c_int
}
