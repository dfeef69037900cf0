//! Finding a fault: panics, backtraces and the log.

use cargo_casio::Build;
use emulator::{Cause, Machine, State};

use crate::setup::Setup;

on_both_runtimes!(Setup::extremes:
    a_panic_is_a_fault_with_its_whole_path_and_leaves_its_screen,
);
on_both_runtimes!(Setup::plain:
    a_debug_build_gives_a_panics_message_and_its_callers,
    the_log_prints_in_a_debug_build_and_is_not_in_a_release,
);

const PROBE: &str = include_str!("../../examples/probe.rs");

/// Makes the probe panic, and returns the fault's text.
fn panic(machine: &mut Machine) -> String {
    machine.play(&"F4 VARS".parse().unwrap());
    assert_eq!(machine.state(), State::Fault);
    let cause = &machine.fault().unwrap().cause;
    assert!(matches!(cause, Cause::Panic(_)));
    cause.to_string()
}

fn where_it_panics() -> String {
    let line = 1 + PROBE
        .lines()
        .position(|line| line.contains("panic!"))
        .unwrap();
    format!("panicked at crates/sdk/casio/examples/probe.rs:{line}")
}

fn a_panic_is_a_fault_with_its_whole_path_and_leaves_its_screen(setup: Setup) {
    let mut device = setup.probe();
    assert!(panic(&mut device).starts_with(&where_it_panics()));
    assert!(device.ink() > 500, "{}", device.screen());
}

fn a_debug_build_gives_a_panics_message_and_its_callers(setup: Setup) {
    let build = Build::example("casio", "probe").runtime(setup.runtime);
    let built = build.debug().run().unwrap();
    let mut device = setup.start(&std::fs::read(built.g1a).unwrap());
    let expected = format!("{}: 3 keys are too many", where_it_panics());
    assert_eq!(panic(&mut device), expected);

    let symbols = cargo_casio::symbols(&built.elf).unwrap();
    let name = |address: u32| {
        let mut symbols = symbols.iter();
        let around = symbols.find(|symbol| symbol.addresses.contains(&address));
        around.map_or("?", |symbol| &symbol.name)
    };
    let names: Vec<_> = device.backtrace().into_iter().map(name).collect();
    let depth = |part| names.iter().position(|name| name.contains(part));
    let depths = ["panic_fmt", "probe::give_up", "probe::run"].map(|part| depth(part).expect(part));
    assert_eq!(depths, [0, 1, 2].map(|n| depths[0] + n), "{names:#?}");
}

fn the_log_prints_in_a_debug_build_and_is_not_in_a_release(setup: Setup) {
    let build = Build::example("casio", "probe").runtime(setup.runtime);
    let debug = std::fs::read(build.debug().run().unwrap().g1a).unwrap();
    assert_eq!(
        setup.start(&debug).keys("UP F2").take_log(),
        [
            "[INFO probe] pressed Up",
            "[INFO probe] pressed Function(2)"
        ]
    );

    assert_eq!(setup.probe().keys("UP F2").take_log(), [""; 0]);
    let has = |file: &[u8], text: &[u8]| file.windows(text.len()).any(|bytes| bytes == text);
    for text in [&b"pressed"[..], b"INFO"] {
        assert!(has(&debug, text) && !has(setup.probe_file(), text));
    }
}
