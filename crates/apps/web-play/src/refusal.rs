//! Why a file cannot be played.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A cause, which the page words from its code.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    code: &'static str,
    values: Vec<String>,
}

impl From<g1a::Error> for Refusal {
    fn from(error: g1a::Error) -> Self {
        let code = match error {
            g1a::Error::TooLong(_) => "AddInTooLarge",
            g1a::Error::TooShort(_) | g1a::Error::Signature => "NotAnAddIn",
            g1a::Error::Kind(_) => "OtherCasioFile",
            _ => "AddInDamaged",
        };
        let values = vec![(g1a::MAX_SIZE >> 10).to_string()];
        Self { code, values }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        Ts::from_rust(&refusal).unwrap_throw().into()
    }
}
