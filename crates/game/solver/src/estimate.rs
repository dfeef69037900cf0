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
        let approaches = estimate.approaches(level);
        estimate.measure(level, &approaches, Tile::Exit, |distances| {
            &mut distances.exit
        });
        let mut from_keys = [Distances::CUT_OFF; 8];
        for key in level.keys().iter() {
            estimate.measure(level, &approaches, Tile::Key(key), |distances| {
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
        approaches: &[[Approach; 4]],
        target: Tile,
        field: impl Fn(&mut Distances) -> &mut u32,
    ) {
        let targets = crate::cells(level).filter(|&cell| level.tile(cell) == target);
        let mut queue: VecDeque<_> = targets.map(|cell| (self.index(cell), 0)).collect();
        let mut approaches = approaches.to_vec();
        while let Some((index, steps)) = queue.pop_front() {
            let distance = field(&mut self.distances[index]);
            if *distance != NEVER {
                continue;
            }
            *distance = steps;
            for way in Direction::ALL.map(|way| way as usize) {
                // Each is taken once, or a line of ice would cost the square of its length.
                let mut to = index;
                while let Some(from) = approaches[to][way].from.take() {
                    queue.push_back((from.into(), steps + 1));
                    if !approaches[to][way].may_be_sliding {
                        break;
                    }
                    to = from.into();
                }
            }
        }
    }

    /// How each cell is come to, by direction.
    fn approaches(&self, level: &Level) -> Vec<[Approach; 4]> {
        let lines = level
            .doors()
            .iter()
            .flat_map(|door| level.cycle_lines(door));
        let passable = Doors::passable(lines, level.keys());
        let mut approaches = vec![[Approach::default(); 4]; level.area()];
        for from in crate::cells(level).filter(|&cell| !level.at(cell).is_solid()) {
            for way in Direction::ALL {
                let landings = level.landings(from, way);
                let mut open = landings.take_while(|(_, byte)| !byte.is_barred(passable));
                if let Some((next, _)) = open.next() {
                    approaches[self.index(next)][way as usize].from = Some(self.index(from) as u16);
                    if let Some((further, _)) = open.next() {
                        approaches[self.index(further)][way as usize].may_be_sliding = true;
                    }
                }
            }
        }
        approaches
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }
}

/// How a move comes to a cell from one side.
#[derive(Clone, Copy, Default)]
struct Approach {
    /// The index of the cell before.
    from: Option<u16>,
    /// Whether the move may have begun further back.
    may_be_sliding: bool,
}
