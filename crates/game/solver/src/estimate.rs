//! The fewest moves that a game could still need, if every door that ever opens stood open, and a
//! slide could stop anywhere.
//!
//! A search uses it to leave aside states that cannot be on a shortest way. It never overrates,
//! and one step never lowers it by more than one.

use std::collections::VecDeque;

use rules::{Cell, Direction, Doors, KeyId, Keys, Level, State, Tile};

/// The distance to what cannot be reached. A few of them can be added without overflow.
pub const NEVER: u32 = 1 << 28;

/// How many steps lead from one place to each target.
#[derive(Clone, Copy)]
pub struct Distances {
    keys: [u32; 8],
    exit: u32,
}

impl Distances {
    pub const CUT_OFF: Self = Self {
        keys: [NEVER; _],
        exit: NEVER,
    };

    /// The distances from whichever of two places is nearer to each target.
    pub fn nearer(self, other: Self) -> Self {
        Self {
            keys: std::array::from_fn(|key| self.keys[key].min(other.keys[key])),
            exit: self.exit.min(other.exit),
        }
    }
}

pub struct Estimate {
    width: usize,
    keys: Keys,
    distances: Vec<Distances>,
    /// For each set of keys still missing, the shortest tour from each key's cell, through all of
    /// them, to an exit.
    tours: Vec<[u32; 8]>,
}

impl Estimate {
    pub fn new(level: &Level) -> Self {
        let mut estimate = Self {
            width: level.width().into(),
            keys: level.keys(),
            distances: vec![Distances::CUT_OFF; level.area()],
            tours: Vec::new(),
        };
        let moves = Moves::new(level, &estimate);
        estimate.measure(level, &moves, Tile::Exit, |distances| &mut distances.exit);
        let mut from_keys = [Distances::CUT_OFF; 8];
        for key in level.keys().iter() {
            estimate.measure(level, &moves, Tile::Key(key), |distances| {
                &mut distances.keys[usize::from(key.index())]
            });
        }
        for cell in crate::cells(level) {
            if let Tile::Key(key) = level.tile(cell) {
                from_keys[usize::from(key.index())] = *estimate.from(cell);
            }
        }
        // A tour needs only those of smaller sets, which come first.
        for missing in 0..=level.keys().0 {
            let tours = from_keys.map(|from| estimate.tour(&from, Keys(missing)));
            estimate.tours.push(tours);
        }
        estimate
    }

    pub fn from(&self, cell: Cell) -> &Distances {
        &self.distances[self.index(cell)]
    }

    /// The moves left for one explorer who holds these keys.
    pub fn alone(&self, from: &Distances, held: Keys) -> u32 {
        self.tour(from, self.missing(held))
    }

    /// The moves left in any game.
    pub fn of(&self, state: &State) -> u32 {
        let &[first, second] = state.explorers() else {
            return self.alone(self.from(state.explorer()), state.keys());
        };
        // Each twin walks to an exit, and one of them makes the detour for any one key.
        let (first, second) = (self.from(first), self.from(second));
        let detours = self.missing(state.keys()).iter().map(|key| {
            let by = |twin| self.tour(twin, Keys::NONE.with(key));
            (by(first) + second.exit).min(by(second) + first.exit)
        });
        detours.fold(first.exit + second.exit, u32::max)
    }

    fn missing(&self, held: Keys) -> Keys {
        Keys(self.keys.0 & !held.0)
    }

    fn tour(&self, from: &Distances, missing: Keys) -> u32 {
        let by_way_of = |key: KeyId| {
            let key = usize::from(key.index());
            from.keys[key] + self.tours[usize::from(missing.0) & !(1 << key)][key]
        };
        let shortest = missing.iter().map(by_way_of).min();
        shortest.unwrap_or(from.exit).min(NEVER)
    }

    /// Fills in every cell's distance to the nearest `target`, walking backward from there.
    fn measure(
        &mut self,
        level: &Level,
        moves: &Moves,
        target: Tile,
        field: impl Fn(&mut Distances) -> &mut u32,
    ) {
        let targets = crate::cells(level).filter(|&cell| level.tile(cell) == target);
        let mut queue: VecDeque<_> = targets.map(|cell| (self.index(cell), 0)).collect();
        while let Some((index, steps)) = queue.pop_front() {
            let distance = field(&mut self.distances[index]);
            if *distance == NEVER {
                *distance = steps;
                queue.extend(moves.ending_on(index).map(|from| (from, steps + 1)));
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }
}

/// Every move that a map allows, filed under the cell where it ends.
struct Moves {
    /// For each cell, the last of its moves.
    last: Vec<Option<u32>>,
    /// The cell where a move begins, and the move before it under the same cell.
    moves: Vec<(u32, Option<u32>)>,
}

impl Moves {
    fn new(level: &Level, estimate: &Estimate) -> Self {
        let lines = level
            .doors()
            .iter()
            .flat_map(|door| level.cycle_lines(door));
        let passable = Doors::passable(lines, level.keys());
        let (mut last, mut moves) = (vec![None; level.area()], Vec::new());
        for from in crate::cells(level).filter(|&cell| !level.at(cell).is_solid()) {
            let ways = Direction::ALL.into_iter();
            let landings = ways.flat_map(|way| level.landings(from, way));
            for (to, _) in landings.filter(|(_, byte)| !byte.is_barred(passable)) {
                let before = last[estimate.index(to)].replace(moves.len() as u32);
                moves.push((estimate.index(from) as u32, before));
            }
        }
        Self { last, moves }
    }

    /// The cells from which a move may end on this one.
    fn ending_on(&self, index: usize) -> impl Iterator<Item = usize> {
        let at = |place: Option<u32>| Some(self.moves[place? as usize]);
        let moves = std::iter::successors(at(self.last[index]), move |&(_, before)| at(before));
        moves.map(|(from, _)| from as usize)
    }
}
