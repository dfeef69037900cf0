//! Storage memory: a flat list of files and folders, empty at first, and a log of changes to it.

use std::collections::BTreeMap;

const CAPACITY: usize = 1536 * 1024;
const MOST_ENTRIES: usize = 256;
const LONGEST_LOG: usize = 1000;

/// A file, or a folder.
pub struct Entry {
    /// The last part of its path, in the letter case that it was made with.
    pub name: String,
    pub bytes: Option<Vec<u8>>,
}

/// Entries by their paths under `\\fls0\`, in capitals, as the OS ignores letter case.
#[derive(Default)]
pub struct Storage {
    entries: BTreeMap<String, Entry>,
    log: Vec<String>,
}

/// A path's folder and its last part.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('\\').unwrap_or(("", path))
}

impl Storage {
    /// Each attempt at a change, up to a thousand, with repeats merged.
    pub fn log(&self) -> &[String] {
        &self.log
    }

    pub fn note(&mut self, action: &str, path: &str) {
        let line = format!("{action} {path}");
        if self.log.last() != Some(&line) && self.log.len() < LONGEST_LOG {
            self.log.push(line);
        }
    }

    pub fn free(&self) -> usize {
        CAPACITY
            - self
                .entries
                .values()
                .flat_map(|entry| &entry.bytes)
                .map(Vec::len)
                .sum::<usize>()
    }

    pub fn has_room_for(&self, size: usize) -> bool {
        size <= self.free() && self.entries.len() < MOST_ENTRIES
    }

    pub fn get(&self, path: &str) -> Option<&Entry> {
        self.entries.get(&path.to_ascii_uppercase())
    }

    pub fn file(&mut self, path: &str) -> Option<&mut Vec<u8>> {
        self.entries
            .get_mut(&path.to_ascii_uppercase())?
            .bytes
            .as_mut()
    }

    pub fn is_folder(&self, path: &str) -> bool {
        path.is_empty() || self.get(path).is_some_and(|entry| entry.bytes.is_none())
    }

    pub fn insert(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.entries.insert(
            path.to_ascii_uppercase(),
            Entry {
                name: split(path).1.to_owned(),
                bytes,
            },
        );
    }

    pub fn remove(&mut self, path: &str) -> Option<Entry> {
        self.entries.remove(&path.to_ascii_uppercase())
    }

    /// The paths that match `pattern`, whose last part may hold `*`.
    pub fn search(&self, pattern: &str) -> Vec<String> {
        let pattern = pattern.to_ascii_uppercase();
        let (folder, name) = split(&pattern);
        let is_match = |path: &&String| split(path).0 == folder && matches(name, split(path).1);
        self.entries.keys().filter(is_match).cloned().collect()
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((first, pattern)) = pattern.split_once('*') else {
        return pattern == name;
    };
    let (middle, last) = pattern.rsplit_once('*').unwrap_or(("", pattern));
    name.strip_prefix(first)
        .and_then(|rest| rest.strip_suffix(last))
        .and_then(|rest| {
            middle
                .split('*')
                .try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))
        })
        .is_some()
}
