//! The level text format: text to a checked level, and back.
//!
//! [`read`] turns text into a [`Draft`], whatever is wrong with it. [`Draft::build`] hands the
//! draft to the rules, which alone decide what a level may hold. [`parse`] does both, and points
//! each fault at its line.
//!
//! ```
//! let parsed = levels::level::parse("#~a@#\n\na: .#\n").unwrap();
//! assert_eq!(parsed.built.level().width(), 5);
//! assert_eq!(parsed.draft.to_text(), "#~a@#\n\na: .#\n");
//! ```

mod built;
mod cut_off;
mod draft;
mod pool;
mod problem;
mod read;
mod setting;
mod source;
mod write;

pub use built::Built;
pub use draft::Draft;
pub use problem::Problem;
pub use read::{MOST_BYTES, read};
pub use setting::{Number, SETTINGS, Setting};
pub use source::Source;

use crate::{Diagnostic, Severity};

/// A level read from text.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// What the text says.
    pub draft: Draft,
    /// The level, still without a par: a recorded solution has to be replayed first.
    pub built: Built,
    /// Where each part of the draft is in the text.
    pub source: Source,
    /// What looks like a mistake but leaves the level playable.
    pub warnings: Vec<Diagnostic>,
}

/// Reads and checks a level's text, as [`decode_text`](crate::decode_text) gives it.
pub fn parse(text: &str) -> Result<Parsed, Vec<Diagnostic>> {
    let (draft, source, mut warnings) = read(text);
    if warnings
        .iter()
        .any(|found| found.severity == Severity::Error)
    {
        return Err(warnings);
    }
    let built = draft.build_from(&source).map_err(|error| vec![error])?;
    warnings.extend(cut_off::warnings(&draft, &built.level(), &source));
    Ok(Parsed {
        draft,
        built,
        source,
        warnings,
    })
}
