//! Looking ahead, and what the game says to a player who is blocked or lost.

use casio::host::Host;
use mystnb::screens::Page;
use mystnb::simulation::Leaf;
use mystnb::text::Text;
use rules::Door;

use crate::support::packs;
use crate::support::player::Player;
use crate::support::screens::assert_screen;

fn playing(text: &str) -> Player {
    let mut player = Player::start(packs::catalog(&[("a", text)]), Host::new());
    player.keys("EXE");
    player
}

fn is_shut(player: &Player, letter: char) -> bool {
    player
        .world()
        .scene()
        .leaf_of(Door::from_letter(letter).unwrap())
        == Leaf::Closed
}

const TWO_DOORS: &str = "2_~a_b@\n___\n\na: ##.#\nb: #\nb+2: .";

#[test]
fn the_preview_runs_the_doors_both_ways_and_moves_nobody() {
    let mut player = playing(TWO_DOORS);
    let before = *player.keys("LEFT F6").world().state();
    let film = [
        "RIGHT",
        "RIGHT",
        "RIGHT",
        "LEFT",
        "LEFT LEFT LEFT LEFT LEFT",
        "RIGHT RIGHT",
    ];
    assert_eq!(
        film.map(|keys| is_shut(player.keys(keys), 'a')),
        [false, true, true, true, true, false]
    );
    assert_eq!(player.world().state(), &before);
    assert!(is_shut(player.keys("F6"), 'a'));
    assert_eq!(player.keys("RIGHT").world().moves(), 2);
}

#[test]
fn the_preview_shows_the_doors_with_a_key_that_is_not_held() {
    let mut player = playing(TWO_DOORS);
    assert!(!is_shut(player.keys("F6 UP"), 'b'));
    assert_screen("preview-key", player.pixels());
    assert!(is_shut(player.keys("UP"), 'b'));
    assert!(is_shut(player.keys("DOWN EXIT"), 'b'));
}

#[test]
fn where_two_keys_change_a_door_the_preview_shows_which_has_the_last_word() {
    let mut player = playing("01~a@\n\na: #\na+0: #\na+1: .");
    player.keys("F6");
    assert_eq!(
        ["UP"; 4].map(|key| is_shut(player.keys(key), 'a')),
        [true, false, false, true]
    );
    assert_screen("rhythms-two-keys", player.keys("F4").pixels());
}

#[test]
fn doors_that_always_move_together_bear_one_letter() {
    let player = playing("~_aAbB@\n\na: .\nA: .\nb: .\nB: ..");
    let shown = |letter| {
        player
            .world()
            .scene()
            .letter(Door::from_letter(letter).unwrap())
    };
    assert_eq!(
        ['A', 'b', 'B'].map(|letter| shown(letter).letter()),
        ['A', 'A', 'B']
    );
}

#[test]
fn a_bump_says_when_the_door_opens_or_what_it_needs() {
    let mut player = playing("2_~a@\n__b\n\na: ###.#\nb: #\nb+2: .");
    player.keys("F4 EXIT F6 F6");
    let later = player.game.session().language().fill(Text::DoorLater, 3, 1);
    assert_eq!(
        player.keys("RIGHT").game.screens().banner(),
        Some(&later[..])
    );
    assert!(player.keys("LEFT RIGHT RIGHT").is_told(Text::DoorNext));
    let needs = player.game.session().language().fill(Text::DoorKey, 2, 1);
    assert_eq!(
        player.keys("DOWN").game.screens().banner(),
        Some(&needs[..])
    );
    player.keys("OPTN DOWN EXE EXIT EXIT RIGHT");
    assert_eq!(player.game.screens().banner(), None);
}

#[test]
fn an_explorer_with_no_move_is_told_until_they_undo() {
    let mut player = playing(include_str!("../../assets-fx/map/lv9.txt"));
    assert!(player.keys("UP DOWN 9000ms").is_told(Text::PlayStuck));
    assert_screen("stuck", player.pixels());
    assert!(!player.keys("F1").is_told(Text::PlayStuck));
}

#[test]
fn each_key_is_taught_once_when_it_first_helps() {
    let lessons = [
        Text::LessonPreview,
        Text::LessonRhythms,
        Text::LessonUndo,
        Text::LessonHint,
    ];
    let keys = format!("RIGHT RIGHT RIGHT {}", "LEFT RIGHT ".repeat(20));
    let taught = |player: &mut Player| -> Vec<Text> {
        let told = |key| {
            player.keys(key);
            lessons.into_iter().find(|&lesson| player.is_told(lesson))
        };
        keys.split_whitespace().filter_map(told).collect()
    };
    let mut player = playing("_~a@\n___\n\na: #.");
    assert_eq!(taught(&mut player), lessons);
    assert_eq!(taught(player.keys("MENU").restarted().keys("EXE 0")), []);
}

#[test]
fn exe_takes_the_intro_down_and_only_then_pauses() {
    let mut player = Player::new();
    player.keys("EXE EXE");
    assert_eq!(
        (player.page(), player.game.screens().banner()),
        (Page::Play, None)
    );
    assert_eq!(player.keys("EXE").page(), Page::Pause);
}

#[test]
fn a_win_knows_what_it_opened() {
    let mut player = Player::new();
    assert_eq!(player.keys("EXE").win().game.session().opened(), Some(2));
    assert_eq!(player.keys("DOWN EXE").win().game.session().opened(), None);
}
