//! One reading of the key matrix, from the hardware. Both ways are gint's, in `keysc.c` and
//! `iokbd.c`, and C.Basic and Orton use them with the OS's interrupts on, as here.

use crate::system::Model;

/// Two rows to a word, the even one in the low byte. A bit is a column, and 1 is down.
pub type Matrix = [u16; 6];

/// The SH4's key scanner.
const KEY_REGISTERS: *const u16 = 0xa44b_0000_usize as _;

unsafe extern "C" {
    /// In `asm/ports.s`, for an SH3 only.
    fn read_key_ports(matrix: &mut Matrix);
}

#[inline(always)]
pub fn read(model: Model) -> Matrix {
    if model.is_sh3() {
        let mut matrix = [0; _];
        // SAFETY: the model was found by testing the CPU.
        unsafe { read_key_ports(&mut matrix) };
        matrix
    } else {
        // SAFETY: an SH4 has six such registers.
        let rows = |index| unsafe { KEY_REGISTERS.add(index).read_volatile() };
        [rows(0), rows(1), rows(2), rows(3), rows(4), rows(5)]
    }
}
