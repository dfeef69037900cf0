//! Rooms designed around some mechanics.

use levels::level::Draft;
use rules::{Condition, Tile};
use search::{MAX_STEPS_BACK, Proof};
use solver::{Appraisal, Mechanic, Mechanics};

use crate::measures::idle_cells;
use crate::support::proof;

/// The mechanics that can be seen in a room.
pub fn mechanics_of(room: &Draft) -> Mechanics {
    let has = |tile| room.tiles.contains(&tile);
    let shows = |mechanic: &Mechanic| match mechanic {
        Mechanic::Doors => room
            .cycles
            .iter()
            .any(|line| line.when == Condition::Always && line.cycle.length() > 1),
        Mechanic::Keys => room.tiles.iter().any(|tile| matches!(tile, Tile::Key(_))),
        Mechanic::Mud => has(Tile::Mud),
        Mechanic::Ice => has(Tile::Ice),
        Mechanic::Cracks => has(Tile::Crack),
        Mechanic::Crates => has(Tile::Crate),
        Mechanic::Plates => has(Tile::Plate),
        Mechanic::Twins => room.plan().cells_of(Tile::Start).count() == 2,
    };
    Mechanic::ALL.into_iter().filter(shows).collect()
}

fn named(names: &str) -> Mechanics {
    names
        .split(',')
        .map(|name| Mechanic::from_name(name).unwrap())
        .collect()
}

fn check(names: &str, is_easy: bool, expected: &str) {
    let room = Draft::from(solver::design(named(names), is_easy, 1).unwrap());
    let text = room.to_text();
    let built = room.build().unwrap();
    let appraisal = Appraisal::new(&built.level()).unwrap();
    let par = appraisal.par();
    assert_eq!(mechanics_of(&room), named(expected), "{text}");
    assert_eq!(idle_cells(&room, par), [], "{text}");
    assert_eq!(proof(&built.level()), Proof::Par(par), "{text}");
    assert!(
        if is_easy { 8..=20 } else { 14..=36 }.contains(&par),
        "{text}"
    );
    assert!(
        names.contains("twins") || appraisal.most_steps_back() <= MAX_STEPS_BACK.into(),
        "{text}"
    );
    assert!(is_easy || appraisal.wandering().is_defeated(), "{text}");
}

#[test]
fn a_room_has_the_mechanics_named_and_those_that_they_bring_and_nothing_to_spare() {
    check("ice,cracks", false, "ice,cracks,keys");
    check("plates", false, "plates,crates");
    check("twins,plates", false, "twins,plates");
    check("mud", false, "mud,doors");
    check("doors", false, "doors");
}

#[test]
fn an_easy_room_is_short() {
    check("crates", true, "crates");
    check("keys", true, "keys,doors");
}
