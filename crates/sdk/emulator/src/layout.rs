//! The calculator's memory map, as an add-in finds it.
//!
//! Fixed addresses come from gint's linker script and kernel, and from the SDK's start-up code.
//! Where the OS keeps its own things varies between versions, so those places are our choice.

use std::ops::Range;

use fastrand::Rng;

use crate::Model;
use crate::memory::{Block, Memory};

const KIB: u32 = 1024;
pub const PAGE: u32 = 4 * KIB;
/// Adding this to an address in ROM or RAM gives its uncached mirror.
const UNCACHED: u32 = 0x2000_0000;

/// The start of the OS's flash. The rest is not emulated.
pub const OS_ROM: Range<u32> = 0x8000_0000..0x8002_0000;
pub const OS_VBR: u32 = 0x8000_c000;

pub const RAM: Range<u32> = 0x8800_0000..0x8808_0000;
/// The OS's variables that add-ins reach: a few flags, then VRAM, then the saved screens. They start blank.
pub const OS_VARIABLES: Range<u32> = 0x8800_4000..0x8800_7000;
/// What no OS uses. Early versions of gint keep their handlers there.
const GAP: Range<u32> = 0x8800_d000..0x8801_0000;
/// The add-in's own RAM: its static data from the start, its stack from the end.
pub const USER_RAM: Range<u32> = 0x8801_c000..0x8802_4000;
pub const STACK: Range<u32> = USER_RAM.end - 16 * KIB..USER_RAM.end;
/// Where the OS shows an item of main memory to an add-in that asks for its address.
pub const ITEM_VIEW: Range<u32> = 0x8803_0000..0x8804_0000;
pub const HEAP: Range<u32> = 0x8802_4000..0x8803_0000;
/// The half of RAM that the OS ignores before the GIII.
const UPPER_RAM: u32 = 0x8804_0000;
/// Where a GIII's OS leaves off, according to C.Basic.
const GIII_SPARE_RAM: u32 = 0x8805_1400;

/// Where the MMU shows the start of [`USER_RAM`].
pub const STATIC_RAM: u32 = 0x0810_0000;

/// The SH4's on-chip memories: the size of each, and the addresses where it shows.
const ON_CHIP: [(u32, &[u32]); 5] = [
    (4 * KIB, &[0xe520_0000]),              // ILRAM
    (8 * KIB, &[0xe500_7000, 0xe500_e000]), // XRAM
    (8 * KIB, &[0xe501_7000, 0xe501_0000]), // YRAM
    (160 * KIB, &[0xfe20_0000]),            // the sound processor's PRAM0
    (160 * KIB, &[0xfe30_0000]),            // and its PRAM1
];

pub fn is_in_os(address: u32) -> bool {
    OS_ROM.contains(&(address & !UNCACHED))
}

/// How much of the add-in's RAM the OS maps at [`STATIC_RAM`].
pub fn static_ram_size(model: Model) -> u32 {
    if model.is_sh3() {
        8 * KIB
    } else {
        USER_RAM.len() as u32
    }
}

/// The memory of a calculator about to start the add-in `file`. The add-in's RAM is noise, or else
/// zeros.
pub fn map(model: Model, file: &[u8], os_rom: &[u8], mut noise: Option<&mut Rng>) -> Memory {
    let mut memory = Memory::default();

    let mut pages = file.to_vec();
    pages.resize(file.len().next_multiple_of(PAGE as usize), 0xff);
    let flash = memory.add(&pages);
    memory.map_read_only(
        g1a::LOAD_ADDRESS..g1a::LOAD_ADDRESS + pages.len() as u32,
        flash,
    );

    let ram = add_ram(&mut memory, RAM.len() as u32, &mut noise);
    let rom = memory.add(os_rom);
    let spare = if model == Model::Giii {
        GIII_SPARE_RAM
    } else {
        UPPER_RAM
    };
    // Add-ins measure RAM by changing and restoring the first word of each half.
    let probes = [RAM.start, UPPER_RAM].map(|start| start..start + 4);
    let writable = [USER_RAM.start..HEAP.end, OS_VARIABLES, GAP, spare..RAM.end];
    for mirror in [0, UNCACHED] {
        let mirrored = |range: &Range<u32>| range.start + mirror..range.end + mirror;
        memory.map_read_only(mirrored(&OS_ROM), rom);
        memory.map_read_only(mirrored(&RAM), ram);
        for range in writable.iter().chain(&probes) {
            memory.allow_writes(mirrored(range));
        }
    }

    memory.overwrite(OS_VARIABLES.start, &vec![0; OS_VARIABLES.len()]);
    memory.mirror(
        STATIC_RAM..STATIC_RAM + static_ram_size(model),
        USER_RAM.start,
    );

    if !model.is_sh3() {
        for (size, addresses) in ON_CHIP {
            let block = add_ram(&mut memory, size, &mut noise);
            for &address in addresses {
                memory.map(address..address + size, block);
            }
        }
    }
    memory
}

fn add_ram(memory: &mut Memory, size: u32, noise: &mut Option<&mut Rng>) -> Block {
    let mut bytes = vec![0; size as usize];
    if let Some(noise) = noise {
        noise.fill(&mut bytes);
    }
    memory.add(&bytes)
}
