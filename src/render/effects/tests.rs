//! How the weather moves, and that nothing flashes too often.

extern crate std;

use std::vec::Vec;

use gfx::{Canvas, Frame, Ink, Point, Rect};

use super::weather::DROPS;
use super::*;

const TICKS_A_SECOND: usize = 1000 / casio::TICK_MS as usize;
const FULL: u32 = crate::simulation::World::FULL_STRENGTH;

fn raindrops(tick: u32) -> Vec<Speck> {
    rain(tick, FULL).collect()
}

fn flakes(tick: u32) -> Vec<Speck> {
    snow(tick, FULL).collect()
}

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::new();
    draw(&mut frame.canvas());
    frame
}

fn dark_pixels(frame: &Frame) -> u32 {
    frame
        .pixels()
        .as_flattened()
        .iter()
        .map(|word| word.count_ones())
        .sum()
}

/// The most times that `lit` turns true within any one second.
fn most_flashes_a_second(lit: impl Iterator<Item = bool>) -> usize {
    let lit: Vec<bool> = [false].into_iter().chain(lit).collect();
    let flashes = |second: &[bool]| {
        second
            .windows(2)
            .filter(|pair| pair == &[false, true])
            .count()
    };
    lit.windows(TICKS_A_SECOND + 1).map(flashes).max().unwrap()
}

#[test]
fn about_a_tenth_of_the_drops_start_anew_and_the_others_fall_by_their_length() {
    let fresh = (f64::from(DROPS) / 10.0).round() as usize;
    for tick in (0..400).step_by(WEATHER_PERIOD as usize) {
        let after = raindrops(tick + WEATHER_PERIOD);
        for (before, after) in raindrops(tick).iter().zip(&after[fresh..]) {
            assert_eq!(after.height, before.height);
            assert_eq!(
                after.top,
                Point::new(before.top.x, (before.top.y + before.height) % 64)
            );
        }
        assert!(
            raindrops(tick)
                .iter()
                .all(|before| before.top != after[0].top)
        );
    }
}

#[test]
fn drops_come_in_three_lengths() {
    let mut lengths: Vec<_> = raindrops(100).iter().map(|drop| drop.height).collect();
    lengths.sort_unstable();
    lengths.dedup();
    assert_eq!(lengths, [2, 3, 4]);
}

#[test]
fn the_weather_moves_once_a_period_and_covers_a_hundredth_of_the_screen_at_most() {
    for weather in [raindrops, flakes] {
        for tick in (1..600).chain(u32::MAX - 8..=u32::MAX) {
            let [before, now] = [tick - 1, tick].map(weather);
            assert_eq!(before != now, tick % WEATHER_PERIOD == 0, "tick {tick}");
            let pixels: i32 = now.iter().map(|speck| speck.height).sum();
            assert!((15..=82).contains(&pixels), "tick {tick}");
        }
    }
}

#[test]
fn lightning_flashes_once_a_second_at_most() {
    let hour = 3600 * TICKS_A_SECOND as u32;
    assert_eq!(most_flashes_a_second((0..hour).map(lightning)), 1);
}

#[test]
fn a_fade_lightens_in_equal_steps_to_white() {
    for step in 0..=FADE_STEPS {
        let frame = drawn(|canvas| {
            canvas.fill(Rect::SCREEN, Ink::Dark);
            fade(canvas, step);
        });
        assert_eq!(
            dark_pixels(&frame),
            128 * 64 * (FADE_STEPS - step) / FADE_STEPS
        );
    }
}
