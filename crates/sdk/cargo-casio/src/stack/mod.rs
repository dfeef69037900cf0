//! A bound on an add-in's stack that holds for every run: its deepest chain of calls, with what
//! the OS, gint and an interrupt add.

mod graph;

use anyhow::Result;
use graph::CallGraph;
pub use graph::Chain;
use std::path::Path;

/// The most that the emulator charges for a call that the runtimes make.
const OS_CALL: u32 = 512;
/// Its charge for entering a timer's handler, which is also more than gint's interrupts take.
const INTERRUPT: u32 = 256;
/// The only handler, which presses MENU: one register, and the charge for the calls that it makes.
const HANDLER: u32 = 4 + 64;
/// Allowed for a call into gint, which has no call graph.
const GINT_CALL: u32 = 192;
/// Allowed for a gint function that calls on to the OS or to us. In gint 2.10 they take 24 and 36.
const GINT_FRAME: u32 = 64;

/// What gint's world switch calls back.
const IN_THE_OS_WORLD: &str = "casio::runtime::gint::switch_worlds::run";

/// The chain that takes the most stack in an add-in built on `casio`. Recursion is an error.
pub fn stack_bound(elf: &Path) -> Result<Chain> {
    let mut chain = deepest_call(&CallGraph::read(elf)?)?;
    chain.0.push(("an interrupt".into(), INTERRUPT + HANDLER));
    Ok(chain)
}

fn deepest_call(graph: &CallGraph) -> Result<Chain> {
    let mut world_switch = GINT_FRAME;
    if graph.has(IN_THE_OS_WORLD) {
        let inside = graph.deepest(IN_THE_OS_WORLD, outside)?;
        world_switch += inside.bytes();
    }
    graph.deepest("main", |name| match name {
        "gint_world_switch" => world_switch,
        _ => outside(name),
    })
}

/// What a function with no frame in the graph takes. `sh-link`'s own assembly takes nothing.
fn outside(name: &str) -> u32 {
    match name {
        _ if name.starts_with("os_") => OS_CALL,
        _ if name.starts_with("__") || name.starts_with("mem") => 0,
        "gint_osmenu_native" => GINT_FRAME + OS_CALL,
        _ => GINT_CALL,
    }
}
