//! What each instruction does.

use super::arithmetic::{is_negative, shift_arithmetic, shift_logical};
use super::run::{Exit, Flow, Stop};
use super::{Cpu, SATURATE};
use crate::Cause;
use crate::bus::Bus;
use crate::code::instruction::Instruction::{self, *};
use crate::code::instruction::{R0, Reg, Special};

impl Cpu {
    #[inline(always)]
    pub(super) fn execute(
        &mut self,
        instruction: &Instruction,
        flow: &mut Flow,
        bus: &mut Bus,
    ) -> Result<(), Exit> {
        // Devices need to know the time, which is counted in instructions while the CPU runs.
        let at = flow.executed;
        match *instruction {
            Mov(n, m) => self[n] = self[m],
            MovImmediate(n, value) => self[n] = value as u32,
            Mova(by) => self[R0] = offset(self.literal_base(flow)? & !3, by),
            Movt(n) => self[n] = self.t.into(),
            SwapB(n, m) => self[n] = self[m] & !0xffff | u32::from((self[m] as u16).swap_bytes()),
            SwapW(n, m) => self[n] = self[m].rotate_left(16),
            Xtrct(n, m) => self[n] = self[m] << 16 | self[n] >> 16,

            LoadB(n, m, by) => self[n] = bus.load::<1>(offset(self[m], by), at)?,
            LoadW(n, m, by) => self[n] = bus.load::<2>(offset(self[m], by), at)?,
            LoadL(n, m, by) => self[n] = bus.load::<4>(offset(self[m], by), at)?,
            PopB(n, m) => self[n] = self.pop::<1>(m, bus, at)?,
            PopW(n, m) => self[n] = self.pop::<2>(m, bus, at)?,
            PopL(n, m) => self[n] = self.pop::<4>(m, bus, at)?,
            LoadIndexedB(n, m) => self[n] = bus.load::<1>(offset(self[m], self[R0]), at)?,
            LoadIndexedW(n, m) => self[n] = bus.load::<2>(offset(self[m], self[R0]), at)?,
            LoadIndexedL(n, m) => self[n] = bus.load::<4>(offset(self[m], self[R0]), at)?,
            LoadGlobalB(by) => self[R0] = bus.load::<1>(offset(self.gbr, by), at)?,
            LoadGlobalW(by) => self[R0] = bus.load::<2>(offset(self.gbr, by), at)?,
            LoadGlobalL(by) => self[R0] = bus.load::<4>(offset(self.gbr, by), at)?,
            LoadLiteralW(n, by) => {
                self[n] = bus.load::<2>(offset(self.literal_base(flow)?, by), at)?;
            }
            LoadLiteralL(n, by) => {
                self[n] = bus.load::<4>(offset(self.literal_base(flow)? & !3, by), at)?;
            }

            StoreB(n, m, by) => bus.store::<1>(offset(self[n], by), self[m], at)?,
            StoreW(n, m, by) => bus.store::<2>(offset(self[n], by), self[m], at)?,
            StoreL(n, m, by) => bus.store::<4>(offset(self[n], by), self[m], at)?,
            PushB(n, m) => self.push::<1>(n, self[m], bus, at)?,
            PushW(n, m) => self.push::<2>(n, self[m], bus, at)?,
            PushL(n, m) => self.push::<4>(n, self[m], bus, at)?,
            StoreIndexedB(n, m) => bus.store::<1>(offset(self[n], self[R0]), self[m], at)?,
            StoreIndexedW(n, m) => bus.store::<2>(offset(self[n], self[R0]), self[m], at)?,
            StoreIndexedL(n, m) => bus.store::<4>(offset(self[n], self[R0]), self[m], at)?,
            StoreGlobalB(by) => bus.store::<1>(offset(self.gbr, by), self[R0], at)?,
            StoreGlobalW(by) => bus.store::<2>(offset(self.gbr, by), self[R0], at)?,
            StoreGlobalL(by) => bus.store::<4>(offset(self.gbr, by), self[R0], at)?,

            Add(n, m) => self[n] = self[n].wrapping_add(self[m]),
            AddImmediate(n, value) => self[n] = self[n].wrapping_add(value as u32),
            Addc(n, m) => self.set_with_t(n, self[n].carrying_add(self[m], self.t)),
            Addv(n, m) => self.set_with_overflow(n, self.signed(n).overflowing_add(self.signed(m))),
            Sub(n, m) => self[n] = self[n].wrapping_sub(self[m]),
            Subc(n, m) => self.set_with_t(n, self[n].borrowing_sub(self[m], self.t)),
            Subv(n, m) => self.set_with_overflow(n, self.signed(n).overflowing_sub(self.signed(m))),
            Neg(n, m) => self[n] = self[m].wrapping_neg(),
            Negc(n, m) => self.set_with_t(n, 0u32.borrowing_sub(self[m], self.t)),
            Dt(n) => self.set_with_t(n, (self[n].wrapping_sub(1), self[n] == 1)),
            ExtsB(n, m) => self[n] = self[m] as i8 as u32,
            ExtsW(n, m) => self[n] = self[m] as i16 as u32,
            ExtuB(n, m) => self[n] = self[m] & 0xff,
            ExtuW(n, m) => self[n] = self[m] & 0xffff,
            MulL(n, m) => self.macl = self[n].wrapping_mul(self[m]),
            MulsW(n, m) => self.macl = (self[n] as i16 as i32 * self[m] as i16 as i32) as u32,
            MuluW(n, m) => self.macl = (self[n] & 0xffff) * (self[m] & 0xffff),
            Dmuls(n, m) => self.set_mac(product(self[n], self[m])),
            Dmulu(n, m) => self.set_mac((u64::from(self[n]) * u64::from(self[m])) as i64),
            MacL(n, m) => {
                let product = product(self.pop::<4>(n, bus, at)?, self.pop::<4>(m, bus, at)?);
                self.accumulate_long(product);
            }
            MacW(n, m) => {
                let product = product(self.pop::<2>(n, bus, at)?, self.pop::<2>(m, bus, at)?);
                self.accumulate_word(product);
            }
            Div0s(n, m) => self.start_division(self[n], self[m]),
            Div0u => self.start_division(0, 0),
            Div1(n, m) => self.divide_step(n, self[m]),

            CmpEq(n, m) => self.t = self[n] == self[m],
            CmpEqImmediate(value) => self.t = self[R0] == value as u32,
            CmpHs(n, m) => self.t = self[n] >= self[m],
            CmpGe(n, m) => self.t = self.signed(n) >= self.signed(m),
            CmpHi(n, m) => self.t = self[n] > self[m],
            CmpGt(n, m) => self.t = self.signed(n) > self.signed(m),
            CmpPz(n) => self.t = self.signed(n) >= 0,
            CmpPl(n) => self.t = self.signed(n) > 0,
            CmpStr(n, m) => self.t = (self[n] ^ self[m]).to_be_bytes().contains(&0),

            And(n, m) => self[n] &= self[m],
            Or(n, m) => self[n] |= self[m],
            Xor(n, m) => self[n] ^= self[m],
            Not(n, m) => self[n] = !self[m],
            Tst(n, m) => self.t = self[n] & self[m] == 0,
            AndImmediate(bits) => self[R0] &= u32::from(bits),
            OrImmediate(bits) => self[R0] |= u32::from(bits),
            XorImmediate(bits) => self[R0] ^= u32::from(bits),
            TstImmediate(bits) => self.t = self[R0] & u32::from(bits) == 0,
            AndGlobal(bits) => _ = modify(bus, self.global(), at, |byte| byte & bits)?,
            OrGlobal(bits) => _ = modify(bus, self.global(), at, |byte| byte | bits)?,
            XorGlobal(bits) => _ = modify(bus, self.global(), at, |byte| byte ^ bits)?,
            TstGlobal(bits) => self.t = bus.load::<1>(self.global(), at)? as u8 & bits == 0,
            Tas(n) => self.t = modify(bus, self[n], at, |byte| byte | 0x80)? == 0,

            Shll(n) => self.shift_left(n, false),
            Rotl(n) => self.shift_left(n, is_negative(self[n])),
            Rotcl(n) => self.shift_left(n, self.t),
            Shlr(n) => self.shift_right(n, false),
            Shar(n) => self.shift_right(n, is_negative(self[n])),
            Rotr(n) => self.shift_right(n, self[n] & 1 != 0),
            Rotcr(n) => self.shift_right(n, self.t),
            ShllBy(n, bits) => self[n] = self[n].wrapping_shl(bits.into()),
            ShlrBy(n, bits) => self[n] = self[n].wrapping_shr(bits.into()),
            Shad(n, m) => self[n] = shift_arithmetic(self[n], self[m]),
            Shld(n, m) => self[n] = shift_logical(self[n], self[m]),

            Bt(by) => flow.branch_if(self.t, flow.relative(by as u32))?,
            Bf(by) => flow.branch_if(!self.t, flow.relative(by as u32))?,
            BtDelayed(by) => flow.delayed_branch_if(self.t, flow.relative(by as u32))?,
            BfDelayed(by) => flow.delayed_branch_if(!self.t, flow.relative(by as u32))?,
            Bra(by) => flow.delayed_branch_if(true, flow.relative(by as u32))?,
            Braf(n) => flow.delayed_branch_if(true, flow.relative(self[n]))?,
            Jmp(n) => flow.delayed_branch_if(true, self[n])?,
            Rts => {
                flow.delayed_branch_if(true, self.pr)?;
                bus.calls.leave(self.pr);
            }
            Bsr(by) => self.call(flow.relative(by as u32), flow, bus)?,
            Bsrf(n) => self.call(flow.relative(self[n]), flow, bus)?,
            Jsr(n) => self.call(self[n], flow, bus)?,
            Rte => {
                self.write_special(Special::Sr, self.ssr, flow, bus)?;
                flow.delayed_branch_if(true, self.spc)?;
            }

            Nop => {}
            SetT(value) => self.t = value,
            SetS(value) => self.set_flag(SATURATE, value),
            Clrmac => self.set_mac(0),
            Sleep => return stop(Stop::Asleep, flow),
            Trapa(number) => return stop(Stop::Trapped(number), flow),
            ReadSpecial(n, register) => self[n] = self.special(register),
            WriteSpecial(n, register) => self.write_special(register, self[n], flow, bus)?,
            PushSpecial(n, register) => self.push::<4>(n, self.special(register), bus, at)?,
            PopSpecial(n, register) => {
                let value = self.pop::<4>(n, bus, at)?;
                self.write_special(register, value, flow, bus)?;
            }

            LoadUnaligned(m, step) => {
                let mut value = 0;
                for byte in 0..4u8 {
                    value = value << 8 | bus.load::<1>(offset(self[m], byte), at)? & 0xff;
                }
                self[m] = offset(self[m], step);
                self[R0] = value;
            }
            LoadLinked(m) => {
                self[R0] = bus.load::<4>(self[m], at)?;
                self.linked = true;
            }
            StoreConditional(n) => {
                self.t = std::mem::take(&mut self.linked);
                if self.t {
                    bus.store::<4>(self[n], self[R0], at)?;
                }
            }

            Sh4Only(word) => return Err(Cause::Sh4Instruction(word).into()),
            Illegal(word) => return Err(Cause::IllegalInstruction(word).into()),
        }
        Ok(())
    }

    #[inline(always)]
    fn signed(&self, n: Reg) -> i32 {
        self[n] as i32
    }

    fn global(&self) -> u32 {
        offset(self.gbr, self[R0])
    }

    /// What PC-relative addresses count from. In a delay slot an SH3 counts from the branch's
    /// target, and an SH4 refuses.
    #[inline(always)]
    fn literal_base(&self, flow: &Flow) -> Result<u32, Cause> {
        if flow.in_slot() && !self.model.is_sh3() {
            return Err(Cause::IllegalInDelaySlot);
        }
        Ok(flow.next.wrapping_add(2))
    }

    #[inline(always)]
    fn pop<const N: usize>(&mut self, m: Reg, bus: &mut Bus, at: u32) -> Result<u32, Cause> {
        let value = bus.load::<N>(self[m], at)?;
        self[m] = self[m].wrapping_add(N as u32);
        Ok(value)
    }

    #[inline(always)]
    fn push<const N: usize>(
        &mut self,
        n: Reg,
        value: u32,
        bus: &mut Bus,
        at: u32,
    ) -> Result<(), Cause> {
        self[n] = self[n].wrapping_sub(N as u32);
        bus.store::<N>(self[n], value, at)
    }

    #[inline(always)]
    fn shift_left(&mut self, n: Reg, entering: bool) {
        self.set_with_t(
            n,
            (self[n] << 1 | u32::from(entering), is_negative(self[n])),
        );
    }

    #[inline(always)]
    fn shift_right(&mut self, n: Reg, entering: bool) {
        self.set_with_t(
            n,
            (self[n] >> 1 | u32::from(entering) << 31, self[n] & 1 != 0),
        );
    }

    #[inline(always)]
    fn call(&mut self, target: u32, flow: &mut Flow, bus: &mut Bus) -> Result<(), Cause> {
        self.pr = flow.relative(0);
        bus.calls.enter(self.pr, self.stack_pointer());
        flow.delayed_branch_if(true, target)
    }

    #[inline(always)]
    fn write_special(
        &mut self,
        register: Special,
        value: u32,
        flow: &Flow,
        bus: &mut Bus,
    ) -> Result<(), Cause> {
        if matches!(register, Special::Sr | Special::Vbr) {
            bus.pause();
        }
        if register == Special::Sr {
            flow.forbid_in_slot()?;
        }
        self.set_special(register, value)
    }
}

#[inline(always)]
fn offset(address: u32, by: impl Into<u32>) -> u32 {
    address.wrapping_add(by.into())
}

fn product(left: u32, right: u32) -> i64 {
    i64::from(left as i32) * i64::from(right as i32)
}

/// Changes a byte in memory, and returns what it was.
fn modify(bus: &mut Bus, address: u32, at: u32, change: impl Fn(u8) -> u8) -> Result<u8, Cause> {
    let byte = bus.load::<1>(address, at)? as u8;
    bus.store::<1>(address, change(byte).into(), at)?;
    Ok(byte)
}

#[inline(always)]
fn stop(stop: Stop, flow: &Flow) -> Result<(), Exit> {
    // The manuals allow `sleep` in a slot, and the branch then completes on waking.
    if !matches!(stop, Stop::Asleep) {
        flow.forbid_in_slot()?;
    }
    Err(Exit::Stop(stop))
}
