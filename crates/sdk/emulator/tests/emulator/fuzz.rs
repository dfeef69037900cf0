//! Arbitrary code, calls, register writes and files: whatever happens, the emulator neither panics
//! nor hangs. `PROPTEST_CASES` makes the search longer.

use std::sync::LazyLock;

use emulator::{Config, Key, Machine, MainMemory, Model, Program, Readings, Script, State};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::assembler::{Asm, SCRATCH, ms};

/// Addresses at the edges of each kind of memory.
const PLACES: &[u32] = &[
    0,
    0x0030_0200,
    0x0810_1fc0,
    0x8800_4990,
    0x8802_3fc0,
    0x8001_0040,
    0xffff_ffc0,
];

/// Where each CPU's devices start, and how many words they have.
#[rustfmt::skip]
const SH3_DEVICES: &[(u32, u32)] = &[
    (0xa400_0000, 7), (0xa400_0100, 16), (0xa408_0000, 2), (0xa44c_0030, 8), (0xffff_fe90, 10), (0xffff_fec0, 10),
    (0xffff_ff80, 4), (0xb400_0000, 0), (0xb401_0000, 0),
];
#[rustfmt::skip]
const SH4_DEVICES: &[(u32, u32)] = &[
    (0xa408_0000, 12), (0xa408_0080, 13), (0xa408_00c0, 13), (0xa413_fec0, 8), (0xa449_0004, 10), (0xa44b_0000, 8),
    (0xa44d_0030, 48), (0xb400_0000, 0), (0xb401_0000, 0),
];

fn number() -> impl Strategy<Value = u32> {
    let near = (select(PLACES), 0..16u32).prop_map(|(place, by)| place + 4 * by);
    let extreme = select(&[u32::MAX, i32::MAX as u32, i32::MIN as u32, 0x0100_0000][..]);
    prop_oneof![3 => 0..12u32, 4 => (0..8u32).prop_map(|by| SCRATCH + 32 * by), 1 => near, 1 => extreme, 1 => any::<u32>()]
}

fn config() -> impl Strategy<Value = Config> {
    (select(&Model::ALL[..]), any::<u64>(), any::<u32>()).prop_map(|(model, seed, readings)| {
        Config {
            model,
            seed,
            readings: Readings::from_bits(readings),
            ..Config::default()
        }
    })
}

fn exercise(asm: &mut Asm, config: Config) {
    let mut keys = fastrand::Rng::with_seed(config.seed);
    let mut machine = Machine::new(&asm.file(), config).unwrap();
    for _ in 0..6 {
        let key = keys
            .choice([Key::Exe, Key::Menu, Key::Shift, Key::Ac, Key::Up])
            .unwrap();
        machine.press(key);
        machine.run_for(ms(8));
        machine.release(key);
    }
    assert!(machine.now() == ms(48) || matches!(machine.state(), State::Fault | State::Returned));
}

static KNOWN_CALLS: LazyLock<Vec<u32>> = LazyLock::new(|| Machine::syscalls().collect());

proptest! {
    #[test]
    fn arbitrary_code_ends_in_a_fault_or_runs_on(config in config(), registers in vec(number(), 15), words in vec(0..0xf000u16, 1..60)) {
        let mut asm = Asm::add_in();
        for (register, value) in (0..).zip(registers) {
            asm.set(register, value);
        }
        exercise(asm.words(&words), config);
    }

    #[test]
    fn devices_take_any_write(config in config(), writes in vec(any::<(Index, u32, u8, u32)>(), 1..100)) {
        let mut asm = Asm::add_in();
        asm.handle_interrupts(|asm| asm);
        for (device, offset, width, value) in writes {
            let &(start, words) = device.get(if config.model == Model::Sh3 { SH3_DEVICES } else { SH4_DEVICES });
            let size = 1 << (width % 3);
            let address = start + offset % (4 * words).max(1) / u32::from(size) * u32::from(size);
            asm.store(size, address, value >> (width / 8)).load(size, address);
        }
        exercise(&mut asm, config);
    }

    #[test]
    fn os_calls_take_any_arguments(config in config(), calls in vec((select(&KNOWN_CALLS[..]), vec(number(), 6)), 1..8)) {
        let mut asm = Asm::add_in();
        // Some arguments point to a path, so that the calls on files get past it.
        let path: Vec<u8> = r"\\fls0\a*".encode_utf16().chain([0]).flat_map(u16::to_be_bytes).collect();
        let source = asm.data(&path);
        asm.call(0xacf, &[SCRATCH, source, path.len() as u32]).store(4, SCRATCH + 32, 0x4100_0000).store(4, SCRATCH + 64, 8);
        asm.call(0x434, &[SCRATCH, 1, SCRATCH + 64]).call(0x42c, &[SCRATCH, 3]);
        for (number, arguments) in calls {
            asm.call(number, &arguments);
        }
        exercise(&mut asm, config);
    }

    #[test]
    fn any_text_is_a_script_or_an_error(text in ".{0,40}") {
        if let Err(error) = text.parse::<Script>() {
            prop_assert!(text.is_char_boundary(error.offset));
        }
    }

    #[test]
    fn any_memory_file_opens_or_is_refused(body in vec(any::<u8>(), 0..80)) {
        let file = [&b"fx main memory\n\x01"[..], &body].concat();
        prop_assert!(MainMemory::from_bytes(&file).is_err());
    }

    #[test]
    fn a_damaged_elf_file_runs_or_is_refused(changes in vec((0..116usize, any::<u8>()), 1..6)) {
        let mut file = Asm::at(0x0040_0000).store(4, 0x1000, 1).halt().elf(0x1000..0x2000);
        for (at, byte) in changes {
            file[at] = byte;
        }
        if let Ok(mut program) = Program::from_elf(&file, Model::Sh4) {
            prop_assert!(program.run(1_000).is_err());
        }
    }
}
