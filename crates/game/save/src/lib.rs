//! What MystNB keeps in the calculator's main memory.
//!
//! There are two records: the player's [`Progress`] and the game [`UnderWay`]. Each is kept by a
//! [`Record`], which alternates between two items so that a power cut leaves the old one or the
//! new one. Nothing here has a buffer of its own: the caller lends one of [`BUFFER_LEN`] bytes.

#![no_std]

mod code;
#[cfg(feature = "emulator")]
mod folder;
mod progress;
mod reach;
mod record;
mod under_way;

pub use code::ProgressCode;
#[cfg(feature = "emulator")]
pub use folder::Folder;
pub use progress::{Entry, MAX_LEVELS, Progress, Score, Settings};
pub use reach::{FirstReach, Reach};
pub use record::{BUFFER_LEN, Buffer, CRC, Items, LoadError, Record, StoreError, payload_mut};
pub use under_way::{Place, UnderWay};
