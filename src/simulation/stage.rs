//! The level being played, wherever its bytes are.

use gfx::Image;
use rules::Level;
use search::MAX_ROOM_BYTES;

/// A level to play.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// A level in flash.
    Stored {
        /// The level.
        level: Level<'static>,
        /// What is drawn in place of a room's walls and floor.
        background: Option<&'static Image>,
    },
    /// A room from the generator, whose bytes are copied.
    Generated(Level<'a>),
}

/// A [`Stage`] that borrows nothing from RAM, so that it can sit in a static.
pub struct KeptStage {
    /// `None` where the level is in `room`.
    stored: Option<Level<'static>>,
    pub background: Option<&'static Image>,
    room: heapless::Vec<u8, MAX_ROOM_BYTES>,
}

impl KeptStage {
    pub const BLANK: Self = Self {
        stored: None,
        background: None,
        room: heapless::Vec::new(),
    };

    pub fn keep(&mut self, stage: Stage) {
        self.room.clear();
        (self.stored, self.background) = match stage {
            Stage::Stored { level, background } => (Some(level), background),
            Stage::Generated(level) => {
                // Too long a level leaves the room empty, which `level` reports.
                _ = self.room.extend_from_slice(level.as_bytes());
                (None, None)
            }
        };
    }

    #[inline(never)]
    pub fn level(&self) -> Level<'_> {
        match self.stored.or_else(|| Level::open(&self.room).ok()) {
            Some(level) => level,
            None => panic!("no level"),
        }
    }
}
