//! A level's whole text in a link: the version, a dot, then zlib in URL-safe Base64.
//!
//! zlib's checksum tells a link that was cut or retyped from a whole one.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use wasm_bindgen::prelude::*;

use crate::note::Note;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const VERSION: u32 = 1;
/// The most text in a link: four times the largest map.
const MAX_TEXT: usize = 64 * 1024;
/// Even text that does not compress makes a shorter link.
const MAX_LINK: usize = 2 * MAX_TEXT;

/// The part of a link that holds `text`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write(text: &str) -> Result<String, Note> {
    if text.len() > MAX_TEXT {
        return Err(too_large());
    }
    let packed = compress_to_vec_zlib(text.as_bytes(), 9);
    Ok(format!("{VERSION}.{}", BASE64.encode(packed)))
}

/// The text that [`write`] was given.
#[wasm_bindgen(js_name = readLink)]
pub fn read(link: &str) -> Result<String, Note> {
    if link.len() > MAX_LINK {
        return Err(too_large());
    }
    let link = link.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let Some((version, data)) = link.split_once('.') else {
        let is_begun = link.bytes().all(|byte| byte.is_ascii_digit());
        return Err(if is_begun { cut() } else { damaged() });
    };
    match version.trim().parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => {
            let cause = "this link was made by a newer MystNB: open it there";
            return Err(Note::new("LinkNewer", cause));
        }
        _ => return Err(damaged()),
    }
    // A link picks up quotes, spaces and the words after it. zlib knows where its own data ends.
    let mut data = data.replace(|c: char| !URL_SAFE.as_str().contains(c), "");
    if data.len() % 4 == 1 {
        data.pop();
    }
    let packed = BASE64.decode(data).map_err(|_| damaged())?;
    let text = decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT);
    let text = text.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large(),
        TINFLStatus::FailedCannotMakeProgress => cut(),
        _ => damaged(),
    })?;
    String::from_utf8(text).map_err(|_| damaged())
}

fn cut() -> Note {
    Note::new(
        "LinkCut",
        "this link was cut short: ask for it again, whole",
    )
}

fn damaged() -> Note {
    Note::new("LinkDamaged", "this link is damaged: ask for it again")
}

fn too_large() -> Note {
    Note {
        message: format!("a link holds at most {} KiB of text", MAX_TEXT >> 10),
        ..Note::new("LinkTooLarge", MAX_TEXT >> 10)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LEVEL_1: &str = include_str!("../../../../assets-fx/map/lv1.txt");
    const LINK_1: &str = include_str!("../../../../web/tests/fixtures/link-v1.txt");

    fn refusal(link: &str) -> &'static str {
        read(link).unwrap_err().code
    }

    #[test]
    fn a_link_of_the_first_release_opens() {
        assert_eq!(read(LINK_1.trim()).unwrap(), LEVEL_1);
    }

    #[test]
    fn what_a_link_picks_up_on_its_way_is_ignored() {
        let (head, tail) = LINK_1.trim().split_at(30);
        for after in [").", "\"", "’", " ", "==", " have fun", " x", " xy", " xyz"] {
            assert_eq!(read(&format!(" {head}\n {tail}{after}")).unwrap(), LEVEL_1);
        }
    }

    #[test]
    fn a_link_cut_anywhere_says_so() {
        let link = LINK_1.trim();
        for length in 0..link.len() {
            assert_eq!(refusal(&link[..length]), "LinkCut");
        }
    }

    #[test]
    fn a_link_from_a_later_release_says_so() {
        assert_eq!(refusal("2.anything"), "LinkNewer");
    }

    #[test]
    fn the_largest_text_goes_through_and_more_is_refused_both_ways() {
        let most = "#".repeat(MAX_TEXT);
        assert_eq!(read(&write(&most).unwrap()).unwrap(), most);
        assert_eq!(write(&(most + "#")).unwrap_err().code, "LinkTooLarge");
        let bomb = BASE64.encode(compress_to_vec_zlib(&vec![0; 4 * MAX_TEXT], 1));
        assert_eq!(refusal(&format!("1.{bomb}")), "LinkTooLarge");
        assert_eq!(refusal(&"A".repeat(MAX_LINK + 1)), "LinkTooLarge");
    }

    proptest! {
        #[test]
        fn any_text_comes_back(text in "(?s).{0,300}") {
            prop_assert_eq!(read(&write(&text).unwrap()).unwrap(), text);
        }

        #[test]
        fn a_mistyped_link_never_gives_another_level(at in 0..LINK_1.trim().len(), typed: char) {
            let mut link = LINK_1.trim().to_owned();
            link.replace_range(at..=at, &typed.to_string());
            prop_assert!(read(&link).ok().is_none_or(|text| text == LEVEL_1));
        }

        #[test]
        fn noise_is_refused(link in "(1\\.(eN)?)?[A-Za-z0-9_.é-]{0,200}") {
            prop_assert!(read(&link).is_err());
        }
    }
}
