//! The search of a level that is not classic: A* over whole states.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rules::{Action, Level, Outcome, State, Status};
use rustc_hash::FxBuildHasher;

use crate::estimate::{Estimate, NEVER};
use crate::{Progress, REPORT_EVERY, Solution, Verdict};

/// The shortest way known to a state.
#[derive(Clone, Copy)]
struct Arrival {
    moves: u32,
    /// The index of the state before, and what was done there. The start has none.
    from: Option<(u32, Action)>,
}

type Arrivals = IndexMap<State, Arrival, FxBuildHasher>;

/// A state to go on from. The greatest is the most promising, and then the furthest along.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    at_least: Reverse<u32>,
    moves: u32,
    index: Reverse<u32>,
}

pub fn solve(
    level: &Level,
    max_moves: u32,
    limit: usize,
    report: &mut dyn FnMut(Progress),
) -> Verdict {
    let estimate = Estimate::new(level);
    let max_moves = max_moves.min(NEVER - 1);
    let start = Arrival {
        moves: 0,
        from: None,
    };
    let mut arrivals = Arrivals::from_iter([(level.start(), start)]);
    let mut leads = BinaryHeap::from([Lead {
        at_least: Reverse(0),
        moves: 0,
        index: Reverse(0),
    }]);
    let mut next_report = REPORT_EVERY;

    while let Some(lead) = leads.pop() {
        let Reverse(index) = lead.index;
        let (&state, arrival) = arrivals.get_index(index as usize).expect("it was stored");
        if arrival.moves < lead.moves {
            continue;
        }
        if state.status() == Status::Won {
            return Verdict::Solved(way_to(index, &arrivals));
        }
        if arrivals.len() >= limit {
            return Verdict::TooLarge;
        }
        if arrivals.len() >= next_report {
            next_report += REPORT_EVERY;
            report(Progress {
                states: arrivals.len(),
                limit,
                at_least: lead.at_least.0,
            });
        }

        for action in Action::ALL {
            let mut next = state;
            if matches!(next.play(level, action), Outcome::Blocked | Outcome::Lost) {
                continue;
            }
            let moves = lead.moves + u32::from(action.is_step());
            let at_least = moves + estimate.of(&next);
            if at_least > max_moves {
                continue;
            }
            let from = Some((index, action));
            let index = match arrivals.entry(next.canonical(level)) {
                Entry::Occupied(known) if known.get().moves <= moves => continue,
                entry => entry.insert_entry(Arrival { moves, from }).index(),
            };
            leads.push(Lead {
                at_least: Reverse(at_least),
                moves,
                index: Reverse(index as u32),
            });
        }
    }
    Verdict::Unsolvable
}

fn way_to(mut index: u32, arrivals: &Arrivals) -> Solution {
    let mut actions = Vec::new();
    while let Some((before, action)) = arrivals[index as usize].from {
        actions.push(action);
        index = before;
    }
    actions.reverse();
    Solution::new(actions)
}
