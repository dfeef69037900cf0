//! Names the function at an address, from the ELF file that the build leaves beside an add-in.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use emulator::Machine;
use object::read::elf::ElfFile32;
use object::{BigEndian, Object, ObjectSection, ObjectSymbol};

use crate::files;

const MAX_ELF_BYTES: usize = 64 << 20;

/// An add-in's functions, by the address of their start.
pub struct Functions {
    names: BTreeMap<u32, String>,
    end: u32,
}

impl Functions {
    /// Refuses an ELF file from another build, whose names would be wrong.
    pub fn read(path: &Path, machine: &Machine) -> Result<Self> {
        let bytes = files::read(path, MAX_ELF_BYTES)?;
        Self::parse(&bytes, machine).with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(bytes: &[u8], machine: &Machine) -> Result<Self> {
        let elf = ElfFile32::<BigEndian>::parse(bytes)?;
        let text = elf.section_by_name(".text").context("it holds no code")?;
        let (start, code) = (text.address() as u32, text.data()?);
        ensure!(
            machine.peek(start, code.len()).as_deref() == Some(code),
            "it comes from another build"
        );
        let names = elf
            .symbols()
            .filter(|symbol| symbol.section_index() == Some(text.index()))
            .filter_map(|symbol| Some((symbol.address() as u32, readable(symbol.name().ok()?))))
            .collect();
        let end = start + code.len() as u32;
        Ok(Self { names, end })
    }

    pub fn at(&self, address: u32) -> Option<&str> {
        let (_, name) = self.names.range(..=address).next_back()?;
        (address < self.end).then_some(name)
    }

    /// A line for each function that ran, busiest first, from a count for each address.
    pub fn table(&self, counts: &[(u32, u64)]) -> String {
        let mut totals = BTreeMap::<&str, u64>::new();
        for &(address, count) in counts {
            *totals
                .entry(self.at(address).unwrap_or("(code in RAM)"))
                .or_default() += count;
        }
        let all: u64 = totals.values().sum();
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_key(|&(_, count)| Reverse(count));

        let mut table = String::from("instructions  share  function");
        for (name, count) in totals {
            let share = 100.0 * count as f64 / all as f64;
            table += &format!("\n{count:>12} {share:>5.1}%  {name}");
        }
        table
    }
}

/// Without the underscore that SuperH puts before a symbol, and without Rust's mangling.
fn readable(symbol: &str) -> String {
    let name = symbol.strip_prefix('_').unwrap_or(symbol);
    format!("{:#}", rustc_demangle::demangle(name))
}
