//! What the scenes cost on SuperH, in instructions counted by the emulator.

use std::time::Duration;

use addin::{Build, Built, Runtime};
use anyhow::{Context, Result, bail, ensure};
use emulator::{Config, Machine, Model};
use gfx::Frame;
use scenes::{Request, Scene};
use serde::Serialize;

/// The folder in main memory of the add-in that draws the scenes.
const FOLDER: &str = "@SCENES";

const START_UP: Duration = Duration::from_millis(500);

/// Each scene, its name, and what it was found to cost with gint 2.10 (GCC 12.2, `-m3 -Os`,
/// counted under `qemu-sh4eb`).
pub const SCENES: [(Scene, &str, u64); 3] = [
    (Scene::Room, "room", 28_293),
    (Scene::Scroll8, "scroll8", 76_800),
    (Scene::Scroll10, "scroll10", 60_715),
];

/// The game's effects, by name.
pub const EFFECTS: [(Scene, &str); 4] = [
    (Scene::Rain, "rain"),
    (Scene::Snow, "snow"),
    (Scene::Fade, "fade"),
    (Scene::Win, "win"),
];

/// A scene at its dearest.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Worst {
    /// What it costs.
    pub instructions: u64,
    /// Where the camera is.
    pub camera: [i8; 2],
    /// Where every sprite is.
    pub sprites: [i8; 2],
}

/// The add-in that draws the scenes.
pub struct Painter {
    /// Its files.
    pub built: Built,
    add_in: Vec<u8>,
    /// What it executes when it draws nothing.
    overhead: u64,
}

impl Painter {
    /// Builds the add-in as the game is built.
    pub fn build() -> Result<Self> {
        let build = Build::bin("scenes", "scenes").runtime(Runtime::Os);
        let built = build.internal_name(FOLDER.parse()?).run()?;
        let mut painter = Self {
            add_in: std::fs::read(&built.g1a)?,
            built,
            overhead: 0,
        };
        let mut idle = painter.machine(&Request {
            wanted: 0,
            ..Request::new(Scene::Room)
        })?;
        idle.run_until_asleep(START_UP);
        painter.overhead = idle.stats().instructions;
        Ok(painter)
    }

    /// A calculator about to draw `request`.
    pub fn machine(&self, request: &Request) -> Result<Machine> {
        let mut config = Config {
            model: Model::Sh3,
            ..Config::default()
        };
        let item = str::from_utf8(scenes::REQUEST_ITEM)?.trim_end_matches('\0');
        config
            .memory
            .insert(FOLDER, item, bytemuck::bytes_of(request))?;
        Ok(Machine::new(&self.add_in, config)?)
    }

    /// The instructions that `request` takes, provided that it shows what it does on the host.
    pub fn cost(&self, request: &Request) -> Result<u64> {
        let mut machine = self.machine(request)?;
        machine.run_until_asleep(START_UP);
        let instructions = machine.stats().instructions;
        machine.run_for(Duration::from_millis(60));
        if let Some(fault) = machine.fault() {
            bail!("{fault}");
        }
        let mut expected = Frame::new();
        request.draw(&mut expected);
        ensure!(
            machine.screen().words() == *expected.pixels(),
            "a wrong frame for {request:?}"
        );
        Ok(instructions - self.overhead)
    }

    /// The dearest camera offset within a tile, then the dearest place for the sprites: every x,
    /// on rows that are inside the screen and across its top and its bottom. The two costs add
    /// up, so they can be searched one after the other.
    pub fn worst(&self, scene: Scene) -> Result<Worst> {
        let listed = Request::new(scene);
        let cameras = (0..100).map(|offset| Request {
            camera: [offset % 10, offset / 10],
            ..listed
        });
        let (_, scrolled) = self.dearest(cameras)?;
        let places = [21, -1, 49, 55]
            .into_iter()
            .flat_map(|y| (-12..=127).map(move |x| (x, y)));
        let (instructions, worst) = self.dearest(places.map(|(x, y)| {
            let mut request = scrolled;
            for sprite in request
                .doors
                .iter_mut()
                .chain(&mut request.markers)
                .chain([&mut request.player])
            {
                (sprite.x, sprite.y) = (x, y);
            }
            request
        }))?;
        Ok(Worst {
            instructions,
            camera: worst.camera,
            sprites: [worst.player.x, worst.player.y],
        })
    }

    /// The dearest of an effect's first 64 ticks.
    pub fn effect_cost(&self, effect: Scene) -> Result<u64> {
        Ok(self
            .dearest((0..64).map(|tick| Request {
                tick,
                ..Request::new(effect)
            }))?
            .0)
    }

    /// The first of the requests that cost the most.
    fn dearest(&self, requests: impl Iterator<Item = Request>) -> Result<(u64, Request)> {
        let costs = requests.map(|request| Ok((self.cost(&request)?, request)));
        let costs = costs.collect::<Result<Vec<_>>>()?;
        costs
            .into_iter()
            .rev()
            .max_by_key(|&(cost, _)| cost)
            .context("nothing to measure")
    }
}
