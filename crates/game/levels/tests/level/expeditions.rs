//! The eight expeditions can be won, and each system is needed by one of them.

use std::fs;

use levels::level::{Draft, Parsed, parse};
use levels::proof::prove;
use rules::{Action, Condition, Direction, Status, Tile, Weather};
use solver::{Limit, Verdict};

fn expedition(number: u8) -> Parsed {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets-fx/map");
    parse(&fs::read_to_string(format!("{folder}/ex{number}.txt")).unwrap()).unwrap()
}

/// An expedition with one tile in place of another, everywhere.
fn replaced(number: u8, old: Tile, new: Tile) -> Draft {
    let mut draft = expedition(number).draft;
    assert!(draft.tiles.contains(&old));
    draft
        .tiles
        .iter_mut()
        .filter(|tile| **tile == old)
        .for_each(|tile| *tile = new);
    draft
}

/// The fewest moves that win, by a search that has to come to an end.
fn shortest(draft: &Draft) -> Option<u32> {
    match solver::solve(&draft.build().unwrap().level(), Limit::FULL, &mut |_| {}) {
        Verdict::Solved(solution) => Some(solution.moves),
        Verdict::Unsolvable => None,
        Verdict::TooLarge => panic!("the search did not end"),
    }
}

fn par(number: u8) -> u32 {
    prove(&expedition(number), &mut |_| {}).unwrap().par
}

/// Whether the recorded solution still wins if it never switches such a device off.
fn wins_without_switching_off(number: u8, device: Tile) -> bool {
    let Parsed { draft, built, .. } = expedition(number);
    let (level, mut state) = (built.level(), built.level().start());
    for action in draft.solution {
        let beside = Direction::ALL.map(|way| level.at(state.explorer().step(way)));
        let is_on = beside
            .iter()
            .any(|&byte| byte.tile() == device && state.is_switched_on(byte));
        if action != Action::Toggle || !is_on {
            state.play(&level, action);
        }
    }
    state.status() == Status::Won
}

#[test]
fn each_expedition_is_won_in_a_few_hundred_moves_with_nothing_to_warn_of() {
    for number in 1..=8 {
        let parsed = expedition(number);
        let proof = prove(&parsed, &mut |_| {}).unwrap();
        assert!((50..=300).contains(&proof.par), "ex{number}: {}", proof.par);
        assert_eq!(
            (parsed.warnings, proof.warning),
            (vec![], None),
            "ex{number}"
        );
    }
}

#[test]
fn the_expeditions_run_from_24x16_to_128x128_through_every_weather() {
    let drafts = [1, 2, 3, 4, 5, 6, 7, 8].map(|number| expedition(number).draft);
    let sizes = drafts.each_ref().map(|draft| (draft.width, draft.height()));
    assert_eq!(
        [sizes[0], sizes[6], sizes[7]],
        [(24, 16), (64, 64), (128, 128)]
    );
    assert!(
        sizes
            .iter()
            .all(|&(width, height)| width >= 24 && height >= 16)
    );
    for weather in Weather::ALL {
        assert!(drafts.iter().any(|draft| draft.settings.weather == weather));
    }
}

#[test]
fn neither_twin_of_expedition_1_gets_out_alone_even_with_every_lock_open() {
    let mut unlocked = expedition(1).draft;
    unlocked
        .cycles
        .retain(|line| line.when == Condition::Always);
    for line in unlocked
        .cycles
        .iter_mut()
        .filter(|line| !line.cycle.ever_opens())
    {
        line.cycle = rules::Cycle::OPEN;
    }
    assert!(shortest(&unlocked).is_some());
    for start in unlocked.plan().cells_of(Tile::Start) {
        let mut alone = unlocked.clone();
        alone.set(start, Tile::Floor);
        assert_eq!(shortest(&alone), None);
    }
}

#[test]
fn expedition_2_is_cut_off_without_its_ramps_and_shorter_on_flat_ground() {
    assert!(
        replaced(2, Tile::Ramp, Tile::Floor)
            .build()
            .unwrap()
            .level()
            .is_cut_off()
    );
    assert!(shortest(&replaced(2, Tile::High, Tile::Floor)).unwrap() < par(2));
}

#[test]
fn expedition_3_starves_without_its_packs_and_is_shorter_without_hunger() {
    let mut draft = replaced(3, Tile::Rations, Tile::Floor);
    assert_eq!(shortest(&draft), None);
    draft.settings.rations = 0;
    assert!(shortest(&draft).unwrap() < par(3));
}

#[test]
fn expedition_4_needs_its_oil_its_powered_doors_and_a_generator_switched_off() {
    let (mut dry, mut unwired) = (expedition(4).draft, expedition(4).draft);
    dry.settings.oil = 0;
    unwired.cycles.retain(|line| line.when != Condition::Power);
    assert_eq!([shortest(&dry), shortest(&unwired)], [None, None]);
    assert!(!wins_without_switching_off(4, Tile::Generator));
    assert!(wins_without_switching_off(4, Tile::Lamp));
}

#[test]
fn expedition_5_needs_its_lamps_switched_off_and_is_shorter_without_them() {
    assert!(!wins_without_switching_off(5, Tile::Lamp));
    assert!(shortest(&replaced(5, Tile::Lamp, Tile::Wall)).unwrap() < par(5));
}

#[test]
fn expedition_6_has_no_oil_without_its_carriers() {
    assert_eq!(shortest(&replaced(6, Tile::Carrier, Tile::Floor)), None);
}
