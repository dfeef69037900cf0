//! The snake: its rules on the host, and the add-in on the emulator.

use gfx::Point;

use crate::device::Device;

#[path = "../../../../examples/snake/src/snake.rs"]
mod rules;
use rules::Snake;

const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);
const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const SCORES: Point = Point::new(1, -1);

on_every_calculator!(Build::package("snake") =>
    the_snake_waits_for_exe_and_for_a_player_who_left,
    the_best_score_outlasts_a_crash_and_another_application,
);

fn the_snake_waits_for_exe_and_for_a_player_who_left(mut device: Device) {
    device.keys("3000ms").assert_shows("snake");
    let paused = device.keys("EXE MENU EXE").0.screen().clone();
    assert_eq!(*device.keys("3000ms").0.screen(), paused);
    device.keys("EXE 4000ms").assert_says("Apples 1", SCORES);
}

fn the_best_score_outlasts_a_crash_and_another_application(mut device: Device) {
    device.keys("EXE 4000ms");
    let over = "Game over: EXE";
    device.assert_says(over, Point::new(127 - gfx::print_width(over), -1));
    device.keys("EXE").assert_says("Apples 0   Best 1", SCORES);
    device.keys("MENU").0.start_other_application();
    device.0.relaunch();
    device.keys("").assert_says("Apples 0   Best 1", SCORES);
}

#[test]
fn two_quick_turns_are_a_u_turn_and_straight_back_is_no_turn() {
    let mut snake = Snake::new();
    for turn in [LEFT, UP, LEFT] {
        snake.turn(turn);
    }
    snake.step(0);
    snake.step(0);
    assert!(snake.is_alive);
    assert_eq!(snake.body.front(), Some(&Point::new(3, 3)));
}

#[test]
fn a_snake_can_follow_its_tail_but_not_bite_its_body() {
    for (length, survives) in [(4, true), (5, false)] {
        let mut snake = Snake::new();
        snake
            .body
            .extend((0..2).rev().take(length - 3).map(|x| Point::new(x, 4)));
        for turn in [UP, LEFT, DOWN] {
            snake.turn(turn);
            snake.step(0);
        }
        assert_eq!(snake.is_alive, survives);
    }
}

#[test]
fn apples_fall_on_free_cells_until_the_snake_fills_the_field() {
    let mut snake = Snake::new();
    snake.body.clear();
    snake.body.extend([Point::ORIGIN]);
    for eaten in 1..21 * 9 {
        assert!(snake.is_alive && snake.body.iter().all(|&cell| cell != snake.apple));
        let way = match (eaten % 21, eaten / 21 % 2) {
            (0, _) => DOWN,
            (_, 0) => RIGHT,
            _ => LEFT,
        };
        snake.apple = *snake.body.front().unwrap() + way;
        snake.turn(way);
        snake.step(eaten * 7919);
    }
    assert_eq!((snake.score, snake.is_alive), (188, false));
}
