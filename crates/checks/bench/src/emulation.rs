//! The emulator's speed, beside `qemu-sh4eb` on the same program.

use std::time::{Duration, Instant};

use anyhow::Result;
use emulator::{Model, Program};
use serde::Serialize;
use xshell::{Shell, cmd};

/// Each side's time is its best of this many runs, taken in turns.
const RUNS: usize = 3;

/// Speeds in millions of SuperH instructions a second.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Speeds {
    /// The length of the program.
    pub instructions: u64,
    /// Ours.
    pub emulator_mips: f64,
    /// qemu's, its start-up included.
    pub qemu_mips: f64,
}

/// Times both on the workload, which never sleeps.
pub fn measure() -> Result<Speeds> {
    let shell = Shell::new()?;
    let elf = crate::costs::build()?;
    let file = std::fs::read(&elf)?;
    let (mut ours, mut qemu, mut instructions) = (Duration::MAX, Duration::MAX, 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        let mut program = Program::from_elf(&file, Model::Sh3)?;
        program.run(u64::MAX)?;
        ours = ours.min(start.elapsed());

        let start = Instant::now();
        cmd!(shell, "qemu-sh4eb {elf}")
            .quiet()
            .ignore_stdout()
            .run()?;
        qemu = qemu.min(start.elapsed());
        instructions = program.instructions();
    }
    let mips = |time: Duration| instructions as f64 / time.as_secs_f64() / 1e6;
    Ok(Speeds {
        instructions,
        emulator_mips: mips(ours),
        qemu_mips: mips(qemu),
    })
}
