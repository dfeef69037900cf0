//! How long a player waits for a long job: emulated time on `sh4`, from the key to the answer.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use cargo_casio::{Build, Runtime};
use emulator::{Config, Key, Machine, Model};
use levels::level::Draft;
use mystnb::catalog::{Campaign, Catalog};
use search::{Code, Difficulty};
use serde::Serialize;

use crate::game::{TICK, play};
use crate::script;

/// The longest wait of each kind, in seconds.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Waits {
    /// For the par of a room of the campaign, once its code is typed into the workshop.
    pub par: f64,
    /// For a hint in such a room, which has no stored solution there.
    pub hint: f64,
    /// For one of 30 hard endless rooms.
    pub endless_room: f64,
    /// For one of 30 rooms of the Catacombs to open.
    pub catacomb: f64,
}

/// Builds the game on the OS runtime, and times its long jobs.
pub fn measure() -> Result<Waits> {
    let file = std::fs::read(Build::package("mystnb").runtime(Runtime::Os).run()?.g1a)?;
    let start = |keys: &str| -> Result<Machine> {
        let config = Config {
            model: Model::Sh4,
            ..Config::default()
        };
        let mut machine = Machine::new(&file, config)?;
        play(&mut machine, keys)?;
        Ok(machine)
    };
    let mut waits = Waits::default();
    let mut rng = fastrand::Rng::with_seed(1);
    for index in 0..Campaign.rooms() {
        let room = Draft::from(script::level(index));
        let code = room_code::encode(&room.plan()).map_err(|why| anyhow!("{why:?}"))?;
        let mut machine = start(&format!(
            "{}{}",
            script::WORKSHOP,
            script::typed_room(&code)
        ))?;
        waits.par = waits.par.max(wait(&mut machine, Key::Exe)?);
        play(&mut machine, "EXE 1000ms")?;
        for _ in 0..6 {
            waits.hint = waits.hint.max(wait(&mut machine, Key::F3)?);
            waits.hint = waits.hint.max(wait(&mut machine, Key::F3)?);
            let strays = (0..5).filter_map(|_| rng.choice(["UP ", "DOWN ", "LEFT ", "RIGHT "]));
            play(&mut machine, &(String::from_iter(strays) + "500ms"))?;
        }
    }
    for entropy in (0..30).map(|n| n * 11_111) {
        let keys = script::endless_room(Code::pick(entropy, Difficulty::Hard).value());
        let (typing, _) = keys.rsplit_once("EXE").expect("it ends the code");
        waits.endless_room = waits.endless_room.max(wait(&mut start(typing)?, Key::Exe)?);
    }
    for number in (1..=30).map(|n| n * 33) {
        let keys = script::catacomb(number);
        let (typing, _) = keys.rsplit_once("EXE").expect("it ends the number");
        waits.catacomb = waits.catacomb.max(wait(&mut start(typing)?, Key::Exe)?);
    }
    Ok(waits)
}

/// The seconds from a key to the end of the last tick that the processor mostly worked through, and
/// one more tick, in which the answer is drawn at the latest.
fn wait(machine: &mut Machine, key: Key) -> Result<f64> {
    const CALM: Duration = Duration::from_millis(400);
    let pressed = machine.now();
    let mut busy_until = pressed + TICK;
    machine.press(key);
    while machine.now() < busy_until + CALM {
        machine.reset_stats();
        machine.run_for(TICK);
        if machine.now() > pressed + TICK * 2 {
            machine.release(key);
        }
        if machine.stats().asleep < TICK / 2 {
            busy_until = machine.now();
        }
        ensure!((busy_until - pressed).as_secs() < 60, "the job never ends");
    }
    Ok((busy_until + TICK - pressed).as_secs_f64())
}
