//! A level in play, from the ground up: cells, weather, units, counters, marks.

use gfx::{Canvas, Frame, Point, Rect};
use rules::{Cell, Level, State, Weather};

use super::badge::Badge;
use super::board::{Board, Options};
use super::ground::Ground;
use super::{effects, layout, panel, sprites};
use crate::simulation::{Scene, World};

/// What the counters depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Reading {
    edition: u32,
    is_behind: bool,
    cursor: Option<Cell>,
}

/// The renderer's one cache: the ground, and the counters, which change only with a turn.
///
/// [`follow`](Self::follow) brings it up to date, and [`draw`](Self::draw) then changes nothing but
/// the frame. A view that has followed a whole game draws what one just begun draws.
pub struct View {
    badge: Badge,
    /// What `counters` were drawn for.
    reading: Reading,
    counters: Frame,
    ground: Ground,
}

impl View {
    /// A view of nothing, to [`begin`](Self::begin).
    pub const BLANK: Self = Self {
        badge: Badge::NOWHERE,
        reading: Reading {
            edition: 0,
            is_behind: false,
            cursor: None,
        },
        counters: Frame::new(),
        ground: Ground::BLANK,
    };

    /// Forgets what it held, for a world that has another level.
    pub fn begin(&mut self, world: &World) {
        self.ground.forget();
        self.badge = Badge::of(world);
        self.read(world);
    }

    /// Catches up with the world.
    pub fn follow(&mut self, world: &World, options: &Options) {
        self.ground
            .follow(&Board::of(world, options), layout::viewport(world));
        if self.reading != Reading::of(world) {
            self.read(world);
        }
    }

    fn read(&mut self, world: &World) {
        self.reading = Reading::of(world);
        let canvas = &mut self.counters.canvas();
        if world.stage().is_room {
            self.badge.count(canvas, world);
        } else {
            panel::draw(canvas, world);
        }
    }

    /// Draws the whole screen.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, options: &Options) {
        let mut counters = |area| canvas.clipped(area).draw_pixels(self.counters.pixels());
        if !world.stage().is_room {
            panel::AREAS.into_iter().for_each(&mut counters);
        }
        let board = &Board::of(world, options);
        let canvas = &mut canvas.clipped(layout::viewport(world));
        self.ground.draw(canvas, board);
        sprites::draw_held_doors(canvas, board);
        let sheltered = |point| self.ground.shelters(point + board.corner);
        match options.weather(&board.level) {
            Weather::Clear => {}
            Weather::Snow => effects::snow(canvas, world.age(), &sheltered),
            Weather::Rain | Weather::Storm => effects::rain(canvas, world.age(), &sheltered),
        }
        // The counters go over the hat of whoever stands below them, but under a unit on their floor.
        if self.badge.is_on_floor {
            self.badge.draw(canvas, &self.counters);
        }
        sprites::draw_units(canvas, board);
        if !self.badge.is_on_floor {
            self.badge.draw(canvas, &self.counters);
        }
        sprites::draw_pointers(canvas, board, options.hint, world.cursor());
    }
}

impl Reading {
    fn of(world: &World) -> Self {
        Self {
            edition: world.edition(),
            is_behind: world.is_behind(),
            cursor: world.cursor(),
        }
    }
}

/// Draws a screenful of a level in some state, with no fog and no panel. `corner` is the map's
/// pixel at the top left of the frame, and may be up to 1,000 pixels outside the map.
pub fn draw_level(level: Level, state: &State, corner: Point, frame: &mut Frame) {
    let board = &Board {
        level,
        scene: &Scene::still(&level, state),
        fog: None,
        background: None,
        corner,
        forecast: false,
        lightning: false,
    };
    let (canvas, mut ground) = (&mut frame.canvas(), Ground::BLANK);
    ground.follow(board, Rect::SCREEN);
    ground.draw(canvas, board);
    sprites::draw_held_doors(canvas, board);
    sprites::draw_units(canvas, board);
}
