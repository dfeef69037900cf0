//! A state of the game brought to life: its dynamic tiles and its units, with their animations.
//!
//! A dynamic tile's position is in the level, and its state follows from the game's. The tiles of
//! one kind, and the doors of one letter, share an animation. Only a door that someone holds open
//! differs from its letter, so each unit carries the animation of the door that it has just left.

use rules::{
    Cell, CellByte, Conditions, Direction, Door, Doors, Level, Moment, Outlook, State, Tile, limits,
};

use super::animation::Animation;
use super::doors::{self, Leaf};
use super::scenery::{Frames, Scenery};
use super::stage::ROOM;
use super::unit::{Kind, Pose, Unit};

const LETTERS: usize = 16;
/// The index of `A`.
const CAPITALS: u8 = 8;
const NO_PARITY: u8 = 2;

/// What is on show in a level, fog aside.
pub struct Scene {
    pub(super) scenery: Scenery,
    changes: u32,
    marked_parity: u8,
    is_crowded: bool,
    has_every_key: bool,
    /// The first letter of each rhythm.
    leads: heapless::Vec<Door, LETTERS>,
    /// The explorers, the carriers, then the crates.
    units: heapless::Vec<Unit, { limits::EXPLORERS + limits::CARRIERS + limits::CRATES }>,
    state: State,
    letters: [Door; LETTERS],
    /// For each door, the index of its rhythm in `leads` and in the two below.
    rhythm: [u8; LETTERS],
    outlook: [Outlook; LETTERS],
    doors: [Animation; LETTERS],
}

/// How the scene goes to a new state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Transition {
    /// At once.
    Cut,
    /// The doors slide, and a unit walks if it has one step to make.
    Jump,
    /// One move: a unit slides however far that takes it.
    Move,
}

impl Scene {
    pub(super) const BLANK: Self = Self {
        scenery: Scenery::STILL,
        changes: 0,
        marked_parity: 0,
        is_crowded: false,
        has_every_key: false,
        leads: heapless::Vec::new(),
        units: heapless::Vec::new(),
        state: State::BLANK,
        letters: [Door::new(0).unwrap(); _],
        rhythm: [0; _],
        outlook: [Outlook {
            closed: 0,
            locked: false,
            triggers: Conditions::NONE,
        }; _],
        doors: [Animation::STILL; _],
    };

    /// A state with nothing moving, and each door under its own letter, as an editor shows it.
    pub fn still(level: &Level, state: &State) -> Self {
        let mut scene = Self::BLANK;
        let own = |index| Door::new(index as u8).unwrap_or(scene.letters[0]);
        scene.begin(level, state, core::array::from_fn(own));
        scene
    }

    /// Shows a state of a new level, whose doors each go by their letter in `leads`.
    pub(super) fn begin(&mut self, level: &Level, state: &State, leads: [Door; LETTERS]) {
        let start = level.start().explorer();
        self.marked_parity = if level.has_timed_door() {
            (start.x ^ start.y) & 1
        } else {
            NO_PARITY
        };
        self.is_crowded = is_crowded(level);
        self.letters = leads;
        self.leads.clear();
        for door in level.doors().iter() {
            let lead = leads[slot(door)];
            if !self.leads.contains(&lead) {
                self.rhythm[slot(lead)] = self.leads.len() as u8;
                _ = self.leads.push(lead);
            }
            self.rhythm[slot(door)] = self.rhythm[slot(lead)];
        }
        self.units.clear();
        self.show(level, state, Transition::Cut);
    }

    /// Gives each rhythm its lead's capital, the easier to read, unless another rhythm has that.
    pub(super) fn share_capitals(&mut self, level: &Level) {
        let leads = self.letters;
        for letter in &mut self.letters {
            let is_free = |&capital: &Door| {
                !level.doors().contains(capital) || leads[slot(capital)] == *letter
            };
            let capital = Door::new(letter.index() | CAPITALS).filter(is_free);
            *letter = capital.unwrap_or(*letter);
        }
    }

    /// Ends what is moving and goes to a state.
    pub(super) fn show(&mut self, level: &Level, state: &State, transition: Transition) {
        (self.state, self.has_every_key) = (*state, state.keys() == level.keys());
        self.move_doors(level, state.moment(), transition);
        let mut index = 0;
        let mut next = |cell, kind| {
            self.move_unit(level, index, cell, kind, transition);
            index += 1;
        };
        for &cell in state.explorers() {
            next(cell, Kind::Explorer);
        }
        for carrier in state.carriers() {
            let is_loaded = carrier.is_loaded();
            next(carrier.cell(), Kind::Carrier { is_loaded });
        }
        for &cell in state.crates() {
            next(cell, Kind::Crate);
        }
    }

    /// Moves the doors to how they are at some moment, and nothing else.
    pub(super) fn show_doors(&mut self, level: &Level, moment: Moment) {
        self.move_doors(level, moment, Transition::Jump);
        for unit in &mut self.units {
            let cell = unit.cell;
            unit.doors.retain(|&(at, _)| at == cell);
        }
    }

    fn move_doors(&mut self, level: &Level, moment: Moment, transition: Transition) {
        let leads = self.leads.iter().copied().fold(Doors::NONE, Doors::with);
        for (lead, now) in level.outlooks(leads, moment) {
            let index = self.rhythm(lead);
            let before = self.outlook[index];
            let was = if transition == Transition::Cut {
                now
            } else {
                before
            };
            doors::swing(&mut self.doors[index], is_closed(was), is_closed(now));
            self.outlook[index] = now;
        }
        self.changes = self.changes.wrapping_add(1);
    }

    fn move_unit(
        &mut self,
        level: &Level,
        index: usize,
        cell: Cell,
        kind: Kind,
        transition: Transition,
    ) {
        if index == self.units.len() {
            _ = self.units.push(Unit {
                cell,
                facing: Direction::Down,
                ..Unit::BLANK
            });
        }
        let Some(unit) = self.units.get_mut(index) else {
            return;
        };
        unit.kind = kind;
        unit.go_to(
            cell,
            if transition == Transition::Move {
                u8::MAX
            } else {
                1
            },
        );
        unit.doors.clear();
        unit.tile = level.tile(cell);
        for (at, tile) in [(cell, unit.tile), (unit.from, level.tile(unit.from))] {
            if let Tile::Door(door) = tile {
                _ = unit.doors.push((at, door));
                doors::swing(
                    &mut unit.door_behind,
                    false,
                    is_closed(self.outlook[usize::from(self.rhythm[slot(door)])]),
                );
            }
        }
    }

    /// Lets a tick pass for the doors and the units. Says whether any of them moved, and whether
    /// any has further to go.
    #[inline(never)]
    pub(super) fn tick(&mut self) -> (bool, bool) {
        let (mut have_doors_moved, mut has_moved, mut is_unfinished) = (false, false, false);
        for door in &mut self.doors[..self.leads.len()] {
            is_unfinished |= door.is_running();
            have_doors_moved |= door.tick();
        }
        for unit in &mut self.units {
            is_unfinished |= unit.door_behind.is_running();
            has_moved |= unit.door_behind.tick() | unit.walk.tick();
        }
        self.changes = self.changes.wrapping_add(have_doors_moved.into());
        (has_moved | have_doors_moved, is_unfinished)
    }

    /// Turns the active explorer on the spot.
    pub(super) fn face(&mut self, way: Direction) {
        self.units[self.state.active()].facing = way;
    }

    /// The state on show.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// A number that changes whenever a door or the state does.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// What the sum of a marked cell's column and row is, modulo 2. Where no door is timed, no
    /// cell has this parity.
    pub fn marked_parity(&self) -> u8 {
        self.marked_parity
    }

    /// Whether it is a room with so many doors that its walls should be as plain as can be.
    pub fn is_crowded(&self) -> bool {
        self.is_crowded
    }

    /// Whether the exit is open.
    pub fn has_every_key(&self) -> bool {
        self.has_every_key
    }

    /// The first letter of each set of doors that always move together.
    pub fn leads(&self) -> &[Door] {
        &self.leads
    }

    /// The letter that a door goes by.
    pub fn letter(&self, door: Door) -> Door {
        self.letters[slot(door)]
    }

    /// A number that changes whenever the [`frames`](Self::frames) do.
    pub fn beats(&self) -> u32 {
        self.scenery.beats
    }

    /// The frames of the looping tiles.
    pub fn frames(&self) -> Frames {
        self.scenery.frames()
    }

    /// The explorers, the carriers, then the crates, in the state's order.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The explorer who takes the next step.
    pub fn explorer(&self) -> &Unit {
        &self.units[self.state.active()]
    }

    /// What an explorer's body is doing.
    pub fn pose(&self, unit: &Unit) -> Pose {
        if unit.walk.frame == Pose::Striding as u8 {
            Pose::Striding
        } else if !unit.walk.is_running() && self.frames().idle != 0 {
            Pose::Nodding
        } else {
            Pose::Standing
        }
    }

    /// Which of the [`leads`](Self::leads) a door moves with.
    pub fn rhythm(&self, door: Door) -> usize {
        usize::from(self.rhythm[slot(door)]) % LETTERS
    }

    /// What a letter's doors are about to do.
    pub fn outlook(&self, door: Door) -> Outlook {
        self.outlook[self.rhythm(door)]
    }

    /// How far a letter's doors are shut, but for those that a unit holds.
    pub fn leaf_of(&self, door: Door) -> Leaf {
        Leaf::of(&self.doors[self.rhythm(door)])
    }

    /// Gives each door that a unit holds or has just left, and how far it is shut, if the others of
    /// its letter differ.
    pub fn for_each_held_door(&self, mut give: impl FnMut(Cell, Door, Leaf)) {
        for unit in &self.units {
            for &(cell, door) in &unit.doors {
                let leaf = match self.state.is_occupied(cell) {
                    true => Leaf::Open,
                    false => Leaf::of(&unit.door_behind),
                };
                if leaf != self.leaf_of(door) {
                    give(cell, door, leaf);
                }
            }
        }
    }
}

fn is_crowded(level: &Level) -> bool {
    const DOORS: usize = 18;
    let cells = (0..level.height()).flat_map(|y| level.row(y));
    let doors = cells.filter(|&&byte| matches!(CellByte(byte).tile(), Tile::Door(_)));
    level.width() <= ROOM.0 && level.height() <= ROOM.1 && doors.count() >= DOORS
}

fn slot(door: Door) -> usize {
    usize::from(door.index()) % LETTERS
}

fn is_closed(outlook: Outlook) -> bool {
    outlook.closed & 1 != 0
}
