//! Real play: the shipped add-in, with an arrow held down a corridor of a random map.

use std::time::Duration;

use anyhow::{Result, ensure};
use cargo_casio::{Build, Runtime};
use emulator::{Config, Machine, Model};
use pack::PackLevel;
use rules::Direction;

/// Long enough for the level's title to have gone.
pub const OPENING_MS: u32 = 3000;
/// The frames of one step.
pub(crate) const STEP_FRAMES: u32 = 5;
/// The seeds of the maps.
const SEEDS: [u64; 4] = [11, 12, 13, 14];

/// A kind of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// A 13x7 room.
    Room,
    /// A 128x128 map, which scrolls.
    Map,
    /// The same under fog of radius 2 to 5, with rations on the panel.
    Fog,
}

/// One level, and a straight walk in it.
pub struct Walk {
    /// The level.
    pub level: PackLevel,
    /// The arrow that is held.
    pub way: Direction,
    steps: u32,
}

/// What some frames cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// All of their instructions.
    pub instructions: u64,
    /// How many there were.
    pub frames: u64,
}

impl Cost {
    /// The instructions of an average frame, over several walks.
    pub fn of_a_frame(costs: &[Self]) -> u64 {
        let total = |count: fn(&Self) -> u64| costs.iter().map(count).sum::<u64>();
        total(|it| it.instructions) / total(|it| it.frames).max(1)
    }
}

impl Scene {
    /// Every scene, with its name.
    pub const ALL: [(Self, &str); 3] =
        [(Self::Room, "room"), (Self::Map, "map"), (Self::Fog, "fog")];

    /// A walk for each seed. On the large maps, every other one goes down.
    pub fn walks(self) -> Result<Vec<Walk>> {
        let walk = |(seed, index): (u64, u8)| {
            let settings = match self {
                Self::Fog => format!("fog: {}\nrations: 999\n", 2 + index),
                Self::Room | Self::Map => String::new(),
            };
            Walk::new(self == Self::Room, MAZE, &settings, seed, index)
        };
        SEEDS.into_iter().zip(0..).map(walk).collect()
    }
}

/// How many cells in 48 are walls, and how many are doors.
#[derive(Clone, Copy)]
struct Mix {
    walls: usize,
    doors: usize,
}

const MAZE: Mix = Mix {
    walls: 19,
    doors: 4,
};
const DOORS: Mix = Mix {
    walls: 12,
    doors: 16,
};
const FIELD: Mix = Mix { walls: 4, doors: 4 };

/// A kind of level that costs more than the [`Scene`]s do.
#[derive(Clone, Copy)]
pub struct Kind {
    /// What a report calls it.
    pub name: &'static str,
    is_room: bool,
    mix: Mix,
    settings: &'static str,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self {
            is_room: true,
            ..Self::map("room of doors", DOORS, "")
        },
        Self::map("map of doors", DOORS, ""),
        Self::map("doors, fog 4", DOORS, "fog: 4\nrations: 999"),
        Self::map("maze, fog 8", MAZE, "fog: 8\nrations: 999"),
        Self::map("field, fog 8", FIELD, "fog: 8\nrations: 999"),
        Self::map("maze, rain", MAZE, "weather: rain"),
        Self::map("maze, snow", MAZE, "weather: snow"),
        Self::map(
            "doors, fog 8, storm",
            DOORS,
            "fog: 8\nrations: 999\nweather: storm",
        ),
    ];

    const fn map(name: &'static str, mix: Mix, settings: &'static str) -> Self {
        Self {
            name,
            is_room: false,
            mix,
            settings,
        }
    }

    /// A walk for each seed. On the large maps, every other one goes down.
    pub fn walks(self) -> Result<Vec<Walk>> {
        let walk = |(seed, index)| Walk::new(self.is_room, self.mix, self.settings, seed, index);
        SEEDS.into_iter().zip(0..).map(walk).collect()
    }
}

/// Walls and doors at random, each of which moves on every turn. From
/// the start a corridor leads down to a key, and another right to the exit, through a door every
/// five steps.
fn map(seed: u64, mix: Mix, (width, height): (i32, i32), (left, top): (i32, i32)) -> String {
    let (mut random, mut text) = (fastrand::Rng::with_seed(seed), String::new());
    let corridor = |step: i32, doors: [char; 2]| match step % 5 {
        3 => doors[step as usize % 2],
        _ => '_',
    };
    for (x, y) in (0..height).flat_map(|y| (0..=width).map(move |x| (x, y))) {
        text.push(match (x - left, y - top) {
            _ if x == width => '\n',
            _ if x % (width - 1) == 0 || y % (height - 1) == 0 => '#',
            (0, 0) => '~',
            (_, 0) if x == width - 2 => '@',
            (0, _) if y == height - 2 => '0',
            (step @ 1.., 0) => corridor(step, ['a', 'b']),
            (0, step @ 1..) => corridor(step, ['A', 'B']),
            _ => match random.usize(..48) {
                lot if lot < mix.doors => ['a', 'b', 'A', 'B'][lot % 4],
                lot if lot < mix.doors + mix.walls => '#',
                _ => '_',
            },
        });
    }
    text + "\na: #.\nb: .#\nA: #.\nB: .#\n"
}

/// Builds the add-in that packs are made of: the game, less its own levels.
pub fn player() -> Result<Vec<u8>> {
    let build = Build::package("mystnb").runtime(Runtime::Os);
    Ok(std::fs::read(build.features(&["pack"]).run()?.g1a)?)
}

/// An SH4 in the first level of a pack, with nothing counted yet.
pub(crate) fn open(add_in: &[u8]) -> Result<Machine> {
    let config = Config {
        model: Model::Sh4,
        ..Config::default()
    };
    let mut machine = Machine::new(add_in, config)?;
    machine.play(&format!("EXE {OPENING_MS}ms").parse()?);
    machine.reset_stats();
    Ok(machine)
}

impl Walk {
    fn new(is_room: bool, mix: Mix, settings: &str, seed: u64, index: u8) -> Result<Self> {
        let (size, start, steps) = if is_room {
            ((13, 7), (1, 1 + i32::from(index)), 9)
        } else {
            ((128, 128), (20, 20), 40)
        };
        let text = map(seed, mix, size, start) + settings;
        let parsed = levels::level::parse(&text).map_err(|it| anyhow::anyhow!("{it:?}"))?;
        let level = PackLevel {
            id: "walk".into(),
            bytes: levels::proof::prove(&parsed, &mut |_| ())?.bytes,
            name: parsed.draft.name,
            hint: parsed.draft.hint,
        };
        let way = if !is_room && index % 2 == 1 {
            Direction::Down
        } else {
            Direction::Right
        };
        Ok(Self { level, way, steps })
    }

    /// How long the arrow is held: its first repeat comes a step late.
    pub fn ticks(&self) -> u32 {
        STEP_FRAMES * (self.steps + 1)
    }

    /// The add-in of this level alone.
    pub fn add_in(&self, player: &[u8]) -> Result<Vec<u8>> {
        Ok(pack::add_in(
            player,
            "Walk",
            std::slice::from_ref(&self.level),
        )?)
    }

    /// All that the add-in runs on an SH4 while the arrow is held, and the frames that it shows.
    pub fn cost(&self, player: &[u8]) -> Result<Cost> {
        let mut machine = open(&self.add_in(player)?)?;
        machine.press(format!("{:?}", self.way).parse()?);
        machine.run_for(Duration::from_millis(
            (self.ticks() * casio::TICK_MS).into(),
        ));
        let stats = machine.stats();
        ensure!(
            stats.frames + 1 >= u64::from(STEP_FRAMES * self.steps),
            "{} steps showed only {} frames",
            self.steps,
            stats.frames
        );
        Ok(Cost {
            instructions: stats.instructions,
            frames: stats.frames,
        })
    }
}
