//! Where two stretches of code end in the same way, one jumps into the other. Most are the
//! restoring of registers before a return.

use super::item::{Item, Labels, NEAR};
use std::collections::HashMap;

/// Less than this, beside the exit itself, does not pay for the jump and its delay slot.
const LEAST_BYTES: u32 = 4;

pub fn merge(items: Vec<Item>, addresses: &[u32], labels: &mut Labels) -> Vec<Item> {
    // The exits that stay, by what they are.
    let mut kept = HashMap::<&Item, Vec<usize>>::new();
    let mut entries = HashMap::<usize, String>::new();
    let mut replacements: Vec<Option<Item>> = items.iter().cloned().map(Some).collect();
    for (exit, item) in items.iter().enumerate() {
        if item.continues() || matches!(item, Item::End(_)) {
            continue;
        }
        let shared = |other: usize| {
            let pairs = items[..exit].iter().rev().zip(items[..other].iter().rev());
            pairs
                .take_while(|(ours, theirs)| ours == theirs && ours.is_straight())
                .count()
        };
        let others = kept.entry(item).or_default();
        let near = others
            .iter()
            .rev()
            .take_while(|&&other| addresses[exit] - addresses[other] < NEAR);
        match near.map(|&other| (shared(other), other)).max() {
            Some((length, other))
                if items[exit - length..exit]
                    .iter()
                    .map(Item::size)
                    .sum::<u32>()
                    >= LEAST_BYTES =>
            {
                let entry = entries
                    .entry(other - length)
                    .or_insert_with(|| labels.fresh());
                replacements[exit - length..exit].fill(None);
                replacements[exit] = Some(Item::Jump(entry.clone()));
            }
            _ => others.push(exit),
        }
    }
    let with_entries = replacements.into_iter().enumerate();
    with_entries
        .flat_map(|(index, item)| [entries.remove(&index).map(Item::Label), item])
        .flatten()
        .collect()
}
