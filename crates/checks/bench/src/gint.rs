//! What the frames of a walk cost when the installed gint draws them, counted in the same emulator.
//!
//! gint is given every advantage. It plays no turn, reads no key, writes no text, clears nothing
//! and clips nothing: it only copies pictures that are ready, from a list that is ready.

use anyhow::{Context, Result, ensure};
use casio::host::Host;
use casio::{Event, Key};
use emulator::{Model, Program};
use gfx::{HEIGHT, Pixels, Point, Rect, WIDTH};
use mystnb::simulation::{CELL, World, corner_of};
use mystnb::{Game, Memory, render};
use pack::Pack;
use rules::{Cell, Direction, Tile};
use xshell::{Shell, cmd};

use crate::here;
use crate::walks::{Cost, OPENING_MS, Walk};

/// What a frame of each scene was found to cost with gint 2.10 (GCC 12.2, `-m3 -Os -flto`).
pub const RECORDED: [u64; 3] = [18_684, 30_164, 30_164];

/// The same for the workload's scenes, counted under `qemu-sh4eb`.
pub const RECORDED_SCENES: [u64; 3] = [28_293, 76_800, 60_715];

/// A part of a frame. gint's cost depends on its size and its place, and not on its pixels, so
/// those are cut from the game's own frame.
struct Picture {
    area: Rect,
    is_sprite: bool,
}

impl Picture {
    /// `struct picture` of `gint/frames.c`, then the rows. A sprite's have a mask before each word.
    fn words(&self, pixels: &Pixels) -> Vec<u32> {
        let Rect { left, top, .. } = self.area;
        let (width, layers) = (self.area.width(), 1 + i32::from(self.is_sprite));
        let header = [left, top, width, self.area.height(), layers, 0];
        let mut words = header.map(i32::cast_unsigned).to_vec();
        for row in &pixels[self.area.rows()] {
            let row = row
                .iter()
                .fold(0, |row, &word| row << 32 | u128::from(word));
            for x in (left..left + width).step_by(32) {
                words.extend(self.is_sprite.then_some(u32::MAX));
                words.push((row << x >> 96) as u32);
            }
        }
        words
    }
}

/// The instructions that gint takes, provided that it draws the frames that the game does.
pub fn cost(walk: &Walk, player: &[u8]) -> Result<Cost> {
    let frames = frames(walk, player)?;
    let mut words = Vec::new();
    for (pixels, pictures) in &frames {
        words.push(pictures.len() as u32);
        words.extend(pictures.iter().flat_map(|picture| picture.words(pixels)));
    }
    words.push(0);
    let mut program = Program::from_elf(&build(&bytes_of(&words))?, Model::Sh3)?;
    program.run(100_000_000)?;
    let ours = frames.iter().flat_map(|it| bytes_of(it.0.as_flattened()));
    ensure!(
        program.output() == Vec::from_iter(ours),
        "gint drew other frames"
    );
    let (writes, _) = program.instructions_at_writes().as_chunks();
    Ok(Cost {
        instructions: writes.iter().map(|[before, after]| after - before).sum(),
        frames: frames.len() as u64,
    })
}

/// Plays the walk on the host, and gives each frame with the pictures that make it.
fn frames(walk: &Walk, player: &[u8]) -> Result<Vec<(Pixels, Vec<Picture>)>> {
    let appended = &walk.add_in(player)?.leak()[player.len()..];
    let pack = Pack::check(appended).context("the pack is damaged")?;
    let (mut host, mut memory) = (Host::new(), Box::new(Memory::BLANK));
    let mut game = Game::new(&pack, &mut memory);
    game.start(&mut host);
    host.tap(Key::Exe);
    (0..OPENING_MS / casio::TICK_MS).for_each(|_| game.tick(&mut host));
    host.push(Event::Pressed(match walk.way {
        Direction::Down => Key::Down,
        _ => Key::Right,
    }));
    let mut frames: Vec<(Pixels, _)> = Vec::new();
    for _ in 0..walk.ticks() {
        game.tick(&mut host);
        let (now, before) = (host.pixels(), frames.last().map(|frame| &frame.0));
        if before != Some(now) {
            frames.push((*now, pictures(game.session().world, now, before)));
        }
    }
    Ok(frames)
}

/// A room is one background, then its doors, start, key and exit. A large map is its cells, and
/// the panel if that changed. The explorer goes over both.
fn pictures(world: &World, now: &Pixels, before: Option<&Pixels>) -> Vec<Picture> {
    let (level, viewport) = (world.level(), render::viewport(world));
    let explorer = render::explorer_on_screen(world) - Point::new(CELL / 2, CELL / 2);
    let corner = world.scene().explorer().position() - explorer;
    let picture = |area, is_sprite| Picture { area, is_sprite };
    let square = |at: Point| Rect::new(at.x, at.y, CELL, CELL).intersection(viewport);

    let is_room = world.stage().is_room;
    let mut pictures = Vec::from_iter(is_room.then(|| picture(Rect::SCREEN, false)));
    for (x, y) in (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| (x, y))) {
        let (cell, area) = (Cell::new(x, y), square(corner_of(Cell::new(x, y)) - corner));
        if !(area.is_empty() || is_room && matches!(level.tile(cell), Tile::Floor | Tile::Wall)) {
            pictures.push(picture(area, false));
        }
    }
    let Rect { right, bottom, .. } = viewport;
    let panel = [
        Rect::new(right, 0, WIDTH - right, bottom),
        Rect::new(0, bottom, WIDTH, HEIGHT - bottom),
    ];
    let has_changed = |it: &Picture| {
        !it.area.is_empty() && before.map(|old| it.words(old)) != Some(it.words(now))
    };
    pictures.extend(
        panel
            .map(|area| picture(area, false))
            .into_iter()
            .filter(has_changed),
    );
    pictures.push(picture(square(explorer), true));
    pictures
}

fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

fn build(frames: &[u8]) -> Result<Vec<u8>> {
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    shell.change_dir(folder.path());
    shell.write_file("frames.bin", frames)?;
    let (source, bare) = (here("gint/frames.c"), here("../bare/linux"));
    cmd!(
        shell,
        "sh-elf-gcc -m3 -mb -Os -ffreestanding -nostdlib -DFX9860G {source} {bare}/linux.s
         -T {bare}/linux.ld -Wl,--gc-sections -lgint-fx -lc -lgcc -o frames.elf"
    )
    .quiet()
    .run()?;
    Ok(shell.read_binary_file("frames.elf")?)
}
