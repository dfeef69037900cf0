//! Simplifies one function: calls name their callee, and what is then useless goes.

use super::item::{Callee, Constant, Item, places};
use super::liveness;
use super::operation::{MEMORY, Operation, R0, Registers, T};
use std::collections::HashSet;

pub fn function(mut items: Vec<Item>) -> Vec<Item> {
    name_callees(&mut items);
    loop {
        let length = items.len();
        items = drop_unused(shorten(drop_unreachable(thread_jumps(items))));
        if items.len() == length {
            return free_pr_early(items);
        }
    }
}

/// A function saves PR after its other registers, so those pushes cannot become a shared piece,
/// whose call would change PR. Reading it first allows that, and the stack ends up the same.
fn free_pr_early(mut items: Vec<Item>) -> Vec<Item> {
    const LEAST_PUSHES: usize = 4;
    let is_push = |item: &&Item| matches!(item, Item::Operation(it) if it.text.starts_with("mov.l\tr") && it.text.ends_with("@-r15"));
    let operation = |mnemonic, operands| {
        Item::Operation(Operation::new(mnemonic, operands).expect("it is known"))
    };
    let last = 1 + items[1..].iter().take_while(is_push).count();
    if last > LEAST_PUSHES
        && items[last] == operation("sts.l", "pr,@-r15")
        && liveness::after_each(&items)[last] & R0 == 0
    {
        items[last] = operation("mov.l", "r0,@-r15");
        items.insert(1, operation("sts", "pr,r0"));
    }
    items
}

/// The registers known to hold a symbol's address.
type Known = Vec<(Registers, String)>;

fn name_callees(items: &mut [Item]) {
    let mut known: Vec<Option<Known>> = vec![None; items.len()];
    let places = places(items);
    let mut pending = vec![(0, Known::new())];
    while let Some((index, mut state)) = pending.pop() {
        // Where paths meet, only what they agree on is known.
        if let Some(earlier) = &known[index] {
            state.retain(|fact| earlier.contains(fact));
            if state.len() == earlier.len() {
                continue;
            }
        }
        known[index] = Some(state.clone());
        let item = &items[index];
        state.retain(|(register, _)| register & item.writes() == 0);
        if let Item::Load(register, Constant::Long(symbol)) = item
            && symbol.starts_with('_')
        {
            state.push((*register, symbol.clone()));
        }
        pending.extend(item.target().map(|label| (places[label], state.clone())));
        pending.extend(item.continues().then_some((index + 1, state)));
    }
    for (item, known) in items.iter_mut().zip(known) {
        if let Item::Call(callee) | Item::TailCall(callee) = item
            && let Some((_, symbol)) = known
                .into_iter()
                .flatten()
                .find(|fact| *callee == Callee::Pointer(fact.0))
        {
            *callee = Callee::Function(symbol);
        }
    }
}

/// A branch to a jump goes where that goes. GCC made such hops for distances that will change.
fn thread_jumps(items: Vec<Item>) -> Vec<Item> {
    let places = places(&items);
    let first_at = |label: &str| {
        items[places[label]..]
            .iter()
            .find(|item| !matches!(item, Item::Label(_)))
    };
    let threaded = items
        .iter()
        .map(|item| match (item, item.target().and_then(first_at)) {
            (Item::Branch(when, _), Some(Item::Jump(label))) => Item::Branch(*when, label.clone()),
            (Item::Jump(_), Some(exit @ (Item::Jump(_) | Item::Return))) => exit.clone(),
            _ => item.clone(),
        });
    threaded.collect()
}

fn drop_unreachable(mut items: Vec<Item>) -> Vec<Item> {
    let targets: HashSet<String> = items
        .iter()
        .filter_map(Item::target)
        .map(String::from)
        .collect();
    let mut is_reached = true;
    items.retain(|item| match item {
        Item::Label(label) => {
            is_reached |= targets.contains(label);
            targets.contains(label)
        }
        Item::End(_) => true,
        _ => is_reached && std::mem::replace(&mut is_reached, item.continues()),
    });
    items
}

/// Rewrites a few short sequences.
fn shorten(items: Vec<Item>) -> Vec<Item> {
    let live = liveness::after_each(&items);
    let is_at = |label: &str, index: usize| {
        let mut labels = items[index..]
            .iter()
            .take_while(|item| matches!(item, Item::Label(_)));
        labels.any(|item| matches!(item, Item::Label(here) if here == label))
    };
    let (mut shorter, mut index) = (Vec::new(), 0);
    while index < items.len() {
        let (replacement, length) = match &items[index..] {
            [Item::Jump(next), ..] if is_at(next, index + 1) => (None, 1),
            [Item::Branch(when, over), Item::Jump(label), ..] if is_at(over, index + 2) => {
                (Some(Item::Branch(!when, label.clone())), 2)
            }
            // A comparison's result, put in a register only to be tested.
            [
                Item::Operation(save),
                Item::Operation(test),
                Item::Branch(when, label),
                ..,
            ] if save
                .text
                .strip_prefix("movt\t")
                .is_some_and(|it| test.text == format!("tst\t{it},{it}"))
                && live[index + 2] & (save.writes | T) == 0 =>
            {
                (Some(Item::Branch(!when, label.clone())), 3)
            }
            _ => (Some(items[index].clone()), 1),
        };
        shorter.extend(replacement);
        index += length;
    }
    shorter
}

fn drop_unused(items: Vec<Item>) -> Vec<Item> {
    let live = liveness::after_each(&items);
    let is_needed = |(item, live): &(Item, Registers)| {
        !matches!(item, Item::Operation(_) | Item::Load(..)) || item.writes() & (live | MEMORY) != 0
    };
    items
        .into_iter()
        .zip(live)
        .filter(is_needed)
        .map(|(item, _)| item)
        .collect()
}
