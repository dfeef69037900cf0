//! What the web page's editor asks of the game's crates, as WebAssembly.
//!
//! No rule is decided here. Each module calls the crate that knows, and hands the answer to the
//! page as plain data whose TypeScript type is derived from the Rust one. A function that refuses
//! throws a [`Note`](note::Note).

mod add_in;
mod catalogue;
mod edit;
mod import;
mod level_text;
mod link;
mod note;
mod outline;
mod picture;
mod rewrite;
mod route;
mod solve;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::UnwrapThrowExt;

/// A value as a JavaScript object.
fn to_page<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).unwrap_throw()
}
