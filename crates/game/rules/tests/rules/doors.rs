//! Cycles, and the keys that change them.

use proptest::prelude::*;
use rules::{Cell, Condition, Cycle, Door, KeyId, Moment, Outcome, Turn};

use crate::support::{Game, level};

#[test]
fn a_step_is_checked_against_the_turn_it_starts_on() {
    assert_eq!(Game::new("~a@\n\na: .#").play("RR"), Outcome::Won);
    assert_eq!(Game::new("~a@\n\na: #.").play("R"), Outcome::Blocked);
}

#[test]
fn a_door_is_held_open_until_the_explorer_leaves_and_its_cycle_keeps_counting() {
    let (mut game, door) = (Game::new("~a  @\n\na: .##"), Cell::new(1, 0));
    game.play("R");
    assert!(!game.state.is_door_closed(&game.level, door));
    game.play("R");
    assert!(game.state.is_door_closed(&game.level, door));
    game.play("R");
    assert!(!game.state.is_door_closed(&game.level, door));
}

#[test]
fn a_key_gives_a_door_another_cycle_read_with_the_same_turn() {
    let text = "~0 a@\n\na: #\na+0: ";
    assert_eq!(Game::new(&format!("{text}##.")).play("RRRR"), Outcome::Won);
    assert_eq!(
        Game::new(&format!("{text}..#")).play("RRR"),
        Outcome::Blocked
    );
}

#[test]
fn of_the_key_lines_that_apply_the_last_in_the_file_wins() {
    let play = |lines| Game::new(&format!("~01a@\n\n{lines}")).play("RRR");
    assert_eq!(play("a: #\na+1: #\na+0: ."), Outcome::Moved);
    assert_eq!(play("a: #\na+0: .\na+1: #"), Outcome::Blocked);
    assert_eq!(play("a+0: .\na: #"), Outcome::Moved);
}

#[test]
fn a_door_can_be_read_some_turns_ahead() {
    let (game, door) = (Game::new("~a@\n\na: ##."), Door::from_letter('a').unwrap());
    let ahead = [0, 1, 2, 3].map(|n| game.level.is_closed(door, game.state.moment().after(n)));
    assert_eq!(ahead, [true, true, false, true]);
    assert_eq!(
        game.level.outlook_of(door, game.state.moment()).closed,
        0b1011
    );
}

#[test]
fn the_outlook_tells_locks_and_powered_doors() {
    let level = level("~ab@\n\na: ##\nb: #\nb+power: .\npower: 1");
    let outlook =
        |letter| level.outlook_of(Door::from_letter(letter).unwrap(), level.start().moment());
    let [a, b] = ['a', 'b'].map(outlook);
    assert_eq!(
        [
            (a.locked, a.triggers.contains(rules::Condition::Power)),
            (b.locked, b.triggers.contains(rules::Condition::Power))
        ],
        [(true, false), (false, true)]
    );
}

#[test]
fn the_period_covers_the_cycles_of_the_doors_on_the_map() {
    assert_eq!(
        level("~0ab@\n\na: #...\na+0: .....\nb: ......\nc: .......").period(),
        Some(60)
    );
    assert_eq!(level("~@").period(), Some(1));
    let primes = [127, 113, 109, 107, 103].into_iter().zip('a'..);
    let lines: String = primes
        .map(|(n, door)| format!("{door}: {}\n", ".".repeat(n)))
        .collect();
    assert_eq!(level(&format!("~abcde@\n\n{lines}")).period(), None);
}

#[test]
fn a_cycle_has_1_to_127_steps() {
    let lengths = [0, 1, 127, 128].map(|n| Cycle::new(vec![true; n]).map(|cycle| cycle.length()));
    assert_eq!(lengths, [None, Some(1), Some(127), None]);
}

#[test]
fn every_cycle_length_is_read_as_a_remainder_would() {
    for length in 1..=127 {
        let cycle = Cycle::new((0..length).map(|step| step == 0)).unwrap();
        for turn in (0..300)
            .chain(65_200..65_800)
            .chain(u32::MAX - 300..=u32::MAX)
        {
            assert_eq!(
                cycle.is_closed(Turn(turn)),
                turn % length == 0,
                "{turn} of {length}"
            );
        }
    }
}

proptest! {
    #[test]
    fn a_door_follows_its_cycle_on_any_turn(
        steps in prop::collection::vec(any::<bool>(), 1..=127),
        turn: u32,
    ) {
        let cycle = Cycle::new(steps.iter().copied()).unwrap();
        prop_assert_eq!(cycle.is_closed(Turn(turn)), steps[turn as usize % steps.len()]);
    }
}

#[test]
fn an_outlook_names_what_would_change_a_door_and_like_doors_share_a_lead() {
    let level = level("~01!abA@\n\na: #\na+0: .#\na+1: .\na+plate: #.\nb: #.\nA: #.");
    let [first, second] = [0, 1].map(|key| Condition::Key(KeyId::new(key).unwrap()));
    let door = Door::from_letter('a').unwrap();
    let triggers = |moment| Vec::from_iter(level.outlook_of(door, moment).triggers.iter());
    let plain = Moment::default();
    assert_eq!(triggers(plain), [first, second, Condition::Plate]);
    for held in [second, Condition::Plate] {
        assert!(plain.toggled(held).meets(held) && !plain.meets(held));
        assert_eq!(triggers(plain.toggled(held)), [Condition::Plate]);
    }
}

proptest::proptest! {
    #[test]
    fn a_door_is_led_by_the_first_with_its_cycles_and_its_outlook_is_its_cycle(
        cycles in proptest::array::uniform16("(#{8})?[#.]{1,4}"),
        turn in 0..30_u32,
    ) {
        let line = |(door, cycle): (Door, _)| format!("{}: {cycle}\n", door.letter());
        let lines: String = Door::all().zip(&cycles).map(line).collect();
        let level = level(&format!("~@abcdefghABCDEFGH\n\n{lines}"));
        let moment = Moment::default().after(turn);
        for (index, door) in Door::all().enumerate() {
            let first = cycles.iter().position(|cycle| *cycle == cycles[index]);
            assert_eq!(Some(level.leads()[index].index().into()), first);
            let closed = |ahead| u8::from(level.is_closed(door, moment.after(ahead))) << ahead;
            let outlooks = level.outlooks(rules::Doors::NONE.with(door), moment);
            let found = Vec::from_iter(outlooks.map(|(door, outlook)| (door, outlook.closed)));
            assert_eq!(found, [(door, (0..4).map(closed).sum())]);
        }
    }
}
