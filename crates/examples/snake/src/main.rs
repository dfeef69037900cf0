//! Snake. The arrows steer, and EXE starts and pauses.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![forbid(unsafe_code)]

mod draw;
mod snake;

use casio::{Calculator, Event, Key, Save};
use gfx::{Frame, Point};
use snake::Snake;

casio::entry!(run, Frame = Frame::new());

fn run(calculator: &mut impl Calculator, frame: &'static mut Frame) -> ! {
    let mut save: Save = Save::open(calculator, b"BEST");
    let [mut best] = save.load(calculator).unwrap_or([0]);
    let (mut snake, mut chance) = (Snake::new(), fastrand::Rng::with_seed(0));
    let (mut is_running, mut ticks, mut has_changed) = (false, 0, true);
    loop {
        while let Some(event) = calculator.next_event() {
            match event {
                Event::Pressed(Key::Right) => snake.turn(Point::new(1, 0)),
                Event::Pressed(Key::Down) => snake.turn(Point::new(0, 1)),
                Event::Pressed(Key::Left) => snake.turn(Point::new(-1, 0)),
                Event::Pressed(Key::Up) => snake.turn(Point::new(0, -1)),
                Event::Pressed(Key::Exe) if snake.is_alive => is_running = !is_running,
                Event::Pressed(Key::Exe) => (snake, is_running) = (Snake::new(), true),
                Event::Leaving => {
                    calculator.suspend();
                    is_running = false;
                }
                _ => continue,
            }
            has_changed = true;
        }
        // Drawn on every tick, so that the apples depend on the player's timing.
        let chance = chance.usize(..);
        ticks += u8::from(is_running);
        // A step every 200 ms at first, and every 100 ms from the 20th apple.
        if ticks >= 8 - snake.score.min(20) / 5 {
            snake.step(chance);
            (is_running, ticks, has_changed) = (snake.is_alive, 0, true);
            if snake.score > best {
                best = snake.score;
                // With a full memory, the record lasts only as long as the add-in runs.
                let _ = save.store(calculator, &[best]);
            }
        }
        if core::mem::take(&mut has_changed) {
            let message = if snake.is_alive {
                "EXE: go"
            } else {
                "Game over: EXE"
            };
            draw::draw(
                &mut frame.canvas(),
                &snake,
                best,
                (!is_running).then_some(message),
            );
            calculator.show(frame.pixels(), 0..64);
        }
        calculator.wait_tick();
    }
}
