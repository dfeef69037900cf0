//! `make bench`: prints each figure beside its peer's, and writes them all to `dist/bench.json`.

use anyhow::Result;
use bench::costs::{Costs, Dearest, SEARCHES};
use bench::{commands, emulation, game, gint, here};
use cargo_casio::Runtime;
use mystnb::catalog::{Campaign, Catalog};
use mystnb::text::Language;
use serde_json::{Value, json};

fn main() -> Result<()> {
    let has_gint = Runtime::Gint.check().is_ok();
    let mut report = json!({});
    counting(&mut report, has_gint)?;
    solving(&mut report);
    emulating(&mut report)?;
    commanding(&mut report)?;
    playing(&mut report, Runtime::Os)?;
    if has_gint {
        playing(&mut report, Runtime::Gint)?;
    }
    xshell::Shell::new()?.write_file(here("../../../dist/bench.json"), format!("{report:#}\n"))?;
    println!("\nWrote dist/bench.json");
    Ok(())
}

fn counting(report: &mut Value, has_gint: bool) -> Result<()> {
    let costs = Costs::measure()?;
    let measured = has_gint.then(gint::costs).transpose()?;
    println!("Scenes, in SuperH instructions");
    println!("  scene      MystNB   worst  gint 2.10   times  gint here  times");
    for (index, name) in workload::scenes::NAMES.into_iter().enumerate() {
        let ((ours, worst), recorded) = (costs.scene(index), gint::RECORDED[index]);
        let beside = |theirs: u64| format!("{theirs:10} {:6.1}", theirs as f64 / ours as f64);
        let here = measured.as_ref().map(|costs| costs[index]);
        let installed = here.map_or("not installed".into(), beside);
        println!(
            "  {name:9} {ours:7} {worst:7} {} {installed:>17}",
            beside(recorded)
        );
        report["render"][name] = json!(ours);
        report["render_worst"][name] = json!(worst);
        report["render_gint_recorded"][name] = json!(recorded);
        report["render_gint_measured"][name] = json!(here);
    }
    println!("\nSearches: how many, and the instructions of the dearest and of the dearest slice");
    for (kind, name) in SEARCHES {
        let found @ Dearest { jobs, whole, slice } = costs.search(kind);
        println!("  {name:12} {jobs:5} {:10} {:7}", whole.0, slice.0);
        report["searches"][name] = json!(found);
    }
    Ok(())
}

fn solving(report: &mut Value) {
    let room = |index| Campaign.listing(index, Language::FIRST).level;
    let speedup = solver::speedup::measure(&(0..Campaign.rooms()).map(room).collect::<Vec<_>>());
    println!("\nThe solver, in times as fast as the pathfinding crate's BFS");
    println!(
        "  rooms {:.1}, 128x128 maps {:.1}",
        speedup.rooms, speedup.large_maps
    );
    report["solver_speedup"] = json!(speedup.smaller());
    report["solver"] = json!({"rooms": speedup.rooms, "large_maps": speedup.large_maps});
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
