//! How carriers find their way, and give way.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;
use rules::{Action, Activity, Cell, Direction, Outcome, Status, Supply, Tile, limits};

use crate::support::{Game, any_actions, any_level};

/// A game whose explorer paces in a cell of its own, under this map.
fn watch(map: &str, lines: &str) -> Game {
    Game::new(&format!("{map}\n###############\n~ #@\n\n{lines}"))
}

fn cell(game: &Game, carrier: usize) -> (u8, u8) {
    let Cell { x, y } = game.state.carriers()[carrier].cell();
    (x, y)
}

fn oil(game: &Game) -> u16 {
    game.state.gauge(&game.level, Supply::Oil).unwrap().amount
}

#[test]
fn a_carrier_fetches_oil_from_its_well_and_brings_it_to_its_generator() {
    let mut game = watch("$ =  &", "barrel: 7");
    game.pace(1);
    assert!(game.state.carriers()[0].is_loaded());
    game.pace(2);
    assert_eq!((cell(&game, 0), oil(&game)), ((3, 0), 0));
    game.pace(1);
    assert_eq!((cell(&game, 0), oil(&game)), ((4, 0), 7));
    game.pace(6);
    assert_eq!(oil(&game), 14);
}

#[test]
fn a_carrier_serves_the_well_that_is_nearest_on_foot() {
    let game = watch("$#=  $\n #  &#\n   ###", "");
    assert_eq!(
        game.level.rounds().next().unwrap().well(),
        Some(Cell::new(5, 0))
    );
}

#[test]
fn a_carrier_waits_at_a_cycling_door_then_holds_it_open() {
    let mut game = watch("$ a= &", "a: ##.#");
    game.pace(2);
    assert_eq!(
        (cell(&game, 0), game.state.carriers()[0].activity()),
        ((3, 0), Activity::Waiting)
    );
    game.pace(1);
    assert_eq!(cell(&game, 0), (2, 0));
    assert!(!game.state.is_door_closed(&game.level, Cell::new(2, 0)));
}

#[test]
fn a_carrier_stops_after_four_turns_of_waiting_and_goes_on_when_the_way_clears() {
    let mut game = watch("$ a= &#\n#   ###", "a: ######.");
    let mut seen = Vec::new();
    for _ in 0..7 {
        game.pace(1);
        seen.push(game.state.carriers()[0].activity());
    }
    assert_eq!(seen[..3], [Activity::Waiting; 3]);
    assert_eq!(
        seen[3..],
        [
            Activity::Stopped,
            Activity::Stopped,
            Activity::Stopped,
            Activity::Walking
        ]
    );
}

#[test]
fn a_carrier_goes_around_a_twin_who_stands_still() {
    let mut game = Game::new("~ #@@##\n#######\n$  ~ =&\n## # ##\n##   ##");
    game.pace(8);
    assert_eq!(cell(&game, 0), (1, 2));
    assert!(game.state.carriers()[0].is_loaded());
}

#[test]
fn a_carrier_waits_behind_the_explorer_who_steps() {
    let mut game = Game::new("$ ~   =&\n# ### #@\n#     ##");
    game.play("RLR");
    assert_eq!(
        (cell(&game, 0), game.state.carriers()[0].activity()),
        ((4, 0), Activity::Waiting)
    );
    assert_eq!(game.play("R"), Outcome::Blocked);
}

#[test]
fn a_carrier_goes_around_a_locked_door_and_through_it_once_it_is_unlocked() {
    let text = "$ a =&\n# # ##\n#   ##\n######\n0~ #@\n\na: #\na+0: .";
    let (mut locked, mut unlocked) = (Game::new(text), Game::new(text));
    locked.play("RL");
    assert_eq!(cell(&locked, 0), (3, 1));
    unlocked.play("LRLRLRLRL");
    assert_eq!(cell(&unlocked, 0), (3, 0));
}

#[test]
fn two_carriers_that_meet_head_on_both_keep_delivering() {
    let mut game = watch("#     ###\n# ### ###\n$ =  = &#", "barrel: 1");
    let mut trips = [0, 0];
    for _ in 0..200 {
        let before = game.state;
        game.pace(1);
        for (index, trips) in trips.iter_mut().enumerate() {
            let loaded = [before, game.state].map(|state| state.carriers()[index].is_loaded());
            *trips += usize::from(loaded == [true, false]);
        }
    }
    assert!(trips.iter().all(|&trips| trips >= 1), "{trips:?}");
}

#[test]
fn a_carrier_with_no_way_does_not_keep_another_from_searching() {
    let mut game = Game::new("$a=&#$ = &\n##########\n~ #@0\n\na: #\na+0: .");
    game.pace(6);
    assert_eq!(
        (game.state.carriers()[0].activity(), oil(&game)),
        (Activity::Stopped, 10)
    );
}

#[test]
fn a_carrier_takes_no_ramp_and_never_leaves_its_yard() {
    for map in ["$ /^/ = &", "$       = &"] {
        let mut game = watch(map, "");
        assert_eq!(game.level.rounds().next().unwrap().well(), None);
        game.pace(4);
        assert_eq!(game.state.carriers()[0].activity(), Activity::Stopped);
    }
}

/// The steps from the carrier to a cell beside the well, by a plain breadth-first search.
fn steps_to_well(game: &Game) -> Option<usize> {
    let home = game.state.carriers()[0].cell();
    let (mut steps, mut queue) = (HashMap::from([(home, 0)]), VecDeque::from([home]));
    while let Some(here) = queue.pop_front() {
        for next in Direction::ALL.map(|direction| here.step(direction)) {
            match game.level.tile(next) {
                Tile::Well => return Some(steps[&here]),
                Tile::Floor if !steps.contains_key(&next) => {
                    steps.insert(next, steps[&here] + 1);
                    queue.push_back(next);
                }
                _ => {}
            }
        }
    }
    None
}

proptest! {
    #[test]
    fn a_carrier_takes_a_shortest_way_within_its_range(
        mut walls in prop::collection::vec(prop::sample::select(&[' ', ' ', '#'][..]), 225),
        well in (0..225_usize).prop_filter("the middle is taken", |at| !(112..=113).contains(at)),
    ) {
        (walls[112], walls[113], walls[well]) = ('=', '&', '$');
        let rows: Vec<_> = walls.chunks(15).map(|row| String::from_iter(row) + "#").collect();
        let mut game = watch(&rows.join("\n"), "");
        let expected = steps_to_well(&game).filter(|&steps| steps <= limits::CARRIER_RANGE);
        let taken = (1..=60).find(|_| {
            game.pace(1);
            game.state.carriers()[0].is_loaded()
        });
        prop_assert_eq!(taken, expected.map(|steps| steps.max(1)));
    }

    #[test]
    fn a_carrier_never_freezes_the_game(mut draft in any_level(), actions in any_actions(300)) {
        let is_plain = |tile| !matches!(tile, rules::Tile::Mud | rules::Tile::Crack | rules::Tile::Crate);
        draft.tiles.iter_mut().filter(|tile| !is_plain(**tile)).for_each(|tile| *tile = rules::Tile::Floor);
        let built = draft.build().unwrap();
        let (level, mut state) = (built.level(), built.level().start());
        for action in actions {
            let before = state;
            let outcome = state.play(&level, action);
            let Action::Step(direction) = action else { continue };
            // Whatever the carriers are doing, a step into a free cell takes exactly one turn.
            let free = level.passage(before.explorer(), direction).is_some_and(|(cell, _)| {
                !before.is_occupied(cell) && !before.is_door_closed(&level, cell)
            });
            let allowed = free && before.status() == Status::Playing;
            prop_assert_eq!(outcome != Outcome::Blocked, allowed);
            prop_assert_eq!(state.turn().0 - before.turn().0, u32::from(allowed));
            for ((old, new), round) in before.carriers().iter().zip(state.carriers()).zip(level.rounds()) {
                prop_assert!(old.cell() == new.cell() || old.cell().touches(new.cell()));
                prop_assert!(new.cell().distance(round.home()) <= limits::YARD_RADIUS);
            }
        }
    }
}
