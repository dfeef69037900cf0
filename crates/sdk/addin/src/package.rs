//! From an ELF to a `.g1a`: the loaded bytes, after a header with a name and an icon.

use crate::Runtime;
use anyhow::{Context, Result, ensure};
use g1a::{AddIn, Icon, InternalName, Name};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The budget on gint, whose linker script allows more. `link.ld` has the OS runtime's.
const GINT_MAX_SIZE: u64 = 224 * 1024;

/// What the calculator's menu knows of an add-in.
#[derive(Debug, Clone)]
pub struct Label {
    pub name: Name,
    pub internal_name: InternalName,
    pub icon: Option<PathBuf>,
}

impl Default for Label {
    fn default() -> Self {
        Self {
            name: "Add-in".parse().expect("a valid name"),
            internal_name: "@ADDIN".parse().expect("a valid name"),
            icon: None,
        }
    }
}

impl Label {
    /// Writes the add-in beside `elf`, and says where.
    pub fn package(&self, elf: &Path, runtime: Option<Runtime>) -> Result<PathBuf> {
        let shell = Shell::new()?;
        let (body, file) = (elf.with_extension("bin"), elf.with_extension("g1a"));
        cmd!(shell, "sh-elf-objcopy -O binary {elf} {body}")
            .quiet()
            .run()?;
        let icon = match &self.icon {
            Some(png) => read_icon(png).with_context(|| format!("cannot use {}", png.display()))?,
            None => Icon::BLANK,
        };
        let add_in = AddIn::new(
            self.name.clone(),
            self.internal_name.clone(),
            icon,
            fs::read(&body)?,
        );
        if runtime != Some(Runtime::Gint) {
            fs::write(&file, add_in.to_bytes()?)?;
            return Ok(file);
        }

        let (name, internal) = (self.name.as_str(), self.internal_name.as_str());
        let (version, date) = (
            str::from_utf8(&add_in.version)?,
            str::from_utf8(&add_in.date)?,
        );
        let icon = self.icon.iter().flat_map(|png| [Path::new("-i"), png]);
        cmd!(
            shell,
            "fxgxa --g1a {body} -o {file} --name={name} --internal={internal}
             --version={version} --date={date} {icon...}"
        )
        .quiet()
        .run()?;
        let size = fs::metadata(&file)?.len();
        ensure!(
            size <= GINT_MAX_SIZE,
            "the add-in has {size} bytes; on gint the most is {GINT_MAX_SIZE}"
        );
        Ok(file)
    }
}

/// A pixel is dark if it is more opaque than not and nearer black than white.
fn read_icon(path: &Path) -> Result<Icon> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::STRIP_16 | png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    ensure!(
        (width as usize, height as usize) == (Icon::WIDTH, Icon::HEIGHT),
        "an icon is {}x{} pixels, not {width}x{height}",
        Icon::WIDTH,
        Icon::HEIGHT,
    );
    let samples = reader.output_color_type().0.samples();
    let mut pixels = vec![0; Icon::WIDTH * Icon::HEIGHT * samples];
    reader.next_frame(&mut pixels)?;
    Ok(Icon::from_fn(|x, y| {
        let (colour, alpha) =
            pixels[(y * Icon::WIDTH + x) * samples..][..samples].split_at(samples - 1);
        let brightness = colour
            .iter()
            .map(|&level| usize::from(level))
            .sum::<usize>()
            / colour.len();
        alpha[0] >= 128 && brightness < 128
    }))
}
