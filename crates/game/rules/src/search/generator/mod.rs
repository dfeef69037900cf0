//! Makes the endless room that a code stands for.
//!
//! The code picks a floor plan and a theme of cycles. The room begins with no doors, and small
//! changes are tried on it for a fixed number of slices. A change is kept only
//! if the room can still be won, so there is always a room to give, and always in time.
//!
//! Players share codes, and a change to any number here, below or in the flood changes their rooms.

mod dice;
mod floor_plan;
mod room;
mod sketch;
mod theme;

use super::flood::{Flood, Flooded};
use super::{Code, Scratch, Slice};
use crate::{Keys, Level, State, Turn};
use dice::Dice;
use floor_plan::FloorPlan;
use room::{lay_over, write_room};
use sketch::Sketch;
use theme::Theme;

/// The size of [`RoomBytes`].
pub const ROOM_BYTES: usize = 176;

/// Holds the bytes of any endless room.
pub type RoomBytes = [u8; ROOM_BYTES];

/// For each difficulty, the par to aim at and how many slices to work for.
const AIMS: [(i32, u32); 3] = [(20, 64), (34, 128), (50, 152)];
/// What setting up a flood and writing a room cost, in instructions.
const FLOOD_COST: i32 = 5_000;
const WRITE_COST: i32 = 25_000;

/// What a move of par, a move that the doors add, and a door passed are worth.
const PAR_WORTH: i32 = 3;
const DETOUR_WORTH: i32 = 3;
const INTEREST_WORTH: i32 = 3;
/// What a door costs, so that those which change nothing go.
const DOOR_PRICE: i32 = 2;
/// How much worse a change may be at first and still be kept, to get out of a rut.
const FIRST_LENIENCE: usize = 12;

/// A sketch, and what the floods have found of it.
#[derive(Clone, Debug)]
struct Candidate {
    sketch: Sketch,
    par: i32,
    /// `None` once the start, the exit or a key has moved.
    par_without_doors: Option<i32>,
    score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Begin,
    /// The trial is being searched as it is.
    WithDoors,
    /// It looks promising, and is being searched without its doors.
    WithoutDoors,
}

/// The making of one room.
#[derive(Clone, Debug)]
pub struct Generator {
    dice: Dice,
    plan: FloorPlan,
    theme: Theme,
    /// Easy, medium and hard rooms have no key, one and two.
    keys: usize,
    aim: i32,
    slices: u32,
    slices_done: u32,

    kept: Candidate,
    trial: Candidate,
    stage: Stage,
    flood: Flood,
    /// The size of the level in the lent buffer.
    size: usize,
}

impl Generator {
    /// A generator that has searched nothing yet.
    pub fn new(code: Code) -> Self {
        let mut dice = Dice::new(code.value());
        let plan = FloorPlan::new(code.difficulty(), &mut dice);
        let theme = Theme::new(code.difficulty(), &mut dice);
        let keys = code.difficulty() as usize;
        let (aim, slices) = AIMS[keys];
        let kept = Candidate {
            sketch: Sketch::new(&plan, keys, &mut dice),
            par: 0,
            par_without_doors: None,
            score: i32::MIN / 2,
        };
        Self {
            dice,
            plan,
            theme,
            keys,
            aim,
            slices,
            slices_done: 0,
            trial: kept.clone(),
            kept,
            stage: Stage::Begin,
            flood: Flood::new(),
            size: 0,
        }
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        (self.slices_done * 100 / self.slices.max(1)) as u8
    }

    /// Does one slice of the work. Once it gives a size, that much of `room` is the level, with its
    /// par. Until then `room` must be left alone, like `scratch`.
    pub fn work(&mut self, scratch: &mut Scratch, room: &mut RoomBytes) -> Option<usize> {
        if self.slices_done == self.slices {
            let Candidate { sketch, par, .. } = &self.kept;
            return Some(write_room(
                sketch,
                self.theme,
                self.keys,
                Some(*par as u8),
                room,
            ));
        }
        let mut slice = Slice::new();
        while self.advance(scratch, room, &mut slice).is_some() {}
        self.slices_done += 1;
        None
    }

    /// Ends one flood and starts the next, unless the slice ends first.
    fn advance(
        &mut self,
        scratch: &mut Scratch,
        room: &mut RoomBytes,
        slice: &mut Slice,
    ) -> Option<()> {
        if self.stage == Stage::Begin {
            slice.spend(WRITE_COST);
            self.size = write_room(&self.trial.sketch, self.theme, self.keys, None, room);
            self.stage = Stage::WithDoors;
        } else {
            let end = self.flood.spread(&self.level(room)?, scratch, slice)?;
            self.stage = self.judge(end).unwrap_or_else(|| self.try_another());
        }

        slice.spend(FLOOD_COST);
        let with_doors = self.stage == Stage::WithDoors;
        let doors = lay_over(&self.trial.sketch, with_doors, room);
        let level = self.level(room)?;
        let mut period = 1;
        if with_doors {
            self.trial.score = -DOOR_PRICE * doors;
            period = level.period()?;
        }
        self.flood.prepare(&level, period, scratch);
        let start = State::classic(self.trial.sketch.start(), Keys::NONE, Turn(0));
        self.flood.start(&level, &start, scratch);
        Some(())
    }

    /// Keeps the trial if it is good enough, or gives the stage that will tell.
    fn judge(&mut self, end: Flooded) -> Option<Stage> {
        let Flooded::Won { way, moves } = end else {
            return None;
        };
        // The lenience is gone for the last quarter of the work.
        let lenience = FIRST_LENIENCE.saturating_sub(usize::from(self.percent()) * 41 / 256);
        let needed = self.kept.score - self.dice.below(lenience + 1) as i32;
        let trial = &mut self.trial;
        if self.stage == Stage::WithoutDoors {
            trial.par_without_doors = Some(moves as i32);
        } else if way.paces() {
            return None;
        } else {
            trial.par = moves as i32;
            trial.score += INTEREST_WORTH * i32::from(way.interest()).min(self.aim / 4)
                - PAR_WORTH * (trial.par - self.aim).abs();
        }

        let detour = trial.par - trial.par_without_doors.unwrap_or(0);
        let score = trial.score + DETOUR_WORTH * detour.min(self.aim / 2);
        if score >= needed {
            if trial.par_without_doors.is_none() {
                return Some(Stage::WithoutDoors);
            }
            trial.score = score;
            self.kept = trial.clone();
        }
        None
    }

    fn try_another(&mut self) -> Stage {
        self.trial = self.kept.clone();
        for _ in 0..=self.dice.below(3) {
            let sketch = &mut self.trial.sketch;
            if !sketch.change(&self.plan, &self.theme, self.keys, &mut self.dice) {
                self.trial.par_without_doors = None;
            }
        }
        Stage::WithDoors
    }

    fn level<'a>(&self, room: &'a RoomBytes) -> Option<Level<'a>> {
        Level::open(room.get(..self.size)?).ok()
    }
}
