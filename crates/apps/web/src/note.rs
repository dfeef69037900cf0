//! What the page shows when something is wrong.

use levels::{Diagnostic, Severity};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// A [`Diagnostic`] for the page, which words it in the reader's language where it knows the code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Note {
    pub code: &'static str,
    pub values: Vec<String>,
    /// The cause in English.
    pub message: String,
    pub warning: bool,
    /// The line, the column and the length in the level's text.
    pub place: Option<(usize, usize, usize)>,
    /// The title of the level at fault, where there are several.
    pub level: Option<Box<str>>,
}

impl Note {
    /// A refusal whose translations may quote `cause` as `{0}`.
    pub fn new(code: &'static str, cause: impl ToString) -> Self {
        Self {
            code,
            values: vec![cause.to_string()],
            message: cause.to_string(),
            ..Self::default()
        }
    }
}

impl From<Diagnostic> for Note {
    fn from(found: Diagnostic) -> Self {
        Self {
            code: found.code,
            values: found.values,
            message: found.message,
            warning: found.severity == Severity::Warning,
            place: found.place.map(|at| (at.line, at.column, at.length)),
            level: None,
        }
    }
}

impl From<Note> for JsValue {
    fn from(note: Note) -> Self {
        crate::to_page(&note).into()
    }
}

/// Reads a level's text, or gives the first reason why it is none.
pub fn parse(text: &str) -> Result<levels::level::Parsed, Note> {
    levels::level::parse(text).map_err(|found| {
        let mut notes = found.into_iter().map(Note::from);
        notes.find(|note| !note.warning).unwrap_or_default()
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use levels::level::Problem;

    #[test]
    fn every_problem_has_a_french_wording_with_the_same_values() {
        let french = include_str!("../../../../web/src/words/notes.fr.json");
        let french: BTreeMap<String, String> = serde_json::from_str(french).unwrap();
        let values = |wording: &str| -> BTreeSet<_> {
            let starts = wording.split('{').skip(1);
            starts.map(|rest| rest.chars().next()).collect()
        };
        for problem in Problem::ALL {
            let translated = french.get(problem.code()).map(|wording| values(wording));
            assert_eq!(translated, Some(values(problem.wording())), "{problem:?}");
        }
    }
}
