//! Pictures and the font as Rust source, for a build script to include.
//!
//! A file's name says what it becomes, so adding a picture edits no other file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::Regex;

use super::{Bitmap, encode_text_lossy, font, layout};
use crate::{Diagnostic, Report};

/// The glyphs that the game's code draws by name.
const NAMED_GLYPHS: [(&str, &str); 10] = [
    ("LEFT", "←"),
    ("UP", "↑"),
    ("RIGHT", "→"),
    ("DOWN", "↓"),
    ("STAR", "★"),
    ("HOLLOW_STAR", "☆"),
    ("CHECK", "✓"),
    ("LOCK", "🔒"),
    ("KEY", "🔑"),
    ("HINT", "💡"),
];

/// What a file's name asks for.
enum Cut {
    /// `NAME.png`: an image if it is of the screen's size, else a sheet of one frame.
    Whole,
    /// `NAME.12x16.png`.
    Frames { width: usize, height: usize },
    /// `NAME.tiles10.png`.
    Tiles { size: usize },
}

/// One picture as a static.
struct Item {
    /// The file's name up to the first dot.
    name: String,
    source: String,
}

/// The source of a static for each picture in `folder`, and of `FONT`.
pub fn image_source(folder: &Path) -> Result<String, Report> {
    let pictures: String = items(folder)?.into_iter().map(|item| item.source).collect();
    Ok(pictures + &font_source()?)
}

/// A folder's files in the order of their names, less the hidden ones and editors' backups.
fn files(folder: &Path) -> Result<Vec<PathBuf>, Report> {
    let mut files: Vec<PathBuf> = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| Report::new(folder, "", &[Diagnostic::error(error.to_string())]))?;
    files.retain(|file| !file_name(file).starts_with('.') && !file_name(file).ends_with('~'));
    files.sort();
    Ok(files)
}

fn file_name(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// `HERO_HAT` for `hero-hat`.
pub fn static_name(name: &str) -> String {
    name.to_ascii_uppercase().replace('-', "_")
}

fn is_picture(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["png", "aseprite", "ase", "pcx"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// The pictures of a folder, each with its name up to the first dot.
pub fn named_pictures(folder: &Path) -> Result<Vec<(String, PathBuf)>, Report> {
    let pictures = files(folder)?.into_iter().filter(|file| is_picture(file));
    let name = |file: &Path| file_name(file).split('.').take(1).collect();
    Ok(pictures.map(|file| (name(&file), file)).collect())
}

fn items(folder: &Path) -> Result<Vec<Item>, Report> {
    let mut items = BTreeMap::new();
    for file in files(folder)? {
        let report = |error| Report::new(&file, "", &[error]);
        let item = match parse_file_name(&format!("{}.png", file_name(&file))) {
            Some((name, Cut::Frames { width, height })) if file.is_dir() => {
                named_frames(name, &file, width, height)?
            }
            _ if is_picture(&file) => {
                item(&file_name(&file), &Bitmap::open(&file)?).map_err(report)?
            }
            _ => continue,
        };
        let name = static_name(&item.name);
        if items.insert(name.clone(), item).is_some() || name == "FONT" {
            return Err(report(Diagnostic::error(format!(
                "the name {name} is already taken"
            ))));
        }
    }
    Ok(items.into_values().collect())
}

/// A folder `NAME.12x16` is one sheet of the frames of all its pictures, and a module `name` with
/// the number of each picture's first frame.
fn named_frames(name: &str, folder: &Path, width: usize, height: usize) -> Result<Item, Report> {
    let (mut rows, mut constants) = (Vec::new(), String::new());
    for (picture, file) in named_pictures(folder)? {
        let frames = layout::sheet(&Bitmap::open(&file)?, width, height)
            .map_err(|error| Report::new(&file, "", &[error]))?;
        let first = rows.len() / (height * width.div_ceil(gfx::Sheet::STRIP as usize));
        constants += &format!(
            "/// The first frame of `{}`.\npub const {}: usize = {first};\n",
            file_name(&file),
            static_name(&picture)
        );
        rows.extend(frames);
    }
    let (sheet, rows) = (static_name(name), literals(&rows));
    Ok(Item {
        name: name.to_owned(),
        source: format!(
            "/// From `{}`.\n\
             pub static {sheet}: gfx::Sheet = gfx::Sheet::new({width}, {height}, &[{rows}]);\n\
             /// The frames of [`{sheet}`].\n#[allow(dead_code)]\npub mod {} {{\n{constants}}}\n",
            file_name(folder),
            sheet.to_lowercase()
        ),
    })
}

fn parse_file_name(file_name: &str) -> Option<(&str, Cut)> {
    let pattern = r"^([A-Za-z][A-Za-z0-9_-]*)(?:\.([0-9]+)x([0-9]+)|\.tiles([0-9]+))?\.[A-Za-z]+$";
    let parts = Regex::new(pattern)
        .expect("the pattern is valid")
        .captures(file_name)?;
    let number = |group| Some(parts.get(group)?.as_str().parse().unwrap_or(usize::MAX));
    let cut = match (number(2), number(3), number(4)) {
        (Some(width), Some(height), _) => Cut::Frames { width, height },
        (.., Some(size)) => Cut::Tiles { size },
        _ => Cut::Whole,
    };
    Some((parts.get(1)?.as_str(), cut))
}

fn item(file_name: &str, bitmap: &Bitmap) -> Result<Item, Diagnostic> {
    let (name, cut) = parse_file_name(file_name).ok_or_else(|| {
        Diagnostic::error(
            "a picture is named like `hero.png`, `hero.12x16.png` or `walls.tiles10.png`: \
             a letter, then letters, digits, `-` and `_`",
        )
    })?;
    let size = (bitmap.width(), bitmap.height());
    let is_image = matches!(cut, Cut::Whole) && size == (gfx::WIDTH as usize, gfx::HEIGHT as usize);
    let typed_value = match cut {
        Cut::Whole if is_image => format!("gfx::Image = gfx::Image({:?})", layout::image(bitmap)?),
        Cut::Whole => sheet(bitmap, size.0, size.1)?,
        Cut::Frames { width, height } => sheet(bitmap, width, height)?,
        Cut::Tiles { size } => {
            let rows = layout::tileset(bitmap, size)?;
            format!("gfx::Tileset<{size}> = gfx::Tileset::new(&{rows:?})")
        }
    };
    Ok(Item {
        name: name.to_owned(),
        source: format!(
            "/// From `{file_name}`.\npub static {}: {typed_value};\n",
            static_name(name)
        ),
    })
}

fn sheet(bitmap: &Bitmap, width: usize, height: usize) -> Result<String, Diagnostic> {
    let rows = literals(&layout::sheet(bitmap, width, height)?);
    Ok(format!(
        "gfx::Sheet = gfx::Sheet::new({width}, {height}, &[{rows}])"
    ))
}

/// `gfx`'s plain structs as literals, which is how `Debug` writes them.
fn literals(values: &[impl std::fmt::Debug]) -> String {
    values
        .iter()
        .map(|value| format!("gfx::{value:?}, "))
        .collect()
}

fn font_source() -> Result<String, Report> {
    let constants = NAMED_GLYPHS.map(|(name, text)| {
        format!(
            "/// {text}\npub const {name}: u8 = {};\n",
            encode_text_lossy(text)[0]
        )
    });
    Ok(format!(
        "/// The game's font.\npub static FONT: gfx::Font = gfx::Font(&[{}]);\n\
         /// The bytes of the font's symbols.\n#[allow(dead_code)]\npub mod glyph {{\n{}}}\n",
        literals(font()?.0),
        constants.concat()
    ))
}
