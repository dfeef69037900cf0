//! The player's own rooms: the shelf that keeps them, and the one being worked on.

mod bench;
mod project;

use rules::{Cell, Level, Par, Tile};
use save::Shelf;
use search::Proof;

use super::work::{Job, Maker};
use super::{Place, Session};
use crate::simulation::Stage;
pub use bench::{Bench, MAX_CYCLES, Refusal};
use project::Step;
pub use project::{Project, Verdict};

/// What a room of the workshop begins as.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Four walls.
    Blank,
    /// A copy of a level.
    Level(Level<'a>),
    /// Typed digits, which end in [`News::Decoded`](super::News::Decoded).
    Code(&'a [u8]),
}

impl Session<'_> {
    /// The player's rooms.
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// The room being worked on, unless the generator has taken its memory.
    pub fn project(&self) -> Option<&Project> {
        match &self.searches.maker {
            Maker::Project(project) => Some(project),
            Maker::Generator(_) => None,
        }
    }

    /// Whether the project must catch up with the last key before it takes another.
    pub fn is_project_behind(&self) -> bool {
        self.searches.job == Job::Project && self.project().is_some_and(|it| it.step < Step::Search)
    }

    /// Takes a slot's room from the shelf. One that is already open keeps its edits to undo.
    pub fn open_room(&mut self, slot: usize) {
        if let Maker::Project(project) = &mut self.searches.maker
            && (project.slot, project.is_shelved, project.is_open()) == (slot, true, true)
        {
            project.go_back_to(Step::Build);
            self.searches.job = Job::Project;
        } else if let Some(project) = self.searches.new_project(slot) {
            project.is_shelved = self.shelf.is_used(slot);
            self.shelf.code(slot, &mut project.code);
            if !project.is_shelved {
                project.step = Step::Done;
            }
        }
    }

    /// Puts a room on the bench, for an empty slot. One that is `is_kept` goes on the shelf too.
    pub fn begin_room(&mut self, slot: usize, source: Source, is_kept: bool) {
        let Some(project) = self.searches.new_project(slot) else {
            return;
        };
        project.step = if is_kept { Step::Encode } else { Step::Done };
        match source {
            Source::Blank => project.bench.room.clear(),
            Source::Level(level) if project.bench.room.copy_level(&level).is_ok() => {}
            Source::Level(_) => project.bench.room = room_code::Room::EMPTY,
            Source::Code(digits) => {
                _ = project.code.extend_from_slice(digits);
                project.step = Step::Decode;
            }
        }
    }

    /// Empties a slot.
    pub fn delete_room(&mut self, slot: usize) {
        self.shelf.put(slot, &[]);
        self.searches.new_project(slot);
        self.open_room(slot);
    }

    /// Lends the bench. What is changed in one call is one edit, and is saved.
    pub fn edit(&mut self, edit: &mut dyn FnMut(&mut Bench)) {
        if let Maker::Project(project) = &mut self.searches.maker {
            edit(&mut project.bench);
            if project.bench.end_edit() {
                project.go_back_to(Step::Encode);
                self.searches.job = Job::Project;
            }
        }
    }

    /// The moves of the best win on the project's room as it is.
    pub fn own_best(&self) -> Option<u32> {
        let project = self.project()?;
        self.shelf
            .best(project.slot, project.level()?.fingerprint())
    }

    /// Begins a game of the project's room, or goes on with the one under way there.
    pub fn play_room(&mut self) -> Option<()> {
        let best = self.own_best();
        let Maker::Project(project) = &mut self.searches.maker else {
            return None;
        };
        let (place, fingerprint) = (Place::Own(project.slot), project.level()?.fingerprint());
        if self.attempt.is_under_way
            && self.attempt.place == place
            && self.world.level().fingerprint() == fingerprint
        {
            return Some(());
        }
        let (moves, proved) = match project.verdict() {
            Verdict::Searched(Proof::Par(moves)) => (moves, true),
            _ => (best.unwrap_or(0), false),
        };
        let level = Level::store_solution(
            &mut project.bytes,
            project.size,
            Par { moves, proved },
            core::iter::empty(),
        );
        self.world.load(Stage::Generated(level?));
        self.attempt.begin(place);
        Some(())
    }
}

impl super::work::Searches {
    fn new_project(&mut self, slot: usize) -> Option<&mut Project> {
        self.job = Job::Project;
        self.maker = Maker::Project(Project::BLANK);
        let Maker::Project(project) = &mut self.maker else {
            return None;
        };
        (project.slot, project.bench.brush) = (slot, Tile::Wall);
        project.bench.cursor = Cell::new(1, 1);
        Some(project)
    }
}
