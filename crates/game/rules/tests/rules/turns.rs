//! Steps, keys and winning.

use rules::{Action, Cell, KeyId, Outcome, Status, Tile, Turn};

use crate::support::Game;

#[test]
fn a_step_moves_one_cell_and_takes_a_turn() {
    let mut game = Game::new("___\n ~\n  @");
    for (turn, (step, x, y)) in (1..).zip([("U", 1, 0), ("L", 0, 0), ("D", 0, 1), ("R", 1, 1)]) {
        assert_eq!(game.play(step), Outcome::Moved);
        assert_eq!(
            (game.state.explorer(), game.state.turn()),
            (Cell::new(x, y), Turn(turn))
        );
    }
}

#[test]
fn a_wall_a_closed_door_and_the_outside_block_a_step_and_no_turn_passes() {
    let mut game = Game::new("~#@\nA\n\nA: #.");
    for step in ["U", "D", "L", "R"] {
        assert_eq!(game.play(step), Outcome::Blocked);
        assert_eq!(game.state, game.level.start());
    }
}

#[test]
fn a_key_is_collected_once() {
    let mut game = Game::new("~3 @");
    assert_eq!(game.play("R"), Outcome::Key(KeyId::new(3).unwrap()));
    assert!(game.state.is_taken(game.level.at(Cell::new(1, 0))));
    assert_eq!(game.play("LR"), Outcome::Moved);
}

#[test]
fn an_exit_is_plain_floor_until_every_key_is_collected() {
    let mut game = Game::new("0~@7");
    assert_eq!(game.play("LRR"), Outcome::Moved);
    assert_eq!(game.play("RL"), Outcome::Won);
    assert_eq!(game.state.status(), Status::Won);
}

#[test]
fn nothing_is_played_once_the_level_is_won() {
    let mut game = Game::new("~@");
    assert_eq!(game.play("RL"), Outcome::Blocked);
}

#[test]
fn a_lone_explorer_has_nothing_to_switch_or_toggle() {
    let mut game = Game::new("~@");
    assert_eq!([game.play("S"), game.play("T")], [Outcome::Blocked; 2]);
}

#[test]
fn tiles_keep_their_codes_and_characters() {
    let codes = [(' ', 0), ('#', 1), ('~', 2), ('@', 3), ('0', 16), ('7', 23)];
    for (symbol, code) in codes
        .into_iter()
        .chain([('a', 24), ('h', 31), ('A', 32), ('H', 39)])
    {
        assert_eq!(Tile::from_symbol(symbol).map(Tile::code), Some(code));
    }
    for tile in Tile::all() {
        assert_eq!(Tile::from_code(tile.code()), Some(tile));
        assert_eq!(Tile::from_symbol(tile.symbol()), Some(tile));
    }
}

#[test]
fn actions_keep_their_codes_and_letters() {
    assert_eq!(Action::ALL.map(Action::code), [0, 1, 2, 3, 4, 5]);
    assert_eq!(String::from_iter(Action::ALL.map(Action::letter)), "UDLRST");
}
