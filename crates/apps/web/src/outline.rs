//! A draft as plain data, for the editor's controls.

use levels::level::{Draft, SETTINGS, Setting};
use rules::{Condition, Cycle, CycleLine, Door, KeyId, Tile, Weather, limits};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::note::Note;
use crate::route;

/// Everything that a level's text says.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    width: usize,
    height: usize,
    /// The symbol of each cell, row by row.
    map: String,
    cycles: Vec<DoorCycle>,
    numbers: Vec<NumberSetting>,
    weather: &'static str,
    name: Option<String>,
    solution: String,
    /// What is wrong with the level.
    notes: Vec<Note>,
    /// Whether every line was understood, so that painting loses nothing.
    readable: bool,
    /// Whether the rules accept the level.
    playable: bool,
}

/// One line such as `a+3: #.`.
#[derive(Deserialize, Serialize, Tsify)]
pub struct DoorCycle {
    door: char,
    /// The key that brings this cycle in.
    key: Option<u8>,
    /// Whether power brings it in.
    power: bool,
    /// Whether the plates bring it in.
    #[serde(default)]
    #[tsify(optional)]
    plate: bool,
    closed: Vec<bool>,
}

#[derive(Serialize, Tsify)]
pub struct NumberSetting {
    name: &'static str,
    value: u16,
    least: u16,
    most: u16,
}

/// What the game has to build a level from.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    tiles: Vec<char>,
    weathers: [&'static str; 4],
    longest_side: usize,
    longest_cycle: usize,
}

/// The tiles, the weathers and the limits.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn catalogue() -> tsify::Ts<Catalogue> {
    crate::to_page(&Catalogue {
        tiles: Tile::all().map(Tile::symbol).collect(),
        weathers: Weather::ALL.map(Weather::name),
        longest_side: limits::SIDE,
        longest_cycle: limits::CYCLE,
    })
}

impl Outline {
    pub fn new(draft: &Draft, notes: Vec<Note>, readable: bool, playable: bool) -> Self {
        let number = |(name, setting)| match setting {
            Setting::Number(number) => Some(NumberSetting {
                name,
                value: number.get(&draft.settings),
                least: *number.range().start(),
                most: *number.range().end(),
            }),
            _ => None,
        };
        Self {
            width: draft.width,
            height: draft.height(),
            map: draft.tiles.iter().map(|tile| tile.symbol()).collect(),
            cycles: draft.cycles.iter().map(DoorCycle::from).collect(),
            numbers: SETTINGS.into_iter().filter_map(number).collect(),
            weather: draft.settings.weather.name(),
            name: draft.name.clone(),
            solution: route::letters(&draft.solution),
            notes,
            readable,
            playable,
        }
    }
}

impl From<&CycleLine> for DoorCycle {
    fn from(line: &CycleLine) -> Self {
        Self {
            door: line.door.letter(),
            key: match line.when {
                Condition::Key(key) => Some(key.index()),
                _ => None,
            },
            power: line.when == Condition::Power,
            plate: line.when == Condition::Plate,
            closed: line.cycle.steps().collect(),
        }
    }
}

impl DoorCycle {
    /// The line, unless its letter, key or length does not exist.
    pub fn to_line(&self) -> Option<CycleLine> {
        Some(CycleLine {
            door: Door::from_letter(self.door)?,
            when: match self.key {
                Some(key) => Condition::Key(KeyId::new(key)?),
                None if self.power => Condition::Power,
                None if self.plate => Condition::Plate,
                None => Condition::Always,
            },
            cycle: Cycle::new(self.closed.iter().copied())?,
        })
    }
}
