//! The play screen: undo, restart, rewinding, looking around, losing, endless rooms.

use casio::host::Host;
use mystnb::catalog::{Campaign, Catalog, Track};
use mystnb::screens::Page;
use mystnb::session::Place;
use mystnb::text::Text;
use search::Code;

use crate::support::player::Player;
use crate::support::{packs, script};

fn playing(text: &str) -> Player {
    let mut player = Player::start(packs::catalog(&[("a", text)]), Host::new());
    player.keys("EXE");
    player
}

#[test]
fn every_level_is_won_at_par_in_both_languages() {
    for start in ["", "DOWN DOWN EXE UP UP"] {
        let mut player = Player::new();
        player.keys(start);
        for index in 0..Campaign.track(Track::Expeditions).end {
            if index == Campaign.rooms() {
                player.keys("EXE EXE");
            }
            player.keys("EXE").win();
            let par = script::level(index).par().unwrap();
            assert_eq!(player.best(index), Some(par.moves), "level {index}");
        }
    }
}

#[test]
fn every_level_of_the_attic_is_open_from_the_start_and_won_at_par() {
    for index in Campaign.track(Track::Attic) {
        let mut player = Player::new();
        player.keys(&format!("DOWN EXE {}", script::choose_level(index)));
        let par = script::level(index).par().unwrap();
        assert_eq!(player.win().best(index), Some(par.moves), "level {index}");
    }
}

#[test]
fn undo_and_redo_go_over_a_thousand_moves() {
    let mut player = playing("~ #\n  @");
    player.keys(&"RIGHT LEFT ".repeat(500));
    assert_eq!(player.keys(&"F1 DEL ".repeat(501)).world().moves(), 0);
    assert_eq!(player.keys(&"F2 ".repeat(1001)).world().moves(), 1000);
}

#[test]
fn past_the_history_the_oldest_moves_are_dropped_and_play_goes_on() {
    let mut player = playing("~ #\n  @");
    player
        .keys(&"RIGHT LEFT ".repeat(1000))
        .keys("DOWN RIGHT RIGHT");
    assert_eq!(player.best(0), Some(2003));
}

#[test]
fn a_restart_can_be_undone() {
    let mut player = playing("~    @");
    assert_eq!(player.keys("RIGHT RIGHT EXIT DOWN EXE").world().moves(), 0);
    assert_eq!(player.keys("F1").world().moves(), 2);
    assert_eq!(player.keys("0").world().moves(), 0);
    assert_eq!(player.keys("F1").world().moves(), 2);
}

#[test]
fn rewinding_takes_the_arrows_until_exe() {
    let mut player = playing("~ #\n  @");
    player
        .keys(&"RIGHT LEFT ".repeat(12))
        .keys("EXIT DOWN DOWN EXE");
    assert_eq!(player.keys("UP UP LEFT").world().moves(), 3);
    assert_eq!(player.keys("DOWN RIGHT").world().moves(), 14);
    assert_eq!(player.keys("EXE DOWN").world().moves(), 15);
}

#[test]
fn looking_around_and_the_map_make_no_move_and_leave_no_trace() {
    let mut player = playing(&format!("~{}@", " ".repeat(60)));
    player.keys("F6 F6 RIGHT RIGHT");
    assert_eq!(player.world().cursor().unwrap().x, 4);
    player.keys("F4 RIGHT RIGHT EXE");
    assert!(player.world().cursor().unwrap().x > 4);
    player.keys("EXIT");
    assert_eq!((player.page(), player.world().cursor()), (Page::Play, None));
    assert_eq!(player.world().moves(), 0);
}

#[test]
fn a_lost_game_says_so_and_can_be_undone() {
    let mut player = playing(" ~ @\n\nrations: 3");
    player.keys("LEFT RIGHT LEFT RIGHT");
    assert!(player.world().is_lost() && player.is_told(Text::PlayLost));
    assert!(!player.keys("F1").world().is_lost());
}

#[test]
fn a_code_gives_the_room_that_the_tools_give_and_next_keeps_the_difficulty() {
    for value in [0, 123_457, 999_998] {
        let code = Code::new(value).unwrap();
        let mut player = Player::new();
        player.keys(&script::endless_room(value));
        assert_eq!(player.world().level().as_bytes(), solver::generate(code));

        player.win().keys("EXE 16000ms");
        let Place::Endless(next) = player.game.session().attempt.place else {
            panic!("not an endless room");
        };
        assert!(next != code && next.difficulty() == code.difficulty());
    }
}

#[test]
fn a_save_in_the_middle_of_generating_does_not_change_the_room() {
    let mut player = Player::new();
    player.keys("EXE UP EXIT UP EXE UP UP UP EXE UP EXE 5");
    player.host.capacity = Some(0);
    player.host.tap(casio::Key::Exe);
    player.wait(2).keys("MENU 16000ms");
    let expected = solver::generate(Code::new(5).unwrap());
    assert_eq!(player.world().level().as_bytes(), expected);
}
