//! A released level keeps its id and its rules, or players would lose their scores and games.

use crate::support::map;

#[test]
fn every_released_level_is_still_built_in_with_the_same_fingerprint() {
    for line in include_str!("released.txt").lines() {
        let (id, fingerprint) = line.split_once(' ').unwrap();
        let now = map(id).build().unwrap().level().fingerprint();
        assert_eq!(format!("{now:08x}"), fingerprint, "{id}");
    }
}
