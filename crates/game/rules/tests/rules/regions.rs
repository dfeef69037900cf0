//! Closed regions.

use proptest::prelude::*;
use rules::Keys;

use crate::support::{any_actions, any_level, level};

#[test]
fn a_wall_a_cliff_or_a_door_that_never_opens_cuts_an_exit_off() {
    for text in ["~#@", "~^@", "~/^@", "~a@\n\na: ##", "~&@"] {
        assert!(level(text).is_cut_off(), "{text}");
    }
}

#[test]
fn a_door_that_opens_on_some_turn_cuts_nothing_off() {
    assert!(!level("~a@\n\na: #.").is_cut_off());
}

#[test]
fn a_key_behind_its_own_lock_is_cut_off_but_a_chain_of_locks_is_not() {
    let locks = "\n\na: #\na+0: .\nb: #\nb+1: .";
    assert!(!level(&format!("0~a1b@{locks}")).is_cut_off());
    let locked_in = level(&format!("@0~ab1{locks}"));
    assert_eq!(
        (locked_in.is_cut_off(), locked_in.region(0).keys),
        (true, Keys(1))
    );
}

#[test]
fn twins_need_an_exit_each_and_share_their_keys() {
    assert!(level("~~@").is_cut_off());
    assert!(level("~@@#~").is_cut_off());
    assert!(!level("~~@@").is_cut_off());
    assert!(!level("~a@#~0@\n\na: #\na+0: .").is_cut_off());
}

proptest! {
    #[test]
    fn no_game_leaves_its_region(draft in any_level(), actions in any_actions(300)) {
        let (built, regions) = (draft.build().unwrap(), draft.regions());
        let (level, mut state) = (built.level(), built.level().start());
        for action in actions {
            state.play(&level, action);
            prop_assert!(regions[draft.plan().index(state.explorer()).unwrap()]);
        }
    }
}
