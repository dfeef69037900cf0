//! Making, deleting, renaming and finding files and folders.

use super::storage::{Storage, split};
use super::{Outcome, Refusal, is_giii, path, slot, store_wide_string, take_slot};
use crate::Reading;
use crate::os::Call;

/// The kind of entry to make.
const FOLDER: u32 = 5;

pub(super) fn create(call: &mut Call) -> Outcome {
    let (path, [_, kind, size]) = (path(call, 0)?, call.args());
    let size = if kind == FOLDER {
        0
    } else {
        call.words::<1>(size)?[0] as usize
    };
    let blank = if is_giii(call) { 0 } else { 0xff };
    let storage = &mut call.lasting.storage;
    storage.note("create", &path);
    check_new(storage, &path)?;
    if !storage.has_room_for(size) {
        return Err(Refusal::Full.into());
    }
    storage.insert(&path, (kind != FOLDER).then(|| vec![blank; size]));
    Ok(0)
}

fn check_new(storage: &Storage, path: &str) -> Result<(), Refusal> {
    match split(path) {
        _ if storage.get(path).is_some() => Err(Refusal::Exists),
        (folder, name) if name.is_empty() || !storage.is_folder(folder) => Err(Refusal::BadPath),
        _ => Ok(()),
    }
}

pub(super) fn delete(call: &mut Call) -> Outcome {
    let path = path(call, 0)?;
    let storage = &mut call.lasting.storage;
    storage.note("delete", &path);
    if !storage.search(&format!(r"{path}\*")).is_empty() {
        return Err(Refusal::NotEmpty.into());
    }
    storage.remove(&path).ok_or(Refusal::NotFound)?;
    Ok(0)
}

pub(super) fn rename(call: &mut Call) -> Outcome {
    let (old, new) = (path(call, 0)?, path(call, 1)?);
    let storage = &mut call.lasting.storage;
    storage.note("rename", &old);
    check_new(storage, &new)?;
    let bytes = std::mem::take(storage.file(&old).ok_or(Refusal::NotFound)?);
    storage.remove(&old);
    storage.insert(&new, Some(bytes));
    Ok(0)
}

/// An SH4's OS writes a second word, which overruns the buffers of add-ins made for the SH3.
pub(super) fn free_space(call: &mut Call) -> Outcome {
    let free = call.lasting.storage.free() as u32;
    let words = if call.os.model.is_sh3() {
        &[free][..]
    } else {
        &[free, 0]
    };
    call.store_words(call.arg(1), words)?;
    Ok(0)
}

pub(super) fn find_first(call: &mut Call) -> Outcome {
    let (pattern, [_, result, name, info]) = (path(call, 0)?, call.args());
    let matches = call.lasting.storage.search(&pattern);
    // Many add-ins close a search only if it found something.
    let handle = match matches.is_empty() {
        true => u32::MAX,
        false => take_slot(&mut call.os.files.searches, matches.into_iter())? as u32,
    };
    call.store::<4>(result, handle)?;
    if handle == u32::MAX {
        Err(search_end(call).into())
    } else {
        find_next(call, [handle, name, info])
    }
}

fn search_end(call: &Call) -> Refusal {
    if call.has(Reading::SearchEndsNotFound) {
        Refusal::NotFound
    } else {
        Refusal::NoMoreMatches
    }
}

pub(super) fn find_next(call: &mut Call, [handle, name, info]: [u32; 3]) -> Outcome {
    let end = search_end(call);
    let search = slot(&mut call.os.files.searches, handle)?
        .as_mut()
        .ok_or(Refusal::BadArgument)?;
    let entry = search
        .find_map(|path| call.lasting.storage.get(&path))
        .ok_or(end)?;
    let (text, size) = (
        entry.name.clone(),
        entry.bytes.as_ref().map(|bytes| bytes.len() as u32),
    );
    let is_file = size.is_some().into();
    call.store_words(info, &[is_file, size.unwrap_or(0), size.unwrap_or(0), 0, 0])?;
    store_wide_string(call, name, text.chars().map(|character| character as u8))
}

pub(super) fn end_search(call: &mut Call) -> Outcome {
    let handle = call.arg(0);
    slot(&mut call.os.files.searches, handle)?
        .take()
        .map(drop)
        .ok_or(Refusal::BadArgument)?;
    Ok(0)
}
