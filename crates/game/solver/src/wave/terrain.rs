//! A classic map, sorted for the wave: in each patch, the cells that hold each tile.
//!
//! In a classic level, what a step does depends only on the tile stepped on, the keys and the
//! turn. So the rules play one step onto a tile, and the answer holds for all of its cells.

use std::ops::Range;

use rules::{Action, Cell, CellByte, Direction, Keys, Level, Outcome, State, Turn};

use super::patch::{Cells, Patch};
use crate::estimate::{Distances, Estimate};

/// The cells of one patch that hold the same tile.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub cells: Cells,
    byte: CellByte,
    /// One of the cells.
    sample: Cell,
}

/// One patch of the map.
#[derive(Clone, Default)]
struct Ground {
    /// The cells that are not solid.
    open: Cells,
    tiles: Range<usize>,
}

pub struct Terrain<'a> {
    pub level: Level<'a>,
    patches: Vec<Ground>,
    tiles: Vec<Tiles>,
}

/// An [`Estimate`] for whole patches.
pub struct Guide<'a> {
    estimate: &'a Estimate,
    patches: Vec<Distances>,
}

impl<'a> Terrain<'a> {
    pub fn new(level: &Level<'a>) -> Self {
        let (last, _) = Patch::of(Cell::new(level.width() - 1, level.height() - 1));
        let mut terrain = Self {
            level: *level,
            patches: Vec::with_capacity(last.index() + 1),
            tiles: Vec::with_capacity(16),
        };
        for patch in 0..=last.0 {
            terrain.add(Patch(patch));
        }
        terrain
    }

    fn add(&mut self, patch: Patch) {
        let (first, mut open) = (self.tiles.len(), 0);
        patch.for_each_cell(&self.level, |sample, byte, bit| {
            if byte.is_solid() {
                return;
            }
            open |= bit;
            match self.tiles[first..].iter_mut().find(|t| t.byte == byte) {
                Some(tiles) => tiles.cells |= bit,
                None => self.tiles.push(Tiles {
                    cells: bit,
                    byte,
                    sample,
                }),
            }
        });
        let tiles = first..self.tiles.len();
        self.patches.push(Ground { open, tiles });
    }

    /// The cells of a patch that are not solid; none outside the map.
    pub fn open(&self, patch: Patch) -> Cells {
        let ground = self.patches.get(patch.index());
        ground.map_or(0, |ground| ground.open)
    }

    pub fn tiles(&self, patch: Patch) -> &[Tiles] {
        &self.tiles[self.patches[patch.index()].tiles.clone()]
    }

    /// Has the rules play a step onto one of these tiles.
    #[inline]
    pub fn step_on(&self, tiles: &Tiles, keys: Keys, turn: Turn) -> Outcome {
        let mut state = State::classic(tiles.sample.step(Direction::Up), keys, turn);
        state.play(&self.level, Action::Step(Direction::Down))
    }

    pub fn guide<'e>(&self, estimate: &'e Estimate) -> Guide<'e> {
        let mut patches = vec![Distances::CUT_OFF; self.patches.len()];
        for cell in crate::cells(&self.level) {
            let nearest = &mut patches[Patch::of(cell).0.index()];
            *nearest = nearest.nearer(*estimate.from(cell));
        }
        Guide { estimate, patches }
    }
}

impl Guide<'_> {
    /// The fewest moves left from any cell of a patch.
    pub fn moves_left(&self, patch: Patch, keys: Keys) -> u32 {
        self.estimate.alone(&self.patches[patch.index()], keys)
    }
}
