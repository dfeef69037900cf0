//! One action, and the turn that a step takes.
//!
//! In a turn the explorer steps and picks up what is there, the carriers step, the supplies
//! change, and then every door advances. Each step is checked against the doors as they were
//! when the turn began.

use super::{State, Status};
use crate::{Action, Cell, Direction, KeyId, Level, Moment, Tile};

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing: the step is blocked, there is no twin or nothing to toggle, or the game is over.
    Blocked,
    /// The explorer stepped.
    Moved,
    /// The explorer stepped on a key and took it.
    Key(KeyId),
    /// The explorer stepped on a pack of rations and took it.
    Rations,
    /// The other twin is now the active explorer.
    Switched,
    /// A generator or a lamp was switched on or off.
    Toggled,
    /// The explorer stepped, and the level is won.
    Won,
    /// The explorer stepped, and no ration is left.
    Lost,
}

impl State {
    /// Plays an action. The state is unchanged exactly when the outcome is [`Outcome::Blocked`].
    pub fn play(&mut self, level: &Level, action: Action) -> Outcome {
        match action {
            _ if self.status != Status::Playing => Outcome::Blocked,
            Action::Step(direction) => self.step(level, direction),
            _ if !self.allows(level, action) => Outcome::Blocked,
            Action::Switch => {
                self.second_is_active = !self.second_is_active;
                Outcome::Switched
            }
            Action::Toggle => {
                self.switched_on ^= self.devices_at_hand(level);
                Outcome::Toggled
            }
        }
    }

    /// Whether [`State::play`] would do anything.
    pub fn allows(&self, level: &Level, action: Action) -> bool {
        self.status == Status::Playing
            && match action {
                Action::Step(way) => self
                    .free_step(level, self.explorer(), way, self.moment())
                    .is_some(),
                Action::Switch => self.explorers().len() > 1,
                Action::Toggle => self.devices_at_hand(level) != 0,
            }
    }

    /// Where a unit's step leads and what is there, unless something blocks it.
    pub(crate) fn free_step(
        &self,
        level: &Level,
        from: Cell,
        direction: Direction,
        moment: Moment,
    ) -> Option<(Cell, Tile)> {
        let (to, tile) = level.passage(from, direction)?;
        let blocked = matches!(tile, Tile::Door(door) if level.is_closed(door, moment))
            || !level.is_classic() && self.is_occupied(to);
        (!blocked).then_some((to, tile))
    }

    fn step(&mut self, level: &Level, direction: Direction) -> Outcome {
        let moment = self.moment();
        let Some((to, tile)) = self.free_step(level, self.explorer(), direction, moment) else {
            return Outcome::Blocked;
        };
        self.explorers[self.active()] = to;
        self.turn = moment.after(1).turn;
        let mut outcome = Outcome::Moved;
        if let Tile::Key(key) = tile
            && !self.keys.contains(key)
        {
            self.keys = self.keys.with(key);
            outcome = Outcome::Key(key);
        }
        if !level.is_classic() {
            outcome = self.run_systems(level, moment, outcome);
        }
        if tile == Tile::Exit && self.has_won(level) {
            self.status = Status::Won;
            return Outcome::Won;
        }
        outcome
    }

    /// The part of a turn that a classic level does without.
    #[inline(never)]
    fn run_systems(&mut self, level: &Level, moment: Moment, mut outcome: Outcome) -> Outcome {
        let stored = level.systems();
        self.move_carriers(level, &stored, moment);
        self.use_supplies(&stored);
        if self.take_pack(&stored, level.at(self.explorer())) {
            outcome = Outcome::Rations;
        }
        if self.is_starving(&stored) {
            self.status = Status::Lost;
            outcome = Outcome::Lost;
        }
        outcome
    }

    pub(super) fn has_won(&self, level: &Level) -> bool {
        self.keys == level.keys()
            && self
                .explorers()
                .iter()
                .all(|&cell| level.tile(cell) == Tile::Exit)
    }

    /// The bits of the generators and lamps beside the active explorer, on the same ground.
    fn devices_at_hand(&self, level: &Level) -> u16 {
        let here = self.explorer();
        if level.at(here).is_high() {
            return 0;
        }
        Direction::ALL
            .iter()
            .fold(0, |bits, &way| bits | level.at(here.step(way)).device_bit())
    }
}
