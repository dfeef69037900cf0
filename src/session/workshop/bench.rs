//! The room being made, and the edits that can be undone.

use core::task::Poll;

use heapless::Deque;
use room_code::Room;
use rules::{
    Builder, Cell, Condition, Cycle, CycleLine, Doors, Fault, Keys, Plan, Region, Tile, limits,
};

/// The most cycles in a room on the calculator.
pub const MAX_CYCLES: usize = 32;
/// How many changes are remembered. Most edits are one.
const MAX_CHANGES: usize = 40;

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The room already has this many of the tile, which is the limit.
    TooMany(usize),
    /// The room already has [`MAX_CYCLES`].
    TooRich,
}

/// A change to the tile or the cycle at an index.
#[derive(Clone, Copy)]
enum Change {
    Tile(u8, Tile),
    Replace(u8, CycleLine),
    Insert(u8, CycleLine),
    Remove(u8),
}

/// A room that need not be valid, and the author's place in it.
pub struct Bench {
    /// The cell that is painted next.
    pub cursor: Cell,
    /// The tile that it is painted with.
    pub brush: Tile,
    /// Whether the room was last played from the editor, which its game then leads back to.
    pub is_on_trial: bool,
    /// Whether the edit under way has changed anything yet.
    is_in_edit: bool,
    pub(super) room: Room<MAX_CYCLES>,
    /// What takes each change back, and whether it went with the one before.
    undo: Deque<(Change, bool), MAX_CHANGES>,
}

impl Bench {
    pub(super) const BLANK: Self = Self {
        cursor: Cell::new(0, 0),
        brush: Tile::Floor,
        is_on_trial: false,
        is_in_edit: false,
        room: Room::EMPTY,
        undo: Deque::new(),
    };

    /// The room.
    pub fn plan(&self) -> Plan<'_> {
        self.room.plan()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.room.height()
    }

    /// The letters on the map. The others keep their cycles, in case they come back.
    pub fn doors(&self) -> Doors {
        let add = |doors: Doors, tile: &Tile| match *tile {
            Tile::Door(door) => doors.with(door),
            _ => doors,
        };
        self.plan().tiles.iter().fold(Doors::NONE, add)
    }

    /// Writes the room as a level and gives its size, or the first thing that keeps it from being one.
    pub(super) fn build(&self, bytes: &mut [u8]) -> Result<usize, Fault> {
        let (plan, doors, mut first) = (self.plan(), self.doors(), None);
        plan.faults(&mut |fault| match fault {
            Fault::NeverApplies(line) if !doors.contains(plan.cycles[line].door) => {}
            _ => first = first.or(Some(fault)),
        });
        first.map_or(Ok(()), Err)?;
        // Finding what is cut off would take several ticks, and the search finds it too.
        let (mut builder, whole) = (
            Builder::NEW,
            Region {
                keys: Keys::ALL,
                exit: true,
            },
        );
        loop {
            if let Poll::Ready(size) = builder.work(&plan, [whole; _], bytes) {
                return size;
            }
        }
    }

    /// Puts a tile under the cursor. A key, or a third start, moves there from where it was.
    pub fn paint(&mut self, tile: Tile) -> Result<(), Refusal> {
        let plan = self.plan();
        let Some(index) = plan.index(self.cursor).filter(|&it| plan.tiles[it] != tile) else {
            return Ok(());
        };
        let others = plan.tiles.iter().filter(|&&other| other == tile).count();
        let first = plan.tiles.iter().position(|&other| other == tile);
        match (tile, tile.limit().filter(|&limit| others >= limit), first) {
            (Tile::Door(door), ..) if !plan.cycles.iter().any(|line| line.door == door) => {
                let (when, cycle) = (
                    Condition::Always,
                    Cycle::new([true, false]).unwrap_or(Cycle::OPEN),
                );
                self.insert(plan.cycles.len(), CycleLine { door, when, cycle })?;
            }
            (_, Some(..=limits::EXPLORERS), Some(first)) => {
                self.make(Change::Tile(first as u8, Tile::Floor))
            }
            (_, Some(limit), _) => return Err(Refusal::TooMany(limit)),
            _ => {}
        }
        self.make(Change::Tile(index as u8, tile));
        Ok(())
    }

    /// Replaces one of the plan's cycles.
    pub fn replace(&mut self, index: usize, line: CycleLine) {
        self.make(Change::Replace(index as u8, line));
    }

    /// Adds a cycle.
    pub fn insert(&mut self, index: usize, line: CycleLine) -> Result<(), Refusal> {
        if self.room.cycles.is_full() {
            return Err(Refusal::TooRich);
        }
        self.make(Change::Insert(index as u8, line));
        Ok(())
    }

    /// Removes a cycle.
    pub fn remove(&mut self, index: usize) {
        self.make(Change::Remove(index as u8));
    }

    /// Takes the last edit back, with the cursor on its cell.
    pub fn undo(&mut self) {
        self.is_in_edit = !self.undo.is_empty();
        while let Some((change, is_joined)) = self.undo.pop_back() {
            self.apply(change);
            if let Change::Tile(index, _) = change {
                let cell = self.plan().cells().nth(index.into());
                self.cursor = cell.map_or(self.cursor, |(cell, _)| cell);
            }
            if !is_joined {
                break;
            }
        }
    }

    /// Ends an edit, and says whether it changed anything.
    pub(super) fn end_edit(&mut self) -> bool {
        core::mem::take(&mut self.is_in_edit)
    }

    fn make(&mut self, change: Change) {
        if self.undo.is_full() {
            self.undo.pop_front();
        }
        let back = self.apply(change);
        _ = self
            .undo
            .push_back((back, core::mem::replace(&mut self.is_in_edit, true)));
    }

    /// Returns the change that takes this one back.
    fn apply(&mut self, change: Change) -> Change {
        use core::mem::replace;
        let cycles = &mut self.room.cycles;
        match change {
            Change::Tile(at, tile) => Change::Tile(
                at,
                replace(&mut self.room.tiles_mut()[usize::from(at)], tile),
            ),
            Change::Replace(at, line) => {
                Change::Replace(at, replace(&mut cycles[usize::from(at)], line))
            }
            Change::Remove(at) => Change::Insert(at, cycles.remove(at.into())),
            Change::Insert(at, line) => {
                _ = cycles.insert(at.into(), line);
                Change::Remove(at)
            }
        }
    }
}
