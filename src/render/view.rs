//! A level in play, from the ground up: cells, weather, units, counters, marks.

use gfx::{Canvas, Frame, Point, Rect};
use rules::{Cell, Level, State, Weather};

use super::badge::Badge;
use super::board::{Board, Options};
use super::ground::Ground;
use super::panel::Panel;
use super::{effects, layout, panel, sprites};
use crate::simulation::{Scene, World, corner_of};

/// All that the cells and the counters depend on, animations aside.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    edition: u32,
    cursor: Option<Cell>,
    rhythms: bool,
    lightning: bool,
}

/// The renderer's one cache: the ground and the counters, most of which change only with a turn.
///
/// [`follow`](Self::follow) brings it up to date, and [`draw`](Self::draw) then changes nothing but
/// the frame. A view that has followed a whole game draws what one just begun draws.
pub struct View {
    /// What the cache was made for, once it is.
    key: Key,
    is_made: bool,
    /// The scene's count of changes when the ground last followed it.
    changes: u32,
    /// Its count of beats then.
    beats: u32,
    /// The map's pixel at the top left of the screen, when the ground last followed it.
    corner: Point,
    badge: Badge,
    panel: Panel,
    counters: Frame,
    ground: Ground,
}

impl View {
    /// A view of nothing, to [`begin`](Self::begin).
    pub const BLANK: Self = Self {
        key: Key {
            edition: 0,
            cursor: None,
            rhythms: false,
            lightning: false,
        },
        is_made: false,
        changes: 0,
        beats: 0,
        corner: Point::ORIGIN,
        badge: Badge::NOWHERE,
        panel: Panel::BLANK,
        counters: Frame::new(),
        ground: Ground::BLANK,
    };

    /// Forgets what it held, for a world that may have another level.
    pub fn begin(&mut self, world: &World) {
        self.ground.forget(layout::corner(world, world.focus()).x);
        self.panel = Panel::BLANK;
        (self.badge, self.is_made) = (Badge::of(world), false);
    }

    /// Catches up with the world.
    #[inline(always)]
    pub fn follow(&mut self, world: &World, options: &Options) {
        self.corner = layout::corner(world, world.focus());
        let board = &Board::of(world, options, self.corner);
        let viewport = layout::viewport(world);
        let key = Key {
            edition: world.edition(),
            cursor: world.cursor(),
            rhythms: board.rhythms,
            lightning: board.lightning,
        };
        let is_new = !self.is_made || key != self.key;
        let in_view = |Point { x, y }| Rect::new(x, y, viewport.right, viewport.bottom);
        if is_new || !self.ground.covers(in_view(board.corner)) {
            let at_rest = layout::corner(world, corner_of(world.target()));
            let (now, ahead) = (in_view(board.corner), in_view(at_rest));
            self.ground.survey(board, &world.level(), now, ahead);
        } else {
            if self.changes != board.scene.changes() {
                self.ground.animate_doors(board);
            }
            if self.beats != board.scene.beats() {
                self.ground.animate_others(board);
            }
        }
        if is_new {
            self.count(world, board.corner);
            (self.key, self.is_made) = (key, true);
        }
        self.changes = board.scene.changes();
        self.beats = board.scene.beats();
    }

    #[inline(never)]
    fn count(&mut self, world: &World, corner: Point) {
        let canvas = &mut self.counters.canvas();
        if !world.stage().is_room {
            return self.panel.update(canvas, world);
        }
        if self.badge.leaves_room_for_keys && self.panel.update_keys(world) {
            self.panel.draw_keys(canvas);
        }
        self.badge.count(canvas, world, corner);
    }

    /// Draws the whole screen.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, options: &Options) {
        self.draw_lifted(canvas, world, options, 0);
    }

    /// The same with the board some pixels higher, to make way for a card that must then cover
    /// the bottom of the screen. A lifted room has no counters.
    #[inline(never)]
    pub fn draw_lifted(&self, canvas: &mut Canvas, world: &World, options: &Options, lift: i32) {
        let board = &Board::of(world, options, self.corner + Point::new(0, lift));
        let viewport = layout::viewport(world);
        // The panel is beside the viewport, and a room's counters are under the units.
        let is_room = world.stage().is_room;
        if !is_room {
            self.draw_counters(canvas, panel::AREAS);
        }
        let inside = &mut canvas.clipped(viewport);
        if self.badge.leaves_room_for_keys {
            let above_the_keys = &mut inside.clipped(panel::ABOVE_THE_KEYS);
            self.ground.mosaic.draw(above_the_keys, board.corner);
        } else {
            self.ground.mosaic.draw(inside, board.corner);
        }
        sprites::draw_held_doors(inside, board);
        if options.weather(world) != Weather::Clear {
            self.draw_weather(inside, world, board.corner);
        }
        if is_room && lift == 0 {
            self.draw_counters(inside, self.badge.areas());
        }
        sprites::draw_units(inside, board);
        sprites::draw_pointers(inside, board, options.hint, world.cursor());
    }

    #[inline(never)]
    fn draw_weather(&self, canvas: &mut Canvas, world: &World, corner: Point) {
        let (tick, strength) = (world.age(), world.weather_strength());
        let mosaic = &self.ground.mosaic;
        if world.stage().weather == Weather::Snow {
            mosaic.sprinkle(canvas, corner, effects::snow(tick, strength));
        } else {
            mosaic.sprinkle(canvas, corner, effects::rain(tick, strength));
        }
    }

    #[inline(always)]
    fn draw_counters(&self, canvas: &mut Canvas, [first, second]: [Rect; 2]) {
        canvas.clipped(first).draw_pixels(self.counters.pixels());
        canvas.clipped(second).draw_pixels(self.counters.pixels());
    }

    /// Draws a screenful of a level in some state, with no fog and no panel. `corner` is the map's
    /// pixel at the top left of the frame, and may be up to 1,000 pixels outside the map.
    ///
    /// The view must [`begin`](Self::begin) again before it follows a world.
    pub fn draw_level(&mut self, canvas: &mut Canvas, level: Level, state: &State, corner: Point) {
        let scene = Scene::still(&level, state);
        let board = &Board::bare(&scene, corner);
        let area = Rect::new(corner.x, corner.y, gfx::WIDTH, gfx::HEIGHT);
        self.ground.forget(corner.x);
        self.ground.survey(board, &level, area, area);
        self.ground.mosaic.draw(canvas, corner);
        sprites::draw_held_doors(canvas, board);
        sprites::draw_units(canvas, board);
    }
}

/// [`View::draw_level`], where the stack has room for a view.
pub fn draw_level(level: Level, state: &State, corner: Point, frame: &mut Frame) {
    let mut view = View::BLANK;
    view.draw_level(&mut frame.canvas(), level, state, corner);
}
