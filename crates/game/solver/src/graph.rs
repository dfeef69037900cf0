//! A level's states and the moves between them, found as they are asked for.

use indexmap::IndexSet;
use rules::{Action, Cell, Direction, Keys, Level, Outcome, State, Status, Tile};
use rustc_hash::FxBuildHasher;

/// A move that does not lose.
#[derive(Clone, Copy)]
pub struct Move {
    /// The index of the state that it leads to. The start is 0.
    pub to: usize,
    pub wins: bool,
    /// The index of where the explorers then stand, with their keys.
    pub place: usize,
    /// How far they then are from the nearest key that was missing, or else from an exit.
    pub distance: u32,
}

/// The moves from a state: by direction for the twin who last stepped, then for the other.
pub type Moves = [Option<Move>; 8];

pub struct Graph<'a> {
    level: Level<'a>,
    /// The keys and the exits.
    targets: Vec<(Cell, Tile)>,
    states: IndexSet<State, FxBuildHasher>,
    places: IndexSet<(Cell, Cell, Keys), FxBuildHasher>,
}

impl<'a> Graph<'a> {
    pub fn new(level: &Level<'a>) -> Self {
        let tiles = crate::cells(level).map(|cell| (cell, level.tile(cell)));
        let targets = tiles.filter(|(_, tile)| matches!(tile, Tile::Key(_) | Tile::Exit));
        let mut graph = Self {
            level: *level,
            targets: targets.collect(),
            states: IndexSet::from_iter([level.start().canonical(level)]),
            places: IndexSet::default(),
        };
        graph.place(&level.start());
        graph
    }

    /// How many states were found so far.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn is_won(&self, state: usize) -> bool {
        self.states[state].status() == Status::Won
    }

    pub fn moves(&mut self, from: usize) -> Moves {
        let (level, before) = (self.level, self.states[from]);
        std::array::from_fn(|index| {
            let mut state = before;
            if index >= 4 && state.play(&level, Action::Switch) == Outcome::Blocked {
                return None;
            }
            let outcome = state.play(&level, Action::Step(Direction::from_bits(index as u8)));
            (!matches!(outcome, Outcome::Blocked | Outcome::Lost)).then(|| Move {
                to: self.states.insert_full(state.canonical(&level)).0,
                wins: state.status() == Status::Won,
                place: self.place(&state),
                distance: self.distance(&state, before.keys()),
            })
        })
    }

    fn place(&mut self, state: &State) -> usize {
        let (first, last) = (
            state.explorers()[0],
            state.explorers()[state.explorers().len() - 1],
        );
        let place = (first.min(last), first.max(last), state.keys());
        self.places.insert_full(place).0
    }

    fn distance(&self, state: &State, held: Keys) -> u32 {
        let wanted = self.targets.iter().filter(|(_, tile)| match tile {
            Tile::Key(key) => !held.contains(*key),
            _ => held == self.level.keys(),
        });
        let nearest = |from: &Cell| {
            let apart = |(to, _): &(Cell, _)| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            u32::from(wanted.clone().map(apart).min().unwrap_or(0))
        };
        state.explorers().iter().map(nearest).sum()
    }
}
