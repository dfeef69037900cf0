//! A bare program: a static ELF file on the CPU alone, as `qemu-sh4eb` would run it.

use object::BigEndian;
use object::elf::{EM_SH, FileHeader32, PF_W, PT_LOAD};
use object::read::elf::{FileHeader, ProgramHeader};

use crate::bus::{Bus, Stack};
use crate::code::DecodedCode;
use crate::cpu::{Cpu, Stop};
use crate::devices::Devices;
use crate::memory::Memory;
use crate::{Cause, Fault, Model};

const STACK: std::ops::Range<u32> = 0x7fe0_0000..0x7ff0_0000;
const MAX_MEMORY: u64 = 16 << 20;
const MAX_OUTPUT: usize = 64 << 20;
const MAX_SEGMENTS: usize = 16;

// A Linux call is a trap from 0x10 to 0x17, with its number in r3.
const LINUX_TRAPS: std::ops::Range<u8> = 0x10..0x18;
const EXIT: u32 = 1;
const WRITE: u32 = 4;

/// Why a file is not a [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramError {
    /// It is something else, or damaged.
    #[error("this is not a big-endian SuperH ELF executable")]
    Format,
    /// It needs more than the emulator gives.
    #[error("the program needs over 16 MiB of memory, or has over {MAX_SEGMENTS} segments")]
    TooLarge,
}

/// A program with 1 MiB of stack, no devices, and Linux's `write` and `exit`. It may not change
/// the code of the segment that it starts in.
pub struct Program {
    cpu: Cpu,
    bus: Bus,
    output: Vec<u8>,
    instructions_at_writes: Vec<u64>,
}

impl Program {
    /// Loads a file, to run on the CPU of `model`.
    pub fn from_elf(file: &[u8], model: Model) -> Result<Self, ProgramError> {
        let header = FileHeader32::<BigEndian>::parse(file).or(Err(ProgramError::Format))?;
        let endian = header.endian().or(Err(ProgramError::Format))?;
        let segments = header
            .program_headers(endian, file)
            .or(Err(ProgramError::Format))?;
        let loaded = || {
            segments
                .iter()
                .filter(|segment| segment.p_type(endian) == PT_LOAD)
        };
        let size: u64 = loaded()
            .map(|segment| u64::from(segment.p_memsz(endian)))
            .sum();
        if size > MAX_MEMORY || segments.len() > MAX_SEGMENTS {
            return Err(ProgramError::TooLarge);
        }

        let entry = header.e_entry(endian);
        let mut memory = Memory::default();
        let mut code = None;
        for segment in loaded() {
            let address = segment.p_vaddr(endian);
            let end = address
                .checked_add(segment.p_memsz(endian) + 3)
                .ok_or(ProgramError::Format)?;
            let addresses = address & !3..end & !3;
            let mut bytes = vec![0; address as usize % 4];
            bytes.extend(segment.data(endian, file).or(Err(ProgramError::Format))?);
            bytes.resize(addresses.len(), 0);
            if addresses.contains(&entry) {
                code = Some(DecodedCode::new(addresses.start, &bytes, model));
            }
            let block = memory.add(&bytes);
            match segment.p_flags(endian) & PF_W {
                0 => memory.map_read_only(addresses, block),
                _ => memory.map(addresses, block),
            }
        }
        let code = code
            .filter(|_| header.e_machine(endian) == EM_SH)
            .ok_or(ProgramError::Format)?;
        let stack = memory.add(&vec![0; STACK.len()]);
        memory.map(STACK, stack);
        Ok(Self {
            cpu: Cpu::new(model, entry, STACK.end),
            bus: Bus::new(model, memory, code, Stack::new(STACK), Devices::none()),
            output: Vec::new(),
            instructions_at_writes: Vec::new(),
        })
    }

    /// Runs to the program's exit and returns its status, unless that takes over `limit` instructions.
    pub fn run(&mut self, limit: u64) -> Result<u8, Fault> {
        let end = self.bus.instructions.saturating_add(limit);
        while self.bus.instructions < end {
            let budget = (end - self.bus.instructions).min(1 << 30) as u32;
            let cause = match self.cpu.run(&mut self.bus, budget)? {
                Stop::Paused => continue,
                Stop::Asleep => break,
                Stop::EnteredOs => Cause::JumpIntoOs(self.cpu.pc),
                Stop::Trapped(trap) => match (LINUX_TRAPS.contains(&trap), self.cpu.r[3]) {
                    (true, EXIT) => return Ok(self.cpu.r[4] as u8),
                    (true, WRITE) => match self.write() {
                        Ok(()) => continue,
                        Err(cause) => cause,
                    },
                    _ => Cause::Trap(trap),
                },
            };
            return Err(Fault {
                pc: self.cpu.pc.wrapping_sub(2),
                cause,
            });
        }
        Err(Fault {
            pc: self.cpu.pc,
            cause: Cause::Endless,
        })
    }

    fn write(&mut self) -> Result<(), Cause> {
        let (address, length) = (self.cpu.r[5], self.cpu.r[6]);
        let bytes = self.bus.memory.slice(address, length)?;
        if self.output.len() + bytes.len() + 8 * self.instructions_at_writes.len() > MAX_OUTPUT {
            return Err(Cause::NotEmulated("output of over 64 MiB"));
        }
        self.output.extend_from_slice(bytes);
        self.instructions_at_writes.push(self.bus.instructions);
        self.cpu.r[0] = length;
        Ok(())
    }

    /// Everything written so far, to any file descriptor.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// How many instructions have run.
    pub fn instructions(&self) -> u64 {
        self.bus.instructions
    }

    /// How many had run at each `write`. Two empty writes around some code measure it.
    pub fn instructions_at_writes(&self) -> &[u64] {
        &self.instructions_at_writes
    }

    /// Starts counting instructions by address, from zero.
    pub fn start_profile(&mut self) {
        self.bus.start_profile();
    }

    /// Each address that ran since [`start_profile`](Self::start_profile) and how often, in order.
    pub fn profile(&self) -> Vec<(u32, u64)> {
        self.bus.profile_counts()
    }

    /// A copy of some memory, if it is mapped.
    pub fn peek(&self, address: u32, length: usize) -> Option<Vec<u8>> {
        self.bus.peek(address, length)
    }
}
