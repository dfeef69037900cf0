//! The CPU against an independent one, `qemu-sh4eb`, on seeded random instructions.
//!
//! Debian 12's qemu departs from the manuals on `addv`, `subv`, `mac.w`, `mac.l` on one register,
//! saturation, the T bit of `rotl` and `rotr`, and a division step by zero. It also runs nothing
//! privileged. `cpu.rs` and `devices.rs` check those instead.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use emulator::{Model, Program};
use fastrand::Rng;

use crate::assembler::{Asm, NOP, RTS};

const SEQUENCES: usize = 3_000;
const STEPS: usize = 40;
const DATA: u32 = 0x1000_0000;
const DATA_SIZE: u32 = 256;
const REGISTERS_SIZE: u32 = 21 * 4;

/// Instructions that need no address: each one's fixed bits, then the mask of its free ones.
#[rustfmt::skip]
const SIMPLE: &[(u16, u16)] = &[
    (0x0007, 0xff0), (0x0008, 0), (0x0009, 0), (0x0018, 0), (0x0019, 0), (0x0028, 0), (0x0029, 0xf00),
    (0x000a, 0xf10), (0x002a, 0xf00), (0x0012, 0xf00), (0x400a, 0xf10), (0x402a, 0xf00), (0x401e, 0xf00),
    (0x2007, 0xff0), (0x2008, 0xff3), (0x200c, 0xff3), (0x3000, 0xff0), (0x3002, 0xff1), (0x3005, 0xff0),
    (0x3006, 0xff1), (0x3008, 0xff0), (0x300a, 0xff0), (0x300c, 0xff1), (0x300e, 0xff0),
    (0x4000, 0xf21), (0x4024, 0xf01), (0x4010, 0xf01), (0x4015, 0xf00), (0x4008, 0xf11), (0x4028, 0xf01), (0x400c, 0xff1),
    (0x6003, 0xff0), (0x6007, 0xff0), (0x6008, 0xff3), (0x600c, 0xff3),
    (0x7000, 0xfff), (0xe000, 0xfff), (0x8800, 0x0ff), (0xc800, 0x3ff),
];

struct Generator {
    asm: Asm,
    random: Rng,
}

impl Generator {
    /// Any but r15, which stays the stack pointer.
    fn register(&mut self) -> u16 {
        self.random.u16(..15)
    }

    fn value(&mut self) -> u32 {
        let edges = [0, 0x80, 0x8000, 0x1_0000, 0x8000_0000, 32, -32i32 as u32];
        match self.random.choice(edges).filter(|_| self.random.bool()) {
            Some(edge) => edge.wrapping_add_signed(self.random.i32(-1..=1)),
            None => self.random.u32(..),
        }
    }

    fn simple(&mut self) -> u16 {
        loop {
            let &(fixed, free) = self.random.choice(SIMPLE).unwrap();
            let word = fixed | self.random.u16(..) & free;
            if word & free & 0xf00 != 0xf00 && (free & 0xf == 0xf || word & free & 0xf0 != 0xf0) {
                return word;
            }
        }
    }

    /// An address in the data, with room on both sides.
    fn address(&mut self, size: u32) -> u32 {
        DATA + self.random.u32(16..DATA_SIZE - 16) / size * size
    }

    fn memory_access(&mut self) {
        let (n, m, width) = (self.register(), self.register(), self.random.u16(..3));
        let (nm, size) = (n << 8 | m << 4, 1 << width);
        let (address, long) = (self.address(size), self.address(4));
        let (near, far) = (self.random.u16(..16), self.random.u16(..256));
        let index = if n == 0 || m == 0 {
            DATA / 2
        } else {
            self.value()
        };
        let variant = self.random.u16(..4);
        let asm = &mut self.asm;
        let set_gbr = |asm: &mut Asm, value| _ = asm.set(n, value).words(&[0x401e | n << 8]);
        let before = |base: u32, by: u16, size: u32| base - u32::from(by) * size;
        let indexed = |asm: &mut Asm, base| match base {
            0 => _ = asm.set(0, long / 2),
            _ => _ = asm.set(0, index).set(base, address.wrapping_sub(index)),
        };
        match self.random.u8(..16) {
            0 => asm
                .set(n, address)
                .words(&[0x2000 | nm | width | (variant & 1) << 2]),
            1 => asm
                .set(m, address)
                .words(&[0x6000 | nm | width | (variant & 1) << 2]),
            2 => asm
                .set(n, before(long, near, 4))
                .words(&[0x1000 | nm | near]),
            3 => asm
                .set(m, before(long, near, 4))
                .words(&[0x5000 | nm | near]),
            4 if width < 2 => {
                let word = 0x8000 | (variant & 1) << 10 | width << 8 | m << 4 | near;
                asm.set(m, before(address, near, size)).words(&[word])
            }
            5 => {
                indexed(asm, n);
                asm.words(&[0x0004 | nm | width])
            }
            6 => {
                indexed(asm, m);
                asm.words(&[0x000c | nm | width])
            }
            7 => {
                set_gbr(asm, before(address, far, size));
                asm.words(&[0xc000 | (variant & 1) << 10 | width << 8 | far])
            }
            8 => {
                set_gbr(asm, address.wrapping_sub(index));
                asm.set(0, index).words(&[0xcc00 | variant << 8 | far])
            }
            9 => asm.set(n, address).words(&[0x401b | n << 8]), // tas.b
            10 if n != m => asm
                .set(n, long)
                .set(m, DATA + 4 * u32::from(near))
                .words(&[0x000f | nm]), // mac.l
            11 => {
                // MACH, MACL, PR or GBR, to or from memory.
                let word = [0x4002, 0x4012, 0x4022, 0x4013][usize::from(variant)] | (near & 4);
                asm.set(n, long).words(&[word | n << 8])
            }
            12 if n != 0 => asm
                .set(n, address + 1)
                .words(&[0x40a9 | n << 8 | (variant & 1) << 6]), // movua.l
            13 if n != 0 => asm
                .set(n, long)
                .words(&[0x0063 | n << 8, 0x7001, 0x0073 | n << 8]), // movli, movco
            14 => {
                asm.words(&[[0x9000 | n << 8, 0xd000 | n << 8, 0xc700][usize::from(width)] | far])
            }
            _ => asm,
        };
    }

    /// A branch over one instruction, with another in its slot.
    fn branch(&mut self) {
        let (n, slot, skipped) = (self.register(), self.simple(), self.simple());
        let target = self.asm.align().here() + 12 + 8;
        let (value, words) = match self.random.u8(..6) {
            0 => (target, [NOP, 0x400b | n << 8 | self.random.u16(..2) << 5]), // jsr, jmp
            1 => (2, [NOP, 0x0003 | n << 8 | self.random.u16(..2) << 5]),      // bsrf, braf
            2 => (target, [0x402a | n << 8, RTS]),
            3 => (0, [NOP, 0xa001 | self.random.u16(..2) << 12]), // bra, bsr
            _ => (0, [self.simple(), 0x8901 | self.random.u16(..4) << 9]), // bt, bf, bt/s, bf/s
        };
        self.asm.set(n, value).words(&words).words(&[slot, skipped]);
    }

    /// Some steps of a division.
    fn division(&mut self) {
        let (n, divisor) = (self.register(), self.value().max(1));
        let m = (n + self.random.u16(1..15)) % 15;
        self.asm
            .set(m, divisor)
            .words(&vec![0x3004 | n << 8 | m << 4; self.random.usize(1..5)]);
    }

    fn write(&mut self, length: u32) {
        self.asm.set(3, 4).set(4, 1).set(6, length).words(&[0xc313]);
    }

    /// Random registers, random instructions, then the registers and the data on standard output.
    fn sequence(&mut self) {
        for register in 0..15 {
            let value = self.value();
            self.asm.set(register, value);
        }
        for _ in 0..STEPS {
            match self.random.u8(..12) {
                0 => self.branch(),
                1 | 2 => self.memory_access(),
                3 => self.division(),
                4 if self.random.bool() => {
                    let rotation = 0x4004 | self.register() << 8 | self.random.u16(..2);
                    self.asm.words(&[rotation, 0x0008]); // clrt
                }
                _ => {
                    let word = self.simple();
                    self.asm.words(&[word]);
                }
            }
        }
        let pushes: Vec<u16> = (0..15).map(|register| 0x2f06 | register << 4).collect();
        // T, then what a division step makes of Q and M, then MACH, MACL, PR and GBR.
        let rest = [
            0x0029, 0x2f06, 0xe205, 0x3124, 0x2f16, 0x4f02, 0x4f12, 0x4f22, 0x4f13,
        ];
        self.asm.words(&pushes).words(&rest).words(&[0x65f3]); // mov r15,r5
        self.write(REGISTERS_SIZE);
        self.asm
            .words(&[0x7f00 | REGISTERS_SIZE as u16])
            .set(5, DATA);
        self.write(DATA_SIZE);
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn random_instructions_leave_the_same_registers_and_memory_as_under_qemu() {
    let mut generator = Generator {
        asm: Asm::at(0x0040_0000),
        random: Rng::with_seed(1),
    };
    generator
        .asm
        .words(&[0x0019, 0x0028, 0xe000, 0x402a, 0x401e]); // Clears what the loaders set apart.
    (0..SEQUENCES).for_each(|_| generator.sequence());
    generator
        .asm
        .set(3, 1)
        .set(4, 0)
        .words(&[0xc313])
        .words(&[NOP; 1024]);
    let elf = generator.asm.elf(DATA..DATA + DATA_SIZE);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("random.elf");
    std::fs::write(&path, &elf).unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    let qemu = Command::new("qemu-sh4eb")
        .args(["-cpu", "sh7785"])
        .arg(&path)
        .output()
        .unwrap();
    assert!(
        qemu.status.success(),
        "{}: {}",
        qemu.status,
        String::from_utf8_lossy(&qemu.stderr)
    );

    let mut program = Program::from_elf(&elf, Model::Sh4).unwrap();
    assert_eq!(program.run(u64::MAX), Ok(0));
    let size = (REGISTERS_SIZE + DATA_SIZE) as usize;
    assert_eq!(
        [program.output().len(), qemu.stdout.len()],
        [SEQUENCES * size; 2]
    );
    for (index, (ours, theirs)) in program
        .output()
        .chunks(size)
        .zip(qemu.stdout.chunks(size))
        .enumerate()
    {
        assert_eq!(ours, theirs, "after sequence {index}");
    }
}
