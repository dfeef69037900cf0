//! Finds the built-in maps, puts them in order, and proves each one.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::unreadable;
use crate::{Diagnostic, Report, level, proof};

/// A map's file name: its id, which may be `lv` or `ex` and a number, then its format.
static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<id>(?<kind>lv|ex)(?<number>[0-9]+)|[^.].*)\.(txt|tmx)$")
        .expect("a valid pattern")
});

/// A built-in level.
pub(super) struct Map {
    pub id: String,
    /// Its `name:` setting.
    pub name: Option<String>,
    pub is_expedition: bool,
    /// The level, with its par and its solution.
    pub bytes: Vec<u8>,
}

/// A map's file. Sorted, the numbered rooms come first, then the others, then the expeditions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MapFile {
    is_expedition: bool,
    number: u32,
    id: String,
    path: PathBuf,
}

impl MapFile {
    fn at(path: PathBuf) -> Option<Self> {
        let parts = FILE_NAME.captures(path.file_name()?.to_str()?)?;
        let number = parts.name("number").and_then(|n| n.as_str().parse().ok());
        Some(Self {
            is_expedition: parts.name("kind").is_some_and(|kind| kind.as_str() == "ex"),
            number: number.unwrap_or(u32::MAX),
            id: parts["id"].into(),
            path,
        })
    }

    fn convert(self) -> Result<Map, Report> {
        let path = &self.path;
        let text = level::file_text(path).map_err(|error| Report::new(path, "", &[error]))?;
        let parsed =
            level::parse_file(&text).map_err(|errors| Report::new(path, &text, &errors))?;
        for warning in &parsed.warnings {
            println!("cargo::warning={}: {warning}", path.display());
        }
        let proof = proof::prove(&parsed, &mut |_| ())
            .map_err(|error| Report::new(path, &text, &[error]))?;
        Ok(Map {
            id: self.id,
            name: parsed.draft.name,
            is_expedition: self.is_expedition,
            bytes: proof.bytes,
        })
    }
}

/// Every map of `folder`, in the order they are played.
pub(super) fn read_all(folder: &Path) -> Result<Vec<Map>, Report> {
    let entries = folder
        .read_dir()
        .and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|error| unreadable(folder, &error))?;
    let mut files: Vec<_> = entries
        .iter()
        .filter_map(|entry| MapFile::at(entry.path()))
        .collect();
    files.sort();
    if let Some([_, twin]) = files.array_windows().find(|[a, b]| a.id == b.id) {
        let error = Diagnostic::error("another map has the same id");
        return Err(Report::new(&twin.path, "", &[error]));
    }
    files.into_iter().map(MapFile::convert).collect()
}
