//! What the web page needs to play, as WebAssembly: the emulator and the saves.
//!
//! It is kept apart from the editor's crate, `web`, so that play can begin before that has come.
//! A function that refuses throws a [`Refusal`](refusal::Refusal).

mod add_in;
mod calculator;
mod memory;
mod refusal;
