//! Twins and high ground, and what holds for every unit in every game.

use std::collections::HashSet;

use proptest::prelude::*;
use rules::{Cell, Outcome, Turn};

use crate::support::{Game, any_actions, any_level};

#[test]
fn switching_twins_is_free_and_a_step_by_either_is_a_turn() {
    let mut game = Game::new("~ @\n~ @");
    assert_eq!(
        (game.play("RS"), game.state.turn()),
        (Outcome::Switched, Turn(1))
    );
    game.play("RR");
    assert_eq!(game.state.explorers(), [Cell::new(1, 0), Cell::new(2, 1)]);
    assert_eq!(game.state.turn(), Turn(3));
}

#[test]
fn twins_block_each_other() {
    assert_eq!(Game::new("~~@@").play("R"), Outcome::Blocked);
}

#[test]
fn each_twin_must_end_on_an_exit() {
    let mut game = Game::new("@~~@");
    assert_eq!(game.play("L"), Outcome::Moved);
    assert_eq!(game.play("SR"), Outcome::Won);
}

#[test]
fn one_twin_can_take_a_turn_while_the_other_waits_at_a_door() {
    assert_eq!(Game::new("~a@#~@\n\na: #.").play("SRSRR"), Outcome::Won);
}

#[test]
fn high_ground_is_entered_and_left_only_by_a_ramp() {
    let text = "~^^ @\n /^/";
    assert_eq!(Game::new(text).play("R"), Outcome::Blocked);
    assert_eq!(Game::new(text).play("DRURR"), Outcome::Blocked);
    assert_eq!(Game::new(text).play("DRURDRUR"), Outcome::Won);
}

proptest! {
    #[test]
    fn two_units_never_share_a_cell_nor_stand_in_something_solid(
        draft in any_level(),
        actions in any_actions(300),
    ) {
        let built = draft.build().unwrap();
        let (level, mut state) = (built.level(), built.level().start());
        for action in actions {
            state.play(&level, action);
            let carriers = state.carriers().iter().map(|carrier| carrier.cell());
            let cells: Vec<_> = carriers.chain(state.explorers().iter().copied()).collect();
            prop_assert_eq!(HashSet::<&Cell>::from_iter(&cells).len(), cells.len());
            prop_assert!(cells.iter().all(|&cell| !level.at(cell).is_solid()));
        }
    }

    #[test]
    fn an_action_changes_the_state_exactly_when_it_is_allowed(
        draft in any_level(),
        actions in any_actions(200),
    ) {
        let built = draft.build().unwrap();
        let (level, mut state) = (built.level(), built.level().start());
        for action in actions {
            let before = state;
            let played = state.play(&level, action) != Outcome::Blocked;
            prop_assert_eq!((before.allows(&level, action), state != before), (played, played));
        }
    }

    #[test]
    fn a_canonical_state_has_the_same_future(draft in any_level(), actions in any_actions(200)) {
        let built = draft.build().unwrap();
        let level = built.level();
        let (mut state, mut folded) = (level.start(), level.start());
        for action in actions {
            prop_assert_eq!(state.play(&level, action), folded.play(&level, action));
            folded = folded.canonical(&level);
            prop_assert_eq!(state.canonical(&level), folded);
        }
    }
}
