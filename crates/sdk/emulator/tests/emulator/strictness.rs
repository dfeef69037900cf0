//! Each thing that stops a run, with its address and its cause.

use emulator::{Access, Cause, Config, Fault, Machine, Model, State};

use crate::assembler::{Asm, NOP, SCRATCH, ms};

fn on_every_model(asm: &mut Asm, cause: Cause) {
    for model in Model::ALL {
        assert_eq!(asm.cause(model), Some(cause.clone()), "on {model}");
    }
}

#[test]
fn a_fault_names_its_instruction_and_ends_the_run() {
    let mut asm = Asm::add_in();
    let pc = asm.set(1, SCRATCH + 2).here();
    let machine = asm.words(&[0x6012]).play(Model::Sh4, &[], "EXE");
    assert_eq!(machine.state(), State::Fault);
    assert_eq!(
        machine.fault().unwrap().to_string(),
        format!("{pc:#010x}: misaligned 4-byte read at 0x08100002")
    );
    assert!(machine.now() < ms(1));
}

#[test]
fn misaligned_accesses_are_faults() {
    on_every_model(
        Asm::add_in().load(2, SCRATCH + 1),
        Cause::Misaligned(Access::Read(2, SCRATCH + 1)),
    );
    on_every_model(
        Asm::add_in().store(4, SCRATCH + 2, 0),
        Cause::Misaligned(Access::Write(4, SCRATCH + 2)),
    );
    on_every_model(
        Asm::add_in().jump_to_subroutine(0x0030_0201),
        Cause::Misaligned(Access::Fetch(0x0030_0201)),
    );
}

#[test]
fn unmapped_accesses_are_faults() {
    on_every_model(
        Asm::add_in().load(4, 0),
        Cause::Unmapped(Access::Read(4, 0)),
    );
    on_every_model(
        Asm::add_in().load(1, 0x0030_1000),
        Cause::Unmapped(Access::Read(1, 0x0030_1000)),
    );
    on_every_model(
        Asm::add_in().store(1, 0x0810_8000, 0),
        Cause::Unmapped(Access::Write(1, 0x0810_8000)),
    );
    on_every_model(
        Asm::add_in().jump_to_subroutine(0),
        Cause::Unmapped(Access::Fetch(0)),
    );
}

#[test]
fn an_sh3_has_eight_kib_of_static_ram() {
    let mut asm = Asm::add_in();
    asm.store(4, 0x0810_1ffc, 0).store(4, 0x0810_2000, 0);
    assert_eq!(
        asm.cause(Model::Sh3),
        Some(Cause::Unmapped(Access::Write(4, 0x0810_2000)))
    );
    assert_eq!(asm.cause(Model::Sh4), None);
}

#[test]
fn flash_and_the_ram_of_the_os_cannot_be_written() {
    for address in [0x0030_0200, 0x8001_0020, 0x8800_1000, 0xa803_8000] {
        on_every_model(
            Asm::add_in().store(1, address, 0),
            Cause::Protected(Access::Write(1, address)),
        );
    }
}

#[test]
fn ram_that_is_spare_on_a_gii_belongs_to_the_os_on_a_giii() {
    let mut asm = Asm::add_in();
    asm.store(4, 0x8804_0100, 0);
    assert_eq!(asm.cause(Model::Sh4), None);
    assert_eq!(
        asm.cause(Model::Giii),
        Some(Cause::Protected(Access::Write(4, 0x8804_0100)))
    );
}

#[test]
fn a_bad_pointer_given_to_the_os_is_the_callers_fault() {
    let mut asm = Asm::add_in();
    let after = asm.call(0x808, &[0x1234]).here();
    let fault = Fault {
        pc: after - 6,
        cause: Cause::Unmapped(Access::Read(1, 0x1234)),
    };
    assert_eq!(asm.play(Model::Sh4, &[], "").fault(), Some(&fault));
}

#[test]
fn sh4_instructions_are_faults_on_an_sh3_only() {
    let (synco, icbi, movua, movca, stc_sgr) = (0x00ab, 0x01e3, 0x41a9, 0x01c3, 0x003a);
    for word in [synco, icbi, movua, movca, stc_sgr] {
        let mut asm = Asm::add_in();
        asm.set(1, SCRATCH).words(&[word]);
        assert_eq!(asm.cause(Model::Sh3), Some(Cause::Sh4Instruction(word)));
        assert_eq!(asm.cause(Model::Sh4), None);
    }
}

#[test]
fn floating_point_and_undefined_words_are_illegal() {
    for word in [0xf000, 0x405a, 0x0000, 0xffff] {
        on_every_model(
            Asm::add_in().words(&[word]),
            Cause::IllegalInstruction(word),
        );
    }
}

#[test]
fn a_branch_in_a_delay_slot_is_a_fault() {
    let (bra, bt, bf_s, jmp, rts, rte, trapa, ldc_sr) = (
        0xa000, 0x8900, 0x8f00, 0x402b, 0x000b, 0x002b, 0xc300, 0x400e,
    );
    for in_slot in [bra, bt, bf_s, jmp, rts, rte, trapa, ldc_sr] {
        on_every_model(
            Asm::add_in().words(&[0xa001, in_slot, NOP]),
            Cause::IllegalInDelaySlot,
        );
    }
}

#[test]
fn endless_recursion_overflows_the_stack() {
    let overflow = Cause::StackOverflow {
        used: 16_388,
        room: 16_384,
    };
    on_every_model(Asm::add_in().forever(|asm| asm.words(&[0x2f06])), overflow);
}

#[test]
fn the_stack_that_an_os_call_is_charged_can_overflow() {
    let mut asm = Asm::add_in();
    asm.set(0, 16_300).words(&[0x3f08]).call(0x028, &[]); // sub r0,r15
    on_every_model(
        &mut asm,
        Cause::StackOverflow {
            used: 16_556,
            room: 16_384,
        },
    );
}

#[test]
fn the_os_is_entered_only_by_a_call_that_it_knows() {
    on_every_model(Asm::add_in().call(0xfff, &[]), Cause::UnknownSyscall(0xfff));
    on_every_model(
        Asm::add_in().jump_to_subroutine(0x8001_0074),
        Cause::JumpIntoOs(0x8001_0074),
    );
    on_every_model(Asm::add_in().words(&[0xc321]), Cause::Trap(0x21));
}

fn lacks_hardware(asm: &mut Asm) -> Vec<Model> {
    Model::ALL
        .into_iter()
        .filter(|&model| matches!(asm.cause(model), Some(Cause::MissingHardware(..))))
        .collect()
}

#[test]
fn each_cpu_has_only_its_own_keyboard_hardware() {
    assert_eq!(
        lacks_hardware(Asm::add_in().store(2, 0xa400_0102, 0xaaa9)),
        [Model::Sh4, Model::Giii]
    );
    assert_eq!(
        lacks_hardware(Asm::add_in().load(2, 0xa44b_0000)),
        [Model::Sh3, Model::Slim]
    );
}

#[test]
fn each_model_has_only_its_own_lcd_controller() {
    let send = |register| {
        lacks_hardware(
            Asm::add_in()
                .store(1, 0xb400_0000, register)
                .store(1, 0xb401_0000, 0),
        )
    };
    assert_eq!(send(7), [Model::Giii]);
    assert_eq!(send(10), [Model::Sh3, Model::Slim, Model::Sh4]);
}

#[test]
fn waiting_for_a_key_needs_the_interrupts_of_the_os() {
    let mut asm = Asm::add_in();
    asm.store(2, 0xa408_0014, 0).call(0x90f, &[SCRATCH]);
    assert_eq!(asm.cause(Model::Sh4), Some(Cause::OsNotInControl(0x90f)));
}

#[test]
fn a_timers_handler_must_preserve_the_callers_registers() {
    on_every_model(
        Asm::add_in().timer(25, |asm| asm.words(&[0x7901])),
        Cause::ClobberedRegister(9),
    );
}

#[test]
fn ram_and_scratch_registers_hold_noise_that_the_seed_chooses() {
    let file = Asm::add_in()
        .load(4, SCRATCH)
        .record()
        .set(3, 0)
        .call(0x135, &[])
        .words(&[0x6033])
        .record()
        .file();
    let noise = |seed| {
        let mut machine = Machine::new(
            &file,
            Config {
                seed,
                ..Config::default()
            },
        )
        .unwrap();
        machine.run_for(ms(1));
        crate::assembler::results(&machine)
    };
    assert_eq!(noise(1), noise(1));
    assert!(noise(1).iter().zip(noise(2)).all(|(&one, two)| one != two));
}

#[test]
fn a_file_that_is_no_add_in_is_refused_with_the_reason() {
    let file = Asm::add_in().file();
    let refusal = |file: &[u8]| Machine::new(file, Config::default()).err();
    assert_eq!(refusal(&[0; 600]), Some(g1a::Error::Signature));
    assert!(matches!(
        refusal(&file[..file.len() - 2]),
        Some(g1a::Error::Size { .. })
    ));
}
