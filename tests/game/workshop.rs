//! The workshop: making a room, having it proved, keeping it and passing it on.

use levels::level::{self, Draft};
use mystnb::catalog::{Campaign, Catalog};
use mystnb::session::{Place, Project, Verdict};
use mystnb::text::Text;
use proptest::prelude::*;
use rules::{Fault, Tile};
use search::Proof;

use crate::support::player::Player;
use crate::support::screens::assert_screen;
use crate::support::script::{self, CORRIDOR, MEND_CORRIDOR, WORKSHOP, typed_room};

fn project(player: &Player) -> &Project {
    player.game.session().project().unwrap()
}

fn code_of(text: &str) -> room_code::Digits {
    room_code::encode(&level::read(text).0.plan()).unwrap()
}

/// The room in a slot, as its code gives it.
fn shelved(player: &Player, slot: usize) -> Option<Draft> {
    let mut code = room_code::Digits::new();
    player.game.session().shelf().code(slot, &mut code);
    Draft::from_code(&room_code::Grouped(&code).to_string()).ok()
}

fn with_corridor() -> Player {
    let mut player = Player::new();
    player.keys(WORKSHOP).keys(CORRIDOR).keys(MEND_CORRIDOR);
    player
}

fn with_typed(text: &str) -> Player {
    let mut player = Player::new();
    player
        .keys(WORKSHOP)
        .keys(&typed_room(&code_of(text)))
        .keys("EXE");
    player
}

#[test]
fn the_screens_match_their_references() {
    for (language, choice) in [("en", ""), ("fr", "DOWN DOWN EXE UP UP")] {
        let mut player = Player::new();
        player.keys(choice).keys("EXE").win().keys("EXIT");
        for (keys, name) in [
            (WORKSHOP, "empty"),
            ("DOWN DOWN EXE", "solved"),
            (&format!("EXIT {CORRIDOR}"), "editor"),
            ("F2", "palette"),
            ("EXIT F3 EXE DOWN F3 F4", "rhythms"),
            ("EXIT F5", "code"),
            ("EXIT F6 RIGHT RIGHT RIGHT RIGHT 1000ms EXE EXIT", "shelf"),
            ("RIGHT DOWN EXE 1 8 0 0 9 6 4", "typing"),
        ] {
            assert_screen(
                &format!("workshop-{name}-{language}"),
                player.keys(keys).pixels(),
            );
        }
    }
}

#[test]
fn each_edit_is_judged_and_can_be_undone() {
    let mut player = Player::new();
    let verdict = |player: &mut Player, keys: &str| project(player.keys(keys)).verdict();
    assert_eq!(
        verdict(player.keys(WORKSHOP), "EXE"),
        Verdict::Invalid(Fault::NoStart)
    );
    assert!(player.keys("F6").is_told(Text::WorkshopUnfinished));
    assert_eq!(
        verdict(&mut player, &CORRIDOR[4..]),
        Verdict::Searched(Proof::NoWay)
    );
    assert_eq!(
        verdict(&mut player, MEND_CORRIDOR),
        Verdict::Searched(Proof::Par(4))
    );
    // A trial keeps the edits to undo.
    assert_eq!(player.keys("F6 RIGHT").world().moves(), 1);
    assert_eq!(
        verdict(&mut player, "EXIT F1"),
        Verdict::Searched(Proof::NoWay)
    );
    player.keys(&"F1 ".repeat(20));
    let room = shelved(&player, 0).unwrap();
    assert_eq!(
        room.tiles.iter().filter(|&&it| it != Tile::Floor).count(),
        36
    );
}

#[test]
fn the_palette_has_every_tile_of_a_room() {
    let mut player = Player::new();
    player.keys(WORKSHOP).keys("EXE F2");
    let mut brushes = Vec::from_iter((0..32).map(|_| project(player.keys("RIGHT")).bench.brush));
    brushes.sort_by_key(|tile| tile.code());
    assert_eq!(
        brushes,
        Vec::from_iter(Tile::all().skip(1).filter(|it| !it.is_expedition()))
    );
}

#[test]
fn a_key_moves_and_a_tile_past_its_limit_is_refused() {
    let mut player = with_typed("~0@\n[[[\n[__");
    player.keys("DOWN EXE DOWN F2 DOWN EXE EXE");
    assert_eq!(shelved(&player, 0).unwrap().to_text(), "~ @\n[[[\n[0\n");
    player.keys("RIGHT F2 LEFT LEFT EXE EXE");
    assert_eq!(
        player.game.screens().banner(),
        Some(&b"A room holds 4 of those."[..])
    );
    assert_eq!(
        shelved(player.keys("F1"), 0).unwrap().to_text(),
        "~0@\n[[[\n[\n"
    );
}

#[test]
fn a_rhythm_can_wait_for_any_key_or_the_plates() {
    let mut player = with_typed("~a@\n3!0\n\na: #.");
    let cycles = |player: &mut Player, keys| {
        let text = shelved(player.keys(keys), 0).unwrap().to_text();
        text.split_once("\n\n").unwrap().1.to_owned()
    };
    assert_eq!(
        cycles(&mut player, "DOWN EXE F3 F4 F3 EXE"),
        "a: #.\na+0: #.\n"
    );
    assert_eq!(cycles(&mut player, "F4 F4"), "a: #.\na+plate: #.\n");
    assert_eq!(cycles(&mut player, "F5 F2 F2"), "a: #\n");
}

#[test]
fn the_par_of_each_built_in_room_is_the_solver_s_or_is_said_to_be_out_of_reach() {
    let mut proved = 0;
    let rooms = (0..Campaign.rooms()).map(script::level);
    let rooms = Vec::from_iter(
        rooms.filter_map(|it| Some((it, room_code::encode(&Draft::from(it).plan()).ok()?))),
    );
    for (level, code) in &rooms {
        let mut player = Player::new();
        player
            .keys(WORKSHOP)
            .keys(&typed_room(code))
            .keys("EXE 4000ms");
        assert_eq!(
            project(&player).level().unwrap().fingerprint(),
            level.fingerprint()
        );
        match project(&player).verdict() {
            Verdict::Searched(Proof::TooLarge) => continue,
            verdict => assert_eq!(
                verdict,
                Verdict::Searched(Proof::Par(level.par().unwrap().moves))
            ),
        }
        proved += 1;
    }
    println!("{proved} of {} rooms are proved", rooms.len());
    assert!(2 * proved > rooms.len());
}

#[test]
fn a_win_proves_a_room_that_is_too_large_to_search() {
    let mut player = with_typed("~___________@\n_\n_\n_\n_\n_\n~___________@");
    assert_eq!(
        project(player.keys("2000ms")).verdict(),
        Verdict::Searched(Proof::TooLarge)
    );
    let across = "RIGHT ".repeat(12);
    player.keys(&format!("EXE {across} ALPHA {across} 1000ms EXE"));
    assert_eq!(player.game.session().own_best(), Some(24));
    assert_eq!(
        player
            .keys("EXE")
            .world()
            .level()
            .par()
            .map(|it| (it.moves, it.proved)),
        Some((24, false))
    );
}

#[test]
fn eight_rooms_outlive_a_restart_with_their_scores_and_the_game_under_way() {
    let mut player = with_corridor();
    player.keys("F6 RIGHT RIGHT RIGHT RIGHT 1000ms EXE F6 RIGHT EXIT EXIT");
    for slot in 1..8 {
        player.keys(&format!("RIGHT EXE {} EXE EXIT", "RIGHT ".repeat(slot)));
    }
    let mut again = player.keys("1000ms").restarted();
    assert!(
        (0..8).all(|slot| shelved(&again, slot).is_some()
            && shelved(&again, slot) == shelved(&player, slot))
    );
    assert_eq!(again.keys("EXE").world().moves(), 1);
    assert_eq!(again.game.session().attempt.place, Place::Own(0));
    assert_eq!(again.keys("EXIT").game.session().own_best(), Some(4));
    // A score is that of the room as it was won.
    assert_eq!(
        again
            .keys("DOWN EXE DOWN DOWN EXE")
            .game
            .session()
            .own_best(),
        None
    );
    assert_eq!(again.keys("F1").game.session().own_best(), Some(4));
}

#[test]
fn no_key_is_lost_while_an_edit_is_saved_and_an_arrow_does_not_wait() {
    let mut player = Player::new();
    player.keys(WORKSHOP).keys("EXE");
    for key in ["EXE", "RIGHT", "EXE", "RIGHT", "EXE"] {
        player.host.tap(script::key(key));
    }
    assert_eq!(project(player.wait(2)).bench.cursor.x, 2);
    let room = shelved(&player.keys("MENU 1000ms").restarted(), 0).unwrap();
    assert_eq!(
        room.tiles[13..18],
        [Tile::Wall, Tile::Wall, Tile::Wall, Tile::Wall, Tile::Floor]
    );
}

#[test]
fn a_game_begun_on_the_shelf_leads_back_there_and_not_to_the_brush() {
    let mut player = with_typed("~@\n__");
    let room = shelved(&player, 0);
    player.keys("EXE RIGHT 1000ms EXE EXE");
    assert_eq!(
        (player.page(), shelved(&player, 0)),
        (mystnb::screens::Page::Play, room)
    );
}

#[test]
fn deleting_asks_first() {
    let mut player = with_corridor();
    assert!(player.keys("EXIT UP EXE").is_told(Text::WorkshopDeleting));
    assert!(shelved(player.keys("UP DOWN EXE"), 0).is_some());
    assert!(shelved(&player.keys("EXE").restarted(), 0).is_none());
}

#[test]
fn a_room_begins_as_a_solved_one_or_an_endless_one_and_the_game_under_way_stays() {
    let mut player = Player::new();
    assert!(
        player
            .keys(WORKSHOP)
            .keys("DOWN DOWN EXE")
            .is_told(Text::WorkshopNoneSolved)
    );
    player
        .keys("EXIT EXE")
        .win()
        .keys("EXE")
        .win()
        .keys("EXIT EXE EXIT UP EXE");
    player.keys(WORKSHOP).keys("DOWN DOWN EXE LEFT EXE");
    assert_eq!(
        shelved(&player, 0).unwrap().tiles,
        Draft::from(script::level(1)).tiles
    );
    player.keys("EXIT RIGHT UP EXE 12000ms");
    assert!(
        matches!(project(&player).verdict(), Verdict::Searched(Proof::Par(_)))
            && shelved(&player, 1).is_some()
    );
    let attempt = player.game.session().attempt;
    assert!(attempt.is_under_way && attempt.place == Place::Level(2));
}

#[test]
fn a_slip_is_pointed_at_and_what_was_typed_stays() {
    let right = code_of("~a_0_@\n\na: .##");
    let mut typed = right.clone();
    typed[7] ^= 1;
    let mut player = Player::new();
    player.keys(WORKSHOP).keys(&typed_room(&typed)).keys("EXE");
    assert!(player.is_told(Text::WorkshopSlip) && shelved(&player, 0).is_none());
    assert_screen("workshop-slip", player.pixels());
    assert!(player.keys("DEL EXE").is_told(Text::WorkshopLength));
    assert_eq!(
        project(player.keys(&format!("{} EXE", right[7]))).code,
        right
    );
}

#[test]
fn an_edit_that_would_leave_the_room_without_a_code_is_taken_back() {
    let room = |steps| {
        format!(
            "~abcde@\n{}",
            String::from_iter(
                "abcde"
                    .chars()
                    .map(|door| format!("{door}: {}\n", ".".repeat(steps)))
            )
        )
    };
    let fits = |&steps: &usize| room_code::encode(&level::read(&room(steps)).0.plan()).is_ok();
    let mut player = with_typed(&room((1..100).take_while(fits).last().unwrap()));
    player.keys("DOWN EXE F3").keys(&"F3 ".repeat(20));
    assert!(player.is_told(Text::WorkshopTooRich));
    assert_eq!(
        shelved(&player, 0).unwrap().cycles,
        project(&player).bench.plan().cycles
    );
}

#[test]
fn a_full_memory_is_told_and_the_room_is_saved_once_there_is_room() {
    let mut player = Player::new();
    player.host.capacity = Some(0);
    assert!(player.keys(WORKSHOP).keys("EXE").is_told(Text::SaveFull));
    player.host.capacity = None;
    assert!(shelved(&player.keys("MENU").restarted(), 0).is_some());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_keys_break_the_workshop_or_what_it_saves(
        keys in prop::collection::vec(prop::sample::select(script::COMMON_KEYS), 300),
    ) {
        let mut player = with_corridor();
        let again = player.keys(&keys.join(" ")).keys("MENU").restarted();
        for slot in 0..8 {
            prop_assert_eq!(shelved(&again, slot).is_some(), player.game.session().shelf().is_used(slot));
            prop_assert_eq!(shelved(&again, slot), shelved(&player, slot));
        }
    }

    #[test]
    fn no_code_breaks_the_game(digits in prop::collection::vec(0..10_u8, 4..169)) {
        // These digits pass the check, so that the room is read and tried.
        let mut code = [vec![1], digits].concat();
        code.resize(code.len().next_multiple_of(5), 0);
        let rest = code.iter().chain(&[0; 5]).fold(0, |rest, &it| (rest * 10 + u32::from(it)) % 99_961);
        code.extend(format!("{:05}", (99_962 - rest) % 99_961).bytes().map(|it| it - b'0'));
        let mut player = Player::new();
        player.keys(WORKSHOP).keys(&typed_room(&code)).keys("EXE 1000ms DOWN EXE F3 F4 F6 RIGHT DOWN F3 F4");
        prop_assert_eq!(shelved(&player.keys("MENU").restarted(), 0), shelved(&player, 0));
    }
}
