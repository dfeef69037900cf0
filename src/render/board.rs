//! Everything that decides what the map looks like on one tick.

use gfx::{Image, Point};
use rules::{Direction, Level, Weather};

use super::effects;
use super::layout;
use crate::simulation::{Fog, Scene, World};

/// What the player chose to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Each door in sight shows its next three states.
    pub forecast: bool,
    /// Weather and lightning.
    pub effects: bool,
    /// An arrow beside the explorer.
    pub hint: Option<Direction>,
}

impl Options {
    /// The weather on show in a level.
    pub fn weather(&self, level: &Level) -> Weather {
        if self.effects {
            level.weather()
        } else {
            Weather::Clear
        }
    }
}

/// A scene, and how it is looked at.
pub struct Board<'a> {
    pub level: Level<'a>,
    pub scene: &'a Scene,
    pub fog: Option<&'a Fog>,
    pub background: Option<&'a Image>,
    /// The map's pixel at the top left of the screen.
    pub corner: Point,
    pub forecast: bool,
    /// Whether lightning shows what was never seen.
    pub lightning: bool,
}

impl<'a> Board<'a> {
    pub fn of(world: &'a World, options: &Options) -> Self {
        let level = world.level();
        let picture_began = world.age() - world.age() % effects::WEATHER_PERIOD;
        Self {
            level,
            scene: world.scene(),
            fog: world.fog(),
            background: world.stage().background,
            corner: layout::corner(world, world.focus()),
            forecast: options.forecast,
            lightning: options.weather(&level) == Weather::Storm
                && effects::lightning(picture_began),
        }
    }
}
