//! The workshop: making a room, having it proved, keeping it and passing it on.

use casio::host::Host;
use levels::level::{self, Draft};
use mystnb::catalog::{Campaign, Catalog};
use mystnb::screens::Page;
use mystnb::session::Place;
use mystnb::text::Text;
use mystnb::workshop::{Finding, Workshop};
use proptest::prelude::*;
use rules::{Fault, Tile};
use search::Proof;

use crate::support::player::Player;
use crate::support::screens::assert_screen;
use crate::support::script::{self, CORRIDOR, MEND_CORRIDOR, WORKSHOP, typed_room};
use crate::support::{packs, rooms};

fn workshop(player: &Player) -> &Workshop {
    player.game.session().workshop
}

fn code_of(text: &str) -> room_code::Digits {
    room_code::encode(&level::read(text).0.plan()).unwrap()
}

/// The room in a slot, as its code gives it.
fn shelved(player: &Player, slot: usize) -> Option<Draft> {
    let mut code = room_code::Digits::new();
    player.game.session().workshop.shelf().code(slot, &mut code);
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
    let verdict = |player: &mut Player, keys: &str| workshop(player.keys(keys)).finding();
    assert_eq!(
        verdict(player.keys(WORKSHOP), "EXE"),
        Finding::Invalid(Fault::NoStart)
    );
    assert!(player.keys("F6").is_told(Text::WorkshopUnfinished));
    assert_eq!(
        verdict(&mut player, &CORRIDOR[4..]),
        Finding::Searched(Proof::NoWay)
    );
    assert_eq!(
        verdict(&mut player, MEND_CORRIDOR),
        Finding::Searched(Proof::Par(4))
    );
    // A trial keeps the edits to undo.
    assert_eq!(player.keys("F6 RIGHT").world().moves(), 1);
    assert_eq!(
        verdict(&mut player, "EXIT F1"),
        Finding::Searched(Proof::NoWay)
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
    let mut brushes = Vec::from_iter((0..32).map(|_| workshop(player.keys("RIGHT")).bench().brush));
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
fn the_par_of_each_built_in_room_is_proved() {
    for level in (0..Campaign.rooms()).map(script::level) {
        let code = room_code::encode(&Draft::from(level).plan()).unwrap();
        let mut player = Player::new();
        let workshop = workshop(player.keys(WORKSHOP).keys(&typed_room(&code)).keys("EXE"));
        assert_eq!(workshop.level().unwrap().fingerprint(), level.fingerprint());
        let par = Proof::Par(level.par().unwrap().moves);
        assert_eq!(workshop.finding(), Finding::Searched(par));
    }
}

#[test]
fn a_room_with_rations_is_proved_too() {
    let player = with_typed("~@\n\nrations: 5");
    assert_eq!(
        workshop(&player).finding(),
        Finding::Searched(Proof::Par(1))
    );
}

fn with_built_in(id: &str) -> Player {
    let index = <dyn Catalog>::find(&Campaign, id.as_bytes(), 0).unwrap();
    with_typed(&Draft::from(script::level(index)).to_text())
}

/// Follows the arrows of hints until the room is won, and fails on any other hint.
fn follow_hints(player: &mut Player) {
    let mut scratch = Box::new(search::Scratch::BLANK);
    while !player.world().is_won() {
        player.keys("F3");
        assert!(player.game.screens().banner().is_none() || player.is_told(Text::HintSwitch));
        let world = player.world();
        let hint = rules::flat_out(|pace| {
            search::hint(&world.level(), world.history(), &mut scratch, pace)
        });
        let search::Hint::Play(action) = hint else {
            panic!("{hint:?}");
        };
        player.keys(script::key_of(action));
    }
}

#[test]
fn hints_in_a_room_with_no_stored_solution_lead_to_its_exit() {
    let mut player = with_built_in("lv65");
    player
        .keys("EXE")
        .win()
        .keys("EXE EXE RIGHT DOWN DOWN LEFT");
    follow_hints(&mut player);

    let mut player = with_built_in("lv101");
    follow_hints(player.keys("EXE"));
    assert_eq!(
        player.world().moves(),
        player.world().level().par().unwrap().moves
    );
}

#[test]
fn a_win_proves_a_room_that_is_too_large_to_search() {
    let mut player = with_typed("~___________@\n_\n_[_[_[_[\n_\n_\n_\n~___________@");
    assert_eq!(
        workshop(&player).finding(),
        Finding::Searched(Proof::TooLarge)
    );
    let across = "RIGHT ".repeat(12);
    player.keys(&format!("EXE {across} ALPHA {across} 1000ms EXE"));
    assert_eq!(workshop(&player).best(), Some(24));
    let par = player.keys("EXE").world().level().par().unwrap();
    assert_eq!((par.moves, par.proved), (24, false));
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
    assert_eq!(again.keys("EXIT").game.session().workshop.best(), Some(4));
    // A score is that of the room as it was won.
    assert_eq!(
        again
            .keys("DOWN EXE DOWN DOWN EXE")
            .game
            .session()
            .workshop
            .best(),
        None
    );
    assert_eq!(again.keys("F1").game.session().workshop.best(), Some(4));
}

#[test]
fn no_key_is_lost_while_an_edit_is_saved_and_an_arrow_does_not_wait() {
    let mut player = Player::new();
    player.keys(WORKSHOP).keys("EXE");
    for key in ["EXE", "RIGHT", "EXE", "RIGHT", "EXE"] {
        player.host.tap(script::key(key));
    }
    assert_eq!(workshop(player.wait(2)).bench().cursor.x, 2);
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
    assert_eq!((player.page(), shelved(&player, 0)), (Page::Play, room));
}

#[test]
fn deleting_asks_first() {
    let mut player = with_corridor();
    assert!(player.keys("EXIT UP EXE").is_told(Text::WorkshopDeleting));
    assert!(shelved(player.keys("UP DOWN EXE"), 0).is_some());
    assert!(shelved(&player.keys("EXE").restarted(), 0).is_none());
}

#[test]
fn a_question_that_has_gone_is_asked_again() {
    let mut player = with_corridor();
    assert!(
        player
            .keys("EXIT UP EXE 8000ms EXE")
            .is_told(Text::WorkshopDeleting)
    );
    assert!(shelved(&player, 0).is_some());
}

#[test]
fn leaving_a_half_typed_code_asks_first() {
    let mut player = Player::new();
    assert_eq!(
        player.keys(WORKSHOP).keys("DOWN EXE EXIT").page(),
        Page::Workshop(None)
    );
    assert!(
        player
            .keys("DOWN EXE 1 2 EXIT")
            .is_told(Text::WorkshopDiscarding)
    );
    assert_eq!(player.keys("3 EXIT 8000ms EXIT").page(), Page::Typing);
    assert_eq!(player.keys("EXIT").page(), Page::Workshop(None));
}

#[test]
fn playing_a_room_asks_before_it_ends_a_game_of_ten_moves() {
    for (moves, way_in, answer) in [
        (9, "EXE", ""),
        (10, "EXE", "EXE"),
        (10, "DOWN EXE F6", "EXE"),
        (10, "DOWN EXE F3 F6", "F6"),
    ] {
        let mut player = with_typed("~a@\n\na: .");
        let pacing = Vec::from_iter(["LEFT", "RIGHT"].into_iter().cycle().take(moves));
        player.keys("EXIT EXE").keys(&pacing.join(" "));
        assert_eq!(player.world().moves() as usize, moves);
        player.keys("EXIT UP EXE").keys(WORKSHOP).keys(way_in);
        assert_eq!(player.is_told(Text::LevelsAbandon), moves == 10);
        assert_eq!(
            player.keys(answer).game.session().attempt.place,
            Place::Own(0)
        );
    }
}

#[test]
fn an_edit_ends_a_trial_at_once_but_a_real_game_only_if_the_player_agrees() {
    for (way_in, way_back, asks) in [
        ("DOWN EXE F6", "EXIT", false),
        ("EXE", "EXIT DOWN EXE", true),
    ] {
        let mut player = with_typed("~_a@\n____\n\na: .");
        player.keys(way_in).keys(&"RIGHT LEFT ".repeat(5));
        player.keys(way_back).keys("F6");
        assert_eq!(player.world().moves(), 10, "an unchanged room goes on");

        let mut player = with_typed("~_a@\n____\n\na: .");
        player.keys(way_in).keys(&"RIGHT LEFT ".repeat(5));
        player.keys(way_back).keys("EXE F6");
        assert_eq!(player.is_told(Text::LevelsAbandon), asks);
        assert_eq!(player.world().moves(), if asks { 10 } else { 0 });
        if asks {
            assert_eq!(player.keys("F6").world().moves(), 0);
        }
    }
}

#[test]
fn the_last_40_edits_are_undone_whole_however_many_changes_each_made() {
    for later_edits in 38..=41 {
        let mut player = with_typed("~0@\n___\n___");
        // The key moves to the middle, then a corner is painted and erased.
        player.keys("DOWN EXE F2 DOWN EXE EXE DOWN RIGHT F2 UP EXE");
        player
            .keys(&"EXE ".repeat(later_edits))
            .keys(&"F1 ".repeat(50));
        let key = shelved(&player, 0)
            .unwrap()
            .tiles
            .iter()
            .position(|it| matches!(it, Tile::Key(_)));
        assert_eq!(key, Some(if later_edits < 40 { 1 } else { 4 }));
    }
}

#[test]
fn only_solved_levels_that_can_be_rooms_are_offered_for_copying() {
    let levels = [
        ("high", "~@\n_^"),
        ("wide", "~@____________"),
        ("room", "~_@"),
    ];
    let mut player = Player::start(packs::catalog(&levels), Host::new());
    player
        .keys("EXE")
        .win()
        .keys("EXE")
        .win()
        .keys("EXIT")
        .keys(WORKSHOP);
    assert!(
        player
            .keys("DOWN DOWN EXE")
            .is_told(Text::WorkshopNoneSolved)
    );
    player.keys("EXIT EXE").win().keys("EXIT").keys(WORKSHOP);
    for keys in ["DOWN DOWN EXE", "RIGHT", "LEFT"] {
        assert_eq!(player.keys(keys).page(), Page::Solved(2));
        assert_eq!(workshop(&player).bench().plan().tiles.len(), 3);
    }
    assert_eq!(shelved(player.keys("EXE"), 0).unwrap().to_text(), "~ @\n");
}

/// The room opens with all that its text says, plays, and comes back with its game.
fn assert_opens_plays_and_is_stored(text: &str) {
    let built = level::parse(text).unwrap().built;
    let mut player = with_typed(text);
    assert_eq!(
        workshop(&player).level().unwrap().fingerprint(),
        built.level().fingerprint()
    );
    player.keys("EXE DOWN MENU");
    let mut again = player.restarted();
    assert_eq!(again.keys("EXE").world().level(), player.world().level());
    assert_eq!(again.world().state(), player.world().state());
    assert_eq!(workshop(again.keys("EXIT")).code(), &*code_of(text));
    assert!(matches!(workshop(&again).finding(), Finding::Searched(_)));
}

#[test]
fn the_richest_rooms_open_play_and_are_stored() {
    assert_opens_plays_and_is_stored(include_str!("../cases/rich/many-systems.txt"));
    assert_opens_plays_and_is_stored(include_str!("../cases/rich/many-rhythms.txt"));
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
        matches!(
            workshop(&player).finding(),
            Finding::Searched(Proof::Par(_))
        ) && shelved(&player, 1).is_some()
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
        workshop(player.keys(&format!("{} EXE", right[7]))).code(),
        &*right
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
        workshop(&player).bench().plan().cycles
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

#[test]
fn every_room_that_has_a_code_opens_plays_and_is_stored() {
    let (mut most_rhythms, mut most_digits, mut most_bytes) = (0, 0, 0);
    for text in (0..60).map(rooms::at_the_limits) {
        assert_opens_plays_and_is_stored(&text);
        let parsed = level::parse(&text).unwrap();
        most_rhythms = most_rhythms.max(parsed.draft.cycles.len());
        most_digits = most_digits.max(code_of(&text).len());
        most_bytes = most_bytes.max(parsed.built.level().as_bytes().len());
    }
    println!("up to {most_rhythms} rhythms and {most_bytes} bytes");
    assert!(most_rhythms > 48 && most_digits == room_code::MAX_DIGITS && most_bytes > 320);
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
            prop_assert_eq!(shelved(&again, slot).is_some(), player.game.session().workshop.shelf().is_used(slot));
            prop_assert_eq!(shelved(&again, slot), shelved(&player, slot));
        }
    }

    #[test]
    fn no_saved_shelf_stops_the_workshop_from_opening(payload in prop::collection::vec(any::<u8>(), 0..1000)) {
        let (mut host, mut buffer, mut record) = (Host::new(), [0; _], save::SHELF);
        save::Record::payload_mut(&mut buffer)[..payload.len()].copy_from_slice(&payload);
        record.store_in(&mut host, &mut buffer, payload.len()).unwrap();
        let mut player = Player::start(&Campaign, host);
        player.keys(WORKSHOP);
        for slot in 0..8 {
            if workshop(player.keys(&(slot + 1).to_string())).is_used() {
                prop_assert!(player.keys("EXE").is_told(Text::WorkshopNewer));
                prop_assert!(!workshop(player.keys("UP EXE EXE")).is_used());
            }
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
