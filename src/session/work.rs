//! What a session does on a tick with no key to answer: a save, or some slices of a long job.
//!
//! A replay, a hint and an endless room are all made by calling a `work` function until it is
//! ready. Each call is one slice of at most 25,000 instructions.

use core::task::Poll;

use casio::Calculator;
use room_code::BadCode;
use rules::Level;
use search::{Code, Generator, Hint, HintSearch, MAX_ROOM_BYTES};

use super::{Place, Project, Session, Source};
use crate::simulation::Stage;
use crate::text::Text;

/// As many slices as leave a tick the time to draw a frame.
const SLICES_A_TICK: usize = 3;

/// What came of a tick's work, for the screens to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Something is wrong with the saves.
    Warning(Text),
    /// The world caught up with its history, or the generator went further.
    Progress,
    /// The hint that was asked for.
    Hint(Hint),
    /// The endless room that was asked for is now in the world, or on the workshop's bench.
    Room,
    /// The workshop has read a code.
    Decoded(Result<(), BadCode>),
    /// The workshop took an edit back, as the room would have had no code.
    TooRich,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Job {
    None,
    Hint,
    Room(Code),
    /// The room is made. Beginning it takes a tick of its own.
    Entrance(Code),
    /// An endless room for this slot of the workshop.
    Model(usize),
    /// Whatever the workshop's project has left to do.
    Project,
}

/// Rooms are made by the generator or in the workshop, never both at once.
// With no padding after the tag, a blank one is cleared in place and not copied from the stack.
#[repr(u32)]
pub(super) enum Maker {
    Generator(Generator),
    Project(Project),
}

/// The search under way, and the memory of each kind of search.
pub(super) struct Searches {
    pub(super) job: Job,
    ticks: u32,
    hint: HintSearch,
    pub(super) maker: Maker,
}

impl Searches {
    pub(super) const BLANK: Self = Self {
        job: Job::None,
        ticks: 0,
        hint: HintSearch::BLANK,
        maker: Maker::Generator(Generator::BLANK),
    };

    fn begin_generating(&mut self, code: Code, job: Job) {
        self.maker = Maker::Generator(Generator::BLANK);
        if let Maker::Generator(generator) = &mut self.maker {
            generator.begin(code);
        }
        self.job = job;
    }
}

impl Session<'_> {
    /// Starts the search for a hint, which ends in [`News::Hint`].
    pub fn seek_hint(&mut self) {
        self.searches.hint.begin();
        (self.searches.job, self.searches.ticks) = (Job::Hint, 0);
    }

    /// Starts making an endless room, which ends in [`News::Room`].
    pub fn generate(&mut self, code: Code) {
        self.searches.begin_generating(code, Job::Room(code));
    }

    /// Starts making an endless room for an empty slot of the workshop, which ends likewise.
    pub fn generate_model(&mut self, code: Code, slot: usize) {
        self.searches.begin_generating(code, Job::Model(slot));
    }

    /// Drops the search under way, if there is one.
    pub fn stop_searching(&mut self) {
        self.searches.job = Job::None;
    }

    /// The ticks that the search for a hint has taken, while there is one.
    pub fn hint_ticks(&self) -> Option<u32> {
        (self.searches.job == Job::Hint).then_some(self.searches.ticks)
    }

    /// How much of the endless room is made, from 0 to 100.
    pub fn room_percent(&self) -> u8 {
        match &self.searches.maker {
            Maker::Generator(generator) => generator.percent(),
            Maker::Project(_) => 100,
        }
    }

    /// Does one tick's worth of whatever is waiting.
    // Inlined, its locals would stay on the stack under every other job of a tick.
    #[inline(never)]
    pub fn work(&mut self, calculator: &mut impl Calculator) -> Option<News> {
        if self.is_at_rest {
            return None;
        }
        if let Some(record) = self.due_record() {
            return self.write(record, calculator);
        }
        if self.world.history().is_replaying() {
            in_slices(calculator, || self.world.replay());
            return None;
        }
        if self.world.is_behind() {
            self.world.catch_up();
            return Some(News::Progress);
        }
        self.is_at_rest = self.searches.job == Job::None && self.is_quiet();
        self.search(calculator)
    }

    fn search(&mut self, calculator: &mut impl Calculator) -> Option<News> {
        let searches = &mut *self.searches;
        match (searches.job, &mut searches.maker) {
            // A gliding camera may paint a whole screen of cells, which leaves no time to search.
            (Job::Hint, _) if self.world.is_stirring() => None,
            (Job::Hint, _) => {
                searches.ticks += 1;
                let (level, history) = (self.world.level(), self.world.history());
                let work = || searches.hint.work(&level, history);
                let hint = in_slices(calculator, work)?;
                (searches.job, self.attempt.hinted) = (Job::None, true);
                Some(News::Hint(hint))
            }
            (Job::Room(code), Maker::Generator(generator)) => {
                let before = generator.percent();
                let work = || generator.work().map(drop);
                if in_slices(calculator, work).is_some() {
                    searches.job = Job::Entrance(code);
                }
                (generator.percent() != before).then_some(News::Progress)
            }
            (Job::Entrance(code), Maker::Generator(generator)) => {
                searches.job = Job::None;
                let Poll::Ready(room) = generator.work() else {
                    return None;
                };
                self.world.load(Stage::Generated(room));
                self.attempt.begin(Place::Endless(code));
                Some(News::Room)
            }
            (Job::Model(slot), Maker::Generator(generator)) => {
                let before = generator.percent();
                // The project is about to take the generator's memory.
                let copy =
                    |room: Level| heapless::Vec::<u8, MAX_ROOM_BYTES>::from_slice(room.as_bytes());
                let Some(room) = in_slices(calculator, || generator.work().map(copy)) else {
                    return (generator.percent() != before).then_some(News::Progress);
                };
                self.begin_room(slot, Source::Level(Level::open(&room.ok()?).ok()?), true);
                Some(News::Room)
            }
            (Job::Project, Maker::Project(project)) => {
                let news = project.work(&mut self.shelf, &mut searches.hint, calculator);
                if project.is_done() {
                    searches.job = Job::None;
                }
                news
            }
            _ => None,
        }
    }
}

/// Runs a tick's slices of a job, and gives its result if it ended.
pub(super) fn in_slices<T>(
    calculator: &mut impl Calculator,
    mut work: impl FnMut() -> Poll<T>,
) -> Option<T> {
    (0..SLICES_A_TICK).find_map(|_| {
        calculator.watch_keys();
        match work() {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    })
}
