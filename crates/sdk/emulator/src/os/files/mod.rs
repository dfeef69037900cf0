//! The Bfile calls on storage memory: their numbers, errors, handles and paths.

mod contents;
mod entries;
mod storage;

pub use storage::{Storage, StorageError};

use super::call::{Answer, Call, Cost, Service, Unfinished};
use crate::{Cause, Model};

pub const CALLS: &[Service] = &[
    Service(0x1e7, Cost::Quick, |call| answer(contents::close(call))),
    Service(0x218, Cost::Quick, |call| answer(entries::end_search(call))),
    Service(0x42c, Cost::Storage, |call| answer(contents::open(call))),
    Service(0x42d, Cost::Storage, |call| answer(contents::close(call))),
    Service(0x42e, Cost::Storage, |call| {
        answer(entries::free_space(call))
    }),
    Service(0x42f, Cost::Storage, |call| answer(contents::size(call))),
    Service(0x431, Cost::Storage, |call| answer(contents::seek(call))),
    Service(0x432, Cost::Storage, |call| answer(contents::read(call))),
    Service(0x434, Cost::Storage, |call| answer(entries::create(call))),
    Service(0x435, Cost::Storage, |call| answer(contents::write(call))),
    Service(0x438, Cost::Storage, |call| answer(entries::rename(call))),
    Service(0x439, Cost::Storage, |call| answer(entries::delete(call))),
    Service(0x43b, Cost::Storage, |call| {
        answer(entries::find_first(call))
    }),
    Service(0x43c, Cost::Storage, |call| {
        answer(entries::find_next(call, call.args()))
    }),
    Service(0x43d, Cost::Storage, |call| {
        answer(entries::end_search(call))
    }),
    Service(0x456, Cost::Work, |call| answer(name_to_string(call))),
    Service(0x457, Cost::Work, |call| answer(string_to_name(call))),
];

/// The errors of the SDK's filebios.h.
#[derive(Clone, Copy)]
enum Refusal {
    NotFound = -1,
    BadArgument = -2,
    BadPath = -3,
    Full = -4,
    BadDevice = -5,
    Denied = -8,
    Exists = -13,
    NoMoreMatches = -16,
    BadPosition = -19,
    NotEmpty = -35,
}

enum Failure {
    Refused(Refusal),
    Fault(Cause),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Fault(cause)
    }
}

type Outcome = Result<usize, Failure>;

fn answer(outcome: Outcome) -> Answer {
    match outcome {
        Ok(value) => Ok(value as u32),
        Err(Failure::Refused(refusal)) => Ok(refusal as u32),
        Err(Failure::Fault(cause)) => Err(Unfinished::Fault(cause)),
    }
}

const ROOT: &str = r"\\fls0\";
const MAX_PATH_LENGTH: u32 = 270;
/// A handle's top byte is its device, which is how the SDK tells files from main memory's items.
const STORAGE_HANDLE: usize = 1 << 24;

struct OpenFile {
    path: String,
    position: usize,
    is_writable: bool,
}

/// The open files, and the searches with the matches that they have left.
#[derive(Default)]
pub struct Handles {
    files: [Option<OpenFile>; 4],
    searches: [Option<std::vec::IntoIter<String>>; 4],
}

impl Handles {
    pub fn any_open(&self) -> bool {
        self.files.iter().any(Option::is_some) || self.searches.iter().any(Option::is_some)
    }
}

fn take_slot<T>(slots: &mut [Option<T>], value: T) -> Outcome {
    let index = slots
        .iter()
        .position(Option::is_none)
        .ok_or(Refusal::Denied)?;
    slots[index] = Some(value);
    Ok(STORAGE_HANDLE | index)
}

fn slot<T>(slots: &mut [Option<T>], handle: u32) -> Result<&mut Option<T>, Refusal> {
    slots
        .get_mut(handle as usize & !STORAGE_HANDLE)
        .ok_or(Refusal::BadArgument)
}

/// A string of 16-bit characters.
fn wide_string(call: &mut Call, address: u32, limit: u32) -> Result<Vec<u8>, Cause> {
    let units = (0..limit.min(MAX_PATH_LENGTH))
        .map(|index| call.bus.load::<2>(address.wrapping_add(2 * index), 0));
    units
        .map(|unit| unit.map(|unit| unit as u8))
        .take_while(|unit| *unit != Ok(0))
        .collect()
}

fn store_wide_string(call: &mut Call, address: u32, text: impl Iterator<Item = u8>) -> Outcome {
    let units: Vec<u8> = text.chain([0]).flat_map(|byte| [0, byte]).collect();
    call.store_bytes(address, &units)?;
    Ok(0)
}

fn path(call: &mut Call, argument: usize) -> Result<String, Failure> {
    let text = wide_string(call, call.arg(argument), MAX_PATH_LENGTH)?;
    let text: String = text.into_iter().map(char::from).collect();
    match text.strip_prefix(ROOT) {
        Some(path) => Ok(path.to_owned()),
        None if text.starts_with(r"\\") => Err(Refusal::BadDevice.into()),
        None => Err(Refusal::BadPath.into()),
    }
}

fn is_giii(call: &Call) -> bool {
    call.os.model == Model::Giii
}

fn name_to_string(call: &mut Call) -> Outcome {
    let [to, from, limit] = call.args();
    let text = wide_string(call, from, limit)?;
    call.store_bytes(to, &[&text[..], &[0]].concat())?;
    Ok(0)
}

fn string_to_name(call: &mut Call) -> Outcome {
    let [to, from, limit] = call.args();
    let text = call.string_up_to(from, limit)?;
    store_wide_string(call, to, text.into_iter())
}
