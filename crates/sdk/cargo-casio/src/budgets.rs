//! Limits that a project may set itself, below those of the machine.

use crate::{Built, Runtime, stack_bound, static_ram};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;

/// `[package.metadata.casio.budgets]`, in bytes.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Budgets {
    /// The `.g1a`, on each runtime.
    pub file: BTreeMap<Runtime, u64>,
    /// Variables, the runtime's included.
    pub static_ram: Option<u64>,
    /// The stack, by the call graph.
    pub stack: Option<u64>,
}

impl Budgets {
    /// Fails with the first budget that `built` exceeds.
    pub fn check(&self, built: &Built, runtime: Runtime) -> Result<()> {
        if let Some(&budget) = self.file.get(&runtime) {
            within(built.g1a.metadata()?.len(), budget, "file", "size")?;
        }
        if let Some(budget) = self.static_ram {
            within(static_ram(&built.elf)?, budget, "static RAM", "size")?;
        }
        if let Some(budget) = self.stack {
            let bound = stack_bound(&built.elf)?.bytes();
            within(bound.into(), budget, "stack", "stack")?;
        }
        Ok(())
    }
}

fn within(bytes: u64, budget: u64, what: &str, command: &str) -> Result<()> {
    ensure!(
        bytes <= budget,
        "the {what} takes {bytes} bytes, and its budget in Cargo.toml is {budget}: \
         `cargo casio {command}` shows where they go"
    );
    Ok(())
}
