//! The solver on mud, ice, cracks, crates and plates.

use std::collections::BTreeMap;

use solver::{Appraisal, Wandering, wander};

use crate::support::{built, case_text, replayed_par};

#[test]
fn each_case_has_its_known_par() {
    let expected = include_str!("../cases/mechanics/expected.json");
    let expected: BTreeMap<String, Option<u32>> = serde_json::from_str(expected).unwrap();
    assert_eq!(expected.len(), 16);
    for (name, par) in expected {
        let built = built(&case_text(&format!("mechanics/{name}")));
        assert_eq!(replayed_par(&built.level()), par, "{name}");
    }
}

#[test]
fn the_wanderer_judges_no_level_that_needs_a_switch_or_a_long_walk() {
    let built = crate::support::built("~ @");
    let step = rules::Action::Step(rules::Direction::Right);
    let judges = |par, solution: &[_]| Wandering::if_fair(&built.level(), par, solution).is_some();
    assert!(judges(2, &[step, step]));
    assert!(!judges(2, &[rules::Action::Toggle, step, step]) && !judges(126, &[step; 126]));
}

#[test]
fn the_wanderer_wins_a_corridor_and_is_defeated_by_a_room_of_each_mechanic() {
    assert_eq!(wander(&built("~ 0 @").level(), 4).wins, 200);
    for name in ["mud", "cracks", "crate", "twins"] {
        let built = built(&case_text(&format!("mechanics/room-{name}")));
        let appraisal = Appraisal::new(&built.level()).unwrap();
        assert_eq!(Some(appraisal.par()), replayed_par(&built.level()));
        let wandering = wander(&built.level(), appraisal.par());
        assert!(wandering.is_defeated(), "{name}: {wandering:?}");
        assert_eq!(appraisal.wandering(), wandering);
    }
}
