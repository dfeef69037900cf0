//! What the game itself costs: the built add-in, played on an emulated SH3.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use cargo_casio::{Build, Place, Runtime};
use emulator::{Config, Key, Machine, Model, Stats};
use mystnb::catalog::{Campaign, Catalog};
use mystnb::text::Language;
use serde::Serialize;

use crate::script;

pub(crate) const TICK: Duration = Duration::from_millis(casio::TICK_MS as u64);
/// They end before the level comes to rest, after which it costs nothing.
const IDLE_TICKS: u32 = 300;
/// A key that only takes a level's intro down.
const SETTLE: &str = "5";

/// One build's figures. Costs are in instructions, the runtime's and the LCD transfer's included.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Figures {
    /// The size of the `.g1a`.
    pub file_bytes: usize,
    /// Its variables.
    pub static_ram_bytes: usize,
    /// The deepest the stack went in winning every level, OS calls included.
    pub stack_bytes: u32,
    /// The most that it can ever take, from the call graph.
    pub stack_bound_bytes: u32,
    /// The average tick of the dearest room, left alone but not yet at rest.
    pub idle_tick: u64,
    /// The dearest 25 ms in loading and winning every level.
    pub busiest_tick: u64,
    /// The level that it was in.
    pub busiest_level: String,
    /// From an arrow to the first frame that it changes, at the worst moment in a tick.
    pub key_latency_ms: f64,
}

/// Builds the game, and wins each of its levels through the menus.
pub fn measure(runtime: Runtime) -> Result<Figures> {
    let built = Build::package("mystnb").runtime(runtime).run()?;
    let file = std::fs::read(&built.g1a)?;
    let variables = cargo_casio::symbols(&built.elf)?
        .into_iter()
        .filter(|it| it.place == Place::Variable);
    let mut figures = Figures {
        file_bytes: file.len(),
        static_ram_bytes: variables.map(|symbol| symbol.addresses.len()).sum(),
        stack_bound_bytes: cargo_casio::stack_bound(&built.elf)?.bytes(),
        key_latency_ms: key_latency(&file)?.as_secs_f64() * 1e3,
        ..Figures::default()
    };
    for index in 0..Campaign.count() {
        let listing = Campaign.listing(index, Language::FIRST);
        let mut machine = start(&file, &script::unlock_everything())?;
        let loading = play(&mut machine, &(script::choose_level(index) + SETTLE))?;
        let idle = play(
            &mut machine,
            &format!("{}ms", (TICK * IDLE_TICKS).as_millis()),
        )?;
        let winning = play(&mut machine, &script::winning_keys(&listing.level))?;
        for stats in [loading, idle, winning, play(&mut machine, "2000ms")?] {
            figures.stack_bytes = figures.stack_bytes.max(stats.max_stack);
            if stats.max_tick_instructions > figures.busiest_tick {
                figures.busiest_tick = stats.max_tick_instructions;
                figures.busiest_level = String::from_utf8_lossy(listing.id).into();
            }
        }
        if index < Campaign.rooms() {
            figures.idle_tick = figures
                .idle_tick
                .max(idle.instructions / u64::from(IDLE_TICKS));
        }
    }
    Ok(figures)
}

fn start(file: &[u8], keys: &str) -> Result<Machine> {
    let mut machine = Machine::new(
        file,
        Config {
            model: Model::Sh3,
            ..Config::default()
        },
    )?;
    play(&mut machine, keys)?;
    Ok(machine)
}

pub(crate) fn play(machine: &mut Machine, keys: &str) -> Result<Stats> {
    machine.reset_stats();
    machine.play(&keys.parse()?);
    if let Some(fault) = machine.fault() {
        bail!("the game stopped: {fault}");
    }
    Ok(machine.stats())
}

/// A room's tiles move by themselves, so a run with the key is compared with one without.
fn key_latency(file: &[u8]) -> Result<Duration> {
    const STEP: Duration = Duration::from_micros(100);
    let mut worst = Duration::ZERO;
    for phase in 0..casio::TICK_MS {
        let keys = format!("EXE {SETTLE} {phase}ms");
        let (mut pressed, mut alone) = (start(file, &keys)?, start(file, &keys)?);
        pressed.press(Key::Up);
        let mut differs = || {
            pressed.run_for(STEP);
            alone.run_for(STEP);
            pressed.screen() != alone.screen()
        };
        let steps = (1..10_000)
            .find(|_| differs())
            .context("the key changed nothing")?;
        worst = worst.max(STEP * steps);
    }
    Ok(worst)
}
