//! A frame of real play stays as cheap as it has been made, and gint stays where it was measured.

use std::iter::zip;
use std::sync::LazyLock;

use bench::walks::{self, Cost, Kind, Scene};
use bench::{campaign, gint};

/// The most instructions for a frame of any walk in each scene.
const BUDGETS: [u64; 3] = [7_800, 7_800, 9_500];

static PLAYER: LazyLock<Vec<u8>> = LazyLock::new(|| walks::player().unwrap());

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn a_frame_of_each_walk_is_within_its_budget() {
    for ((scene, name), budget) in zip(Scene::ALL, BUDGETS) {
        for walk in scene.walks().unwrap() {
            let cost = Cost::of_a_frame(&[walk.cost(&PLAYER).unwrap()]);
            println!("{name}, {:?}: {cost}", walk.way);
            assert!(cost <= budget, "{name}: {cost}");
        }
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn no_other_kind_passes_10_500_but_that_with_doors_fog_and_a_storm_at_once() {
    for kind in Kind::ALL {
        let budget = if kind.name.contains("storm") {
            12_800
        } else {
            10_500
        };
        for walk in kind.walks().unwrap() {
            let cost = Cost::of_a_frame(&[walk.cost(&PLAYER).unwrap()]);
            assert!(cost <= budget, "{}: {cost}", kind.name);
        }
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn no_level_of_the_game_passes_10_500_a_tick_without_weather() {
    for level in campaign::measure(&PLAYER).unwrap() {
        let budget = if level.has_weather { 12_800 } else { 10_500 };
        assert!((5_000..=budget).contains(&level.tick), "{level:?}");
    }
}

#[test]
#[ignore = "needs gint"]
fn gint_draws_the_same_frames_at_about_the_recorded_cost() {
    let measured = Scene::ALL.map(|(scene, _)| {
        let walks = scene.walks().unwrap();
        let costs = walks.iter().map(|walk| gint::cost(walk, &PLAYER).unwrap());
        Cost::of_a_frame(&Vec::from_iter(costs))
    });
    // The record is gint at its best: built without link-time optimisation, it takes 14% more.
    let is_near = |(cost, recorded): (u64, u64)| (90..=120).contains(&(100 * cost / recorded));
    assert!(zip(measured, gint::RECORDED).all(is_near), "{measured:?}");
}
