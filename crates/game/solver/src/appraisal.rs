//! What can be measured of how good a room is, from the graph of all its states.

use rules::{Direction, Level, Plan, Tile};

use crate::Limit;
use crate::graph::{Graph, Moves};
use crate::wanderer::{Wanderer, Wandering};

/// A state, by its index in breadth-first order.
struct Node {
    moves: u32,
    won: bool,
    next: Moves,
}

impl Node {
    fn next_states(&self) -> impl Iterator<Item = usize> + Clone {
        self.next.iter().flatten().map(|step| step.to)
    }
}

/// Every state of a small level that can be won, and the moves between them.
pub struct Appraisal {
    nodes: Vec<Node>,
    par: u32,
}

impl Appraisal {
    /// The most states that are appraised.
    pub const MAX_STATES: usize = 60_000;

    /// Gives `None` if the level has too many states or cannot be won with no switch flipped.
    pub fn new(level: &Level) -> Option<Self> {
        let (mut graph, mut nodes) = (Graph::new(level), Vec::<Node>::new());
        let (mut moves, mut turn_end) = (0, 1);
        while nodes.len() < graph.len() {
            if graph.len() > Self::MAX_STATES {
                return None;
            }
            if nodes.len() == turn_end {
                (moves, turn_end) = (moves + 1, graph.len());
            }
            let (won, next) = (graph.is_won(nodes.len()), graph.moves(nodes.len()));
            nodes.push(Node { moves, won, next });
        }
        let par = nodes.iter().find(|node| node.won)?.moves;
        Some(Self { nodes, par })
    }

    /// How many states there are.
    pub fn states(&self) -> usize {
        self.nodes.len()
    }

    /// The fewest moves that win.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// How the [wanderer](crate::wander) fares.
    pub fn wandering(&self) -> Wandering {
        Wanderer::new(self.par, |state| self.nodes[state].next).fares(Wandering::TRIES)
    }

    /// A rough measure of how hard the level is: its par, 3 for each doubling of its states, and 1
    /// for every ten tries that the wanderer loses.
    pub fn difficulty(&self) -> u32 {
        let losses = Wandering::TRIES - self.wandering().wins;
        self.par + 3 * self.nodes.len().ilog2() + losses / 10
    }

    /// The most steps back in a row (`RLRL` has three) on any shortest way.
    pub fn most_steps_back(&self) -> u32 {
        // For each state and step that are on a shortest way, the most steps back that follow.
        let mut following = vec![[None; 8]; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            for (step, next) in node.next.iter().enumerate() {
                let (direction, next) = (Direction::from_bits(step as u8), next.map(|it| it.to));
                let Some(next) = next.filter(|&next| self.nodes[next].moves > node.moves) else {
                    continue;
                };
                let wins_in_par = self.nodes[next].won && self.nodes[next].moves == self.par;
                if wins_in_par || following[next] != [None; 8] {
                    let back: Option<u32> = following[next][direction.opposite() as usize];
                    following[index][step] = Some(back.map_or(0, |more| more + 1));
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
                if !alive[index] && node.next_states().any(|next| alive[next]) {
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
                let steps = node.next_states();
                let sum: f64 = steps.clone().map(|next| chances[next]).sum();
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
