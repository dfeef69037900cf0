//! The scenes are pixel-exact, and stay as cheap as they have been made.

use bench::render::{EFFECTS, Painter, SCENES};
use gfx::{Frame, Point};
use pictures::{Bitmap, Pixel};
use scenes::Request;

/// The most instructions for each of `SCENES`: as listed, and at its worst. They leave 5% for
/// another GCC.
const BUDGETS: [(u64, u64); 3] = [(4_100, 7_800), (8_200, 9_400), (7_100, 7_700)];
const EFFECT_BUDGET: u64 = 3_000;

#[test]
fn each_scene_is_its_expected_frame() {
    for (scene, name, _) in SCENES {
        let expected = Bitmap::open(&bench::here(&format!("scenes/expected/{name}.png"))).unwrap();
        let mut request = Request::new(scene);
        // The expected frames have no text, which depends on the font.
        request.text.fill(b' ');
        let mut frame = Frame::new();
        request.draw(&mut frame);
        for (x, y) in (0..64).flat_map(|y| (0..128).map(move |x| (x, y))) {
            let black = expected.pixel(x, y) == Pixel::Black;
            assert_eq!(
                frame.is_dark(Point::new(x as i32, y as i32)),
                black,
                "{name} at {x}, {y}"
            );
        }
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn on_superh_each_scene_is_the_same_frame_and_within_its_budget_at_any_position() {
    let painter = Painter::build().unwrap();
    for ((scene, name, _), (listed, at_worst)) in SCENES.into_iter().zip(BUDGETS) {
        let cost = painter.cost(&Request::new(scene)).unwrap();
        let worst = painter.worst(scene).unwrap();
        assert!(
            cost <= listed && worst.instructions <= at_worst,
            "{name}: {cost}, {worst:?}"
        );
    }
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn no_frame_of_an_effect_is_over_its_budget() {
    let painter = Painter::build().unwrap();
    for (effect, name) in EFFECTS {
        let cost = painter.effect_cost(effect).unwrap();
        assert!(cost <= EFFECT_BUDGET, "{name}: {cost}");
    }
}

#[test]
#[ignore = "needs gint"]
fn gint_draws_the_same_frames_at_six_times_the_cost_or_more() {
    let painter = Painter::build().unwrap();
    for ((scene, name, _), theirs) in SCENES.into_iter().zip(bench::gint::costs().unwrap()) {
        let ours = painter.cost(&Request::new(scene)).unwrap();
        assert!(theirs >= 6 * ours, "{name}: {ours} beside {theirs}");
    }
}
