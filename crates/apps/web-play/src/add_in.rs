//! Who an add-in is.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;

/// The two names in an add-in's header.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Names {
    shown: String,
    internal: String,
    /// Whether it is MystNB or a pack.
    is_ours: bool,
}

/// Whether the add-in with this internal name has the game's keys and saves.
pub fn is_ours(internal_name: &str) -> bool {
    internal_name == "@MYSTNB" || pack::is_pack_name(internal_name)
}

/// Checks an add-in's header and gives its names.
#[wasm_bindgen(js_name = addInNames)]
pub fn names(file: &[u8]) -> Result<Ts<Names>, Refusal> {
    let add_in = g1a::AddIn::parse(file)?;
    let names = Names {
        shown: add_in.name.as_str().into(),
        internal: add_in.internal_name.as_str().into(),
        is_ours: is_ours(add_in.internal_name.as_str()),
    };
    Ok(Ts::from_rust(&names).unwrap_throw())
}
