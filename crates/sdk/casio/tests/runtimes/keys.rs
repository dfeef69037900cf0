//! Every press arrives, once, in order and soon.

use std::time::Duration;

use emulator::Key;

use crate::setup::Setup;

on_both_runtimes!(Setup::all:
    all_50_keys_arrive_under_their_own_names,
    quick_taps_of_one_arrow_all_count,
    a_press_shows_within_50_ms_whenever_it_comes,
    keys_stay_down_together_until_each_is_let_go,
);
on_both_runtimes!(Setup::extremes:
    taps_survive_long_work_that_watches_the_keys,
    no_tap_is_lost_between_busy_frames,
    the_key_that_started_the_add_in_is_not_reported,
);

fn all_50_keys_arrive_under_their_own_names(setup: Setup) {
    let mut device = setup.probe();
    for &key in Key::ALL.iter().filter(|&&key| key != Key::Menu) {
        let releases = device.log().matches('^').count();
        device.hold(key, 30).wait(70);
        assert_eq!(device.last_pressed(), format!("{key:?}"));
        assert_eq!(device.log().matches('^').count(), releases + 1, "{key}");
    }
    assert_eq!(device.hold(Key::Menu, 60).last_pressed(), "Menu");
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

fn keys_stay_down_together_until_each_is_let_go(setup: Setup) {
    let mut device = setup.probe();
    device.press(Key::Exe);
    assert_eq!(device.wait(100).hold(Key::Right, 2000).log(), "XR");
    assert_eq!(device.wait(500).log(), "XR^");
    device.release(Key::Exe);
    assert_eq!(device.wait(100).log(), "XR^^");
}

fn taps_survive_long_work_that_watches_the_keys(setup: Setup) {
    let mut device = setup.probe();
    device.keys("F4").hold(Key::Optn, 60).wait(40);
    for key in [Key::Up, Key::Up, Key::Exe, Key::Left] {
        device.hold(key, 30).wait(37);
    }
    assert_eq!(device.log(), "d^", "the probe should still be working");
    assert_eq!(device.wait(6000).log(), "d^O^U^U^X^L^");
}

fn no_tap_is_lost_between_busy_frames(setup: Setup) {
    let mut device = setup.probe();
    device.keys("F4 ALPHA");
    for tap in 0..300 {
        let gap = Duration::from_micros(30_000 + tap * 7_919 % 25_000);
        device.hold(Key::Up, 30).run_for(gap);
    }
    assert_eq!(device.wait(100).log().len(), 2 * (2 + 300));
}

fn the_key_that_started_the_add_in_is_not_reported(setup: Setup) {
    let mut device = setup.probe();
    device.relaunch();
    assert_eq!(device.hold(Key::Exe, 300).keys("UP").log(), "U^");
}
