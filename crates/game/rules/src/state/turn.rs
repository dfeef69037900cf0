//! One action, and the turn that a step takes.
//!
//! In a turn the explorer steps, pushes or slides and picks up what is there, the carriers step,
//! the supplies change, and then every door advances. Each step is checked against the doors as
//! they were when the turn began.

use super::board::{self, Board, are_plates_pressed, turns_onto};
use super::{State, Status};
use crate::{Action, Cell, CellByte, Direction, KeyId, Level, Moment, Tile};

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

type Spot = (Cell, CellByte);
type Arrival = board::Arrival<Spot>;

/// A state's board, with the doors as they are at one moment.
struct Cells<'a> {
    level: &'a Level<'a>,
    state: &'a State,
    moment: Moment,
}

impl Board for Cells<'_> {
    type Spot = Spot;

    fn landings(&self, (from, _): Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        self.level.landings(from, direction)
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.state.is_free(self.level, spot, self.moment)
    }

    fn has_crate(&self, (cell, _): Spot) -> bool {
        self.state.has_crate(cell)
    }

    fn has_key(&self, (_, byte): Spot) -> bool {
        matches!(byte.tile(), Tile::Key(key) if !self.state.keys.contains(key))
    }
}

// What a classic step does without is never inlined, and the rest always is. On the calculator,
// that takes a quarter off the cost of a step.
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
                Action::Step(way) => self.arrival(level, self.explorer(), way).is_some(),
                Action::Switch => self.explorers().len() > 1,
                Action::Toggle => self.devices_at_hand(level) != 0,
            }
    }

    /// Whether the game goes on, but no explorer has a move left.
    pub fn is_stuck(&self, level: &Level) -> bool {
        let is_boxed_in = |&cell| {
            let mut ways = Direction::ALL.into_iter();
            ways.all(|way| self.arrival(level, cell, way).is_none())
        };
        self.status == Status::Playing && self.explorers().iter().all(is_boxed_in)
    }

    /// Whether a cell that the ground leads to has no closed door, no pit, and nothing on it.
    #[inline]
    pub(crate) fn is_free(
        &self,
        level: &Level,
        (cell, byte): (Cell, CellByte),
        moment: Moment,
    ) -> bool {
        !matches!(byte.tile(), Tile::Door(door) if level.is_closed(door, moment))
            && !self.is_broken(byte)
            && !self.is_occupied(cell)
    }

    /// Where an explorer's move ends, unless it is blocked.
    #[inline(always)]
    fn arrival(&self, level: &Level, from: Cell, direction: Direction) -> Option<Arrival> {
        if !level.is_classic() {
            return self.slide_or_push(level, from, direction);
        }
        let (cell, byte) = level.passage(from, direction)?;
        let is_shut =
            matches!(byte.tile(), Tile::Door(door) if level.is_closed(door, self.moment()));
        (!is_shut).then_some(Arrival {
            spot: (cell, byte),
            crate_to: None,
        })
    }

    #[inline(never)]
    fn slide_or_push(&self, level: &Level, from: Cell, direction: Direction) -> Option<Arrival> {
        let board = Cells {
            level,
            state: self,
            moment: self.moment(),
        };
        board.arrival((from, level.at(from)), direction)
    }

    fn step(&mut self, level: &Level, direction: Direction) -> Outcome {
        let from = self.explorer();
        let moment = self.moment();
        let Some(arrival) = self.arrival(level, from, direction) else {
            return Outcome::Blocked;
        };
        let (cell, byte) = arrival.spot;
        self.explorers[self.active()] = cell;
        self.moves = self.moves.wrapping_add(1);
        if !level.is_classic() {
            self.change_ground(level, from, &arrival);
        }
        let tile = byte.tile();
        let mut outcome = Outcome::Moved;
        if let Tile::Key(key) = tile
            && !self.keys.contains(key)
        {
            self.keys = self.keys.with(key);
            outcome = Outcome::Key(key);
        }
        outcome = self.pass_turn(level, moment, outcome);
        if turns_onto(tile) > 1 && outcome != Outcome::Lost {
            outcome = self.pass_turn(level, self.moment(), outcome);
        }
        if tile == Tile::Exit && self.has_won(level) {
            self.status = Status::Won;
            return Outcome::Won;
        }
        outcome
    }

    /// What a move does to cracks, crates and plates.
    #[inline(never)]
    fn change_ground(&mut self, level: &Level, from: Cell, arrival: &Arrival) {
        let left = level.at(from);
        self.broken |= left.crack_bit();
        let (reached, byte) = arrival.spot;
        if let Some((to, _)) = arrival.crate_to {
            let pushed = self.crates.iter_mut().filter(|cell| **cell == reached);
            pushed.for_each(|cell| *cell = to);
        }
        if arrival.crate_to.is_some()
            || matches!(left.tile(), Tile::Plate)
            || matches!(byte.tile(), Tile::Plate)
        {
            self.weigh_plates(level);
        }
    }

    /// The rest of a turn that began at `moment`, once the explorer has moved.
    #[inline(always)]
    fn pass_turn(&mut self, level: &Level, moment: Moment, outcome: Outcome) -> Outcome {
        self.turn = moment.after(1).turn;
        if self.has_supplies() {
            return self.run_systems(level, moment, outcome);
        }
        outcome
    }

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

    pub(super) fn weigh_plates(&mut self, level: &Level) {
        let plates = level.systems().ground().plates;
        let weights = self.explorers().iter().chain(self.crates());
        let loaded = weights.filter(|&&cell| matches!(level.tile(cell), Tile::Plate));
        self.pressed = are_plates_pressed(plates, loaded.count());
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
        if !level.systems().has_devices() || level.at(here).is_high() {
            return 0;
        }
        Direction::ALL
            .iter()
            .fold(0, |bits, &way| bits | level.at(here.step(way)).device_bit())
    }
}
