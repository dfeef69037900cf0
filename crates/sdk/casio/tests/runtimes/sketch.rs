//! The sketch pad does what its first lines say.

use emulator::{Key, Screen};

use crate::setup::Setup;

on_both_runtimes!(Setup::all:
    a_drawing_is_still_there_after_another_application,
);
on_both_runtimes!(Setup::extremes: a_held_arrow_draws_a_line_and_del_wipes_it);

fn ink(screen: &Screen) -> u32 {
    screen.bytes().iter().map(|byte| byte.count_ones()).sum()
}

fn a_drawing_is_still_there_after_another_application(setup: Setup) {
    let mut device = setup.sketch();
    let drawing = device.keys("RIGHT RIGHT DOWN").screen().clone();
    assert!(drawing.pixel(66, 33));
    assert_eq!(ink(&drawing), 4);

    device.keys("MENU").start_other_application();
    device.relaunch();
    assert_eq!(*device.keys("").screen(), drawing);
}

fn a_held_arrow_draws_a_line_and_del_wipes_it(setup: Setup) {
    let mut device = setup.sketch();
    assert!(ink(device.hold(Key::Left, 1500).wait(200).screen()) > 8);
    assert_eq!(ink(device.keys("DEL").screen()), 0);
}
