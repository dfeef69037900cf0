//! The scenes that the rendering benchmarks draw, with the game's own drawing functions.
//!
//! The pictures are noise, so that every bit matters. All else comes in a [`Request`] at run time,
//! so that the compiler can fold none of it.

#![no_std]

use bytemuck::{Pod, Zeroable};
use gfx::{Canvas, Frame, Ink, Point, Sheet, Tileset};
use mystnb::render::effects;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

/// The item of main memory in which the add-in finds its [`Request`].
pub const REQUEST_ITEM: &casio::ItemName = b"REQUEST\0";

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// A background, six doors, two markers, the player and a line of text.
    Room,
    /// A screen of 8 px tiles, and the player.
    Scroll8,
    /// A screen of 10 px tiles, and the player.
    Scroll10,
    /// The game's rain, with nothing sheltered.
    Rain,
    /// The game's snow, with nothing sheltered.
    Snow,
    /// A step of the game's fade.
    Fade,
    /// A tick of the game's win, around the player's position.
    Win,
}

/// A frame of a sheet, and where it goes.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Placed {
    pub frame: i8,
    pub x: i8,
    pub y: i8,
}

/// A scene and its inputs. Every field is bytes, so it reads the same in either byte order.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Request {
    /// A [`Scene`], by its number.
    pub scene: u8,
    /// The pixel of the map at the screen's top left.
    pub camera: [i8; 2],
    /// The tiles in a row of the map.
    pub columns: u8,
    /// The map, row after row: up to 17 by 9.
    pub tiles: [u8; 153],
    /// The player.
    pub player: Placed,
    /// The room's doors.
    pub doors: [Placed; 6],
    /// The room's markers.
    pub markers: [Placed; 2],
    /// The room's text.
    pub text: [u8; 8],
    /// The top left of that text.
    pub text_at: [i8; 2],
    /// How far an effect has gone.
    pub tick: u8,
    /// Zero to draw nothing, which gives the cost of the add-in around a scene.
    pub wanted: u8,
}

impl Request {
    /// `scene` as gint's cost was measured on it.
    pub fn new(scene: Scene) -> Self {
        let placed = |(frame, x, y)| Placed { frame, x, y };
        let columns = if scene == Scene::Scroll8 { 17 } else { 14 };
        Self {
            scene: scene as u8,
            camera: [3, 5],
            columns: columns as u8,
            tiles: core::array::from_fn(|index| {
                let (x, y) = (index % columns, index / columns);
                ((7 * x + 5 * y + x * y) % 16) as u8
            }),
            player: placed((1, 57, 21)),
            doors: [
                (0, 13, 7),
                (1, 27, 17),
                (2, 43, 27),
                (3, 61, 37),
                (4, 83, 47),
                (5, 101, 7),
            ]
            .map(placed),
            markers: [(1, 53, 7), (2, 91, 27)].map(placed),
            text: *b"Level 12",
            text_at: [3, 55],
            tick: 0,
            wanted: 1,
        }
    }

    /// Draws the scene from scratch.
    #[inline(never)]
    pub fn draw(&self, frame: &mut Frame) {
        let canvas = &mut frame.canvas();
        if self.is(Scene::Room) {
            self.draw_room(canvas);
        } else if self.is(Scene::Scroll8) {
            self.draw_map(canvas, &art::SMALL);
        } else if self.is(Scene::Scroll10) {
            self.draw_map(canvas, &art::LARGE);
        } else {
            self.draw_effect(canvas);
        }
    }

    #[inline(never)]
    fn draw_effect(&self, canvas: &mut Canvas) {
        let tick = self.tick.into();
        // Never true, which the compiler cannot know.
        let sheltered = |point: Point| point.y > 2 * gfx::HEIGHT + i32::from(self.wanted);
        if self.is(Scene::Rain) {
            effects::rain(canvas, tick, &sheltered);
        } else if self.is(Scene::Snow) {
            effects::snow(canvas, tick, &sheltered);
        } else if self.is(Scene::Fade) {
            effects::fade(canvas, tick);
        } else if self.is(Scene::Win) {
            effects::win(canvas, point([self.player.x, self.player.y]), tick, true);
        }
    }

    /// Whether this asks for `scene`.
    pub fn is(&self, scene: Scene) -> bool {
        self.scene == scene as u8
    }

    fn draw_room(&self, canvas: &mut Canvas) {
        canvas.draw_image(&art::BACKGROUND);
        for door in &self.doors {
            door.draw(canvas, &art::DOORS);
        }
        for marker in &self.markers {
            marker.draw(canvas, &art::MARKERS);
        }
        self.player.draw(canvas, &art::PLAYER);
        canvas.draw_text(&gfx::FONT, &self.text, point(self.text_at), Ink::Dark);
    }

    fn draw_map<const SIZE: usize>(&self, canvas: &mut Canvas, set: &Tileset<SIZE>) {
        canvas.draw_tiles(
            set,
            &self.tiles,
            self.columns.into(),
            Point::ORIGIN - point(self.camera),
        );
        self.player.draw(canvas, &art::PLAYER);
    }
}

impl Placed {
    #[inline(always)]
    fn draw(&self, canvas: &mut Canvas, sheet: &Sheet) {
        canvas.draw_sprite(sheet, self.frame as usize, point([self.x, self.y]));
    }
}

fn point([x, y]: [i8; 2]) -> Point {
    Point::new(x.into(), y.into())
}
