//! Hints, as the calculator finds them.

use std::collections::HashMap;
use std::task::Poll;

use fastrand::Rng;
use levels::level::{Built, parse};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use rules::{Action, History, Level, Outcome, State, Status};
use search::{Code, Hint, HintSearch, Retreat};

use crate::support::{
    actions, built, case_text, chapters, map_text, random_text, replayed_par, rooms,
};

/// Nearly four million instructions.
const MAX_SLICES: usize = 240;

/// The hint, and how many slices it took.
fn hint(level: &Level, history: &History) -> (Hint, usize) {
    let mut search = HintSearch::BLANK;
    search.begin();
    let slice = |slices| match search.work(level, history) {
        Poll::Ready(hint) => Some((hint, slices)),
        Poll::Pending => None,
    };
    (1..10_000).find_map(slice).expect("the search ends")
}

fn undo(level: &Level, history: &mut History, count: usize) {
    history.undo(count);
    while history.work(level).is_pending() {}
}

const fn dead_end(undos: u16) -> Hint {
    Hint::DeadEnd(Some(Retreat::Undo(undos)))
}

fn after(level: &Level, path: &str) -> History {
    let mut history = History::BLANK;
    history.reset(level);
    play(level, &mut history, path);
    history
}

fn play(level: &Level, history: &mut History, path: &str) {
    for action in actions(path) {
        assert_ne!(history.play(level, action), Outcome::Blocked);
    }
}

fn proved(text: &str) -> Vec<u8> {
    let proof = levels::proof::prove(&parse(text).unwrap(), &mut |_| {});
    proof.unwrap().bytes
}

/// The moves left from each state that can still win.
fn moves_left(level: &Level) -> HashMap<Option<State>, u32> {
    let steps = |&state: &State| {
        Action::ALL.into_iter().filter_map(move |action| {
            let mut next = state;
            (next.play(level, action) != Outcome::Blocked).then(|| next.canonical(level))
        })
    };
    // `None` stands for having won.
    let mut sources: HashMap<Option<State>, Vec<_>> = HashMap::new();
    for state in bfs_reach(level.start(), steps) {
        for next in steps(&state) {
            let next = (next.status() != Status::Won).then_some(next);
            sources.entry(next).or_default().push((Some(state), 1));
        }
    }
    let back = |state: &Option<State>| sources.get(state).cloned().unwrap_or_default();
    let found = dijkstra_all(&None, back).into_iter();
    found.map(|(state, (_, moves))| (state, moves)).collect()
}

/// Wanders through a level, checking hints against the whole graph. Gives how many said to undo.
fn wander(level: &Level, rng: &mut Rng, games: usize) -> usize {
    let table = moves_left(level);
    let left = |state: &State| match state.status() {
        Status::Won => Some(0),
        _ => table.get(&Some(state.canonical(level))).copied(),
    };
    let mut undos = 0;
    for _ in 0..games {
        let mut history = after(level, "");
        for _ in 0..12 {
            let (hint, slices) = hint(level, &history);
            assert!(slices <= MAX_SLICES, "{slices} slices");
            let before = |undos| {
                let mut earlier = history.clone();
                undo(level, &mut earlier, undos);
                left(earlier.state())
            };
            match hint {
                Hint::Play(action) => {
                    let mut next = *history.state();
                    next.play(level, action);
                    assert_eq!(left(&next).unwrap() + 1, before(0).unwrap());
                }
                Hint::DeadEnd(Some(Retreat::Undo(count))) => {
                    assert!(before(count.into()).is_some());
                    assert_eq!(before(usize::from(count) - 1), None);
                    undos += 1;
                }
                Hint::Won => assert_eq!(history.state().status(), Status::Won),
                other => panic!("{other:?}"),
            }
            // Some way toward the exit, or few games would get past the first doors.
            for _ in 0..rng.usize(..8) {
                let next = |&action: &Action| {
                    let mut next = *history.state();
                    next.play(level, action);
                    left(&next).unwrap_or(u32::MAX)
                };
                history.play(level, Action::ALL.into_iter().min_by_key(next).unwrap());
            }
            for _ in 0..rng.usize(..70) {
                history.play(level, Action::ALL[rng.usize(..4)]);
            }
        }
    }
    undos
}

/// Does as the hints say until the level is won, and gives the moves made.
fn obey(level: &Level, mut history: History) -> u32 {
    for _ in 0..2_000 {
        match hint(level, &history).0 {
            Hint::Play(action) => assert_ne!(history.play(level, action), Outcome::Blocked),
            Hint::DeadEnd(retreat) | Hint::NotFound(retreat) => match retreat.unwrap() {
                Retreat::Undo(count) => undo(level, &mut history, count.into()),
                Retreat::Restart => assert!(history.restart(level)),
            },
            Hint::Won => return history.state().moves(),
        }
    }
    panic!("the hints go round in circles");
}

#[test]
fn in_every_room_a_hint_is_a_shortest_move_or_the_fewest_undos() {
    let mut rng = Rng::with_seed(1);
    let undos = rooms().map(|(_, room)| wander(&room.build().unwrap().level(), &mut rng, 12));
    assert!(undos.sum::<usize>() > 200);
}

#[test]
fn in_endless_rooms_too() {
    let mut rng = Rng::with_seed(2);
    let undos = (0..45).map(|code| {
        let bytes = solver::generate(Code::new(code).unwrap());
        wander(&Level::open(&bytes).unwrap(), &mut rng, 3)
    });
    assert!(undos.sum::<usize>() > 20);
}

#[test]
fn in_rooms_with_no_outer_wall_and_keys_of_any_number_too() {
    let mut rng = Rng::with_seed(4);
    let mut undos = 0;
    for _ in 0..150 {
        let built = built(&random_text(&mut rng, 6, 5, "____#abC", "~@27"));
        if replayed_par(&built.level()).is_some() {
            undos += wander(&built.level(), &mut rng, 2);
        }
    }
    assert!(undos > 20);
}

#[test]
fn hints_win_where_one_turn_has_more_states_than_the_queue_holds() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..60 {
        let text = random_text(&mut rng, 13, 7, "_", "~@012345");
        let bytes = proved(&text);
        let level = Level::open(&bytes).unwrap();
        let mut history = after(&level, "");
        for _ in 0..rng.usize(..60) {
            history.play(&level, Action::ALL[rng.usize(..4)]);
        }
        assert!(obey(&level, history) >= level.par().unwrap().moves);
    }
}

#[test]
fn hints_alone_win_every_room_in_par() {
    for (number, room) in rooms() {
        let built = room.build().unwrap();
        let (level, par) = (built.level(), replayed_par(&built.level()));
        assert_eq!(Some(obey(&level, after(&level, ""))), par, "lv{number}");
    }
}

/// Taking key 6 first shuts the way to key 3.
fn trap() -> Built {
    built("3a~6_@\n\na: .\na+6: #")
}

#[test]
fn a_long_stay_in_a_dead_end_is_undone_to_the_wrong_turn() {
    let trap = trap();
    let history = after(&trap.level(), &format!("LRR{}", "RL".repeat(500)));
    let (hint, slices) = hint(&trap.level(), &history);
    assert_eq!(hint, dead_end(1001));
    assert!(slices <= MAX_SLICES);
}

#[test]
fn a_wrong_turn_older_than_the_history_needs_a_restart() {
    let trap = trap();
    let history = after(&trap.level(), &format!("R{}", "RL".repeat(1_200)));
    assert_eq!(
        hint(&trap.level(), &history).0,
        Hint::DeadEnd(Some(Retreat::Restart))
    );
}

#[test]
fn a_dead_end_before_a_restart_is_not_counted() {
    let (trap, pacing) = (trap(), "RL".repeat(20));
    let mut history = after(&trap.level(), &format!("R{pacing}"));
    history.restart(&trap.level());
    play(&trap.level(), &mut history, "RRLRL");
    assert_eq!(hint(&trap.level(), &history).0, dead_end(5));
}

/// Too many states to search: its door has a cycle of 127, and is open from turn 0 to 29.
fn large_level() -> Vec<u8> {
    let hall = "____________\n".repeat(8);
    let cycle = ".".repeat(30) + &"#".repeat(97);
    proved(&format!("~\n{hall}###########a\n###########@\na: {cycle}"))
}

#[test]
fn in_a_large_level_hints_follow_the_stored_solution() {
    let bytes = large_level();
    let level = Level::open(&bytes).unwrap();
    assert_eq!(obey(&level, after(&level, "")), 21);
}

#[test]
fn lost_turns_are_forgiven_while_the_stored_solution_still_wins() {
    let bytes = large_level();
    let level = Level::open(&bytes).unwrap();
    let in_time = after(&level, &"RL".repeat(5));
    assert_eq!(obey(&level, in_time), 31);
    let too_late = after(&level, &"RL".repeat(6));
    let retreat = Some(Retreat::Undo(1));
    assert_eq!(hint(&level, &too_late).0, Hint::NotFound(retreat));
}

#[test]
fn hints_win_every_built_in_level_in_par_and_from_wherever_a_player_strays() {
    let mut rng = Rng::with_seed(6);
    let attic = (1..=8).map(|number| format!("ex{number}"));
    for id in chapters().concat().into_iter().chain(attic) {
        let bytes = proved(&map_text(&id));
        let level = Level::open(&bytes).unwrap();
        let par = level.par().unwrap().moves;
        assert!(obey(&level, after(&level, "")) <= par, "{id}");
        let mut strayed = after(&level, "");
        for _ in 0..60 {
            strayed.play(&level, Action::ALL[rng.usize(..Action::ALL.len())]);
        }
        obey(&level, strayed);
    }
}

#[test]
fn with_twins_hints_lead_back_to_the_stored_solution_from_anywhere() {
    let bytes = proved("~_a_0@\n_#_#_#\n~_b__@\n\na: ##.\nb: #\nb+0: .#.\nrations: 40");
    let level = Level::open(&bytes).unwrap();
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let mut history = after(&level, "");
        for _ in 0..rng.usize(..150) {
            history.play(&level, Action::ALL[rng.usize(..5)]);
        }
        assert!(obey(&level, history) >= level.par().unwrap().moves);
    }
}

#[test]
fn with_no_stored_solution_a_hint_says_only_what_it_knows() {
    let hall = "____________\n".repeat(8);
    let far = built(&format!("~\n{hall}_[_________@\n\nrations: 99"));
    let (far, shut) = (far.level(), built("~+a@\n\na: ###."));
    assert_eq!(hint(&far, &after(&far, "RD")).0, Hint::NotFound(None));
    let history = after(&shut.level(), "R");
    assert_eq!(hint(&shut.level(), &history).0, Hint::DeadEnd(None));
}

#[test]
fn twins_who_paced_for_longer_than_the_history_are_still_shown_the_way() {
    let bytes = proved(&case_text("hints/open-twins"));
    let level = Level::open(&bytes).unwrap();
    for paces in [600, 1_500] {
        let history = after(&level, &format!("{}D", "RL".repeat(paces)));
        assert_eq!(obey(&level, history), 2 * paces as u32 + 1 + 11);
    }
}

#[test]
fn a_wait_of_thousands_of_turns_gets_its_hint_in_time() {
    for name in ["hints/long-wait", "hints/very-long-wait"] {
        let bytes = proved(&case_text(name));
        let level = Level::open(&bytes).unwrap();
        for path in ["", "R", &"RL".repeat(40)] {
            let (hint, slices) = hint(&level, &after(&level, path));
            assert!(matches!(hint, Hint::Play(_)) && slices <= MAX_SLICES);
        }
    }
}

#[test]
fn with_every_mechanic_hints_are_true_and_win_from_anywhere() {
    let mut rng = Rng::with_seed(6);
    let (mut dead_ends, mut ways) = (0, 0);
    for marks in ["~@0", "~@0[", "~~@@", "~~@@[0", "~@01["].repeat(24) {
        let text = random_text(&mut rng, 4, 3, "______#abC,-+++", marks);
        if replayed_par(&built(&text).level()).is_none() {
            continue;
        }
        let bytes = proved(&text);
        let level = Level::open(&bytes).unwrap();
        let (table, mut history) = (moves_left(&level), after(&level, ""));
        for _ in 0..rng.usize(..40) {
            history.play(&level, Action::ALL[rng.usize(..5)]);
        }
        let can_win = table.contains_key(&Some(history.state().canonical(&level)));
        match hint(&level, &history).0 {
            Hint::DeadEnd(_) => {
                assert!(!can_win, "{text}");
                dead_ends += 1;
            }
            Hint::Play(_) => {
                assert!(can_win, "{text}");
                ways += 1;
            }
            Hint::NotFound(_) | Hint::Won => {}
        }
        assert!(obey(&level, history) >= level.par().unwrap().moves);
    }
    assert!(dead_ends >= 5 && ways >= 15, "{dead_ends} and {ways}");
}

#[test]
fn hints_win_where_the_recorded_solution_switches_to_and_fro() {
    let bytes = proved("*~_@\n*~_@\n\npower: 9\nsolution: SSSTSTRSSRSSSRR");
    let level = Level::open(&bytes).unwrap();
    assert_eq!(obey(&level, after(&level, "")), 4);
}

#[test]
fn a_hint_ends_in_a_damaged_level_that_has_a_key_too_many() {
    let mut bytes = built("~0#@").into_bytes();
    *bytes.iter_mut().rfind(|byte| **byte == 16).unwrap() = 22;
    let level = Level::open(&bytes).unwrap();
    assert!(matches!(
        hint(&level, &after(&level, "R")).0,
        Hint::DeadEnd(_)
    ));
}
