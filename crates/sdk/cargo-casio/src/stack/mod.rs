//! A bound on an add-in's stack that holds for every run: its deepest chain of calls, with what
//! the OS, gint and an interrupt add.

mod graph;

use anyhow::Result;
use graph::CallGraph;
pub use graph::Chain;
use std::path::Path;

/// The most that the emulator charges for a call that the runtimes make.
const OS_CALL: u32 = 512;
/// Its charge for the calls that a handler makes: timers, and injecting a key.
const QUICK_OS_CALL: u32 = 64;
/// Its charge for entering a timer's handler, which is also more than gint's entry takes.
const INTERRUPT: u32 = 256;
/// Allowed for a call into gint, which has no call graph.
const GINT_CALL: u32 = 192;
/// Allowed for a gint function that calls on to the OS or to us. In gint 2.10 they take 24 and 36.
const GINT_FRAME: u32 = 64;

/// The timers' handlers that have a call graph.
const HANDLERS: [&str; 2] = [
    "casio::runtime::gint::scan::on_sh3_tick",
    "casio::runtime::gint::scan::on_sh4_half_tick",
];
/// What gint's world switch calls back.
const IN_THE_OS_WORLD: &str = "casio::runtime::gint::switch_worlds::run";
const PANIC_SCREEN: &str = "casio::runtime::stop::report";

/// The chain that takes the most stack in an add-in built on `casio`. Recursion is an error.
pub fn stack_bound(elf: &Path) -> Result<Chain> {
    let graph = CallGraph::read(elf)?;
    // A panic first stops the ticks, so no handler runs on top of its screen.
    let uninterrupted = deepest_call(&graph)?;
    let graph = graph.stopping_at(PANIC_SCREEN);
    let mut interrupted = deepest_call(&graph)?;
    interrupted.0.push(("an interrupt".into(), INTERRUPT));
    interrupted.0.extend(deepest_handler(&graph)?.0);
    Ok(std::cmp::max_by_key(
        uninterrupted,
        interrupted,
        Chain::bytes,
    ))
}

fn deepest_call(graph: &CallGraph) -> Result<Chain> {
    let mut world_switch = GINT_FRAME;
    if graph.has(IN_THE_OS_WORLD) {
        let inside = graph.deepest(IN_THE_OS_WORLD, |name| outside(name, OS_CALL))?;
        world_switch += inside.bytes();
    }
    graph.deepest("main", |name| match name {
        "gint_world_switch" => world_switch,
        _ => outside(name, OS_CALL),
    })
}

fn deepest_handler(graph: &CallGraph) -> Result<Chain> {
    let handlers = HANDLERS.into_iter().filter(|handler| graph.has(handler));
    let chains =
        handlers.map(|handler| graph.deepest(handler, |name| outside(name, QUICK_OS_CALL)));
    let chains = chains.collect::<Result<Vec<_>>>()?;
    // The OS runtime's only handler is assembly, and saves one register.
    let press_menu = Chain(vec![("press_menu".into(), 4 + QUICK_OS_CALL)]);
    Ok((chains.into_iter()).fold(press_menu, |a, b| std::cmp::max_by_key(a, b, Chain::bytes)))
}

/// What a function with no frame in the graph takes. `sh-link`'s own assembly takes nothing.
fn outside(name: &str, os_call: u32) -> u32 {
    match name {
        _ if name.starts_with("os_") => os_call,
        _ if name.starts_with("__") || name.starts_with("mem") => 0,
        "gint_osmenu_native" => GINT_FRAME + os_call,
        _ => GINT_CALL,
    }
}
