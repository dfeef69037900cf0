//! The built-in levels and the texts, as Rust source for the game's build script.

mod maps;

use std::fmt::Write;
use std::path::Path;

use crate::lang::{Translations, level_title};
use crate::{Diagnostic, Report, decode_text};
use maps::Map;

/// The files of `assets-fx/lang`, in the order of the game's `Language`.
const LANGUAGES: [&str; 2] = ["en.txt", "fr.txt"];
/// Keys with these endings belong to the level whose id comes before them.
const NAME: &str = ".name";
const INTRO: &str = ".intro";

/// Reads `assets_fx/lang`.
pub fn translations(assets_fx: &Path) -> Result<Translations, Report> {
    let [english, french] = LANGUAGES.map(|name| assets_fx.join("lang").join(name));
    Translations::parse(&[(&english, &read(&english)?), (&french, &read(&french)?)])
}

/// `enum Text`, with a variant for each key, and `TEXTS`, its strings in each language.
pub fn texts_source(translations: &Translations) -> String {
    let keys: Vec<_> = translations
        .keys()
        .filter(|key| !key.ends_with(NAME) && !key.ends_with(INTRO))
        .collect();
    let mut source = String::from(
        "/// A key of the translation files.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {\n",
    );
    for key in &keys {
        _ = writeln!(source, "    /// `{key}`.\n    {},", variant(key));
    }
    source
        + "}\n"
        + &by_language("TEXTS", &keys, |key, language| {
            translations.get(key, language).unwrap_or_default().into()
        })
}

/// `LEVELS`, each with its par, and their `IDS`, `NAMES` and `INTROS`, from `assets_fx/map`.
pub fn levels_source(assets_fx: &Path, translations: &Translations) -> Result<String, Report> {
    let maps = maps::read_all(&assets_fx.join("map"))?;
    let text = |map: &Map, suffix, language| translations.get(&(map.id.clone() + suffix), language);
    Ok([
        format!("const COUNT: usize = {};\n", maps.len()),
        format!(
            "const ROOMS: usize = {};\n",
            maps.iter().filter(|map| !map.is_expedition).count()
        ),
        format!(
            "static IDS: Strings = {};\n",
            strings(maps.iter().map(|map| map.id.clone().into()))
        ),
        format!(
            "static LEVELS: Strings = {};\n",
            strings(maps.iter().map(|map| map.bytes.clone()))
        ),
        by_language("NAMES", &maps, |map, language| {
            let own = || level_title(map.name.as_ref().unwrap_or(&map.id));
            text(map, NAME, language).map_or_else(own, Vec::from)
        }),
        by_language("INTROS", &maps, |map, language| {
            text(map, INTRO, language).unwrap_or_default().into()
        }),
    ]
    .concat())
}

fn read(path: &Path) -> Result<String, Report> {
    let bytes = std::fs::read(path).map_err(|error| unreadable(path, &error))?;
    Ok(decode_text(&bytes))
}

fn unreadable(path: &Path, error: &std::io::Error) -> Report {
    Report::new(path, "", &[Diagnostic::error(error.to_string())])
}

/// `TitleOtherLanguage` for `title.other-language`.
fn variant(key: &str) -> String {
    let words = key
        .split(['.', '-'])
        .filter_map(|word| word.split_at_checked(1));
    words
        .map(|(first, rest)| first.to_uppercase() + rest)
        .collect()
}

fn by_language<T>(name: &str, items: &[T], text: impl Fn(&T, usize) -> Vec<u8>) -> String {
    let tables: Vec<_> = (0..LANGUAGES.len())
        .map(|language| strings(items.iter().map(|item| text(item, language))))
        .collect();
    let count = tables.len();
    format!(
        "static {name}: [Strings; {count}] = [{}];\n",
        tables.join(", ")
    )
}

fn strings(strings: impl Iterator<Item = Vec<u8>>) -> String {
    let (mut bytes, mut bounds) = (Vec::new(), vec![0]);
    for string in strings {
        bytes.extend(string);
        bounds.push(bytes.len());
    }
    let bytes = bytes.escape_ascii();
    format!("Strings {{ bytes: b\"{bytes}\", bounds: &{bounds:?} }}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn convert(maps: &[(&str, &str)]) -> Result<String, String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("map")).unwrap();
        for (name, text) in maps {
            std::fs::write(folder.path().join("map").join(name), text).unwrap();
        }
        levels_source(folder.path(), &Translations::default()).map_err(|error| error.to_string())
    }

    #[test]
    fn rooms_come_first_by_number_and_other_files_are_left_out() {
        let names = [
            "ex1.txt", "lv10.txt", "exit.txt", "lv9.txt", "lv9.txt~", ".lv9.txt",
        ];
        let source = convert(&names.map(|name| (name, "~@"))).unwrap();
        assert!(source.contains("b\"lv9lv10exitex1\""), "{source}");
        assert!(source.contains("ROOMS: usize = 3"), "{source}");
    }

    #[test]
    fn a_wrong_map_stops_the_build_with_its_file_line_and_cause() {
        let error = convert(&[("lv1.txt", "~@\n8")]).unwrap_err();
        assert!(error.contains("lv1.txt:2:1"), "{error}");
    }

    #[test]
    fn an_unsolvable_map_stops_the_build() {
        let error = convert(&[("lv2.txt", "~a@\n\na: #")]).unwrap_err();
        assert!(error.contains("lv2.txt"), "{error}");
    }

    #[test]
    fn a_tiled_map_is_a_level_too_unless_a_text_has_its_id() {
        let tiled = include_str!("../../../../../assets-fx/examples/room.tmx");
        assert!(
            convert(&[("a.tmx", tiled)])
                .unwrap()
                .contains("COUNT: usize = 1")
        );
        let error = convert(&[("a.tmx", tiled), ("a.txt", "~@")]).unwrap_err();
        assert!(error.contains("the same id"), "{error}");
    }
}
