//! What the scenes cost when the installed gint draws them, counted in the same emulator.

use anyhow::{Result, ensure};
use emulator::{Model, Program};
use gfx::{Frame, Pixels};
use pictures::{Bitmap, Pixel};
use workload::scenes::Scene;
use xshell::{Shell, cmd};

use crate::here;

/// What the scenes were found to cost with gint 2.10 (GCC 12.2, `-m3 -Os`, counted under
/// `qemu-sh4eb`).
pub const RECORDED: [u64; 3] = [28_293, 76_800, 60_715];

/// Each picture, and the width of its frames.
const PICTURES: [(&str, usize); 6] = [
    ("background", 128),
    ("doors.10x10", 10),
    ("markers.10x10", 10),
    ("player.12x16", 12),
    ("small.tiles8", 8),
    ("large.tiles10", 10),
];

/// The instructions that each scene takes, provided that gint draws the frames that we do.
pub fn costs() -> Result<Vec<u64>> {
    let scenes = [0, 1, 2].map(Scene::listed);
    let mut program = Program::from_elf(&build(&scenes)?, Model::Sh3)?;
    program.run(1_000_000)?;
    let frames = program.output().chunks(size_of::<Pixels>());
    ensure!(
        frames.len() == scenes.len(),
        "gint drew {} frames",
        frames.len()
    );
    for (scene, theirs) in scenes.iter().zip(frames) {
        let mut ours = Frame::new();
        scene.draw(&mut ours);
        // The fonts differ, so the room is compared down to its text.
        let rows = if scene.index == 0 {
            scene.text_at[1] as usize
        } else {
            64
        };
        let ours = ours.pixels()[..rows]
            .as_flattened()
            .iter()
            .flat_map(|word| word.to_be_bytes());
        ensure!(
            theirs.starts_with(&ours.collect::<Vec<_>>()),
            "gint drew another frame for {scene:?}"
        );
    }
    let (writes, _) = program.instructions_at_writes().as_chunks();
    Ok(writes
        .iter()
        .map(|[before, after]| after - before)
        .collect())
}

fn build(scenes: &[Scene]) -> Result<Vec<u8>> {
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    shell.change_dir(folder.path());
    let bytes: &[u8] = bytemuck::cast_slice(scenes);
    shell.write_file("scenes.inc", format!("{bytes:?}").trim_matches(['[', ']']))?;
    let mut objects = Vec::new();
    for (picture, width) in PICTURES {
        let name = picture.split_once('.').map_or(picture, |(name, _)| name);
        let bitmap = Bitmap::open(&here(&format!("../workload/img/{picture}.png")))?;
        shell.write_file(format!("{name}.png"), as_column(&bitmap, width)?)?;
        cmd!(
            shell,
            "fxconv --bopti-image {name}.png -o {name}.o --fx --toolchain=sh-elf name:{name}"
        )
        .quiet()
        .run()?;
        objects.push(format!("{name}.o"));
    }
    let (source, bare) = (here("gint/scenes.c"), here("../bare/linux"));
    cmd!(
        shell,
        "sh-elf-gcc -m3 -mb -Os -ffreestanding -nostdlib -DFX9860G -I. {source} {bare}/linux.s {objects...}
         -T {bare}/linux.ld -Wl,--gc-sections -lgint-fx -lc -lgcc -o scenes.elf"
    )
    .quiet()
    .run()?;
    Ok(shell.read_binary_file("scenes.elf")?)
}

/// A PNG of a row of frames, one under the other.
fn as_column(row: &Bitmap, width: usize) -> Result<Vec<u8>> {
    let height = row.width() / width * row.height();
    let samples = (0..width * height).flat_map(|index| {
        let (x, y) = (index % width, index / width);
        match row.pixel(y / row.height() * width + x, y % row.height()) {
            Pixel::Black => [0, 0, 0, 255],
            Pixel::White => [255; 4],
            Pixel::Transparent => [0; 4],
        }
    });
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()?
        .write_image_data(&samples.collect::<Vec<_>>())?;
    Ok(file)
}
