//! The searches that run on the calculator: hints, and the generator of endless rooms.
//!
//! Neither has a heap. Each owns its memory, is begun in place from a blank value, and works a
//! [`Slice`](rules::Slice) at a time.
//!
//! ```
//! use core::task::Poll;
//! use search::{Code, Generator};
//!
//! let mut generator = Generator::BLANK;
//! generator.begin(Code::new(2_026).unwrap());
//! let par = loop {
//!     if let Poll::Ready(room) = generator.work() {
//!         break room.par();
//!     }
//! };
//! assert!(par.is_some_and(|par| par.proved));
//! ```

#![no_std]

mod code;
mod flood;
mod generator;
mod hint;
mod track;

pub use code::{Code, Difficulty};
pub use generator::{Generator, MAX_ROOM_BYTES};
pub use hint::{Hint, HintSearch, Proof, Retreat};
pub use track::MAX_STEPS_BACK;

// The game keeps the two side by side in its working memory.
const _: () = assert!(size_of::<HintSearch>() + size_of::<Generator>() <= 8 * 1024);
