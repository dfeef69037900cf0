//! Rations, oil, power, and what uses them.

use rules::{Cell, Outcome, Status, Supply, Turn};

use crate::support::Game;

fn gauge(game: &Game, supply: Supply) -> Option<(u16, i8)> {
    game.state
        .gauge(&game.level, supply)
        .map(|gauge| (gauge.amount, gauge.change))
}

#[test]
fn a_classic_level_has_no_supplies() {
    let game = Game::new("~@");
    assert_eq!(Supply::ALL.map(|supply| gauge(&game, supply)), [None; 3]);
}

#[test]
fn a_turn_eats_a_ration_and_with_none_left_the_level_is_lost() {
    let mut game = Game::new("~   @\n\nrations: 2");
    game.play("R");
    assert_eq!(gauge(&game, Supply::Rations), Some((1, -1)));
    assert_eq!(
        (game.play("R"), game.state.status()),
        (Outcome::Lost, Status::Lost)
    );
    assert_eq!(game.play("R"), Outcome::Blocked);
}

#[test]
fn the_last_ration_is_enough_to_step_on_the_exit_or_on_a_pack() {
    assert_eq!(Game::new("~ @\n\nrations: 2").play("RR"), Outcome::Won);
    assert_eq!(Game::new("~ %@\n\nrations: 2").play("RR"), Outcome::Rations);
}

#[test]
fn each_pack_is_taken_once() {
    let mut game = Game::new("~%% @\n\nrations: 5\nrefill: 10");
    game.play("RLR");
    assert_eq!(gauge(&game, Supply::Rations), Some((12, -1)));
    assert_eq!(
        [1, 2].map(|x| game.state.is_taken(game.level.at(Cell::new(x, 0)))),
        [true, false]
    );
}

#[test]
fn a_generator_that_is_switched_on_turns_each_oil_into_four_power() {
    let mut game = Game::new("&~  @\n\noil: 2");
    game.pace(2);
    assert_eq!(gauge(&game, Supply::Oil), Some((2, 0)));
    assert_eq!(
        (game.play("T"), game.state.turn()),
        (Outcome::Toggled, Turn(2))
    );
    assert_eq!(gauge(&game, Supply::Oil), Some((2, -1)));
    assert_eq!(gauge(&game, Supply::Power), Some((0, 4)));
    game.pace(3);
    assert_eq!(gauge(&game, Supply::Oil), Some((0, 0)));
    assert_eq!(gauge(&game, Supply::Power), Some((8, 0)));
}

#[test]
fn a_full_battery_wastes_the_oil_until_the_generator_is_switched_off() {
    let mut game = Game::new("&~  @\n\noil: 9\nbattery: 4");
    game.play("TRLRLTRL");
    assert_eq!(gauge(&game, Supply::Oil), Some((5, 0)));
    assert_eq!(gauge(&game, Supply::Power), Some((4, 0)));
}

#[test]
fn a_lamp_is_lit_while_it_is_on_and_there_is_power() {
    let mut game = Game::new("*~  @*\n\npower: 5");
    let lit = |game: &Game| {
        game.state
            .lit_lamps(&game.level)
            .map(|c| c.x)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (lit(&game), gauge(&game, Supply::Power)),
        (vec![0, 5], Some((5, -2)))
    );
    game.play("T");
    assert_eq!(
        (lit(&game), gauge(&game, Supply::Power)),
        (vec![5], Some((5, -1)))
    );
    game.pace(5);
    assert_eq!(lit(&game), []);
}

#[test]
fn a_powered_door_follows_its_other_cycle_while_the_power_lasts() {
    let play = |power| Game::new(&format!("~  a@\n\na: #\na+power: .\npower: {power}")).play("RRR");
    assert_eq!([play(3), play(2)], [Outcome::Moved, Outcome::Blocked]);
}

#[test]
fn wells_generators_and_lamps_block_a_step() {
    let mut game = Game::new(" $\n&~*\n @");
    assert_eq!(
        ["U", "L", "R"].map(|step| game.play(step)),
        [Outcome::Blocked; 3]
    );
}

#[test]
fn a_device_is_out_of_reach_from_high_ground() {
    assert_eq!(Game::new("@~/^*").play("RRT"), Outcome::Blocked);
}
