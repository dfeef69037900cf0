//! Screens, against their reference images.

use gfx::{Frame, Point, Rect};
use mystnb::render::{MapPage, draw_level};
use mystnb::text::Language;
use rules::Direction;

use crate::game::{Game, LEVEL_1, OUTPOST, crop, level};
use crate::screens::assert_screen;

const VAULT: &str = "\
#############
#~  a  #  @ #
### ## #B####
# 0 b  A    #
# ### ### # #
#     c  3  #
#############

a: #.
b: ..#
c: #
c+0: .#
A: .##.
B: #
B+3: .
";

/// Each page that F4 leads to.
pub fn pages(game: &Game) -> Vec<Frame> {
    let draw = |page: MapPage| {
        let mut frame = Frame::new();
        page.draw(&mut frame.canvas(), &game.world, Language::FIRST);
        frame
    };
    let pages = std::iter::successors(Some(MapPage::default()), |page| page.next(&game.world));
    pages.map(draw).collect()
}

fn assert_game(name: &str, game: &mut Game) {
    game.draw();
    assert_screen(&format!("world/{name}"), game.frame.pixels());
}

#[test]
fn level_1_stands_on_its_background() {
    assert_game("level-1", &mut Game::new(LEVEL_1));
}

#[test]
fn half_way_through_a_step_the_doors_are_half_way_too() {
    let mut game = Game::new(LEVEL_1);
    game.play("UR").press('R');
    game.wait(2);
    assert_game("walking", &mut game);
}

#[test]
fn a_room_shows_its_keys_its_locks_and_an_exit_that_waits() {
    assert_game("keys", &mut Game::new(VAULT));
}

#[test]
fn rhythms_can_be_hidden_and_a_hint_is_beside_the_explorer() {
    let mut game = Game::new(VAULT);
    (game.options.rhythms, game.options.hint) = (false, Some(Direction::Right));
    assert_game("no-rhythms", &mut game);
}

#[test]
fn fog_tells_the_unseen_from_the_remembered() {
    assert_game("fog", Game::new(&format!("{VAULT}fog: 2")).play("RRDDLLDD"));
}

#[test]
fn a_room_s_counters_go_where_they_hide_nothing() {
    let rows = ["~_0_1_2_3_@_a", "_", "_#", "_", "_", "_", "@_4_a_____#_@"];
    assert_game(
        "borderless",
        &mut Game::new(&format!("{}\n\na: #.", rows.join("\n"))),
    );
}

#[test]
fn the_smallest_level_is_centred() {
    assert_game("smallest", &mut Game::new("~@"));
}

#[test]
fn an_expedition_has_its_panel_and_its_weather() {
    let mut game = Game::new(OUTPOST);
    game.options.effects = true;
    game.play("TURSRU").wait(20);
    assert_game("expedition", &mut game);
}

#[test]
fn the_camera_stops_at_the_edge_of_the_map() {
    let mut game = Game::new(&OUTPOST.replace("fog: 3", ""));
    game.world.look(Direction::Right, 17);
    game.world.look(Direction::Down, 3);
    game.wait(30);
    assert_game("looking-around", &mut game);
}

#[test]
fn each_rhythm_is_a_strip_beside_what_brings_it() {
    let pages = pages(Game::new(VAULT).play("RRD"));
    assert_eq!(pages.len(), 2);
    assert_screen("world/room-cycles", pages[0].pixels());
}

#[test]
fn a_large_map_has_a_page_to_itself() {
    let pages = pages(Game::new(OUTPOST).play("SRDRRR"));
    assert_eq!(pages.len(), 3);
    assert_screen("world/map", pages[0].pixels());
    assert_screen("world/cycles", pages[1].pixels());
}

#[test]
fn the_map_shows_crates_where_they_are_now_and_plates() {
    let mut game = Game::new("~[____________!\n_\n___[___!______@");
    assert_screen("world/map-crates", pages(game.play("RRRR"))[0].pixels());
}

#[test]
fn a_long_cycle_scrolls() {
    let mut game = Game::new(&format!(
        "~_a{}@\n\na: {}",
        "_".repeat(12),
        "##.#...".repeat(18)
    ));
    let (world, mut frame) = (&game.play("RLR").world, Frame::new());
    let page = MapPage::default().next(world).unwrap().scrolled(true);
    page.draw(&mut frame.canvas(), world, Language::FIRST);
    assert_screen("world/long-cycle", frame.pixels());
}

#[test]
fn each_of_the_five_mechanics_has_its_picture() {
    let rows =
        "#############\n#~+_,,_[_!__#\n#_+_---_##a##\n#~_______#_@#\n#___b_c_0#1@#\n#############";
    let text = format!("{rows}\n\na: #\na+plate: .\nb: #.\nb+0: .\nb+1: #\nc: .#");
    assert_game("mechanics", Game::new(&text).play("RD"));
}

#[test]
fn the_editor_s_view_has_no_fog_and_no_panel() {
    let (level, mut frame) = (level(OUTPOST), Frame::new());
    draw_level(level, &level.start(), Point::new(5, 5), &mut frame);
    assert_screen("world/editor", frame.pixels());
}

#[test]
fn a_unit_is_drawn_however_little_of_it_is_on_the_screen() {
    let game = Game::new("~[__@");
    let from = |x, y| {
        let mut frame = Frame::new();
        draw_level(
            game.world.level(),
            game.world.state(),
            Point::new(x, y),
            &mut frame,
        );
        frame
    };
    // The crate's top left is the map's pixel (10, 0).
    let whole = from(-40, -30);
    for (left, top) in
        (-9..0).flat_map(|out| [(out, 30), (50, out), (128 + out, 30), (50, 64 + out)])
    {
        let cut = Rect::new(left, top, 10, 10).intersection(Rect::SCREEN);
        let same = Rect::new(
            cut.left - left + 50,
            cut.top - top + 30,
            cut.width(),
            cut.height(),
        );
        assert_eq!(
            crop(&from(10 - left, -top), cut),
            crop(&whole, same),
            "at {left}, {top}"
        );
    }
}
