//! Puts functions near those that they call: `bsr` reaches 4 KiB, and needs no address in a pool.

use super::item::{Callee, Item, NEAR};
use std::collections::HashMap;

const SWEEPS: usize = 4;

struct Graph {
    sizes: Vec<u32>,
    /// The caller, the call's offset in it, and the callee.
    calls: Vec<(usize, u32, usize)>,
}

/// Tries each function beside each of its neighbours in the call graph, and keeps the best place.
pub fn functions(mut functions: Vec<Vec<Item>>) -> Vec<Vec<Item>> {
    let graph = Graph::of(&functions);
    let mut neighbours = vec![Vec::new(); functions.len()];
    for &(caller, _, callee) in &graph.calls {
        for (one, other) in [(caller, callee), (callee, caller)] {
            if one != other && !neighbours[one].contains(&other) {
                neighbours[one].push(other);
            }
        }
    }
    let mut order: Vec<usize> = (0..functions.len()).collect();
    for function in (0..functions.len()).cycle().take(SWEEPS * functions.len()) {
        let place_of = |order: &[usize], wanted| order.iter().position(|&it| it == wanted);
        let mut places = Vec::from_iter(place_of(&order, function));
        order.retain(|&other| other != function);
        let beside = neighbours[function]
            .iter()
            .filter_map(|&other| place_of(&order, other));
        places.extend(beside.flat_map(|place| [place, place + 1]));
        let cost =
            |&place: &usize| graph.cost(&[&order[..place], &[function], &order[place..]].concat());
        let best = places
            .into_iter()
            .min_by_key(cost)
            .expect("it has a place already");
        order.insert(best, function);
    }
    order
        .into_iter()
        .map(|index| std::mem::take(&mut functions[index]))
        .collect()
}

impl Graph {
    fn of(functions: &[Vec<Item>]) -> Self {
        let mut numbers = HashMap::new();
        for (number, items) in functions.iter().enumerate() {
            if let Item::Start(symbol, _) = &items[0] {
                numbers.insert(symbol, number);
            }
        }
        let mut graph = Self {
            sizes: Vec::new(),
            calls: Vec::new(),
        };
        for (caller, items) in functions.iter().enumerate() {
            let mut offset = 0;
            for item in items {
                if let Item::Call(Callee::Function(symbol))
                | Item::TailCall(Callee::Function(symbol)) = item
                {
                    graph
                        .calls
                        .extend(numbers.get(symbol).map(|&callee| (caller, offset, callee)));
                }
                offset += item.size();
            }
            graph.sizes.push(offset);
        }
        graph
    }

    /// Mostly the number of far calls. Distance counts a little, to draw functions together.
    fn cost(&self, order: &[usize]) -> u64 {
        let (mut starts, mut address) = (vec![0; order.len()], 0);
        for &function in order {
            starts[function] = address;
            address += self.sizes[function];
        }
        let cost = |&(caller, offset, callee): &(usize, u32, usize)| {
            let distance = (starts[caller] + offset).abs_diff(starts[callee]);
            u64::from(distance.min(3 * NEAR) + if distance > NEAR { 8 * NEAR } else { 0 })
        };
        self.calls.iter().map(cost).sum()
    }
}
