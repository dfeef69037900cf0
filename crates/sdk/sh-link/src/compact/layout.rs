//! Gives every item its address. Each branch starts in its shortest form, and those that do not
//! reach are lengthened until all do.

use super::item::{Callee, Item, Labels, places};
use super::{lower, pool};

/// How far a branch reaches either way, a little short for the PC's lead and a skipped instruction.
const CONDITIONAL_REACH: u32 = 250;
const REACH: u32 = 4090;

pub struct Layout {
    pub text: String,
    /// Where each of the given items is.
    pub addresses: Vec<u32>,
}

pub fn lay_out(mut items: Vec<Item>, labels: &mut Labels) -> Layout {
    let mut is_far = vec![false; items.len()];
    // Which of the given items each of the present ones comes from.
    let mut origins: Vec<usize> = (0..items.len()).collect();
    let mut given = vec![0; items.len()];
    loop {
        let lines = lower::lines(&items, &is_far);
        let (text, line_addresses) = pool::place(&lines);
        // An item's first line decides, and one that moved to a delay slot has none.
        let mut addresses = vec![u32::MAX; items.len()];
        for (line, &address) in lines.iter().zip(&line_addresses).rev() {
            addresses[line.item] = address;
        }
        for index in (1..items.len()).rev() {
            addresses[index - 1] = addresses[index - 1].min(addresses[index]);
        }

        let too_far = out_of_reach(&items, &addresses, &is_far);
        if too_far.is_empty() {
            origins
                .iter()
                .zip(addresses)
                .for_each(|(&origin, address)| given[origin] = address);
            return Layout {
                text,
                addresses: given,
            };
        }
        let mut replacements: Vec<_> = items.iter().map(|item| vec![item.clone()]).collect();
        let mut hops = hops(&items, &addresses);
        for index in too_far {
            let Item::Branch(when, target) = &items[index] else {
                is_far[index] = true;
                continue;
            };
            // A conditional branch reaches further by way of a jump: one nearby, or a new one.
            let is_handy = |hop: &&Hop| {
                hop.target == *target
                    && hop.address.abs_diff(addresses[index]) < CONDITIONAL_REACH - 30
            };
            replacements[index] = match hops.iter().find(is_handy) {
                Some(hop) => vec![Item::Branch(*when, hop.label.clone())],
                None => {
                    let (over, label) = (labels.fresh(), labels.fresh());
                    hops.push(Hop {
                        label: label.clone(),
                        target: target.clone(),
                        address: addresses[index],
                    });
                    vec![
                        Item::Branch(!when, over.clone()),
                        Item::Label(label),
                        Item::Jump(target.clone()),
                        Item::Label(over),
                    ]
                }
            };
        }
        let spread = |index: usize| std::iter::repeat_n(index, replacements[index].len());
        (is_far, origins) = (0..items.len())
            .flat_map(spread)
            .map(|index| (is_far[index], origins[index]))
            .unzip();
        items = replacements.concat();
    }
}

fn out_of_reach(items: &[Item], addresses: &[u32], is_far: &[bool]) -> Vec<usize> {
    let places = places(items);
    let fails = |&index: &usize| {
        let (target, reach) = match &items[index] {
            Item::Branch(_, label) => (label, CONDITIONAL_REACH),
            Item::Jump(label) => (label, REACH),
            Item::Call(callee) | Item::TailCall(callee) => match callee {
                Callee::Function(target) | Callee::Piece(target) => (target, REACH),
                Callee::Pointer(_) => return false,
            },
            _ => return false,
        };
        // What is in another section could be anywhere.
        places
            .get(target.as_str())
            .is_none_or(|&place| addresses[place].abs_diff(addresses[index]) > reach)
    };
    (0..items.len())
        .filter(|&index| !is_far[index])
        .filter(fails)
        .collect()
}

/// A jump that has a label.
struct Hop {
    label: String,
    target: String,
    address: u32,
}

fn hops(items: &[Item], addresses: &[u32]) -> Vec<Hop> {
    let hop = |(pair, &address): (&[Item], &u32)| match pair {
        [Item::Label(label), Item::Jump(target)] => Some(Hop {
            label: label.clone(),
            target: target.clone(),
            address,
        }),
        _ => None,
    };
    items.windows(2).zip(addresses).filter_map(hop).collect()
}
