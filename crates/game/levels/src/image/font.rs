//! The game's font and its encoding.
//!
//! A character's byte is its place in `font.png`, counted from the space: ASCII up to `~`, then
//! the characters of `font.txt`. Both files are compiled in, so that a tool away from the source
//! tree can still put a level's name into an add-in.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use gfx::{Font, Glyph};
use unicode_normalization::UnicodeNormalization;

use super::{Bitmap, layout};
use crate::{Diagnostic, Report, decode_text};

static CHARACTERS: LazyLock<Vec<char>> = LazyLock::new(|| {
    let listed = decode_text(include_bytes!("../../../../../assets-fx/font.txt"));
    (' '..='~')
        .chain(listed.nfc().filter(|c| !c.is_whitespace()))
        .collect()
});

static GLYPHS: LazyLock<Result<Vec<Glyph>, Report>> = LazyLock::new(|| {
    read_glyphs().map_err(|error| Report::new(Path::new("assets-fx/font.png"), "", &[error]))
});

fn read_glyphs() -> Result<Vec<Glyph>, Diagnostic> {
    let picture = Bitmap::decode(include_bytes!("../../../../../assets-fx/font.png"))?;
    let glyphs = layout::glyphs(&picture)?;
    if glyphs.len() != CHARACTERS.len() {
        return Err(Diagnostic::error(format!(
            "there are {} glyphs for the {} characters of ASCII and font.txt",
            glyphs.len(),
            CHARACTERS.len()
        )));
    }
    Ok(glyphs)
}

/// A character that the font cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the font has no {0:?}")]
pub struct MissingGlyph(pub char);

/// The game's font, or what is wrong with its files.
pub fn font() -> Result<Font<'static>, Report> {
    GLYPHS.as_deref().map(Font).map_err(Report::clone)
}

/// The bytes that draw `text`.
pub fn encode_text(text: &str) -> Result<Vec<u8>, MissingGlyph> {
    visible(text).map(encode).collect()
}

/// The bytes that draw `text`, without the accents that the font lacks and with `?` for the rest.
pub fn encode_text_lossy(text: &str) -> Vec<u8> {
    let nearest = |c: char| encode(c).ok().or_else(|| encode(c.nfd().next()?).ok());
    visible(text).map(|c| nearest(c).unwrap_or(b'?')).collect()
}

/// The characters of `text` that the font lacks, each once.
pub fn missing_glyphs(text: &str) -> BTreeSet<char> {
    visible(text).filter(|&c| encode(c).is_err()).collect()
}

/// The width in pixels of encoded text, or 0 if [`font`] fails.
pub fn text_width(encoded: &[u8]) -> i32 {
    font().map_or(0, |font| font.width(encoded))
}

/// One character for each glyph, however the accents and emoji were typed. A soft hyphen has none.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.nfc()
        .filter(|c| !matches!(c, '\u{AD}' | '\u{FE0E}' | '\u{FE0F}'))
}

fn encode(character: char) -> Result<u8, MissingGlyph> {
    // At this size these look the same, so they share a glyph.
    let drawn = match character {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '\u{A0}' | '\u{202F}' => ' ',
        'μ' => 'µ',
        other => other,
    };
    let found = CHARACTERS
        .iter()
        .zip(Font::FIRST..=u8::MAX)
        .find(|(c, _)| **c == drawn);
    found.map(|(_, byte)| byte).ok_or(MissingGlyph(character))
}
