//! The emulator, tested from outside with small add-ins that the tests assemble.

mod assembler;
mod away;
mod cpu;
mod debugging;
mod devices;
mod display;
mod files;
mod fuzz;
mod keys;
mod main_memory;
mod other_add_ins;
#[cfg(unix)]
mod qemu;
mod running;
mod services;
mod strictness;
