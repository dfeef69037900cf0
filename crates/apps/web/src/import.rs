//! Turns the files that people drop on the editor into level text.

use levels::{decode_text, level, tiled_map};
use wasm_bindgen::prelude::*;

use crate::note::Note;

/// The text of a `.txt` file. Mistakes in it are left for the editor to point at.
#[wasm_bindgen(js_name = importText)]
pub fn import_text(bytes: &[u8]) -> Result<String, Note> {
    let text = decode_text(bytes);
    let unusable =
        [level::Problem::FileTooLarge, level::Problem::NotText].map(level::Problem::code);
    let (.., found) = level::read(&text);
    match found
        .into_iter()
        .find(|found| unusable.contains(&found.code))
    {
        Some(found) => Err(found.into()),
        None => Ok(text),
    }
}

/// The level text of a `.tmx` file.
#[wasm_bindgen(js_name = importTiled)]
pub fn import_tiled(bytes: &[u8]) -> Result<String, Note> {
    tiled_map::bytes_to_text(bytes).map_err(|found| Note::new("Tiled", found))
}
