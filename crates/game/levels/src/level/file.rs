//! A level's text from a file of any format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{MAX_BYTES, Problem};
use crate::{Diagnostic, decode_text, tiled_map};

/// The text to give to [`parse_file`](super::parse_file): the file's own, or a Tiled map's.
pub fn file_text(path: &Path) -> Result<String, Diagnostic> {
    if tiled_map::is_from_tiled(path) {
        return tiled_map::convert(path, read_bytes);
    }
    let bytes = read_bytes(path).map_err(|error| Problem::Unreadable.with(&[&error]))?;
    match bytes.len() {
        ..MAX_READ => Ok(decode_text(&bytes)),
        _ => Err(Problem::FileTooLarge.with(&[&(MAX_BYTES >> 10)])),
    }
}

/// More than the longest text takes in UTF-16, with its byte order mark.
const MAX_READ: usize = 2 * (MAX_BYTES + 2);

/// The file, or as much of it as shows that it is too large: it may be endless.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_READ as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
