//! The instructions whose arithmetic takes more than a line: carries, division steps, dynamic
//! shifts and multiply-accumulate.

use super::{Cpu, M, Q, SATURATE};
use crate::code::instruction::Reg;

/// The sign bit.
pub fn is_negative(value: u32) -> bool {
    (value as i32) < 0
}

/// `shld`: left by a positive amount, right by a negative one, modulo 32 but for -32.
pub fn shift_logical(value: u32, amount: u32) -> u32 {
    if is_negative(amount) {
        value >> 1 >> (!amount & 31)
    } else {
        value << (amount & 31)
    }
}

/// `shad`: the same, keeping the sign.
pub fn shift_arithmetic(value: u32, amount: u32) -> u32 {
    if is_negative(amount) {
        (value as i32 >> 1 >> (!amount & 31)) as u32
    } else {
        value << (amount & 31)
    }
}

impl Cpu {
    /// Stores a result and the T bit that comes with it.
    #[inline(always)]
    pub(super) fn set_with_t(&mut self, n: Reg, (value, t): (u32, bool)) {
        self[n] = value;
        self.t = t;
    }

    /// Stores a signed result and whether it overflowed.
    pub(super) fn set_with_overflow(&mut self, n: Reg, (value, overflowed): (i32, bool)) {
        self.set_with_t(n, (value as u32, overflowed));
    }

    pub(super) fn start_division(&mut self, dividend: u32, divisor: u32) {
        self.set_flag(Q, is_negative(dividend));
        self.set_flag(M, is_negative(divisor));
        self.t = is_negative(dividend ^ divisor);
    }

    /// One bit of a non-restoring division.
    pub(super) fn divide_step(&mut self, n: Reg, divisor: u32) {
        let shifted = self[n] << 1 | u32::from(self.t);
        let (remainder, carry) = if self.flag(Q) == self.flag(M) {
            shifted.overflowing_sub(divisor)
        } else {
            shifted.overflowing_add(divisor)
        };
        let q = is_negative(self[n]) ^ carry ^ self.flag(M);
        self.set_flag(Q, q);
        self.set_with_t(n, (remainder, q == self.flag(M)));
    }

    fn mac(&self) -> i64 {
        i64::from(self.mach) << 32 | i64::from(self.macl)
    }

    pub(super) fn set_mac(&mut self, value: i64) {
        self.mach = (value >> 32) as u32;
        self.macl = value as u32;
    }

    /// `mac.l`, which the S bit saturates to 48 bits.
    pub(super) fn accumulate_long(&mut self, product: i64) {
        self.set_mac(if self.flag(SATURATE) {
            self.mac()
                .saturating_add(product)
                .clamp(-1 << 47, (1 << 47) - 1)
        } else {
            self.mac().wrapping_add(product)
        });
    }

    /// `mac.w`, which the S bit saturates to MACL, noting an overflow in MACH's lowest bit.
    pub(super) fn accumulate_word(&mut self, product: i64) {
        if self.flag(SATURATE) {
            let sum = i64::from(self.macl as i32) + product;
            let saturated = sum.clamp(i32::MIN.into(), i32::MAX.into());
            self.macl = saturated as u32;
            self.mach |= u32::from(saturated != sum);
        } else {
            self.set_mac(self.mac().wrapping_add(product));
        }
    }
}
