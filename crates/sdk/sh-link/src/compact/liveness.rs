//! Which registers hold a value that is still needed.

use super::item::{Item, places};
use super::operation::Registers;

/// For each item, the registers that may be read after it before they are overwritten.
pub fn after_each(items: &[Item]) -> Vec<Registers> {
    let places = places(items);
    let targets: Vec<_> = items
        .iter()
        .map(|item| item.target().map(|label| places[label]))
        .collect();
    let (mut before, mut after) = (vec![0; items.len() + 1], vec![0; items.len()]);
    loop {
        let mut changed = false;
        for (index, item) in items.iter().enumerate().rev() {
            let next = if item.continues() {
                before[index + 1]
            } else {
                0
            };
            after[index] = next | targets[index].map_or(0, |target| before[target]);
            let needed = item.reads() | after[index] & !item.overwrites();
            changed |= std::mem::replace(&mut before[index], needed) != needed;
        }
        if !changed {
            return after;
        }
    }
}
