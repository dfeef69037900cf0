//! An indent that every line of a file shares, as after pasting from a forum, is not floor.
//!
//! Only a file or a paste loses it. The editor's drafts and links are read as they stand.

use super::{Problem, read};
use crate::{Diagnostic, Place};

/// How many blank characters begin every line that has anything else, and the warning about them.
pub(super) fn shared_indent(text: &str) -> (usize, Option<Diagnostic>) {
    let mut lines = (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty());
    let Some((line, first)) = lines.next() else {
        return (0, None);
    };
    let blank = first.chars().take_while(|c| c.is_whitespace()).count();
    let length = lines.fold(blank, |length, (_, other)| {
        let pairs = first.chars().zip(other.chars()).take(length);
        // Every kind of space is a space, and a tab is not one.
        let alike = |&(a, b): &(char, char)| b.is_whitespace() && (a == '\t') == (b == '\t');
        pairs.take_while(alike).count()
    });
    let place = Place {
        line,
        column: 1,
        length,
    };
    (
        length,
        (length > 0).then(|| Problem::Indent.with(&[]).at(place)),
    )
}

/// A file's text, or pasted text, without the indent that its lines share, and a warning if it had
/// one.
pub fn unindent(text: &str) -> (String, Option<Diagnostic>) {
    match shared_indent(text) {
        (0, _) => (text.to_owned(), None),
        (indent, warning) => {
            let rest = text
                .lines()
                .flat_map(|line| line.chars().skip(indent).chain(['\n']));
            (rest.collect(), warning.map(|warning| warning.at(None)))
        }
    }
}

/// The text to put in a file, so that it is the level that [`read`] finds in `text`: where every
/// line begins with a space, the map begins with `_`.
pub fn pin_indent(text: &str) -> String {
    let first_row = (shared_indent(text).0 > 0).then(|| read(text).1.rows.first().copied());
    let pin = |(number, line): (usize, &str)| match line.strip_prefix(is_space) {
        Some(rest) if Some(number) == first_row.flatten() => format!("_{rest}"),
        _ => line.to_owned(),
    };
    (1..).zip(text.split_inclusive('\n')).map(pin).collect()
}

/// Word processors and French keyboards type no-break spaces.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() && character != '\t'
}
