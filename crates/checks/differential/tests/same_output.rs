//! Each program prints the same on the host, under qemu and in the emulator.

use cargo_casio::Build;
use emulator::{Model, Program};
use std::env;
use std::ops::Range;
use xshell::{Shell, cmd};

const SEEDS: &str = "DIFFERENTIAL_SEEDS";
const DEFAULT_SEEDS: &str = "0..100";
/// The compilers' time grows faster than the number of programs in one binary.
const BATCH: usize = 50;
const MAX_INSTRUCTIONS: u64 = 2_000_000_000;

/// Returns the number of lines compared.
fn compare(program: &str, seeds: Range<usize>, opt_level: &str) -> usize {
    let seeds = format!("{seeds:?}");
    let shell = Shell::new().unwrap();
    // A folder of its own, so that a change of seeds does not rebuild this test.
    let (cargo, folder) = (env!("CARGO"), env!("CARGO_TARGET_TMPDIR"));
    let host = cmd!(
        shell,
        "{cargo} run --quiet --bin {program} --target-dir {folder}/differential"
    );
    let host = host.env(SEEDS, &seeds).read().unwrap();

    let elf = Build::bin("differential", program)
        .env(SEEDS, &seeds)
        .env("CARGO_PROFILE_ADDIN_OPT_LEVEL", opt_level)
        .link()
        .unwrap();
    let qemu = cmd!(shell, "qemu-sh4eb {elf}").read().unwrap();
    // An SH3, which faults on what qemu lets pass: a misaligned access or an SH4's instruction.
    let mut emulated =
        Program::from_elf(&shell.read_binary_file(elf).unwrap(), Model::Sh3).unwrap();
    assert_eq!(emulated.run(MAX_INSTRUCTIONS).unwrap(), 0);

    for (cpu, output) in [
        ("qemu", &*qemu),
        ("the emulator", str::from_utf8(emulated.output()).unwrap()),
    ] {
        let wrong: Vec<_> = output
            .lines()
            .zip(host.lines())
            .filter(|(got, expected)| got != expected)
            .collect();
        assert_eq!(wrong, [], "{cpu} and the host differ");
        assert_eq!(output.lines().count(), host.lines().count());
    }
    host.lines().count()
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn the_written_programs_print_the_same_everywhere() {
    for opt_level in ["s", "3"] {
        assert!(compare("suite", 0..1, opt_level) > 20);
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn every_operation_at_every_width_means_what_llvm_says() {
    assert!(compare("widths", 0..1, "s") > 700);
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn random_programs_print_the_same_everywhere() {
    let seeds = env::var(SEEDS).unwrap_or(DEFAULT_SEEDS.into());
    let (start, end) = seeds.split_once("..").expect("a range such as 0..1000");
    let [start, end] = [start, end].map(|seed| seed.parse::<usize>().unwrap());
    for first in (start..end).step_by(BATCH) {
        let batch = first..end.min(first + BATCH);
        let opt_level = ["s", "3"][first / BATCH % 2];
        assert_eq!(compare("random", batch.clone(), opt_level), batch.len());
    }
}
