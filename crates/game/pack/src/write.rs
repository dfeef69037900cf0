//! Makes a pack from the player and some levels. `myst pack` and the web editor both come here.

use g1a::AddIn;
use levels::lang::level_title;
use save::{CRC, Progress};
use unicode_normalization::UnicodeNormalization;

use crate::{MOST_ID_BYTES, MOST_LEVELS};

/// The largest pack, the player included: as much as an SH3 model is known to map dependably.
pub const MOST_BYTES: usize = 128 * 1024;

/// The characters that the calculator's menu keeps of a name.
const NAME_LEN: usize = 8;

/// A level to pack.
#[derive(Clone, Debug)]
pub struct PackLevel {
    /// What its score is filed under: its file name without the extension.
    pub id: String,
    /// Its title. Without one, the id is shown.
    pub name: Option<String>,
    /// The level with its par and solution, as `levels::proof` gives it.
    pub bytes: Vec<u8>,
}

/// Why levels cannot be packed.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    /// There is no level, or more than [`MOST_LEVELS`].
    #[error("a pack holds 1 to {MOST_LEVELS} levels, and this one has {0}")]
    Count(usize),
    /// Two levels would share a score.
    #[error("two levels have the id {0:?} and would share a score: rename one")]
    SameId(String),
    /// One id is longer than [`MOST_ID_BYTES`].
    #[error("the id {0:?} is over {MOST_ID_BYTES} bytes long: rename the level")]
    LongId(String),
    /// The ids together overflow the save.
    #[error("the levels' ids together are too long for the save: shorten them")]
    LongIds,
    /// The add-in would be this many bytes, which is over [`MOST_BYTES`].
    #[error("the add-in would take {0} bytes, and the limit is {MOST_BYTES}: split the pack")]
    TooLarge(usize),
    /// The player is not a valid add-in.
    #[error("the add-in to pack into is not valid: {0}")]
    Player(#[from] g1a::Error),
}

/// The add-in that plays `levels`. Its save follows from `name`, so a new edition of a pack keeps
/// the scores of the last, and no pack shares MystNB's.
pub fn add_in(player: &[u8], name: &str, levels: &[PackLevel]) -> Result<Vec<u8>, PackError> {
    check_ids(levels)?;
    let mut add_in = AddIn::parse(player)?;
    add_in.name = menu_name(name).parse()?;
    add_in.internal_name = internal_name(name).parse()?;
    add_in.body.extend(pack_bytes(levels));
    match g1a::HEADER_SIZE + add_in.body.len() {
        size if size > MOST_BYTES => Err(PackError::TooLarge(size)),
        _ => Ok(add_in.to_bytes()?),
    }
}

fn check_ids(levels: &[PackLevel]) -> Result<(), PackError> {
    if !(1..=MOST_LEVELS).contains(&levels.len()) {
        return Err(PackError::Count(levels.len()));
    }
    for (index, PackLevel { id, .. }) in levels.iter().enumerate() {
        if id.len() > MOST_ID_BYTES {
            return Err(PackError::LongId(id.clone()));
        }
        if levels[..index].iter().any(|earlier| earlier.id == *id) {
            return Err(PackError::SameId(id.clone()));
        }
    }
    Progress::has_room_for(levels.iter().map(|level| level.id.as_bytes()))
        .then_some(())
        .ok_or(PackError::LongIds)
}

fn pack_bytes(levels: &[PackLevel]) -> Vec<u8> {
    let mut table = (levels.len() as u32).to_be_bytes().to_vec();
    let mut parts = Vec::<u8>::new();
    for level in levels {
        let title = level_title(level.name.as_deref().unwrap_or(&level.id));
        for part in [level.id.as_bytes(), &title, &level.bytes] {
            parts.extend(part);
            table.extend((parts.len() as u32).to_be_bytes());
        }
    }
    table.extend(parts);
    // Add-ins are whole words, and the checksum covers all that follows it.
    table.resize(table.len().next_multiple_of(4), 0);
    [&CRC.checksum(&table).to_be_bytes(), &table[..]].concat()
}

fn menu_name(name: &str) -> String {
    let shown: String = name
        .nfd()
        .filter(|&c| c.is_ascii_graphic() || c == ' ')
        .take(NAME_LEN)
        .collect();
    match shown.trim() {
        "" => "Pack".into(),
        shown => shown.into(),
    }
}

/// `@P` and six letters that stand for the whole of `name`.
fn internal_name(name: &str) -> String {
    let hash = CRC.checksum(name.as_bytes());
    let letters = (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8));
    "@P".chars().chain(letters).collect()
}
