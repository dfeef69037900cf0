//! Maps made with Tiled, as level text.
//!
//! A map is translated rather than read into a level, so that it meets the same checks as any
//! other level, and each new tile or setting works in Tiled with no change here. The grid comes
//! first in the text: a diagnostic's line and column are the cell's row and column, from 1.

mod grid;
mod settings;
#[cfg(test)]
mod tests;
mod vetting;

use std::io::{self, Cursor, Read};
use std::path::Path;

use crate::{Diagnostic, decode_text};

/// The most bytes in a map or a tileset: many times what the largest level takes.
pub const MAX_FILE_SIZE: usize = 1024 * 1024;

/// The game's own tileset, which is compiled in so that a map that uses it can travel alone.
const OUR_TILESET: (&str, &[u8]) = (
    "mystnb.tsx",
    include_bytes!("../../../../../assets-fx/examples/mystnb.tsx"),
);

/// The level text of a `.tmx` file, whose tilesets are read from where it says.
pub fn file_to_text(file: &Path) -> Result<String, Diagnostic> {
    let read = |path: &Path| {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?
            .take(MAX_FILE_SIZE as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    convert(file, read)
}

/// The level text of a `.tmx` file's bytes. Its tilesets must be embedded, or be the game's own.
pub fn bytes_to_text(bytes: &[u8]) -> Result<String, Diagnostic> {
    let map = Path::new("map.tmx");
    convert(map, |path| match path == map {
        true => Ok(bytes.to_vec()),
        false => Err(io::Error::other(
            "it is a separate file: in Tiled, choose Embed Tileset",
        )),
    })
}

fn convert(file: &Path, read: impl Fn(&Path) -> io::Result<Vec<u8>>) -> Result<String, Diagnostic> {
    let open = |path: &Path| {
        let bytes = match read(path) {
            Err(_) if path.ends_with(OUR_TILESET.0) => OUR_TILESET.1.to_vec(),
            other => other?,
        };
        if bytes.len() > MAX_FILE_SIZE {
            return Err(io::Error::other("it is larger than 1 MiB"));
        }
        let xml = decode_text(&bytes);
        vetting::vet(&xml).map_err(|cause| io::Error::other(cause.to_string()))?;
        Ok(Cursor::new(xml))
    };
    let map = tiled::Loader::with_reader(open)
        .load_tmx_map(file)
        .map_err(|error| {
            Diagnostic::error(match error {
                tiled::Error::ResourceLoadingError { path, err } if path != file => {
                    format!("cannot read the tileset {}: {err}", path.display())
                }
                tiled::Error::ResourceLoadingError { err, .. } => {
                    format!("cannot read this Tiled map: {err}")
                }
                other => format!("cannot read this Tiled map: {other}"),
            })
        })?;
    Ok(format!(
        "{}\n{}",
        grid::text(&map)?,
        settings::text(&map.properties)?
    ))
}
