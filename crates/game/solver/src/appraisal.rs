//! What can be measured of how good a room is, from the graph of all its states.

use indexmap::IndexSet;
use rules::{Action, Direction, Level, Outcome, Plan, State, Status, Tile};
use rustc_hash::FxBuildHasher;

use crate::Limit;

/// A state, by its index in breadth-first order.
struct Node {
    moves: u32,
    won: bool,
    /// Where each step leads.
    next: [Option<usize>; 4],
}

/// Every state of a small classic level that can be won, and the steps between them.
pub struct Appraisal {
    nodes: Vec<Node>,
    par: u32,
}

impl Appraisal {
    /// The most states that are appraised.
    pub const MAX_STATES: usize = 20_000;

    /// Gives `None` if the level is not classic, has too many states or cannot be won.
    pub fn new(level: &Level) -> Option<Self> {
        if !level.is_classic() {
            return None;
        }
        let mut states: IndexSet<State, FxBuildHasher> = IndexSet::from_iter([level.start()]);
        let (mut nodes, mut moves, mut turn_end) = (Vec::new(), 0, 1);
        while let Some(&state) = states.get_index(nodes.len()) {
            if states.len() > Self::MAX_STATES {
                return None;
            }
            if nodes.len() == turn_end {
                (moves, turn_end) = (moves + 1, states.len());
            }
            let next = Direction::ALL.map(|direction| {
                let mut next = state;
                let moved = next.play(level, Action::Step(direction)) != Outcome::Blocked;
                moved.then(|| states.insert_full(next.canonical(level)).0)
            });
            let won = state.status() == Status::Won;
            nodes.push(Node { moves, won, next });
        }
        let par = nodes.iter().find(|node| node.won)?.moves;
        Some(Self { nodes, par })
    }

    /// The fewest moves that win.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// The most steps back in a row (`RLRL` has three) on any shortest way.
    pub fn most_steps_back(&self) -> u32 {
        // For each state and step that are on a shortest way, the most steps back that follow.
        let mut following = vec![[None; 4]; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            for (direction, next) in Direction::ALL.into_iter().zip(node.next) {
                let Some(next) = next.filter(|&next| self.nodes[next].moves > node.moves) else {
                    continue;
                };
                let wins_in_par = self.nodes[next].won && self.nodes[next].moves == self.par;
                if wins_in_par || following[next] != [None; 4] {
                    let back: Option<u32> = following[next][direction.opposite() as usize];
                    following[index][direction as usize] = Some(back.map_or(0, |more| more + 1));
                }
            }
        }
        following.into_iter().flatten().flatten().max().unwrap_or(0)
    }

    /// How many states can be reached from which the level can no longer be won.
    pub fn dead_ends(&self) -> usize {
        let mut alive: Vec<bool> = self.nodes.iter().map(|node| node.won).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, node) in self.nodes.iter().enumerate().rev() {
                if !alive[index] && node.next.iter().flatten().any(|&next| alive[next]) {
                    (alive[index], changed) = (true, true);
                }
            }
        }
        alive.into_iter().filter(|&alive| !alive).count()
    }

    /// The exact chance of winning within so many moves, each picked at random among those that
    /// are not blocked.
    pub fn chance_by_luck(&self, moves: u32) -> f64 {
        let mut chances = vec![0.0; self.nodes.len()];
        for _ in 0..=moves {
            let chance = |node: &Node| {
                let steps = node.next.iter().flatten();
                let sum: f64 = steps.clone().map(|&next| chances[next]).sum();
                f64::from(node.won) + sum / steps.count().max(1) as f64
            };
            chances = self.nodes.iter().map(chance).collect();
        }
        chances[0]
    }
}

/// The par of a plan whose doors are all taken out, unless it is invalid or unsolvable even so.
pub fn par_without_doors(plan: &Plan) -> Option<u32> {
    let unhinge = |&tile| match tile {
        Tile::Door(_) => Tile::Floor,
        other => other,
    };
    let tiles: Vec<_> = plan.tiles.iter().map(unhinge).collect();
    let plan = Plan {
        tiles: &tiles,
        ..*plan
    };
    let mut buffer = vec![0; plan.size_bound()];
    let level = plan.build(&mut buffer).ok()?;
    let verdict = crate::solve(&level, Limit::FULL, &mut |_| {});
    Some(verdict.solution()?.moves)
}
