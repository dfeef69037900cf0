//! `make bench`: prints each figure beside its peer's, and writes them all to `dist/bench.json`.

use anyhow::Result;
use bench::costs::{Costs, SEARCHES};
use bench::walks::{self, Cost, Kind, Scene, Walk};
use bench::{campaign, commands, emulation, game, gint, here, kernels, waits};
use cargo_casio::Runtime;
use mystnb::catalog::{Campaign, Catalog};
use mystnb::text::Language;
use rules::Level;
use serde_json::{Value, json};
use solver::speedup;

fn main() -> Result<()> {
    let has_gint = Runtime::Gint.check().is_ok();
    let mut report = json!({});
    walking(&mut report, has_gint)?;
    counting(&mut report)?;
    compiling(&mut report)?;
    solving(&mut report);
    report["waits"] = json!(waits::measure()?);
    emulating(&mut report)?;
    commanding(&mut report)?;
    playing(&mut report, Runtime::Os)?;
    if has_gint {
        playing(&mut report, Runtime::Gint)?;
    }
    summing_up(&report)?;
    xshell::Shell::new()?.write_file(here("../../../dist/bench.json"), format!("{report:#}\n"))?;
    println!("\nWrote dist/bench.json");
    Ok(())
}

fn walking(report: &mut Value, has_gint: bool) -> Result<()> {
    let player = walks::player()?;
    let peer = if has_gint { "measured" } else { "recorded" };
    println!("A frame of real play, in SuperH instructions, beside gint's drawing alone ({peer})");
    println!("  scene  MystNB  dearest walk    gint  times");
    for ((scene, name), recorded) in Scene::ALL.into_iter().zip(gint::RECORDED) {
        let walks = scene.walks()?;
        let costs = |cost: fn(&Walk, &[u8]) -> Result<Cost>| {
            Result::<Vec<_>>::from_iter(walks.iter().map(|walk| cost(walk, &player)))
        };
        let ours = costs(Walk::cost)?;
        let dearest = ours.chunks(1).map(Cost::of_a_frame).max().unwrap_or(0);
        let ours = Cost::of_a_frame(&ours);
        let theirs = match has_gint {
            true => Cost::of_a_frame(&costs(gint::cost)?),
            false => recorded,
        };
        let times = theirs as f64 / ours as f64;
        println!("  {name:5} {ours:7} {dearest:13} {theirs:7} {times:6.1}");
        report["play"][name] = json!({"frame": ours, "dearest_walk": dearest, "gint": theirs});
    }
    println!("\nThe dearest walk in other kinds of level");
    for kind in Kind::ALL {
        let walks = kind.walks()?;
        let costs = Result::<Vec<_>>::from_iter(walks.iter().map(|walk| walk.cost(&player)))?;
        let dearest = costs.chunks(1).map(Cost::of_a_frame).max().unwrap_or(0);
        println!("  {:20} {dearest:7}", kind.name);
        report["play"]["other_kinds"][kind.name] = json!(dearest);
    }
    let levels = campaign::measure(&player)?;
    let median = levels[levels.len() / 2].tick;
    println!("\nA tick of the game's own levels: the median takes {median}, and the dearest");
    for level in levels.iter().rev().take(10) {
        let weather = if level.has_weather { "weather" } else { "" };
        println!("  {:20} {:7} {weather}", level.id, level.tick);
    }
    report["play"]["levels"] = json!(levels);
    Ok(())
}

fn counting(report: &mut Value) -> Result<()> {
    let costs = Costs::measure()?;
    println!("\nThe blitters alone, on scenes drawn from scratch, beside gint 2.10 (recorded)");
    println!("  scene      MystNB   worst    gint  times");
    for (index, name) in workload::scenes::NAMES.into_iter().enumerate() {
        let ((ours, worst), theirs) = (costs.scene(index), gint::RECORDED_SCENES[index]);
        let times = theirs as f64 / ours as f64;
        println!("  {name:9} {ours:7} {worst:7} {theirs:7} {times:6.1}");
        report["render"][name] = json!(ours);
        report["render_worst"][name] = json!(worst);
        report["render_gint_recorded"][name] = json!(theirs);
    }
    println!("\nLong jobs, in instructions");
    println!("  job           asked  answered    dearest  between checks");
    for (kind, name) in SEARCHES {
        let found = costs.search(kind);
        println!(
            "  {name:12} {:6} {:9} {:10} {:15}",
            found.jobs, found.answered, found.whole.0, found.lap.0
        );
        report["searches"][name] = json!(found);
    }
    Ok(())
}

fn compiling(report: &mut Value) -> Result<()> {
    let small = kernels::measure("s")?;
    let fast = kernels::measure("3")?;
    println!("\nCompiled Rust, in times the instructions of GCC's C at -O2");
    println!("  loop                  C  default  opt-level 3");
    for (small, fast) in small.iter().zip(&fast) {
        let [default, best] = [small, fast].map(|it| it.rust as f64 / it.c as f64);
        println!(
            "  {:14} {:8} {default:8.2} {best:12.2}",
            small.name, small.c
        );
    }
    report["kernels"] = json!({"default": small, "opt_level_3": fast});
    Ok(())
}

fn solving(report: &mut Value) {
    let room = |index| Campaign.listing(index, Language::FIRST).level;
    let (classic, others): (Vec<_>, Vec<_>) =
        (0..Campaign.rooms()).map(room).partition(Level::is_classic);
    let (speedup, others) = (speedup::measure(&classic), speedup::measure(&others).rooms);
    println!("\nThe solver, in times as fast as the pathfinding crate's BFS");
    println!(
        "  classic rooms {:.1}, other rooms {others:.1}, 128x128 maps {:.1}",
        speedup.rooms, speedup.large_maps
    );
    report["solver_speedup"] = json!(speedup.smaller());
    report["solver"] =
        json!({"rooms": speedup.rooms, "other_rooms": others, "large_maps": speedup.large_maps});
}

fn emulating(report: &mut Value) -> Result<()> {
    let speeds = emulation::measure()?;
    println!("\nEmulation, in millions of instructions a second");
    println!(
        "  emulator {:.0}, qemu-sh4eb {:.0}",
        speeds.emulator_mips, speeds.qemu_mips
    );
    report["emulation"] = json!(speeds);
    Ok(())
}

fn commanding(report: &mut Value) -> Result<()> {
    let timings = commands::measure()?;
    println!("\nmyst, in times as long as `myst --help`");
    for timing in &timings {
        println!(
            "  {:24} {:7.1} {:8.1} ms",
            timing.name, timing.times_start_up, timing.milliseconds
        );
    }
    report["commands"] = json!(timings);
    Ok(())
}

fn playing(report: &mut Value, runtime: Runtime) -> Result<()> {
    let figures = json!(game::measure(runtime)?);
    println!("\nThe game on the {runtime} runtime, in instructions unless named otherwise");
    for (name, value) in figures.as_object().into_iter().flatten() {
        println!("  {:18} {:>8}", name.replace('_', " "), value.to_string());
    }
    report["game"][runtime.to_string()] = figures;
    Ok(())
}

/// The figures that a player or an author feels, each beside its limit and its goal.
fn summing_up(report: &Value) -> Result<()> {
    let page = match std::fs::read(here("../../../dist/bench-web.json")) {
        Ok(bytes) => serde_json::from_slice(&bytes)?,
        Err(_) => Value::Null,
    };
    let most = |values: &[&Value]| values.iter().filter_map(|it| it.as_f64()).reduce(f64::max);
    let frames = Scene::ALL.map(|(_, name)| &report["play"][name]["frame"]);
    let wait = |job| most(&[&report["waits"][job]]).map(|seconds| seconds * 1e3);
    let solver = |levels| most(&[&report["solver"][levels]]);
    let rows = [
        (
            "A frame of real play, the worst of three",
            most(&frames),
            10_500,
            6_300,
        ),
        (
            "Campaign rooms that the workshop proves",
            most(&[&report["searches"]["room_par"]["answered"]]),
            96,
            96,
        ),
        ("The slowest of them, ms on sh4", wait("par"), 2_000, 500),
        (
            "A hard endless room, ms on sh4",
            wait("endless_room"),
            1_000,
            300,
        ),
        (
            "The slowest hint in a room, ms on sh4",
            wait("hint"),
            1_500,
            300,
        ),
        (
            "The solver on classic rooms, times as fast",
            solver("rooms"),
            5,
            20,
        ),
        (
            "The solver on other rooms, times as fast",
            solver("other_rooms"),
            2,
            5,
        ),
        (
            "Painting a cell of a 128x128 map, ms",
            most(&[&page["paint_128x128_ms_a_cell"]]),
            16,
            8,
        ),
        (
            "The page before play, gzipped, kB",
            most(&[&page["transfer_gzip_kB"]]),
            500,
            300,
        ),
    ];
    println!(
        "\n{:45} {:>12} {:>10} {:>10}",
        "In short", "Measured", "Limit", "Goal"
    );
    for (name, value, limit, goal) in rows {
        let value = value.map_or("not measured".into(), |it| {
            ((it * 10.0).round() / 10.0).to_string()
        });
        println!("  {name:43} {value:>12} {limit:10} {goal:10}");
    }
    Ok(())
}
