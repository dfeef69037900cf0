//! Hints, as a player meets them.

use casio::host::Host;
use mystnb::text::Text;

use crate::support::player::Player;
use crate::support::screens::assert_screen;
use crate::support::{packs, script};

#[test]
fn a_hint_points_the_way_and_makes_no_move() {
    let mut player = Player::new();
    assert_screen("hint-arrow", player.keys("EXE F3").pixels());
    assert_eq!(player.keys("F3").world().moves(), 0);
}

#[test]
fn in_a_dead_end_a_hint_says_how_far_to_undo_and_then_does_it() {
    // Key 0 shuts the door for good, so key 1 must come first.
    let text = "1a~0 @\n\na: .\na+0: #";
    let mut player = Player::start(packs::catalog(&[("a", text)]), Host::new());
    player.keys("EXE RIGHT RIGHT LEFT F3");
    let language = player.game.session().language();
    let expected = [
        language.text(Text::HintDeadEnd),
        &language.fill(Text::HintUndo, 3, 1),
    ];
    assert_eq!(
        player.game.screens().banner(),
        Some(&expected.join(&b'\n')[..])
    );
    assert_eq!(player.keys("F3").world().moves(), 0);
}

#[test]
fn a_win_with_a_hint_is_marked_until_one_without_matches_it() {
    let is_hinted = |player: &Player| player.game.session().scores().best(0).unwrap().hinted();
    let mut player = Player::new();
    player.keys("EXE F3 EXIT DOWN EXE MENU");
    let mut player = player.restarted();
    player.keys("EXE").keys(script::LEVEL_1).keys("1000ms");
    assert_screen("hint-win", player.pixels());
    assert!(is_hinted(&player.restarted()));
    assert!(!is_hinted(&player.keys("DOWN EXE").win().restarted()));
}

/// A player who waits for a hint that takes long.
fn waiting_for_a_hint() -> Player {
    let hall = format!(
        "~{0}\n{1}a{0}@\n\na: {2}.",
        "_".repeat(30),
        format!("_{}\n", "_".repeat(30)).repeat(20),
        "#".repeat(100)
    );
    let mut player = Player::start(packs::catalog(&[("a", &hall)]), Host::new());
    player.keys(&format!("EXE {} F3", "DOWN RIGHT ".repeat(20)));
    player
}

#[test]
fn the_map_ends_a_search_as_any_other_page_does() {
    let mut player = waiting_for_a_hint();
    assert!(player.is_told(Text::HintThinking));
    player.host.tap(casio::Key::Function(4));
    player.wait(2);
    assert_eq!(player.game.session().hint_ticks(), None);
}

#[test]
fn thinking_stays_on_show_for_as_long_as_the_search_lasts() {
    let mut player = waiting_for_a_hint();
    let mut ticks = 0;
    while player.game.session().hint_ticks().is_some() {
        assert!(player.is_told(Text::HintThinking), "after {ticks} ticks");
        // A key that is no move takes any other banner down.
        player.host.tap(casio::Key::Digit(5));
        ticks += 2;
        player.wait(2);
    }
    assert!(ticks > 0 && !player.is_told(Text::HintThinking));
}
