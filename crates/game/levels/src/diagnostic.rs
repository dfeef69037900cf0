//! What is wrong with a file, and where: as data for the editor, and as text for a terminal.

use std::fmt;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A run of characters on one line of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The first character, from 1.
    pub column: usize,
    /// How many characters.
    pub length: usize,
}

/// Whether a [`Diagnostic`] keeps the file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file is refused.
    Error,
    /// The file is used, but it may not say what its author meant.
    Warning,
}

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    /// Whether the file is refused.
    pub severity: Severity,
    /// The cause, and the cure where there is one.
    pub message: String,
    /// Where the cause is, unless it is the file as a whole.
    pub place: Option<Place>,
    /// Names the cause, so that the editor can word it in another language. May be empty.
    pub code: &'static str,
    /// What the message has in place of `{0}`, `{1}`... in that cause's wording.
    pub values: Vec<String>,
}

impl Diagnostic {
    /// An error about a whole file.
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            place: None,
            code: "",
            values: Vec::new(),
        }
    }

    /// A warning about a whole file.
    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// Points at a place in the file.
    #[must_use]
    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self {
            place: place.into(),
            ..self
        }
    }

    /// Writes `file:line:column`, the cause and the line at fault. `text` is the file's text,
    /// empty for an image.
    pub fn render(&self, file: &Path, text: &str) -> String {
        let file = file.display().to_string();
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let Some(place) = self.place else {
            let title = level.primary_title(format!("{file}: {}", self.message));
            return Renderer::plain().render(&[Group::with_title(title)]);
        };
        let line = text.lines().nth(place.line.saturating_sub(1)).unwrap_or("");
        let offset = |chars| line.char_indices().nth(chars).map_or(line.len(), |c| c.0);
        let first = place.column.saturating_sub(1);
        let snippet = Snippet::source(line)
            .path(&file)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(offset(first)..offset(first + place.length)));
        Renderer::plain().render(&[level.primary_title(&self.message).element(snippet)])
    }
}

/// The diagnostics of one file, written out for a person.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Report(String);

impl Report {
    /// Renders each diagnostic as [`Diagnostic::render`] does.
    pub fn new(file: &Path, text: &str, diagnostics: &[Diagnostic]) -> Self {
        let rendered: Vec<_> = diagnostics.iter().map(|d| d.render(file, text)).collect();
        Self(rendered.join("\n\n"))
    }
}

impl From<pictures::Error> for Report {
    fn from(error: pictures::Error) -> Self {
        Self::new(&error.file, "", &[Diagnostic::error(error.cause)])
    }
}

// `main` and `unwrap` show an error through `Debug`, which would escape the line breaks.
impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_shows_its_file_line_and_column_under_the_cause() {
        let place = Place {
            line: 2,
            column: 3,
            length: 1,
        };
        let diagnostic = Diagnostic::error("keys are 0 to 7").at(place);
        let expected = "error: keys are 0 to 7\n --> lv.txt:2:3\n  |\n2 | é 8\n  |   ^";
        assert_eq!(diagnostic.render(Path::new("lv.txt"), "#\né 8"), expected);
    }

    #[test]
    fn a_diagnostic_without_a_place_still_names_its_file() {
        let rendered = Diagnostic::error("no map").render(Path::new("lv.txt"), "");
        assert_eq!(rendered, "error: lv.txt: no map");
    }
}
