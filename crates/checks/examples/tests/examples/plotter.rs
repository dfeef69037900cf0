//! The plotter: its formulas on the host, and the add-in on the emulator.

use gfx::Point;

use crate::device::Device;

#[path = "../../../../examples/plotter/src/formula.rs"]
mod formula;
use formula::Formula;

const READING: Point = Point::new(0, 56);

on_every_calculator!(Build::package("plotter") =>
    the_plotter_draws_what_is_typed_and_reads_its_value,
    the_longest_formula_at_the_widest_zoom_is_no_fault,
);

fn the_plotter_draws_what_is_typed_and_reads_its_value(mut device: Device) {
    device.keys("1000ms").assert_shows("plotter");
    device.keys("AC LN XOT RIGHTPAREN PLUS DOT 5 RIGHT RIGHT 1000ms");
    device.assert_says("y=ln(x)+.5_", Point::ORIGIN);
    device.assert_says("x=2 y=1.1931", READING);
    // 15 pixels to the right of the origin, ln(1.875) + 0.5 is 9 pixels up.
    assert!(device.0.screen().pixel(63, 23));
    device
        .keys("F1 LEFT 1000ms")
        .assert_says("x=1.5 y=0.9055", READING);
}

fn the_longest_formula_at_the_widest_zoom_is_no_fault(mut device: Device) {
    let keys = [
        "AC ",
        &"TAN XOT POWER ".repeat(25),
        "DEL ",
        &"F2 ".repeat(12),
    ];
    device.keys(&keys.concat()).keys("RIGHT UP 5000ms");
    device
        .keys("AC 1 DIVIDE 8 1000ms")
        .assert_says("x=1024 y=0.1250", READING);
}

fn value(words: &str) -> Option<f32> {
    Some(Formula::parse(&Vec::from_iter(words.split_whitespace()))?.at(3.0))
}

#[test]
fn a_formula_means_what_it_does_on_paper() {
    for (words, expected) in [
        ("1 + 2 × x", 7.0),
        ("1 2 . 5 - x - 1", 8.5),
        ("1 2 ÷ x ÷ 2", 2.0),
        ("2 x ²", 18.0),
        ("- x ^ 2", -9.0),
        ("2 ^ x ^ 2", 512.0),
        ("2 ^ - 1 + x", 3.5),
        ("( x + 1 ) ( x - 1 ) ²", 16.0),
        ("2 cos( π ) x", -6.0),
        ("log( 9 7 + ( x", 2.0),
    ] {
        assert_eq!(value(words), Some(expected), "{words}");
    }
}

#[test]
fn half_a_formula_is_none() {
    for words in ["", "x +", "× x", "x )", "( )", "²", "1 . 2 . 3", "sin("] {
        assert_eq!(value(words), None, "{words}");
    }
}
