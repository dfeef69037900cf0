//! The game under way, and what the player can do to it.

mod ticks;

use core::task::Poll;
use gfx::{Image, Point};

use rules::{Action, Cell, Direction, History, Level, Outcome, State, Status};
use search::{Generator, Hint, HintSearch};

use super::camera::Camera;
use super::stage::KeptStage;
use super::{Fog, Revision, Scene, Stage};

/// A level being played. It is too large for the stack, so it is set up in place.
// The small fields come first, where the SuperH reaches them in one instruction.
#[repr(C)]
pub struct World {
    /// Whether a door, a unit, the camera or the fog may have further to go.
    is_stirring: bool,
    /// Whether the fog has yet to follow the state. Sight is slow, so it waits for the next tick.
    is_fog_late: bool,
    /// Whether a saved game is still being replayed, so that the scene has yet to show it.
    is_resuming: bool,
    age: u32,
    revision: Revision,
    camera: Camera,
    scene: Scene,
    stage: KeptStage,
    history: History,
    hint: HintSearch,
    /// Makes endless rooms.
    pub generator: Generator,
    fog: Fog,
}

impl World {
    /// A world with no level, to [`load`](Self::load) one into. Its bytes are all zero, so a
    /// static one takes no flash.
    pub const fn new() -> Self {
        Self {
            revision: Revision::FIRST,
            is_stirring: false,
            is_fog_late: false,
            is_resuming: false,
            age: 0,
            camera: Camera::on(Point::ORIGIN),
            scene: Scene::BLANK,
            stage: KeptStage::BLANK,
            history: History::BLANK,
            hint: HintSearch::BLANK,
            generator: Generator::BLANK,
            fog: Fog::BLANK,
        }
    }

    /// Begins a level.
    #[inline(never)]
    pub fn load(&mut self, stage: Stage) {
        self.stage.keep(stage);
        self.history.reset(&self.stage.level());
        self.begin();
    }

    /// Goes on with a game of the loaded level that [`History::save`] wrote. If it is no such game,
    /// gives `false` and begins the level anew.
    pub fn resume(&mut self, saved: &[u8]) -> bool {
        self.is_resuming = true;
        self.history.load(&self.stage.level(), saved)
    }

    /// Plays an action, ending any walk at once. A blocked step only turns the explorer.
    #[inline(never)]
    pub fn act(&mut self, action: Action) -> Outcome {
        self.catch_up();
        let outcome = self.history.play(&self.stage.level(), action);
        self.show();
        if let Action::Step(way) = action {
            self.scene.face(way);
        }
        outcome
    }

    /// Takes back as many as `count` actions or restarts, and says whether there was any.
    pub fn undo(&mut self, count: usize) -> bool {
        self.travel(count, History::undo)
    }

    /// Plays again as many as `count` of those undone, and says whether there was any.
    pub fn redo(&mut self, count: usize) -> bool {
        self.travel(count, History::redo)
    }

    /// Goes back to the start, in a way that can be undone, unless the game is already there.
    pub fn restart(&mut self) -> bool {
        self.catch_up();
        let restarted = self.history.restart(&self.stage.level());
        self.show();
        restarted
    }

    /// Puts a cursor on the explorer, for the camera to follow. One already out stays where it is.
    pub fn look_around(&mut self) {
        self.look(Direction::Up, 0);
    }

    /// Moves the cursor by some cells, as far as the edge of the map.
    #[inline(never)]
    pub fn look(&mut self, way: Direction, cells: u8) {
        let from = self.cursor().unwrap_or(self.state().explorer());
        let (level, (dx, dy)) = (self.stage.level(), way.offset());
        let along = |at: u8, step: i8, size: u8| {
            let to = i32::from(at) + i32::from(step) * i32::from(cells);
            to.min(i32::from(size) - 1).max(0) as u8
        };
        self.camera.cursor = Cell::new(
            along(from.x, dx, level.width()),
            along(from.y, dy, level.height()),
        );
        self.aim(true);
    }

    /// Sends the camera back to the explorer, as any action does.
    pub fn look_back(&mut self) {
        self.aim(false);
    }

    /// The level.
    pub fn level(&self) -> Level<'_> {
        self.stage.level()
    }

    /// The picture of the level's walls and floor, if it has one.
    pub fn background(&self) -> Option<&'static Image> {
        self.stage.background
    }

    /// The state on show.
    pub fn state(&self) -> &State {
        self.scene.state()
    }

    /// The game so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The dynamic tiles and the units.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The fog, if the level has any.
    #[inline(never)]
    pub fn fog(&self) -> Option<&Fog> {
        (self.level().fog() > 0).then_some(&self.fog)
    }

    /// The moves made.
    pub fn moves(&self) -> u32 {
        self.state().moves()
    }

    /// Whether the level is won.
    pub fn is_won(&self) -> bool {
        self.state().status() == Status::Won
    }

    /// Whether the rations ran out.
    pub fn is_lost(&self) -> bool {
        self.state().status() == Status::Lost
    }

    /// Whether the explorer is between two cells.
    pub fn is_walking(&self) -> bool {
        self.scene.explorer().walk.is_running()
    }

    /// Whether a saved game is still being replayed, so that drawing should wait.
    pub fn is_resuming(&self) -> bool {
        self.is_resuming
    }

    /// Where the player is looking around.
    pub fn cursor(&self) -> Option<Cell> {
        self.camera.is_looking.then_some(self.camera.cursor)
    }

    /// The top left pixel of the square that the camera points at.
    pub fn focus(&self) -> Point {
        self.camera.focus
    }

    /// The ticks since the level began, which set the weather.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// The counts of changes.
    pub fn revision(&self) -> &Revision {
        &self.revision
    }

    /// The replay behind an undo runs flat out rather than keep the player waiting.
    #[inline(never)]
    fn travel(&mut self, count: usize, go: fn(&mut History, usize) -> bool) -> bool {
        let went = go(&mut self.history, count);
        if went {
            self.catch_up();
            self.show();
        }
        went
    }

    fn catch_up(&mut self) {
        while self.history.work(&self.stage.level()).is_pending() {}
    }

    /// Begins the search for a hint.
    pub fn begin_hint(&mut self) {
        self.hint.begin();
    }

    /// Does a slice of the search for a hint.
    pub fn work_on_hint(&mut self) -> Poll<Hint> {
        self.hint.work(&self.stage.level(), &self.history)
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}
