//! Undo and redo, in 1 KiB.
//!
//! An action is stored in four bits, in a ring of blocks that each begin with a copy of the
//! state. Undoing replays from the start of a block. When the ring is full its oldest block is
//! dropped, which always leaves 1,024 entries or more.

use crate::level::layout::{read_u16, write};
use crate::{Action, Level, Outcome, State};

const BLOCKS: usize = 9;
const BLOCK_ENTRIES: usize = 128;
const BLOCK_BYTES: usize = State::BYTES + BLOCK_ENTRIES / 2;
/// Saved before the blocks: the number of entries, and how many of them are not undone.
const HEAD_BYTES: usize = 4;
const RESTART: u8 = 15;

/// One thing that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// An action that was not blocked.
    Action(Action),
    /// A return to the start of the level.
    Restart,
}

impl Entry {
    fn apply(self, level: &Level, state: &mut State) {
        match self {
            Self::Action(action) => _ = state.play(level, action),
            Self::Restart => *state = level.start(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Block {
    /// The state before the block's first entry.
    checkpoint: State,
    entries: [u8; BLOCK_ENTRIES / 2],
}

/// A game under way: its state, and how it got there.
#[derive(Clone, Debug)]
pub struct History {
    blocks: [Block; BLOCKS],
    /// The state after `replayed` entries.
    state: State,
    oldest_block: u16,
    /// How many entries there are, the undone ones included.
    recorded: u16,
    /// How many entries are not undone.
    played: u16,
    /// Lags behind `played` from an undo until its replay is over.
    replayed: u16,
}

const _: () = assert!(size_of::<History>() <= 1024);

impl History {
    /// The most bytes that [`History::save`] writes.
    pub const MOST_BYTES: usize = HEAD_BYTES + BLOCKS * BLOCK_BYTES;

    /// The history of no game, to [`reset`](Self::reset) or [`load`](Self::load) in place.
    pub const fn new() -> Self {
        let state = State::BLANK;
        let blocks = [Block {
            checkpoint: state,
            entries: [0; _],
        }; _];
        Self {
            blocks,
            state,
            oldest_block: 0,
            recorded: 0,
            played: 0,
            replayed: 0,
        }
    }

    /// Forgets everything and begins a level.
    pub fn reset(&mut self, level: &Level) {
        self.state = level.start();
        self.blocks[0].checkpoint = self.state;
        (self.oldest_block, self.recorded, self.played, self.replayed) = (0, 0, 0, 0);
    }

    /// The state of the game. While [`History::is_replaying`], it is an earlier one.
    #[inline]
    pub const fn state(&self) -> &State {
        &self.state
    }

    /// Plays an action. Unless it is blocked, it is recorded in place of whatever was undone.
    pub fn play(&mut self, level: &Level, action: Action) -> Outcome {
        self.replay(level, usize::MAX);
        let before = self.state;
        let outcome = self.state.play(level, action);
        if outcome != Outcome::Blocked {
            self.record(&before, action.code());
        }
        outcome
    }

    /// Goes back to the start of the level, in a way that can be undone. Gives `false` if the
    /// game is already there.
    pub fn restart(&mut self, level: &Level) -> bool {
        self.replay(level, usize::MAX);
        let before = core::mem::replace(&mut self.state, level.start());
        let changed = before != self.state;
        if changed {
            self.record(&before, RESTART);
        }
        changed
    }

    /// Takes back the last entry, if there is one. [`History::replay`] then finds the state.
    pub fn undo(&mut self) -> Option<Entry> {
        self.played = self.played.checked_sub(1)?;
        self.rewind();
        Some(self.entry(self.played.into()))
    }

    /// Plays again the entry last undone, if there is one. [`History::replay`] then finds the
    /// state.
    pub fn redo(&mut self) -> Option<Entry> {
        (self.played < self.recorded).then(|| {
            self.played += 1;
            self.entry(usize::from(self.played) - 1)
        })
    }

    /// Whether [`History::state`] has yet to catch up with an undo, a redo or a load.
    pub const fn is_replaying(&self) -> bool {
        self.replayed < self.played
    }

    /// Replays at most `most` entries, and says whether the state has caught up. An undo needs
    /// fewer than 128 in all.
    pub fn replay(&mut self, level: &Level, most: usize) -> bool {
        for _ in 0..most.min((self.played - self.replayed).into()) {
            self.entry(self.replayed.into())
                .apply(level, &mut self.state);
            self.replayed += 1;
        }
        !self.is_replaying()
    }

    /// How many times in a row [`History::undo`] would work.
    pub const fn undoable(&self) -> usize {
        self.played as usize
    }

    /// How many times in a row [`History::redo`] would work.
    pub const fn redoable(&self) -> usize {
        (self.recorded - self.played) as usize
    }

    /// The state that so many undos would lead to. It replays fewer than 128 entries.
    pub fn state_before(&self, level: &Level, undos: usize) -> Option<State> {
        let end = self.undoable().checked_sub(undos)?;
        let first = self.checkpoint_before(end);
        let mut state = self.block(first).checkpoint;
        (first..end).for_each(|index| self.entry(index).apply(level, &mut state));
        Some(state)
    }

    /// Writes the game at the start of `bytes`, and gives its size, unless there is no room.
    pub fn save(&self, bytes: &mut [u8]) -> Option<usize> {
        write(bytes, 0, &self.recorded.to_be_bytes());
        write(bytes, 2, &self.played.to_be_bytes());
        let size = saved_size(self.recorded);
        let blocks = bytes.get_mut(HEAD_BYTES..size)?.chunks_mut(BLOCK_BYTES);
        for (index, bytes) in blocks.enumerate() {
            let block = self.block(index * BLOCK_ENTRIES);
            write(bytes, 0, &block.checkpoint.to_bytes());
            write(bytes, State::BYTES, &block.entries);
        }
        Some(size)
    }

    /// Reads what [`History::save`] wrote, with or without more bytes after it. If that is not a
    /// game of this level, gives `false` and begins the level anew. [`History::replay`] then
    /// finds the state.
    pub fn load(&mut self, level: &Level, bytes: &[u8]) -> bool {
        let loaded = self.read(level, bytes).is_some();
        if !loaded {
            self.reset(level);
        }
        loaded
    }

    fn read(&mut self, level: &Level, bytes: &[u8]) -> Option<()> {
        (self.oldest_block, self.recorded, self.played) =
            (0, read_u16(bytes, 0), read_u16(bytes, 2));
        if self.played > self.recorded || usize::from(self.recorded) > BLOCKS * BLOCK_ENTRIES {
            return None;
        }
        let saved = bytes
            .get(HEAD_BYTES..saved_size(self.recorded))?
            .chunks(BLOCK_BYTES);
        for (block, bytes) in self.blocks.iter_mut().zip(saved) {
            let (checkpoint, entries) = bytes.split_first_chunk()?;
            block.checkpoint = State::from_bytes(level, checkpoint)?;
            write(&mut block.entries, 0, entries);
        }
        self.rewind();
        Some(())
    }

    fn record(&mut self, before: &State, code: u8) {
        if usize::from(self.played) == BLOCKS * BLOCK_ENTRIES {
            self.oldest_block = self.slot(BLOCK_ENTRIES) as u16;
            self.played -= BLOCK_ENTRIES as u16;
        }
        let index = usize::from(self.played);
        let block = &mut self.blocks[self.slot(index)];
        if index % BLOCK_ENTRIES == 0 {
            block.checkpoint = *before;
        }
        let byte = &mut block.entries[index % BLOCK_ENTRIES / 2];
        *byte = if index.is_multiple_of(2) {
            code
        } else {
            *byte & 0x0F | code << 4
        };
        self.played += 1;
        (self.recorded, self.replayed) = (self.played, self.played);
    }

    /// Goes back to the last checkpoint that is not undone.
    fn rewind(&mut self) {
        let first = self.checkpoint_before(self.played.into());
        (self.state, self.replayed) = (self.block(first).checkpoint, first as u16);
    }

    /// How many entries come before the last checkpoint among the first `entries`. A block has
    /// its checkpoint only once it has an entry.
    fn checkpoint_before(&self, entries: usize) -> usize {
        entries.min(self.recorded.saturating_sub(1).into()) / BLOCK_ENTRIES * BLOCK_ENTRIES
    }

    fn entry(&self, index: usize) -> Entry {
        let byte = self.block(index).entries[index % BLOCK_ENTRIES / 2];
        let code = if index.is_multiple_of(2) {
            byte & 0x0F
        } else {
            byte >> 4
        };
        Action::from_code(code).map_or(Entry::Restart, Entry::Action)
    }

    fn block(&self, entry: usize) -> &Block {
        &self.blocks[self.slot(entry)]
    }

    /// Where in the ring an entry's block is.
    fn slot(&self, entry: usize) -> usize {
        let slot = usize::from(self.oldest_block) + entry / BLOCK_ENTRIES;
        (if slot < BLOCKS { slot } else { slot - BLOCKS }).min(BLOCKS - 1)
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}

fn saved_size(entries: u16) -> usize {
    let entries = usize::from(entries);
    HEAD_BYTES + entries.div_ceil(BLOCK_ENTRIES).max(1) * State::BYTES + entries.div_ceil(2)
}
