//! What an add-in tells the emulator, and backtraces.

use emulator::{Model, State};

use crate::assembler::Asm;

fn tell<'a>(asm: &'a mut Asm, what: u32, text: &[u8]) -> &'a mut Asm {
    let (signature, address) = (u32::from_be_bytes(*b"tell"), asm.data(text));
    asm.call(0x135, &[signature, what, address, text.len() as u32, 12])
}

#[test]
fn a_log_comes_in_lines_and_cannot_command_a_terminal() {
    let mut asm = Asm::add_in();
    tell(tell(&mut asm, 0, "dé".as_bytes()), 0, b"\x1b[2J\xff\n.");
    tell(tell(tell(&mut asm, 1, b""), 0, b"next"), 1, b"");
    let mut machine = asm.play(Model::Sh4, &[], "");
    assert_eq!(machine.take_log(), ["dé\u{fffd}[2J\u{fffd}\n.", "next"]);
    assert_eq!(machine.take_log(), [""; 0]);
}

#[test]
fn a_log_that_nobody_takes_keeps_10000_lines() {
    let mut asm = Asm::add_in();
    asm.forever(|asm| tell(asm, 1, b""));
    assert_eq!(asm.play(Model::Sh4, &[], "").take_log().len(), 10_000);
}

#[test]
fn a_panic_is_a_fault() {
    let mut asm = Asm::add_in();
    tell(tell(&mut asm, 0, b"oh no"), 2, b"src/main.rs");
    let cause = asm.cause(Model::Sh3).unwrap();
    assert_eq!(cause.to_string(), "panicked at src/main.rs:12: oh no");
}

#[test]
fn a_backtrace_has_the_calls_that_have_not_returned() {
    let mut asm = Asm::add_in();
    let finished = asm.function(|asm| asm.sleep_ms(1));
    let failing = asm.function(|asm| asm.jump_to_subroutine(finished).sleep_ms(1).load(4, 1));
    let mut expected = vec![];
    let outer = asm.function(|asm| {
        expected.push(asm.jump_to_subroutine(failing).here() - 4);
        asm
    });
    asm.jump_to_subroutine(finished);
    expected.push(asm.jump_to_subroutine(outer).here() - 4);

    let machine = &mut asm.machine(Model::Sh4, &[]);
    machine.play(&Default::default());
    assert_eq!(machine.state(), State::Fault);
    expected.insert(0, machine.fault().unwrap().pc);
    assert_eq!(machine.backtrace(), expected);
}
