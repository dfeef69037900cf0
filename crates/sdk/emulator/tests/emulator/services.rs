//! The OS's timers, clock, heap, strings and facts about itself.

use emulator::{Access, Cause, Model, Reading};

use crate::assembler::{Asm, SCRATCH, ms, results};

#[test]
fn a_timers_period_is_rounded_down_to_ticks_of_25_ms() {
    for (millis, firings) in [(0, 20), (49, 20), (50, 10), (250, 2)] {
        assert_eq!(
            Asm::add_in()
                .timer(millis, Asm::record)
                .results(Model::Sh3)
                .len(),
            firings
        );
    }
}

#[test]
fn a_timer_interrupts_busy_code_and_can_remove_itself() {
    let mut asm = Asm::add_in();
    asm.timer(25, |asm| asm.call(0x119, &[6]).record())
        .forever(|asm| asm);
    assert_eq!(asm.results(Model::Sh4), [0]);
}

#[test]
fn a_taken_slot_is_refused_and_slot_zero_is_any_free_one() {
    let mut asm = Asm::add_in();
    for slot in [1, 1, 0, 11] {
        asm.call(0x118, &[slot, 0, 25]).record();
    }
    assert_eq!(asm.results(Model::Sh4), [1, u32::MAX, 2, u32::MAX]);
}

#[test]
fn a_handler_may_spoil_the_multipliers_registers() {
    for (readings, macl) in [(&[][..], 7), (&[Reading::TimersLoseMac], 0)] {
        let mut asm = Asm::add_in();
        asm.timer(25, |asm| asm.words(&[0x0028]))
            .set(0, 7)
            .words(&[0x401a])
            .sleep_ms(50);
        assert_eq!(
            results(&asm.words(&[0x001a]).record().play(Model::Sh4, readings, "")),
            [macl]
        );
    }
}

#[test]
fn the_tick_count_has_two_rates_and_wraps_at_midnight() {
    let ticks = |readings| {
        let mut asm = Asm::add_in();
        asm.call(0x03b, &[])
            .record()
            .sleep_ms(6_000)
            .call(0x03b, &[])
            .record();
        let ticks = results(&asm.play(Model::Sh4, readings, "6000ms"));
        i64::from(ticks[1]) - i64::from(ticks[0])
    };
    assert_eq!(
        [ticks(&[]), ticks(&[Reading::SlowTicks])],
        [6 * 128, 6 * 64]
    );
    assert_eq!(ticks(&[Reading::Midnight]), (6 - 86_400) * 128);
}

#[test]
fn the_sleep_call_may_keep_the_cpu_busy() {
    let asleep = |readings| {
        Asm::add_in()
            .sleep_ms(1_000)
            .play(Model::Sh4, readings, "")
            .stats()
            .asleep
    };
    assert!(asleep(&[]) > ms(499));
    assert_eq!(asleep(&[Reading::SleepSpins]), ms(0));
}

#[test]
fn the_heap_runs_out_and_reuses_what_is_freed() {
    let blocks = |readings| {
        let mut asm = Asm::add_in();
        asm.call(0xacd, &[20_000])
            .record()
            .words(&[0x6803])
            .call(0xacd, &[24_000])
            .record();
        asm.call(0xacd, &[20_000])
            .record()
            .words(&[0x6483])
            .call(0xacc, &[])
            .call(0xacd, &[20_000])
            .record();
        results(&asm.play(Model::Sh4, readings, ""))
    };
    let [first, second, refused, reused] = blocks(&[])[..] else {
        panic!()
    };
    assert!(second >= first + 20_000);
    assert_eq!([refused, reused], [0, first]);
    assert_eq!(blocks(&[Reading::SmallHeap])[1], 0);
}

#[test]
fn a_block_that_moves_keeps_its_bytes() {
    let mut asm = Asm::add_in();
    asm.call(0xe6b, &[1, 4])
        .words(&[0x6803, 0xe107, 0x2810])
        .call(0xacd, &[4]); // mov.b #7 to the block
    asm.words(&[0x6483])
        .set(5, 400)
        .call(0xe6d, &[])
        .words(&[0x6002])
        .record();
    assert_eq!(asm.results(Model::Sh4), [0x0700_0000]);
}

#[test]
fn a_null_pointer_is_forgiven_only_once_the_heap_has_given_one() {
    let cause = |size| {
        Asm::add_in()
            .call(0xacd, &[size])
            .store(1, 0, 0)
            .cause(Model::Sh4)
    };
    assert_eq!(
        [cause(4), cause(1 << 20)],
        [Some(Cause::Unmapped(Access::Write(1, 0))), None]
    );
}

#[test]
fn the_string_functions_do_as_in_c() {
    let mut asm = Asm::add_in();
    let [minus, tail, four] = [&b" -12"[..], b"345x", b"4"].map(|text| asm.data(text));
    asm.call(0x538, &[SCRATCH, minus])
        .call(0xad4, &[SCRATCH, tail]);
    asm.call(0xad6, &[SCRATCH])
        .record()
        .call(0x15f, &[SCRATCH])
        .record()
        .call(0xe6f, &[SCRATCH, four])
        .record();
    asm.call(0xad8, &[SCRATCH, minus, 4])
        .record()
        .call(0xad5, &[minus, SCRATCH])
        .record();
    asm.call(0x467, &[0xbeef, SCRATCH, 3])
        .load(4, SCRATCH)
        .record();
    let expected = [
        8,
        -12_345i32 as u32,
        SCRATCH + 5,
        0,
        u32::MAX,
        u32::from_be_bytes(*b"EEF\0"),
    ];
    assert_eq!(asm.results(Model::Sh4), expected);
}

#[test]
fn a_call_can_be_made_through_the_table() {
    let mut asm = Asm::add_in();
    asm.load(4, 0x8001_007c)
        .set(1, 4 * 0x462)
        .set(4, SCRATCH)
        .words(&[0x021e, 0x420b, 0x0009]); // jsr @(r0,r1)
    assert_eq!(
        asm.play(Model::Sh3, &[], "").peek(SCRATCH, 6).unwrap(),
        b"@TEST\0"
    );
}

#[test]
fn the_sdks_start_up_gets_an_sh3_more_static_ram() {
    let mut asm = Asm::add_in();
    assert_eq!(
        asm.call(0x3fa, &[0x0810_2000, 0x8801_e000, 0x6c])
            .store(4, 0x0810_2000, 0)
            .cause(Model::Sh3),
        None
    );
}
