//! Closed regions: the parts of a map that an explorer can never reach.
//!
//! They are worked out when a level is built, and only the answer for each unit and target is
//! kept. Timing is left out, so what is cut off is surely so, while what is not may still be too
//! hard to get to.

use super::layout::explorer;
use super::{Level, Plan};
use crate::{Cell, CellByte, Condition, Direction, Doors, Keys, Tile, limits};

/// The targets that one explorer is not cut off from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The keys in the explorer's region.
    pub keys: Keys,
    /// Whether the region has an exit for this explorer. Twins need one each.
    pub exit: bool,
}

/// While flooding, a mark holds one bit for each explorer, and above them the way back.
const EXPLORER_BITS: u8 = (1 << limits::EXPLORERS) - 1;

impl Level<'_> {
    /// What an explorer is not cut off from.
    pub fn reach(&self, explorer: usize) -> Reach {
        let bytes = self.explorer(explorer);
        Reach {
            keys: Keys(bytes[explorer::KEYS_REACHED]),
            exit: bytes[explorer::EXIT_REACHED] != 0,
        }
    }

    /// Whether a key or an explorer's exit is in a closed region, so that no search need be made.
    pub fn is_cut_off(&self) -> bool {
        let (first, last) = (self.reach(0), self.reach(self.explorer_count() - 1));
        !first.exit || !last.exit || Keys(first.keys.0 | last.keys.0) != self.keys()
    }
}

impl Plan<'_> {
    /// Finds each explorer's region. `marks` has a byte for each cell, whose bit `n` ends up set
    /// where explorer `n` may be able to go.
    pub fn survey(&self, marks: &mut [u8]) -> [Reach; limits::EXPLORERS] {
        let mut held = Keys::NONE;
        // Each key that is found may open the way to another.
        loop {
            marks.fill(0);
            let mut reach = [Reach::default(); limits::EXPLORERS];
            let passable = self.passable_doors(held);
            let starts = self.cells_of(Tile::Start);
            for (bit, (start, reach)) in (1..).zip(starts.zip(&mut reach)) {
                *reach = self.flood(start, bit, passable, marks);
            }
            let found = Keys(reach[0].keys.0 | reach[1].keys.0);
            if found == held {
                marks.iter_mut().for_each(|mark| *mark &= EXPLORER_BITS);
                return reach;
            }
            held = found;
        }
    }

    /// The letters that open on some turn, with no more than these keys.
    pub(super) fn passable_doors(&self, held: Keys) -> Doors {
        let opening = self.cycles.iter().filter(|line| {
            !matches!(line.when, Condition::Key(key) if !held.contains(key))
                && line.cycle.ever_opens()
        });
        opening.fold(Doors::NONE, |doors, line| doors.with(line.door))
    }

    /// Walks a region depth first. The way back is kept in the marks, so it needs no stack.
    fn flood(&self, start: Cell, bit: u8, passable: Doors, marks: &mut [u8]) -> Reach {
        let (mut keys, mut exits) = (Keys::NONE, 0);
        let mut here = start;
        self.visit(start, bit, Direction::Up, marks);
        loop {
            let ground = CellByte::new(self.tile(here).unwrap_or_default(), 0);
            let onward = Direction::ALL.into_iter().find_map(|direction| {
                let next = here.step(direction);
                let tile = self.tile(next)?;
                let open = ground.leads_to(CellByte::new(tile, 0))
                    && !matches!(tile, Tile::Door(door) if !passable.contains(door));
                (open && self.visit(next, bit, direction.opposite(), marks)).then_some((next, tile))
            });
            match onward {
                Some((next, tile)) => {
                    here = next;
                    match tile {
                        Tile::Key(key) => keys = keys.with(key),
                        Tile::Exit => exits += 1,
                        _ => {}
                    }
                }
                None => {
                    let mark = self.index(here).and_then(|index| marks.get(index));
                    let mark = mark.copied().unwrap_or(0);
                    if here == start {
                        let exit = exits >= (mark & EXPLORER_BITS).count_ones();
                        return Reach { keys, exit };
                    }
                    here = here.step(Direction::from_bits(mark >> limits::EXPLORERS));
                }
            }
        }
    }

    /// Marks a cell, unless it already has this explorer's bit.
    fn visit(&self, cell: Cell, bit: u8, back: Direction, marks: &mut [u8]) -> bool {
        let mark = self.index(cell).and_then(|index| marks.get_mut(index));
        let Some(mark) = mark.filter(|mark| **mark & bit == 0) else {
            return false;
        };
        *mark = *mark & EXPLORER_BITS | bit | (back as u8) << limits::EXPLORERS;
        true
    }
}
