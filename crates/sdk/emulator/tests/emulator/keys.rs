//! The OS's key queue and the calls on it, under each reading.

use emulator::{Key, Model, Reading, State};

use crate::assembler::{Asm, SCRATCH, ms, results};

pub const EXE: u32 = 30004;
const UP: u32 = 30018;

/// Records the code of the next key.
pub fn get_key(asm: &mut Asm) -> &mut Asm {
    asm.call(0x90f, &[SCRATCH]).load(4, SCRATCH).record()
}

pub fn get_key_wait(asm: &mut Asm, mode: u32, menu_is_a_key: u32) -> &mut Asm {
    asm.call(
        0x247,
        &[SCRATCH, SCRATCH + 4, mode, 1, menu_is_a_key, SCRATCH + 8],
    )
}

fn codes(asm: &mut Asm, readings: &[Reading], script: &str) -> Vec<u32> {
    results(&asm.forever(get_key).play(Model::Sh4, readings, script))
}

#[test]
fn get_key_applies_shift_and_alpha() {
    let (shift, alpha) = (30006, 30007);
    assert_eq!(
        codes(&mut Asm::add_in(), &[], "EXE UP F6 7"),
        [EXE, UP, 30014, 0x37]
    );
    assert_eq!(
        codes(&mut Asm::add_in(), &[], "SHIFT MENU ALPHA 7 7"),
        [shift, 30037, alpha, 0x4d, 0x37]
    );
    assert_eq!(
        codes(&mut Asm::add_in(), &[], "SHIFT ALPHA 7 8 ALPHA 7"),
        [shift, alpha, 0x4d, 0x4e, alpha, 0x37]
    );
}

#[test]
fn sixteen_presses_wait_in_the_queue_unless_the_os_has_no_type_ahead() {
    let script = "EXE ".repeat(20) + "2000ms";
    assert_eq!(
        codes(Asm::add_in().sleep_ms(9_000), &[], &script),
        [EXE; 16]
    );
    assert_eq!(
        codes(
            Asm::add_in().sleep_ms(9_000),
            &[Reading::NoTypeAhead],
            &script
        ),
        []
    );
}

fn presses_in_a_second_held(asm: &mut Asm, readings: &[Reading], key: Key) -> usize {
    let mut machine = asm.forever(get_key).machine(Model::Sh4, readings);
    machine.press(key);
    machine.run_for(ms(1_000));
    machine.release(key);
    machine.run_for(ms(2_000));
    results(&machine).len()
}

#[test]
fn only_arrows_repeat_and_at_the_rate_that_is_set() {
    let fast =
        |readings| presses_in_a_second_held(Asm::add_in().call(0x242, &[10, 1]), readings, Key::Up);
    assert_eq!(
        presses_in_a_second_held(&mut Asm::add_in(), &[], Key::Exe),
        1
    );
    assert_eq!(
        presses_in_a_second_held(&mut Asm::add_in(), &[], Key::Up),
        5
    );
    assert_eq!([fast(&[]), fast(&[Reading::RepeatRateIgnored])], [31, 5]);
}

#[test]
fn unread_repeats_pile_up_only_under_that_reading() {
    let busy =
        |readings| presses_in_a_second_held(Asm::add_in().sleep_ms(2_000), readings, Key::Up);
    assert_eq!([busy(&[]), busy(&[Reading::RepeatsPileUp])], [1, 5]);
}

#[test]
fn get_key_wait_gives_places_counted_from_one_or_times_out() {
    let mut asm = Asm::add_in();
    get_key_wait(&mut asm, 2, 1)
        .record()
        .load(4, SCRATCH)
        .record()
        .load(4, SCRATCH + 4)
        .record();
    get_key_wait(&mut asm, 2, 1).record();
    assert_eq!(
        results(&asm.play(Model::Sh3, &[], "MENU 700ms")),
        [1, 4, 9, 2]
    );
}

#[test]
fn polling_reports_the_held_key_or_else_reads_the_queue() {
    let polls = |readings| {
        let mut asm = Asm::add_in();
        for gap in [520, 20, 100] {
            get_key_wait(asm.sleep_ms(gap), 1, 0).record();
        }
        results(&asm.play(Model::Sh4, readings, "EXE"))
    };
    assert_eq!(
        [polls(&[]), polls(&[Reading::PollReadsQueue])],
        [[1, 1, 0], [1, 0, 0]]
    );
}

#[test]
fn a_timer_can_end_a_wait_by_injecting_a_key() {
    let mut asm = Asm::add_in();
    asm.timer(100, |asm| asm.call(0x248, &[6, 7, 0]));
    asm.forever(|asm| get_key_wait(asm, 0, 1).load(4, SCRATCH).record());
    assert_eq!(results(&asm.play(Model::Giii, &[], "")), [6; 5]);
}

#[test]
fn an_injected_menu_code_opens_no_menu() {
    assert_eq!(
        codes(Asm::add_in().call(0x910, &[30003, 1]), &[], ""),
        [30003]
    );
}

#[test]
fn the_calls_that_do_not_wait_see_the_held_key() {
    let mut asm = Asm::add_in();
    let [exe, up] = [[2, 1], [1, 8]].map(|place| asm.data(&place));
    asm.sleep_ms(520)
        .call(0x24c, &[exe])
        .record()
        .call(0x24c, &[up])
        .record();
    asm.call(0x6c4, &[SCRATCH]).load(4, SCRATCH).record();
    assert_eq!(
        results(&asm.play(Model::Sh3, &[], "EXE")),
        [1, 0, 0x1013_1000]
    );
}

#[test]
fn under_one_reading_only_menu_can_be_injected() {
    let mut asm = Asm::add_in();
    asm.call(0x248, &[6, 7, 0]).call(0x910, &[EXE, 1]);
    assert_eq!(codes(&mut asm, &[Reading::OnlyMenuInjects], ""), []);

    for (model, menu) in [(Model::Sh3, [4, 9, 0]), (Model::Slim, [7, 10, 0])] {
        let mut asm = Asm::add_in();
        let machine = get_key(asm.call(0x248, &menu)).play(model, &[Reading::OnlyMenuInjects], "");
        assert_eq!(machine.state(), State::Menu, "{model}");
    }
}

#[test]
fn a_slim_gives_its_own_places_and_the_usual_codes() {
    let mut asm = Asm::add_in();
    get_key_wait(&mut asm, 0, 1).load(4, SCRATCH).record();
    get_key(asm.load(4, SCRATCH + 4).record());
    assert_eq!(
        results(&asm.play(Model::Slim, &[], "EXIT F1")),
        [7, 3, 30009]
    );
}

#[test]
fn a_contact_chatters_under_that_reading() {
    let rows = |readings| {
        let mut asm = Asm::add_in();
        for gap in [500, 1, 1, 4] {
            asm.sleep_ms(gap).load(2, 0xa44b_0000).record();
        }
        results(&asm.play(Model::Sh4, readings, "EXE"))
    };
    assert_eq!(rows(&[]), [0x400; 4]);
    assert_eq!(rows(&[Reading::KeysBounce]), [0x400, 0, 0x400, 0x400]);
}
