//! Turns a run of instructions that occurs several times into one piece that each place calls.

use super::item::{Callee, Item, Labels, NEAR, places};
use super::liveness;
use super::operation::PR;
use std::collections::HashMap;

const LENGTHS: std::ops::RangeInclusive<usize> = 2..=16;
/// A `bsr`, and a delay slot that is not always filled.
const CALL_BYTES: u32 = 3;
const RETURN_BYTES: u32 = 2;

/// Occurrences of one run that can all reach one piece.
struct Group {
    starts: Vec<usize>,
    length: usize,
    /// The end of a function: the piece goes after it.
    home: usize,
}

pub fn repeats(items: Vec<Item>, addresses: &[u32], labels: &mut Labels) -> Vec<Item> {
    let mut free = candidates(&items);
    let mut groups = groups(&items, addresses, &free);
    groups.sort_by_cached_key(|group| {
        (
            std::cmp::Reverse(group.saving(&items)),
            group.starts[0],
            group.length,
        )
    });

    let mut replacements: Vec<Vec<Item>> = items.iter().map(|item| vec![item.clone()]).collect();
    for mut group in groups {
        // A better group may have taken some of the places.
        group
            .starts
            .retain(|&start| !free[start..start + group.length].contains(&false));
        if group.saving(&items) == 0 {
            continue;
        }
        let label = labels.fresh();
        for &start in &group.starts {
            free[start..start + group.length].fill(false);
            replacements[start..start + group.length].fill(Vec::new());
            replacements[start].push(Item::Call(Callee::Piece(label.clone())));
        }
        let mut piece = items[group.starts[0]..][..group.length].to_vec();
        match piece.pop() {
            Some(Item::Call(callee)) => piece.push(Item::TailCall(callee)),
            last => piece.extend(last.into_iter().chain([Item::Return])),
        }
        replacements[group.home].push(Item::Label(label));
        replacements[group.home].extend(piece);
    }
    replacements.concat()
}

/// The items that can move into a piece: a call must be free to change PR there. Those in a loop
/// stay, since a piece takes two or three more instructions each time.
fn candidates(items: &[Item]) -> Vec<bool> {
    let can_move = |(item, live): (&Item, u32)| {
        let touches_pr = matches!(item, Item::Operation(it) if (it.reads | it.writes) & PR != 0);
        item.is_straight() && live & PR == 0 && !touches_pr
    };
    let mut candidates: Vec<_> = items
        .iter()
        .zip(liveness::after_each(items))
        .map(can_move)
        .collect();
    let places = places(items);
    for (index, item) in items.iter().enumerate() {
        if let Item::Branch(_, label) = item
            && let Some(body) = candidates.get_mut(places[label.as_str()]..index)
        {
            body.fill(false);
        }
    }
    candidates
}

fn groups(items: &[Item], addresses: &[u32], free: &[bool]) -> Vec<Group> {
    // Comparing numbers is much quicker than comparing text.
    let mut numbers = HashMap::new();
    let code: Vec<usize> = items
        .iter()
        .enumerate()
        .map(|(index, item)| *numbers.entry(item).or_insert(index))
        .collect();
    let mut runs = HashMap::<&[usize], Vec<usize>>::new();
    for start in 0..items.len() {
        for end in (start..items.len())
            .take(*LENGTHS.end())
            .take_while(|&end| free[end])
        {
            let starts = runs.entry(&code[start..=end]).or_default();
            if starts.last().is_none_or(|last| last + end - start < start) {
                starts.push(start);
            }
            // A piece has nowhere to keep PR, so a call can only be its last item.
            if matches!(items[end], Item::Call(_)) {
                break;
            }
        }
    }

    let homes: Vec<_> = (0..items.len())
        .filter(|&index| matches!(items[index], Item::End(_)))
        .collect();
    let mut groups = Vec::new();
    for (run, starts) in runs
        .into_iter()
        .filter(|(run, starts)| LENGTHS.contains(&run.len()) && starts.len() > 1)
    {
        let mut rest = &starts[..];
        while let Some(&first) = rest.first() {
            // The furthest home that the first can reach serves the most of those that follow.
            let reachable =
                homes.partition_point(|&home| addresses[home] < addresses[first] + NEAR);
            let home = homes[reachable.saturating_sub(1)];
            let count = rest
                .partition_point(|&start| addresses[start].abs_diff(addresses[home]) < NEAR)
                .max(1);
            groups.push(Group {
                starts: rest[..count].to_vec(),
                length: run.len(),
                home,
            });
            rest = &rest[count..];
        }
    }
    groups
}

impl Group {
    fn saving(&self, items: &[Item]) -> u32 {
        let Some(&first) = self.starts.first() else {
            return 0;
        };
        let bytes: u32 = items[first..][..self.length].iter().map(Item::size).sum();
        let count = self.starts.len() as u32;
        (count * bytes).saturating_sub(count * CALL_BYTES + bytes + RETURN_BYTES)
    }
}
