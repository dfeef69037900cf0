//! Where a program's bytes go.

use anyhow::Result;
use cargo_casio::Place;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

/// The static RAM in all, then the bytes by crate and by name, largest first.
pub fn table(elf: &Path) -> Result<String> {
    let mut symbols = cargo_casio::symbols(elf)?;
    symbols.sort_by_key(|symbol| Reverse(symbol.addresses.len()));
    let mut totals = BTreeMap::<_, usize>::new();
    for symbol in &symbols {
        let path = symbol.name.trim_start_matches(['<', '&', '[']);
        let owner = path
            .split_once("::")
            .map_or("(no crate)", |(first, _)| first);
        *totals.entry((symbol.place, owner)).or_default() += symbol.addresses.len();
    }
    let line = |size: usize, place: Place, name: &str| {
        format!("{size:7} {:8} {name}\n", format!("{place:?}"))
    };
    let totals = totals
        .into_iter()
        .map(|((place, owner), size)| line(size, place, owner));
    let details = symbols
        .iter()
        .map(|it| line(it.addresses.len(), it.place, &it.name));
    let (totals, details): (String, String) = (totals.collect(), details.collect());
    let ram = cargo_casio::static_ram(elf)?;
    Ok(format!(
        "Static RAM: {ram} bytes\n\nBy crate:\n{totals}\nBy name:\n{details}"
    ))
}
