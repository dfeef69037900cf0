//! The parts of a session as the payloads of their records, and back. Each borrows the scratch
//! area as its buffer.

use casio::Calculator;
use rules::{History, Level};
use save::migrations::{self, FirstReach};
use save::{
    Buffer, Catacombs, LoadError, Progress, Record, SavedLevel, Shelf, StoreError, UnderWay,
};
use search::{Code, Scratch};

use crate::session::{Attempt, Place, Session};
use crate::simulation::Stage;

const _: () = assert!(UnderWay::max_len(History::MAX_BYTES) <= Record::MAX_PAYLOAD);

/// A buffer for one item, and the rest of the scratch area, which is longer.
fn split(scratch: &mut Scratch) -> (&mut Buffer, &mut [u8]) {
    let parts = scratch.bytes().split_first_chunk_mut();
    parts.expect("the scratch area holds two items")
}

/// Reads a record's last payload into the buffer.
fn open<'a>(
    record: &mut Record,
    buffer: &'a mut Buffer,
    calculator: &mut impl Calculator,
) -> Result<&'a [u8], LoadError> {
    record.examine(calculator, buffer);
    let len = record.load_in(calculator, buffer)?;
    Ok(&Record::payload_mut(buffer)[..len])
}

pub fn load_progress(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), LoadError> {
    let (buffer, _) = split(session.scratch);
    let len = open(record, buffer, calculator)?.len();
    let progress = Progress::new(Record::payload_mut(buffer), len);
    session.settings = progress.settings();
    session.scores.read(&progress, session.catalog);
    if let Some(first) = FirstReach::of(&progress) {
        session.settings.restored = session.catalog.reach_of_first_order(first);
    }
    Ok(())
}

pub fn store_progress(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), StoreError> {
    let (buffer, _) = split(session.scratch);
    // The old record is edited, not replaced: it may hold scores of levels that we lack.
    let old = record.load_in(calculator, buffer);
    let mut progress = Progress::new(Record::payload_mut(buffer), old.unwrap_or(0));
    progress.set_settings(session.settings);
    session
        .scores
        .write(&mut progress, session.catalog, old.is_err());
    let len = progress.payload_len();
    record.store_in(calculator, buffer, len)?;
    session.scores.mark_saved();
    Ok(())
}

pub fn load_shelf(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), LoadError> {
    let (buffer, _) = split(session.scratch);
    session.workshop.load(open(record, buffer, calculator)?);
    Ok(())
}

pub fn store_shelf(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), StoreError> {
    let (buffer, _) = split(session.scratch);
    let len = session.workshop.shelf().write(Record::payload_mut(buffer));
    record.store_in(calculator, buffer, len)
}

pub fn load_catacombs(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), LoadError> {
    let (buffer, _) = split(session.scratch);
    session.catacombs.merge(open(record, buffer, calculator)?);
    Ok(())
}

pub fn store_catacombs(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), StoreError> {
    let (buffer, _) = split(session.scratch);
    let payload = session.catacombs.payload();
    Record::payload_mut(buffer)[..payload.len()].copy_from_slice(payload);
    record.store_in(calculator, buffer, payload.len())
}

/// Puts the saved game back in the world, if there is one and its level is unchanged.
pub fn load_game(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Option<()> {
    let (buffer, spare) = split(session.scratch);
    let (game, moves) = UnderWay::read(open(record, buffer, calculator).ok()?)?;
    let copied = |room| {
        let level = Level::check(room).ok()?;
        (room.len() <= room_code::MAX_LEVEL_BYTES).then_some(Stage::Generated(level))
    };
    let (place, stage) = match game.level {
        SavedLevel::Listed(id) => {
            let index = session.catalog.find(id, 0)?;
            (Place::Level(index), session.catalog.stage(index))
        }
        SavedLevel::Own { slot, room } => {
            (Place::Own(usize::from(slot) % Shelf::SLOTS), copied(room)?)
        }
        SavedLevel::Catacomb { index, room } => (
            Place::Catacomb(usize::from(index) % Catacombs::ROOMS),
            copied(room)?,
        ),
        SavedLevel::Endless { code, room } => (Place::Endless(Code::new(code)?), copied(room)?),
    };
    let UnderWay {
        fingerprint,
        hinted,
        ..
    } = game;
    let world = &mut *session.world;
    world.load(stage);
    if world.level().fingerprint() == fingerprint && world.resume(migrations::moves(moves, spare)?)
    {
        session.attempt = Attempt {
            place,
            is_under_way: true,
        };
        if hinted {
            world.mark_hinted();
        }
        world.recall(save::load_fog(calculator, buffer, fingerprint)?);
    }
    Some(())
}

pub fn store_game(
    record: &mut Record,
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), StoreError> {
    let (buffer, _) = split(session.scratch);
    let level = session.world.level();
    let room = level.as_bytes();
    let game = UnderWay {
        level: match session.attempt.place {
            Place::Level(index) => SavedLevel::Listed(session.catalog.id(index)),
            Place::Own(slot) => SavedLevel::Own {
                slot: slot as u8,
                room,
            },
            Place::Catacomb(index) => SavedLevel::Catacomb {
                index: index as u16,
                room,
            },
            Place::Endless(code) => SavedLevel::Endless {
                code: code.value(),
                room,
            },
        },
        fingerprint: level.fingerprint(),
        hinted: session.world.is_hinted(),
    };
    let payload = Record::payload_mut(buffer);
    let head = game.write(payload);
    let moves = session.world.history().save(&mut payload[head..]);
    record.store_in(
        calculator,
        buffer,
        head + moves.expect("the longest game fits"),
    )
}

pub fn store_fog(
    session: &mut Session,
    calculator: &mut impl Calculator,
) -> Result<(), StoreError> {
    let (buffer, _) = split(session.scratch);
    let level = session.world.level();
    let words = session
        .world
        .fog()
        .into_iter()
        .flat_map(|fog| fog.words(&level));
    save::store_fog(calculator, buffer, level.fingerprint(), words).map_err(StoreError::Memory)
}
