//! What can be measured of the 32 rooms.

use std::collections::HashSet;

use levels::level::Draft;
use rules::{Condition, Tile};
use search::MAX_STEPS_BACK;
use solver::{Appraisal, par_without_doors};

use crate::support::{built, replayed_par, room, rooms};

fn appraise(room: &Draft) -> Appraisal {
    Appraisal::new(&room.build().unwrap().level()).expect("the room can be won")
}

#[test]
fn every_room_is_13_by_7_and_walled_in() {
    // Level 1 has notches, which nobody can reach.
    for (number, room) in rooms() {
        assert_eq!((room.width, room.height()), (13, 7), "lv{number}");
        for ((cell, tile), reached) in room.plan().cells().zip(room.regions()) {
            let is_edge = [0, 12].contains(&cell.x) || [0, 6].contains(&cell.y);
            let is_notch = number == 1 && !reached;
            assert!(!is_edge || tile == Tile::Wall || is_notch, "lv{number}");
        }
    }
}

#[test]
fn no_two_rooms_have_the_same_walls() {
    let walls = |room: Draft| Vec::from_iter(room.plan().cells_of(Tile::Wall));
    let shapes: HashSet<_> = rooms().map(|(_, room)| walls(room)).collect();
    assert_eq!(shapes.len(), 32);
}

#[test]
fn the_first_chapter_brings_in_doors_then_keys_then_changing_cycles_then_fog() {
    let first = |has: &dyn Fn(&Draft) -> bool| rooms().find(|(_, room)| has(room)).unwrap().0;
    let door = |vertical| {
        let is_door =
            move |tile: &Tile| matches!(tile, Tile::Door(d) if d.is_vertical() == vertical);
        first(&|room| room.tiles.iter().any(is_door))
    };
    let key = first(&|room| room.tiles.iter().any(|tile| matches!(tile, Tile::Key(_))));
    let change = first(&|room| room.cycles.iter().any(|l| l.when != Condition::Always));
    let fog = first(&|room| room.settings.fog > 0);
    assert_eq!([door(true), door(false), key, change, fog], [1, 1, 4, 5, 7]);
}

#[test]
fn after_level_1_the_doors_make_the_way_longer() {
    for (number, room) in rooms().skip(1) {
        let without_doors = par_without_doors(&room.plan()).unwrap();
        assert!(appraise(&room).par() > without_doors, "lv{number}");
    }
}

#[test]
fn no_shortest_way_has_more_than_three_steps_back_in_a_row() {
    for (number, room) in rooms() {
        let steps_back = appraise(&room).most_steps_back();
        assert!(steps_back <= MAX_STEPS_BACK.into(), "lv{number}");
    }
}

#[test]
fn random_play_seldom_wins_and_after_the_first_chapter_hardly_ever() {
    for (number, room) in rooms().skip(1) {
        let most = if number <= 8 { 0.35 } else { 0.05 };
        assert!(appraise(&room).chance_by_luck(300) < most, "lv{number}");
    }
}

#[test]
fn there_is_no_dead_end_in_fog_nor_in_the_first_chapter() {
    for (number, room) in rooms().filter(|(number, room)| *number <= 8 || room.settings.fog > 0) {
        assert_eq!(appraise(&room).dead_ends(), 0, "lv{number}");
    }
}

#[test]
fn each_chapter_is_longer_and_owes_less_to_luck_than_the_last() {
    let appraisals: Vec<_> = rooms().map(|(_, room)| appraise(&room)).collect();
    let totals = |chapter: &[Appraisal]| {
        let luck = chapter.iter().map(|room| room.chance_by_luck(300));
        (
            chapter.iter().map(Appraisal::par).sum::<u32>(),
            luck.sum::<f64>(),
        )
    };
    let chapters: Vec<_> = appraisals.chunks(8).map(totals).collect();
    assert!(
        chapters.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1),
        "{chapters:?}"
    );
}

#[test]
fn a_room_has_at_most_four_kinds_of_door_with_cycles_of_at_most_five() {
    for (number, room) in rooms() {
        let letters = room
            .cycles
            .iter()
            .map(|line| line.door.letter().to_ascii_lowercase());
        assert!(letters.collect::<HashSet<_>>().len() <= 4, "lv{number}");
        assert!(
            room.cycles.iter().all(|line| line.cycle.length() <= 5),
            "lv{number}"
        );
    }
}

#[test]
fn the_measures_are_right_on_levels_small_enough_to_work_out() {
    let measure = |text| Appraisal::new(&built(text).level()).unwrap();
    // RLRLRRR
    assert_eq!(measure("~ a@\n\na: ##.").most_steps_back(), 4);
    assert_eq!(measure("~ @").most_steps_back(), 0);
    // One step, then one chance in two, twice.
    assert_eq!(measure("~ @").chance_by_luck(4), 0.75);
    // With key 1 alone, on any of the three cells right of the door.
    assert_eq!(measure("0a~1@\n\na: .\na+1: #").dead_ends(), 3);
    assert_eq!(par_without_doors(&room(1).plan()), Some(10));
    assert_eq!(
        Some(appraise(&room(9)).par()),
        replayed_par(&room(9).build().unwrap().level())
    );
}
