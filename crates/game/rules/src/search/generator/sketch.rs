//! An endless room in the making: its tiles, and the small changes tried on them.

use super::Dice;
use super::floor_plan::{DOORWAY, FloorPlan, HEIGHT, SPOT, WALL, WIDTH};
use super::theme::Theme;
use crate::search::flood::FIRST_DOOR;
use crate::{Cell, CellByte, KeyId, Tile};

pub const AREA: usize = WIDTH * HEIGHT;

pub const FLOOR: u8 = Tile::Floor.code();
pub const SOLID: u8 = CellByte::OUTSIDE.0;
const START: u8 = Tile::Start.code();
const FIRST_KEY: u8 = Tile::Key(KeyId::new(0).unwrap()).code();
/// What goes on spots, as far as the room has keys.
const MARKS: [u8; 4] = [START, Tile::Exit.code(), FIRST_KEY, FIRST_KEY + 1];

/// A [`CellByte`] for each cell. Walls have no shape yet, and every door is vertical.
#[derive(Clone, Debug)]
pub struct Sketch {
    cells: [u8; AREA],
    start: Cell,
}

impl Sketch {
    /// A room with no doors, which can therefore be won.
    pub fn new(plan: &FloorPlan, keys: usize, dice: &mut Dice) -> Self {
        let mut sketch = Self {
            cells: [FLOOR; AREA],
            start: Cell::default(),
        };
        for (y, row) in sketch
            .cells
            .as_chunks_mut::<WIDTH>()
            .0
            .iter_mut()
            .enumerate()
        {
            for (x, cell) in row.iter_mut().enumerate() {
                if plan.at(x, y) == WALL {
                    *cell = SOLID;
                }
            }
        }
        for &mark in MARKS.iter().take(2 + keys) {
            sketch.place(mark, plan, dice);
        }
        sketch
    }

    /// Moves the start, the exit or a key or, more often, changes what is in a doorway. Says
    /// whether it was only a doorway.
    pub fn change(
        &mut self,
        plan: &FloorPlan,
        theme: &Theme,
        keys: usize,
        dice: &mut Dice,
    ) -> bool {
        if dice.below(4) == 0 {
            self.place(MARKS[dice.below(2 + keys) % MARKS.len()], plan, dice);
            return false;
        }
        let letters = theme.letters();
        loop {
            let byte = match dice.below(letters + 1) {
                letter if letter < letters => FIRST_DOOR + letter as u8,
                _ => FLOOR,
            };
            let index = index(pick(DOORWAY, plan, dice));
            if core::mem::replace(&mut self.cells[index], byte) != byte {
                return true;
            }
        }
    }

    /// Puts a mark on a free spot, and takes it from where it was.
    #[inline(never)]
    fn place(&mut self, mark: u8, plan: &FloorPlan, dice: &mut Dice) {
        let mut spot = pick(SPOT, plan, dice);
        while self.cells[index(spot)] != FLOOR {
            spot = pick(SPOT, plan, dice);
        }
        if let Some(before) = self.cells.iter_mut().find(|cell| **cell == mark) {
            *before = FLOOR;
        }
        self.cells[index(spot)] = mark;
        if mark == START {
            self.start = spot;
        }
    }

    pub const fn start(&self) -> Cell {
        self.start
    }

    pub const fn cells(&self) -> &[u8; AREA] {
        &self.cells
    }
}

pub const fn is_door(cell: u8) -> bool {
    cell >= FIRST_DOOR && cell < Tile::CODES
}

fn index(cell: Cell) -> usize {
    (usize::from(cell.y) * WIDTH + usize::from(cell.x)).min(AREA - 1)
}

/// Any cell of one kind.
fn pick(kind: u8, plan: &FloorPlan, dice: &mut Dice) -> Cell {
    loop {
        let (x, y) = (1 + dice.below(WIDTH - 2), 1 + dice.below(HEIGHT - 2));
        if plan.at(x, y) == kind {
            return Cell::new(x as u8, y as u8);
        }
    }
}
