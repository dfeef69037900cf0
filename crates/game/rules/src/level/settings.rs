//! What a level sets besides its map and its cycles.

use crate::limits;

/// What falls over the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Weather {
    /// Nothing.
    #[default]
    Clear,
    /// Rain.
    Rain,
    /// Drifting snow.
    Snow,
    /// Rain and lightning.
    Storm,
}

impl Weather {
    /// Every weather, in the order of `weather as u8`.
    pub const ALL: [Self; 4] = [Self::Clear, Self::Rain, Self::Snow, Self::Storm];

    /// The weather's name in a level's text.
    pub const fn name(self) -> &'static str {
        ["clear", "rain", "snow", "storm"][self as usize]
    }

    pub(super) const fn from_code(code: u8) -> Self {
        Self::ALL[code as usize % Self::ALL.len()]
    }
}

/// A level's settings, each named as in its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The sight radius; 0 for no fog.
    pub fog: u8,
    /// The weather.
    pub weather: Weather,
    /// The rations at the start; 0 where the explorers need none.
    pub rations: u16,
    /// The rations in each pack.
    pub refill: u8,
    /// The oil at the start.
    pub oil: u8,
    /// The oil that a carrier brings on each trip.
    pub barrel: u8,
    /// The power at the start.
    pub power: u8,
    /// The most power that can be stored.
    pub battery: u8,
}

impl Settings {
    /// The settings of a level that gives none.
    pub const DEFAULT: Self = Self {
        fog: 0,
        weather: Weather::Clear,
        rations: 0,
        refill: 20,
        oil: 0,
        barrel: 10,
        power: 0,
        battery: 20,
    };

    pub(super) fn are_within_limits(&self) -> bool {
        self.fog <= limits::SIGHT
            && self.rations <= limits::RATIONS
            && self.refill.max(self.oil).max(self.barrel).max(self.battery) <= limits::STOCK
            && self.power <= self.battery
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}
