//! Levels and states as bytes, whole and damaged.

#![expect(
    clippy::disallowed_methods,
    reason = "unchecked bytes are what is tested"
)]

use levels::level::parse;
use proptest::prelude::*;
use rules::{BadLevel, Cell, Fault, Level, Par, Sight, State, Supply, Tile};

use crate::support::{actions, any_actions, any_level, level};

const ROOM: &str = include_str!("../../../../../assets-fx/map/lv1.txt");
const EXPEDITION: &str = "$ =a &\n~%~*@@\n\na: #\na+power: #.\nrations: 300\npower: 7";

#[test]
fn fingerprints_stay_the_same_from_release_to_release() {
    assert_eq!(
        [ROOM, EXPEDITION].map(|text| level(text).fingerprint()),
        [1_012_814_686, 1_997_500_679]
    );
}

#[test]
fn the_fingerprint_follows_the_rules_of_a_level_and_not_its_looks() {
    let print = |text: &str| level(text).fingerprint();
    let plain = print("~a@\n\na: #.");
    assert_eq!(
        plain,
        print("name: x\n~a@\nfog: 2\nweather: snow\nb: #\na: #.")
    );
    for other in [
        "~a@\n\na: .#",
        "@a~\n\na: #.",
        "~\na\n@\n\na: #.",
        "~a@\n\na: #.\nrations: 9",
    ] {
        assert_ne!(plain, print(other), "{other}");
    }
}

#[test]
fn a_level_gives_back_its_par_and_its_solution() {
    for (text, path) in [(ROOM, "URRRRUURRRRDDD"), (EXPEDITION, "RSTUL"), (ROOM, "")] {
        let (plain, path) = (parse(text).unwrap().built, Vec::from_iter(actions(path)));
        let par = Par {
            moves: 14,
            proved: path.len() > 5,
        };
        let built = plain.with_solution(par, &path);
        let level = Level::check(built.level().as_bytes()).unwrap();
        assert_eq!((plain.level().par(), level.par()), (None, Some(par)));
        assert_eq!(Vec::from_iter(level.solution()), path);
        assert_eq!(level.solution().nth(3), path.get(3).copied());
    }
}

#[test]
fn the_rows_of_a_large_expedition_share_bytes_and_read_the_same() {
    let plain = parse(include_str!("../../../../../assets-fx/map/attic/ex8.txt"))
        .unwrap()
        .built;
    let shared = plain.with_solution(
        Par {
            moves: 1,
            proved: true,
        },
        &[],
    );
    let (plain, shared) = (
        plain.level(),
        Level::check(shared.level().as_bytes()).unwrap(),
    );
    assert!(shared.as_bytes().len() < plain.as_bytes().len() / 2);
    assert!((0..=128).all(|y| shared.row(y) == plain.row(y)));
    assert_eq!(
        (shared.start(), shared.fingerprint()),
        (plain.start(), plain.fingerprint())
    );
}

#[test]
fn a_level_that_is_cut_short_or_newer_is_refused() {
    let mut bytes = level(EXPEDITION).as_bytes().to_vec();
    for size in 0..bytes.len() {
        assert_eq!(Level::reopen(&bytes[..size]), Err(BadLevel::Damaged));
    }
    bytes[0] += 1;
    assert_eq!(Level::reopen(&bytes), Err(BadLevel::Newer));
}

#[test]
fn the_check_finds_a_door_without_a_cycle() {
    let mut bytes = level(ROOM).as_bytes().to_vec();
    let door = bytes
        .iter()
        .rposition(|&byte| byte == Tile::from_symbol('b').unwrap().code());
    bytes[door.unwrap()] += 1;
    assert!(Level::reopen(&bytes).is_ok());
    assert_eq!(Level::check(&bytes), Err(BadLevel::Damaged));
}

#[test]
fn a_buffer_that_is_too_small_is_a_fault() {
    for text in [ROOM, EXPEDITION] {
        let (draft, size) = (parse(text).unwrap().draft, level(text).as_bytes().len());
        for size in 0..size {
            assert_eq!(draft.plan().build(&mut vec![0; size]), Err(Fault::NoRoom));
        }
        assert_eq!(draft.plan().build(&mut vec![0xFF; size]), Ok(level(text)));
    }
}

proptest! {
    #[test]
    fn every_level_and_state_reads_back(draft in any_level(), actions in any_actions(200)) {
        let bytes = draft.build().unwrap().into_bytes();
        let level = Level::check(&bytes).unwrap();
        let mut state = level.start();
        for action in actions {
            state.play(&level, action);
            prop_assert_eq!(State::from_bytes(&level, &state.to_bytes()), Some(state));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn no_bytes_make_the_rules_panic(
        draft in any_level(),
        wall_rows in prop_oneof![Just(0), Just(12)],
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..12),
        actions in any_actions(60),
    ) {
        // Equal rows make some of the levels share bytes.
        let mut draft = draft;
        draft.tiles.extend(vec![Tile::Wall; draft.width * wall_rows]);
        let par = Par { moves: 1, proved: false };
        let mut bytes = draft.build().unwrap().with_solution(par, &actions).into_bytes();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        let Ok(level) = Level::reopen(&bytes) else {
            prop_assert!(Level::check(&bytes).is_err());
            return Ok(());
        };
        let (checked, mut state) = (Level::check(&bytes).is_ok(), level.start());
        let _ = (level.is_cut_off(), level.solution().count(), levels::level::Draft::from(level));
        for action in actions {
            state.play(&level, action);
            state = state.canonical(&level);
            let lamps: Vec<Cell> = state.lit_lamps(&level).collect();
            lamps.iter().for_each(|&lamp| _ = Sight::of_lamp(&level, lamp));
            let _ = Sight::of_explorer(&level, state.explorer());
            let _ = (level.outlooks(level.doors(), state.moment()).count(), state.gauge(&level, Supply::Power));
            prop_assert!(!checked || State::from_bytes(&level, &state.to_bytes()).is_some());
        }
    }
}
