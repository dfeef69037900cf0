//! Text as the calculator holds it: one byte for each glyph of [`gfx::FONT`].

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

/// A character that the font cannot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the font has no {0:?}")]
pub struct MissingGlyph(pub char);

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

/// One character for each glyph, however the accents and emoji were typed. A soft hyphen has none.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.nfc()
        .filter(|c| !matches!(c, '\u{AD}' | '\u{FE0E}' | '\u{FE0F}'))
}

fn encode(character: char) -> Result<u8, MissingGlyph> {
    gfx::byte_of(character).ok_or(MissingGlyph(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_is_its_own_encoding() {
        let ascii: String = (' '..='~').collect();
        assert_eq!(encode_text(&ascii).unwrap(), ascii.as_bytes());
    }

    #[test]
    fn the_font_writes_latin_1_and_the_game_s_symbols_in_glyphs_that_all_differ() {
        assert_eq!(
            missing_glyphs(&String::from_iter('\u{A0}'..='ÿ')),
            [].into()
        );
        assert!(encode_text("œŒŸ€ «\u{A0}l’…» ←↑→↓★☆✓🔒🔑💡").is_ok());
        let glyphs = gfx::FONT.0;
        for (index, glyph) in glyphs.iter().enumerate() {
            assert!(!glyphs[..index].contains(glyph), "glyph {index}");
        }
    }

    #[test]
    fn an_accent_typed_apart_is_the_same_letter() {
        assert_eq!(encode_text("cle\u{301}"), encode_text("clé"));
    }

    #[test]
    fn a_missing_glyph_is_an_error_or_its_nearest() {
        assert_eq!(encode_text("Győr"), Err(MissingGlyph('ő')));
        assert_eq!(encode_text_lossy("Győr 門\n"), b"Gyor ??");
    }

    #[test]
    fn digits_are_all_as_wide_so_that_counters_stand_still() {
        for digit in b'0'..=b'9' {
            assert_eq!(gfx::FONT.width(&[digit, digit]), 7);
        }
    }
}
