//! Every press arrives, once, in order and soon.

use addin::Runtime;
use emulator::{Key, Reading};

use crate::setup::Setup;

on_both_runtimes!(Setup::all:
    each_key_arrives_under_its_own_name,
    other_keys_are_not_reported,
    quick_taps_of_one_arrow_all_count,
    a_press_shows_within_50_ms_whenever_it_comes,
    a_held_arrow_stays_down_until_it_is_let_go,
);
on_both_runtimes!(Setup::extremes: presses_survive_a_tick_that_overruns);

fn each_key_arrives_under_its_own_name(setup: Setup) {
    let mut device = setup.probe();
    device.keys("UP DOWN LEFT RIGHT EXE EXIT SHIFT DEL F1 F2 F3 F4 F5 F6 ALPHA");
    assert_eq!(device.log(), "U^D^L^R^X^Q^S^<^a^b^c^d^e^f^A^");
    assert_eq!(
        setup.probe().keys("9 0 1 2 3 4 5 6 7 8").presses(),
        "9?01+2+3+4+5+6+7+8+"
    );
}

fn other_keys_are_not_reported(setup: Setup) {
    let mut device = setup.probe();
    for key in [Key::Log, Key::Ln, Key::Vars, Key::Plus, Key::Ac, Key::Up] {
        device.hold(key, 60).wait(100);
    }
    assert_eq!(device.log(), "U^");
}

fn quick_taps_of_one_arrow_all_count(setup: Setup) {
    let mut device = setup.probe();
    for _ in 0..20 {
        device.hold(Key::Left, 30).wait(31);
    }
    assert_eq!(device.wait(100).log(), "L^".repeat(20));
}

fn a_press_shows_within_50_ms_whenever_it_comes(setup: Setup) {
    let mut device = setup.probe();
    // Each round is a millisecond longer than a whole number of ticks.
    for presses in 1..=25 {
        assert_eq!(device.hold(Key::Up, 50).presses(), "U".repeat(presses));
        device.wait(151);
    }
}

fn a_held_arrow_stays_down_until_it_is_let_go(setup: Setup) {
    let mut device = setup.probe();
    let held = device.hold(Key::Right, 2000).log();
    match setup.runtime {
        Runtime::Gint => assert_eq!(held, "R"),
        // At the OS's usual rate each repeat is a tap, which still walks.
        Runtime::Os if setup.readings.has(Reading::RepeatRateIgnored) => {
            assert!(held.starts_with(&"R^".repeat(12)), "{held}");
        }
        Runtime::Os => assert_eq!(held, "R^R"),
    }
    let presses = device.wait(100).presses().len();
    assert_eq!(device.log(), "R^".repeat(presses));
    assert_eq!(device.wait(1000).presses().len(), presses);
}

fn presses_survive_a_tick_that_overruns(setup: Setup) {
    let mut device = setup.probe();
    device.hold(Key::Optn, 60).wait(40);
    for key in [Key::Up, Key::Up, Key::Exe] {
        device.hold(key, 60).wait(40);
    }
    assert_eq!(device.log(), "", "the probe should still be working");

    let kept = !setup.queue_has(Reading::NoTypeAhead);
    assert_eq!(
        device.wait(8000).log(),
        if kept { "O^U^U^X^" } else { "O^" }
    );
}
