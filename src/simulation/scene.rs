//! A state of the game brought to life: its dynamic tiles and its units, with their animations.
//!
//! A dynamic tile's position is in the level, and its state follows from the game's. The tiles of
//! one kind, and the doors of one letter, share an animation. Only a door that someone holds open
//! differs from its letter, so each unit carries the animation of the door that it has just left.

use rules::{Cell, Direction, Door, Level, Outlook, State, Tile, limits};

use super::animation::Animation;
use super::doors::{self, Leaf};
use super::scenery::{Frames, Scenery};
use super::unit::{Pose, Unit};

const LETTERS: usize = 16;

/// What is on show in a level, fog aside.
pub struct Scene {
    pub(super) scenery: Scenery,
    unit_count: usize,
    state: State,
    outlook: [Outlook; LETTERS],
    doors: [Animation; LETTERS],
    /// The explorers, then the carriers.
    units: [Unit; limits::EXPLORERS + limits::CARRIERS],
}

/// What moved in a tick.
pub struct Motion {
    pub has_moved: bool,
    /// Whether a door has further to slide, though it may not have in this tick.
    pub is_unfinished: bool,
}

impl Scene {
    pub(super) const BLANK: Self = Self {
        state: State::BLANK,
        outlook: [Outlook {
            closed: 0,
            locked: false,
            triggers: rules::Conditions::NONE,
        }; _],
        doors: [Animation::STILL; _],
        units: [Unit::BLANK; _],
        unit_count: 0,
        scenery: Scenery::STILL,
    };

    /// A state with nothing moving.
    pub fn still(level: &Level, state: &State) -> Self {
        let mut scene = Self::BLANK;
        scene.show(level, state, false);
        scene
    }

    /// Ends what is moving and goes to a state, by walks and sliding doors if it is `is_animated`.
    pub(super) fn show(&mut self, level: &Level, state: &State, is_animated: bool) {
        self.state = *state;
        self.move_doors(level, is_animated);
        self.unit_count = 0;
        for &cell in state.explorers() {
            self.move_next_unit(level, cell, false, is_animated);
        }
        for carrier in state.carriers() {
            self.move_next_unit(level, carrier.cell(), carrier.is_loaded(), is_animated);
        }
    }

    fn move_doors(&mut self, level: &Level, is_animated: bool) {
        let outlook = level.outlook(self.state.moment());
        for ((door, before), now) in self.doors.iter_mut().zip(&self.outlook).zip(&outlook) {
            let was = if is_animated { before } else { now };
            doors::swing(door, is_closed(was), is_closed(now));
        }
        self.outlook = outlook;
    }

    fn move_next_unit(&mut self, level: &Level, cell: Cell, is_loaded: bool, is_animated: bool) {
        let Some(unit) = self.units.get_mut(self.unit_count) else {
            return;
        };
        self.unit_count += 1;
        if !is_animated {
            (unit.cell, unit.facing) = (cell, Direction::Down);
        }
        unit.is_loaded = is_loaded;
        unit.go_to(cell);
        let shuts = matches!(level.tile(unit.from), Tile::Door(door)
            if is_closed(&self.outlook[letter(door)]));
        doors::swing(&mut unit.door_behind, false, shuts);
    }

    /// Lets a tick pass for the doors and the units.
    pub(super) fn tick(&mut self) -> Motion {
        let (mut has_moved, mut is_unfinished) = (false, false);
        for door in &mut self.doors {
            has_moved |= door.tick();
            is_unfinished |= door.is_running();
        }
        for unit in &mut self.units {
            has_moved |= unit.door_behind.tick();
            is_unfinished |= unit.door_behind.is_running();
            has_moved |= unit.walk.tick();
        }
        Motion {
            has_moved,
            is_unfinished,
        }
    }

    /// Turns the active explorer on the spot.
    pub(super) fn face(&mut self, way: Direction) {
        self.units[self.state.active()].facing = way;
    }

    /// The state on show.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The frames of the looping tiles.
    pub fn frames(&self) -> Frames {
        self.scenery.frames()
    }

    /// The explorers, then the carriers, in the state's order.
    pub fn units(&self) -> &[Unit] {
        self.units.get(..self.unit_count).unwrap_or_default()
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

    /// What a letter's doors are about to do.
    pub fn outlook(&self, door: Door) -> Outlook {
        self.outlook[letter(door)]
    }

    /// How far a letter's doors are shut, but for those that a unit holds.
    pub fn leaf_of(&self, door: Door) -> Leaf {
        Leaf::of(&self.doors[letter(door)])
    }

    /// How far the door on a cell is shut.
    pub fn leaf(&self, cell: Cell, door: Door) -> Leaf {
        let mut animation = &self.doors[letter(door)];
        for unit in self.units() {
            if unit.cell == cell {
                return Leaf::Open;
            } else if unit.from == cell {
                animation = &unit.door_behind;
            }
        }
        Leaf::of(animation)
    }
}

fn letter(door: Door) -> usize {
    usize::from(door.index()) % LETTERS
}

fn is_closed(outlook: &Outlook) -> bool {
    outlook.closed & 1 != 0
}
