//! Timers, interrupts, the clock, the TLB, the key hardware and the LCD, driven as gint drives them.

use emulator::{Cause, Key, Model, Reading};

use crate::assembler::{Asm, SCRATCH, SLEEP, ms, results};

const SH4_EVENT: u32 = 0xff00_0028;
const SH3_EVENT: u32 = 0xa400_0000;

/// Starts the SH4's first TMU channel, with a period of 100 ms and a priority of 5.
fn start_tmu(asm: &mut Asm) -> &mut Asm {
    asm.store(2, 0xa408_0000, 0x5000)
        .store(1, 0xa408_00d0, 0x10);
    asm.store(4, 0xa449_0008, 368_639)
        .store(4, 0xa449_000c, 368_639)
        .store(2, 0xa449_0010, 0x20);
    asm.store(1, 0xa449_0004, 1)
}

fn record_tmu_events(asm: &mut Asm) -> &mut Asm {
    asm.handle_interrupts(|asm| asm.load(4, SH4_EVENT).record().store(2, 0xa449_0010, 0x20))
}

#[test]
fn the_tmu_interrupts_at_its_period_whatever_the_cpus_speed() {
    for model in [Model::Sh4, Model::Giii] {
        let machine = start_tmu(record_tmu_events(&mut Asm::add_in())).play(model, &[], "550ms");
        assert_eq!(results(&machine), [0x400; 10]);
        assert!(machine.stats().asleep > ms(1_049));
    }
}

#[test]
fn an_interrupt_waits_while_the_cpu_or_the_controller_masks_it() {
    let events = |mask: fn(&mut Asm) -> &mut Asm| {
        mask(start_tmu(record_tmu_events(&mut Asm::add_in())))
            .results(Model::Sh4)
            .len()
    };
    assert_eq!(events(|asm| asm.set(0, 0x4000_0040).words(&[0x400e])), 4);
    assert_eq!(events(|asm| asm.set(0, 0x4000_0050).words(&[0x400e])), 0);
    assert_eq!(events(|asm| asm.store(1, 0xa408_0090, 0x10)), 0);
}

#[test]
fn an_interrupt_raises_the_mask_only_in_the_mode_that_asks_for_it() {
    for (mode, status) in [(0, 0x7000_0000), (8, 0x7000_0050)] {
        let mut asm = Asm::add_in();
        asm.store(4, 0xff2f_0000, mode).words(&[0x0008]);
        asm.handle_interrupts(|asm| asm.words(&[0x0002]).record().store(2, 0xa449_0010, 0));
        assert_eq!(start_tmu(&mut asm).results(Model::Sh4), [status]);
    }
}

#[test]
fn an_interrupt_with_no_handler_of_the_add_ins_is_a_fault() {
    assert_eq!(
        start_tmu(&mut Asm::add_in()).cause(Model::Sh4),
        Some(Cause::StrayInterrupt(0x400))
    );
}

#[test]
fn a_call_that_waits_carries_on_after_an_interrupt() {
    let mut asm = Asm::add_in();
    start_tmu(record_tmu_events(&mut asm))
        .sleep_ms(250)
        .record();
    assert_eq!(asm.results(Model::Sh4), [0x400, 0x400, 0, 0x400, 0x400]);
}

#[test]
fn the_stack_may_not_reach_handlers_that_are_kept_under_it() {
    let mut asm = Asm::add_in();
    let vbr = 0x8802_2000 - 0x1200;
    asm.store(4, vbr + 0x600, 0x002b_2201)
        .set(0, vbr)
        .words(&[0x402e]); // rte; mov.w r0,@r2
    start_tmu(&mut asm)
        .set(2, 0xa449_0010)
        .set(0, 0)
        .words(&[SLEEP])
        .forever(|asm| asm.words(&[0x2f06]));
    assert_eq!(
        asm.cause(Model::Sh4),
        Some(Cause::StackOverflow {
            used: 8_196,
            room: 8_192
        })
    );
}

#[test]
fn an_extra_timer_counts_at_32768_hertz_on_each_cpu() {
    let sh3 = (
        Model::Sh3,
        0xa44c_0030,
        (0xa408_0000, 0x0007),
        SH3_EVENT,
        0xf00,
    );
    let sh4 = (
        Model::Sh4,
        0xa44d_00d0,
        (0xa408_002c, 0x7000),
        SH4_EVENT,
        0xfa0,
    );
    for (model, timer, (priority, level), event, code) in [sh3, sh4] {
        let mut asm = Asm::add_in();
        asm.handle_interrupts(|asm| asm.load(4, event).record().store(1, timer + 12, 1));
        if model == Model::Sh4 {
            asm.store(1, 0xa408_00e0, 2);
        }
        asm.store(2, priority, level)
            .store(4, timer + 4, 255)
            .store(4, timer + 8, 255);
        let machine = asm
            .store(1, timer + 12, 1)
            .store(1, timer, 1)
            .play(model, &[], "501ms");
        assert_eq!(results(&machine), [code; 128]);
    }
}

#[test]
fn the_clock_keeps_the_time_it_is_given_and_interrupts_periodically() {
    let mut asm = Asm::add_in();
    asm.handle_interrupts(|asm| {
        asm.load(1, 0xffff_fec2)
            .record()
            .store(1, 0xffff_fede, 0x69)
    });
    asm.store(1, 0xffff_fec2, 0x58)
        .store(2, 0xffff_fee2, 1)
        .store(1, 0xffff_fede, 0x69);
    assert_eq!(
        results(&asm.play(Model::Sh3, &[], "3000ms")),
        [0x59, 0x00, 0x01]
    );
}

#[test]
fn the_watchdog_overflows_after_its_count() {
    let mut asm = Asm::add_in();
    asm.store(2, 0xffff_ff84, 0x5a00)
        .store(2, 0xffff_ff86, 0xa587)
        .sleep_ms(70)
        .load(1, 0xffff_ff86)
        .record();
    assert_eq!(
        asm.sleep_ms(2)
            .load(1, 0xffff_ff86)
            .record()
            .results(Model::Sh3),
        [0x87, 0x8f]
    );
}

#[test]
fn the_tlb_says_where_static_ram_really_is() {
    for (model, addresses, data) in [
        (Model::Sh3, 0xf200_0000, 0xf300_0000),
        (Model::Sh4, 0xf600_0000, 0xf700_0000),
    ] {
        let mut asm = Asm::add_in();
        let machine = asm
            .store(4, SCRATCH, 77)
            .load(4, addresses)
            .record()
            .load(4, data)
            .record()
            .play(model, &[], "");
        let [page, frame] = results(&machine)[..] else {
            panic!()
        };
        assert_eq!(page, SCRATCH | 0x100);
        assert_eq!(
            machine.peek(frame & !0x3ff | 0x8000_0000, 4).unwrap(),
            [0, 0, 0, 77]
        );
    }
}

#[test]
fn port_l_tells_the_cpus_apart_and_the_version_tells_the_giii() {
    let mut asm = Asm::add_in();
    asm.store(2, 0xa400_0114, 0xffff)
        .load(2, 0xa400_0114)
        .record()
        .load(1, 0x8001_0021)
        .record();
    assert_eq!(
        Model::ALL.map(|model| asm.results(model)),
        [[0xff, 0x32], [0xff, 0x32], [0, 0x32], [0, 0x33]]
    );
}

/// What `asm` records with EXE and UP held.
fn with_keys_held(asm: &mut Asm, model: Model, readings: &[Reading]) -> Vec<u32> {
    let mut machine = asm.machine(model, readings);
    machine.press(Key::Exe);
    machine.press(Key::Up);
    machine.run_for(ms(100));
    results(&machine)
}

#[test]
fn the_sh3s_ports_show_the_row_that_is_driven_low() {
    let mut asm = Asm::add_in();
    for (port_b, port_m) in [(0xaaa6, 0xaa), (0xaaaa, 0xa9), (0xaaa9, 0xaa)] {
        asm.store(2, 0xa400_0102, port_b)
            .store(2, 0xa400_0118, port_m)
            .load(1, 0xa400_0120)
            .record();
    }
    assert_eq!(
        with_keys_held(&mut asm, Model::Sh3, &[]),
        [0xfb, 0xfd, 0xff]
    );
}

#[test]
fn a_scan_that_leaves_a_row_selected_hides_the_others_from_the_os() {
    let mut asm = Asm::add_in();
    asm.store(2, 0xa400_0102, 0xaaa6)
        .store(2, 0xa400_0118, 0xaa);
    asm.forever(|asm| asm.call(0x90f, &[SCRATCH]).load(4, SCRATCH).record());
    assert_eq!(results(&asm.play(Model::Sh3, &[], "UP 0 7")), [0x30]);
}

#[test]
fn the_sh4s_key_registers_may_ghost_when_read_under_64_times_a_second() {
    let mut asm = Asm::add_in();
    for gap in [25, 15] {
        asm.sleep_ms(gap)
            .load(2, 0xa44b_0000)
            .record()
            .load(2, 0xa44b_0008)
            .record();
    }
    assert_eq!(
        with_keys_held(&mut asm, Model::Sh4, &[]),
        [0x0400, 0x0002, 0x0400, 0x0002]
    );
    assert_eq!(
        with_keys_held(&mut asm, Model::Sh4, &[Reading::SlowScansGhost]),
        [0x0606, 0x0606, 0x0400, 0x0002]
    );
}

#[test]
fn each_lcd_controller_shows_a_row_as_one_frame() {
    let t6k11 = [(4, 0xc5), (1, 1), (4, 0), (7, 0x80), (7, 0x01)];
    let giii = [(8, 0x85), (8, 4), (0, 0), (10, 0x80), (10, 0x01)];
    for (model, commands) in [
        (Model::Sh3, t6k11),
        (Model::Sh4, t6k11),
        (Model::Giii, giii),
    ] {
        let mut asm = Asm::add_in();
        for (register, byte) in commands {
            asm.store(1, 0xb400_0000, register)
                .store(1, 0xb401_0000, byte);
        }
        let machine = asm.play(model, &[], "");
        assert_eq!(
            machine.screen().hex_rows()[5],
            "80010000000000000000000000000000"
        );
        assert_eq!(machine.stats().frames, 1);
    }
}
