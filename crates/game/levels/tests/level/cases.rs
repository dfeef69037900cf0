//! The files in `tests/cases`, and other ways in which people save or type a level.

use std::fs;
use std::path::PathBuf;

use levels::level::{Parsed, Problem, parse};
use levels::{Diagnostic, decode_text};
use rules::{Action, Status};
use serde_json::{Map, Value};

const LEVEL_1: &str = include_str!("../../../../../assets-fx/map/lv1.txt");

fn folder(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../../tests/cases", name]
        .iter()
        .collect()
}

fn case(kind: &str, name: &str) -> Result<Parsed, Vec<Diagnostic>> {
    parse(&decode_text(
        &fs::read(folder(kind).join(name).with_extension("txt")).unwrap(),
    ))
}

fn expected(kind: &str) -> Map<String, Value> {
    serde_json::from_slice(&fs::read(folder(kind).join("expected.json")).unwrap()).unwrap()
}

#[test]
fn each_invalid_file_is_refused_at_its_line_for_its_cause() {
    let causes = [
        ("bad-cycle-step", Problem::CycleStep),
        ("blank-line-in-grid", Problem::BlankLineInMap),
        ("cycle-for-missing-key", Problem::MissingKey),
        ("cycle-twice", Problem::Repeated),
        ("door-past-h", Problem::NoSuchDoor),
        ("door-without-cycle", Problem::NoCycle),
        ("empty", Problem::NoMap),
        ("key-8", Problem::NoSuchKey),
        ("no-exit", Problem::NoExit),
        ("no-start", Problem::NoStart),
        ("same-key-twice", Problem::KeyTwice),
        ("tab-in-grid", Problem::Tab),
        ("title-line", Problem::NotARow),
        ("too-wide", Problem::TooWide),
        ("unknown-setting", Problem::MisspeltSetting),
    ];
    let expected = expected("invalid");
    assert_eq!(expected.len(), causes.len());
    for (name, cause) in causes {
        let errors = case("invalid", name).unwrap_err();
        let found: Vec<_> = errors
            .iter()
            .map(|e| (e.code, e.place.map(|p| p.line as u64)))
            .collect();
        assert_eq!(
            found,
            [(cause.code(), expected[name]["line"].as_u64())],
            "{name}"
        );
    }
}

#[test]
fn each_typed_file_is_level_1() {
    let clean = parse(LEVEL_1).unwrap().built;
    for file in fs::read_dir(folder("typed")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let parsed = case("typed", &name).unwrap();
        assert_eq!((&parsed.built, parsed.warnings), (&clean, vec![]), "{name}");
    }
    let named = case("typed", "name-above-the-grid").unwrap();
    assert_eq!(named.draft.name.as_deref(), Some("Première salle"));
}

#[test]
fn each_known_path_wins_its_level_and_no_solvable_level_is_cut_off() {
    for (name, answer) in expected("solve") {
        let parsed = case("solve", &name).unwrap();
        let Some(path) = answer["one_path"].as_str() else {
            continue;
        };
        let (level, mut state) = (parsed.built.level(), parsed.built.level().start());
        for letter in path.chars() {
            state.play(&level, Action::from_letter(letter).unwrap());
        }
        assert_eq!(
            (state.status(), state.moves() as usize),
            (Status::Won, path.len()),
            "{name}"
        );
        assert_eq!(parsed.cut_off(), [], "{name}");
    }
}

#[test]
fn other_encodings_line_ends_and_spaces_give_the_same_level() {
    let big_endian = format!("\u{FEFF}{LEVEL_1}")
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    let forms: [Vec<u8>; _] = [
        big_endian,
        LEVEL_1.replace('\n', "\r").into(),
        LEVEL_1.replace('\n', "\t\r\n").into(),
        LEVEL_1.replace(':', "\u{202F}:").into(),
        LEVEL_1.replace(": ", ":").replace("\nb", "\n  b").into(),
        LEVEL_1.replace("\n##A", "\n  ; the middle\n##A").into(),
        [b"; premi\xE8re salle\n", LEVEL_1.as_bytes()].concat(),
    ];
    for form in forms {
        assert_eq!(
            parse(&decode_text(&form)).unwrap().built,
            parse(LEVEL_1).unwrap().built
        );
    }
}

#[test]
fn an_ellipsis_in_a_cycle_is_three_open_steps() {
    assert_eq!(
        parse("~a@\na: #…").unwrap().draft,
        parse("~a@\na: #...").unwrap().draft
    );
}

#[test]
fn a_name_saved_in_an_old_encoding_leaves_the_level_playable_with_a_warning() {
    let parsed = parse(&decode_text(b"~@\nname: Premi\xE8re")).unwrap();
    assert_eq!(parsed.warnings[0].code, Problem::NameNotText.code());
}
