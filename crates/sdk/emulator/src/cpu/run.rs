//! The loop that fetches instructions, and the flow of control through delay slots.
//!
//! This is the emulator's hot path. Flash never changes, so it is decoded once, when loaded, and
//! a fetch is an index; only code in RAM is decoded each time it runs.

use super::Cpu;
use crate::bus::Bus;
use crate::{Cause, Fault};

/// Why the CPU handed control back.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// Its time is up, or something changed that may let an interrupt in.
    Paused,
    /// It executed `sleep`.
    Asleep,
    /// It executed `trapa` with this number.
    Trapped(u8),
    /// It jumped into the OS's code.
    EnteredOs,
}

/// What ends the loop.
pub(super) enum Exit {
    Stop(Stop),
    Fault(Cause),
}

impl From<Cause> for Exit {
    fn from(cause: Cause) -> Self {
        Self::Fault(cause)
    }
}

/// Where execution is and where it goes. Kept apart from [`Cpu`] so that it can live in the host's
/// registers.
pub(super) struct Flow {
    /// The instruction being executed.
    pub here: u32,
    /// The one after it.
    pub next: u32,
    /// The one after that, which is a delayed branch's target while its slot is next.
    after_next: u32,
    /// How many instructions were completed.
    pub executed: u32,
    /// What `executed` will be during the latest delay slot. Only branches pay for slots this way.
    slot: u32,
}

impl Flow {
    #[inline(always)]
    pub fn in_slot(&self) -> bool {
        self.executed == self.slot
    }

    #[inline(always)]
    pub fn forbid_in_slot(&self) -> Result<(), Cause> {
        if self.in_slot() {
            Err(Cause::IllegalInDelaySlot)
        } else {
            Ok(())
        }
    }

    /// The address that a branch with this displacement leads to.
    #[inline(always)]
    pub fn relative(&self, displacement: u32) -> u32 {
        self.here.wrapping_add(4).wrapping_add(displacement)
    }

    #[inline(always)]
    pub fn branch_if(&mut self, taken: bool, target: u32) -> Result<(), Cause> {
        self.forbid_in_slot()?;
        if taken {
            self.next = target;
            self.after_next = target.wrapping_add(2);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn delayed_branch_if(&mut self, taken: bool, target: u32) -> Result<(), Cause> {
        self.forbid_in_slot()?;
        self.slot = self.executed.wrapping_add(1);
        if taken {
            self.after_next = target;
        }
        Ok(())
    }
}

impl Cpu {
    /// Executes `budget` instructions, or one more to finish a delay slot, unless stopped sooner.
    pub fn run(&mut self, bus: &mut Bus, budget: u32) -> Result<Stop, Fault> {
        bus.budget = budget;
        if bus.profile.is_some() || bus.laps.is_some() {
            self.run_loop::<true>(bus)
        } else {
            self.run_loop::<false>(bus)
        }
    }

    fn run_loop<const PROFILED: bool>(&mut self, bus: &mut Bus) -> Result<Stop, Fault> {
        let code = bus.code.clone();
        let (start, decoded) = (code.start, &*code.instructions);
        let mut flow = Flow {
            here: self.pc,
            next: self.pc,
            after_next: self.pc.wrapping_add(2),
            executed: 0,
            slot: u32::MAX,
        };
        let exit = loop {
            if flow.executed >= bus.budget && !flow.in_slot() {
                break Exit::Stop(Stop::Paused);
            }
            // The rotation sends an odd address out of range.
            let index = flow.next.wrapping_sub(start).rotate_right(1) as usize;
            let fetched;
            let instruction = match decoded.get(index) {
                Some(instruction) => instruction,
                None => match bus.fetch(flow.next) {
                    Ok(Some(instruction)) => {
                        fetched = instruction;
                        &fetched
                    }
                    Ok(None) => break Exit::Stop(Stop::EnteredOs),
                    Err(cause) => break Exit::Fault(cause),
                },
            };
            flow.here = flow.next;
            flow.next = flow.after_next;
            flow.after_next = flow.next.wrapping_add(2);
            if PROFILED && let Some(profile) = &mut bus.profile {
                profile.count(flow.here);
            }
            if PROFILED && let Some(laps) = &mut bus.laps {
                laps.count(flow.here);
            }
            let outcome = self.execute(instruction, &mut flow, bus);
            flow.executed = flow.executed.wrapping_add(1);
            if let Err(exit) = outcome {
                break exit;
            }
            if let Err(cause) = bus.stack.reach(self.stack_pointer()) {
                break Exit::Fault(cause);
            }
        };
        bus.complete(flow.executed);
        self.pc = flow.next;
        match exit {
            Exit::Stop(stop) => Ok(stop),
            Exit::Fault(cause) => Err(Fault {
                pc: flow.here,
                cause,
            }),
        }
    }
}
