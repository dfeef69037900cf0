//! Storage memory: a flat list of files and folders, and a log of changes to it.

use std::collections::BTreeMap;

const CAPACITY: usize = 1536 * 1024;
const MAX_ENTRIES: usize = 256;
const MAX_LOG_LINES: usize = 1000;

/// Why storage memory cannot take a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// Its name or its folder's cannot be written on a calculator.
    #[error("a name on a calculator is plain ASCII, with no `\\` or `*`")]
    Name,
    /// Its name is taken.
    #[error("another has the same name, as a calculator ignores letter case")]
    Taken,
    /// It does not fit.
    #[error("storage memory holds 1.5 MiB, in 256 files and folders")]
    Full,
}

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
        if self.log.last() != Some(&line) && self.log.len() < MAX_LOG_LINES {
            self.log.push(line);
        }
    }

    /// Adds a file by a computer's path, and its folder.
    pub fn add_file(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), StorageError> {
        if !path
            .bytes()
            .all(|byte| matches!(byte, b' '..=b'~') && !b"\\*".contains(&byte))
        {
            return Err(StorageError::Name);
        }
        let path = path.replace('/', "\\");
        let folder = split(&path).0;
        if !folder.is_empty() && self.get(folder).is_none() {
            self.insert(folder, None);
        }
        let is_spelt_alike = self.get(folder).is_none_or(|entry| entry.name == folder);
        if self.get(&path).is_some() || !self.is_folder(folder) || !is_spelt_alike {
            return Err(StorageError::Taken);
        } else if !self.has_room_for(bytes.len()) {
            return Err(StorageError::Full);
        }
        self.insert(&path, Some(bytes));
        Ok(())
    }

    /// Each file, by a computer's path.
    pub fn files(&self) -> impl Iterator<Item = (String, &[u8])> {
        self.entries.iter().filter_map(|(path, entry)| {
            let ends = path.match_indices('\\').map(|(end, _)| end);
            let folders = ends.filter_map(|end| self.entries.get(&path[..end]));
            let names = Vec::from_iter(folders.chain([entry]).map(|it| &*it.name));
            Some((names.join("/"), entry.bytes.as_deref()?))
        })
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
        size <= self.free() && self.entries.len() < MAX_ENTRIES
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
