//! The instructions that qemu cannot vouch for, by their definitions, and bare programs.

use emulator::{Cause, Model, Program, ProgramError};

use crate::assembler::{Asm, NOP, SCRATCH};

const MOVT: u16 = 0x0029;

/// r0 and T after `instruction` on r0 and r3.
fn with_t(instruction: u16, r0: u32, r3: u32) -> Vec<u32> {
    let mut asm = Asm::add_in();
    asm.set(0, r0)
        .set(3, r3)
        .words(&[instruction])
        .record()
        .words(&[MOVT])
        .record()
        .results(Model::Sh3)
}

#[test]
fn addv_and_subv_report_signed_overflow() {
    assert_eq!(with_t(0x303f, 0x7fff_fffe, 1), [0x7fff_ffff, 0]);
    assert_eq!(with_t(0x303f, 0x7fff_fffe, 2), [0x8000_0000, 1]);
    assert_eq!(with_t(0x303f, u32::MAX, 1), [0, 0]);
    assert_eq!(with_t(0x303b, 0x8000_0001, 2), [0x7fff_ffff, 1]);
    assert_eq!(with_t(0x303b, 0x7fff_fffe, -2i32 as u32), [0x8000_0000, 1]);
    assert_eq!(with_t(0x303b, 0, 1), [u32::MAX, 0]);
}

#[test]
fn a_division_step_by_zero_borrows_nothing() {
    let (div0u, div1) = (0x0019, 0x3034);
    let mut asm = Asm::add_in();
    asm.set(0, 5)
        .set(3, 0)
        .words(&[div0u, div1])
        .record()
        .words(&[MOVT])
        .record();
    assert_eq!(asm.results(Model::Sh3), [10, 1]);
}

#[test]
fn a_rotation_leaves_the_bit_that_went_round_in_t() {
    assert_eq!(with_t(0x4004, 0x8000_0000, 0), [1, 1]);
    assert_eq!(with_t(0x4005, 1, 0), [0x8000_0000, 1]);
    assert_eq!(with_t(0x4005, 2, 0), [1, 0]);
}

#[test]
fn multiply_and_accumulate_on_one_register_reads_two_neighbours() {
    let mut asm = Asm::add_in();
    let factors = asm.data_words(&[6, 7]);
    asm.set(3, factors)
        .words(&[0x0028, 0x033f, 0x001a])
        .record(); // clrmac; mac.l; sts macl,r0
    assert_eq!(asm.results(Model::Sh3), [42]);
}

/// MACH and MACL after `words` from `mac`, with r3 and r4 pointing at `factor`.
fn accumulate(words: &[u16], mac: [u32; 2], factor: u32) -> Vec<u32> {
    let mut asm = Asm::add_in();
    let factor = asm.data_words(&[factor]);
    asm.set(0, mac[0])
        .words(&[0x400a])
        .set(0, mac[1])
        .words(&[0x401a])
        .set(3, factor)
        .set(4, factor);
    asm.words(words)
        .words(&[0x000a])
        .record()
        .words(&[0x001a])
        .record()
        .results(Model::Sh3)
}

#[test]
fn multiply_and_accumulate_saturates_only_when_asked() {
    let (sets, mac_w, mac_l) = (0x0058, 0x434f, 0x034f);
    assert_eq!(accumulate(&[mac_w], [0, u32::MAX], 0xfffe_0000), [1, 3]);
    assert_eq!(
        accumulate(&[sets, mac_w], [0, 0x7fff_fffe], 0x0002_0000),
        [1, 0x7fff_ffff]
    );
    assert_eq!(accumulate(&[mac_l], [0, 0], 0x4000_0000), [0x1000_0000, 0]);
    assert_eq!(
        accumulate(&[sets, mac_l], [0, 0], 0x4000_0000),
        [0x7fff, u32::MAX]
    );
}

#[test]
fn the_status_register_switches_the_low_registers_to_another_bank() {
    let mut asm = Asm::add_in();
    asm.set(5, 111).set(8, 222).words(&[0x48de]); // ldc r8,r5_bank
    asm.set(9, 0x6000_0000).words(&[0x490e, 0x6053]).record(); // ldc r9,sr; mov r5,r0
    asm.words(&[0x00d2]).record(); // stc r5_bank,r0
    assert_eq!(asm.results(Model::Sh3), [222, 111]);
}

#[test]
fn in_a_delay_slot_an_sh3_counts_from_the_target_and_an_sh4_refuses() {
    let mut asm = Asm::add_in();
    let branch = asm.align().here();
    asm.words(&[0xa004, 0xc700, NOP, NOP, NOP, NOP]).record(); // bra; mova
    assert_eq!(asm.results(Model::Sh3), [branch + 12]);
    assert_eq!(asm.cause(Model::Sh4), Some(Cause::IllegalInDelaySlot));
}

#[test]
fn code_in_ram_runs_as_last_written() {
    let mut asm = Asm::add_in();
    for value in [5, 6] {
        asm.store(4, SCRATCH, 0x000b_e000 | value)
            .jump_to_subroutine(SCRATCH)
            .record(); // rts; mov #n,r0
    }
    assert_eq!(asm.results(Model::Sh4), [5, 6]);
}

fn greeter() -> Vec<u8> {
    let mut asm = Asm::at(0x0040_0000);
    let text = asm.data(b"hello");
    asm.words(&[0xe304, 0xe605])
        .set(5, text)
        .words(&[0xc313, 0xe301, 0xe407, 0xc313]);
    asm.elf(0x1000..0x2000)
}

#[test]
fn a_bare_program_writes_and_exits_as_under_linux() {
    let mut program = Program::from_elf(&greeter(), Model::Sh3).unwrap();
    assert_eq!(program.run(100), Ok(7));
    assert_eq!(program.output(), b"hello");
    assert_eq!(
        (program.instructions_at_writes(), program.instructions()),
        (&[8][..], 11)
    );
}

#[test]
fn a_bare_program_is_stopped_at_its_limit() {
    let mut program = Program::from_elf(&greeter(), Model::Sh3).unwrap();
    assert_eq!(program.run(4).unwrap_err().cause, Cause::Endless);
}

#[test]
fn a_program_of_another_kind_or_too_large_is_refused() {
    let refusal = |file: &[u8]| Program::from_elf(file, Model::Sh3).err();
    assert_eq!(refusal(b"#!/bin/sh"), Some(ProgramError::Format));
    assert_eq!(
        refusal(&Asm::at(0x1000).halt().elf(0x2000..0x7000_0000)),
        Some(ProgramError::TooLarge)
    );
}
