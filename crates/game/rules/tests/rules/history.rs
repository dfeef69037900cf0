//! Undo, redo, restart, and the game under way as bytes.

use proptest::prelude::*;
use rules::{Action, Entry, History, Level, Outcome, State, Status, Turn};

use crate::support::{actions, any_actions, any_level, level};

fn played(level: &Level, path: &str) -> History {
    let mut history = History::new();
    history.reset(level);
    for action in actions(path) {
        history.play(level, action);
    }
    history
}

fn settled(history: &mut History, level: &Level) -> State {
    assert!(
        history.replay(level, 127),
        "a replay is shorter than a block"
    );
    *history.state()
}

#[test]
fn a_blocked_step_is_not_recorded() {
    assert_eq!(played(&level("~ @"), "ULR").undoable(), 1);
}

#[test]
fn a_new_action_drops_what_was_undone() {
    let level = level(" ~  @");
    let mut history = played(&level, "RR");
    history.undo();
    assert_eq!(history.redoable(), 1);
    history.play(&level, Action::from_letter('L').unwrap());
    assert_eq!((history.redo(), history.state().turn()), (None, Turn(2)));
}

#[test]
fn a_restart_can_be_undone_and_does_nothing_at_the_start() {
    let level = level("~  @");
    let mut history = played(&level, "RR");
    let before = *history.state();
    assert!(history.restart(&level) && !history.restart(&level));
    assert_eq!(*history.state(), level.start());
    assert_eq!(history.undo(), Some(Entry::Restart));
    assert_eq!(settled(&mut history, &level), before);
}

#[test]
fn undo_works_after_the_level_is_lost() {
    let level = level("~   @\n\nrations: 2");
    let mut history = played(&level, "RR");
    assert_eq!(history.state().status(), Status::Lost);
    history.undo();
    assert_eq!(settled(&mut history, &level).status(), Status::Playing);
}

#[test]
fn past_the_limit_the_oldest_moves_are_dropped_and_the_count_goes_on() {
    let level = level("~ #@");
    let mut history = played(&level, "");
    for (turn, action) in (1..=5000).zip(actions(&"RL".repeat(2500))) {
        history.play(&level, action);
        assert!(history.undoable() >= turn.min(1024));
    }
    let mut turn = 5000;
    while history.undo().is_some() {
        turn -= 1;
        assert_eq!(settled(&mut history, &level).turn(), Turn(turn));
    }
    assert!(turn <= 5000 - 1024);
}

#[test]
fn a_long_replay_can_be_spread_over_several_calls() {
    let level = level("~ #@");
    let mut history = played(&level, &"RL".repeat(50));
    history.undo();
    let calls = (1..).find(|_| history.replay(&level, 10));
    assert_eq!((calls, history.state().turn()), (Some(10), Turn(99)));
}

#[test]
fn a_game_of_another_level_is_refused_and_leaves_a_fresh_one() {
    let (twins, room) = (level("~ ~@@"), level("~ @"));
    let mut bytes = [0; History::MOST_BYTES];
    played(&twins, "R").save(&mut bytes).unwrap();
    let mut history = played(&room, "R");
    assert!(!history.load(&room, &bytes));
    assert_eq!((*history.state(), history.undoable()), (room.start(), 0));
}

#[test]
fn a_saved_game_keeps_its_bytes_from_release_to_release() {
    let level = level("$ =  &\n~%~*@@\n\nrations: 300\noil: 3\npower: 7");
    let mut history = played(&level, "RST");
    history.undo();
    let mut bytes = [0; History::MOST_BYTES];
    let size = history.save(&mut bytes).unwrap();
    let head = [0, 3, 0, 2];
    let state = [0, 0, 0, 0, 0, 1, 2, 1, 0, 0, 0, 16, 1, 44, 0, 0, 3, 7, 0];
    let (carrier, absent) = ([0, 0, 0, 0, 2, 0, 0, 0], [0, 0, 0, 0, 200, 200, 0, 0]);
    assert_eq!(
        bytes[..size],
        [&head[..], &state, &carrier, &absent, &absent, &[0x43, 5]].concat()
    );
}

#[derive(Clone, Debug)]
enum Command {
    Play(Vec<Action>),
    Undo(usize),
    Redo(usize),
    Restart,
    SaveAndLoad,
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        3 => any_actions(900).prop_map(Command::Play),
        2 => (0..200_usize).prop_map(Command::Undo),
        1 => (0..200_usize).prop_map(Command::Redo),
        1 => Just(Command::Restart),
        1 => Just(Command::SaveAndLoad),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn undoing_any_sequence_of_actions_restores_the_state_exactly(
        draft in any_level(),
        commands in prop::collection::vec(any_command(), 0..30),
    ) {
        let built = draft.build().unwrap();
        let level = built.level();
        let mut history = played(&level, "");
        let (mut past, mut future) = (vec![level.start()], Vec::new());
        for command in commands {
            let length = past.len();
            match command {
                Command::Play(actions) => for action in actions {
                    if history.play(&level, action) != Outcome::Blocked {
                        past.push(*history.state());
                        future.clear();
                    }
                },
                Command::Undo(times) => for _ in (0..times).map_while(|_| history.undo()) {
                    future.extend(past.pop());
                },
                Command::Redo(times) => for _ in 0..times.min(future.len()) {
                    prop_assert!(history.redo().is_some());
                    past.extend(future.pop());
                    prop_assert_eq!(Some(&settled(&mut history, &level)), past.last());
                },
                Command::Restart => if history.restart(&level) {
                    past.push(level.start());
                    future.clear();
                },
                Command::SaveAndLoad => {
                    let mut bytes = [0; History::MOST_BYTES];
                    let size = history.save(&mut bytes).unwrap();
                    history = History::new();
                    prop_assert!(history.load(&level, &bytes[..size]));
                }
            }
            history.replay(&level, 128);
            prop_assert_eq!((Some(history.state()), history.redoable()), (past.last(), future.len()));
            let back = length % (history.undoable() + 1);
            prop_assert_eq!(history.state_before(&level, back), Some(past[past.len() - 1 - back]));
        }
    }
}

proptest! {
    #[test]
    fn a_damaged_game_never_panics(
        draft in any_level(),
        actions in any_actions(400),
        damage in prop::collection::vec((0..160_usize, any::<u8>()), 1..4),
    ) {
        let built = draft.build().unwrap();
        let level = built.level();
        let mut history = played(&level, &String::from_iter(actions.iter().map(|a| a.letter())));
        let mut bytes = [0; History::MOST_BYTES];
        history.save(&mut bytes).unwrap();
        for (at, byte) in damage {
            bytes[at] = byte;
        }
        history.load(&level, &bytes);
        for action in actions {
            history.undo();
            history.play(&level, action);
            prop_assert!(!level.at(history.state().explorer()).is_solid());
        }
    }
}
