//! What follows each edit, a step a tick: the room's code goes on the shelf, then it is built and
//! searched.

use core::task::Poll;

use casio::Calculator;
use room_code::{BadCode, Codec, Digits};
use rules::{Fault, Level};
use save::Shelf;
use search::{HintSearch, Proof};

use super::Bench;
use crate::session::News;
use crate::session::work::in_slices;
use crate::simulation::MAX_COPIED_BYTES;

/// What is known of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is still being worked out.
    Awaited,
    /// It is not a level.
    Invalid(Fault),
    /// It was searched.
    Searched(Proof),
}

/// The next thing to do. Keys but the arrows wait until the room is built.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Decode,
    Encode,
    Build,
    Search,
    Done,
}

/// One slot's room, in each of its forms.
pub struct Project {
    /// Its place on the shelf.
    pub slot: usize,
    pub(super) step: Step,
    /// Whether the shelf has the room, or had it before the last edit.
    pub(super) is_shelved: bool,
    /// Whether `verdict` is about the room as it is.
    is_judged: bool,
    verdict: Result<Proof, Fault>,
    codec: Codec,
    /// The size of the level in `bytes`, or 0 if the room is not one.
    pub(super) size: usize,
    /// The room's code, once it is built.
    pub code: Digits,
    /// The room.
    pub bench: Bench,
    pub(super) bytes: [u8; MAX_COPIED_BYTES],
}

impl Project {
    pub(in crate::session) const BLANK: Self = Self {
        slot: 0,
        step: Step::Decode,
        is_shelved: false,
        is_judged: false,
        verdict: Ok(Proof::Par(0)),
        codec: Codec::NEW,
        size: 0,
        code: Digits::new(),
        bench: Bench::BLANK,
        bytes: [0; _],
    };

    /// Whether the bench holds a whole room.
    pub fn is_open(&self) -> bool {
        self.step != Step::Decode && self.bench.height() > 0
    }

    /// What is known of the room.
    pub fn verdict(&self) -> Verdict {
        match self.verdict {
            _ if !self.is_judged => Verdict::Awaited,
            Ok(proof) => Verdict::Searched(proof),
            Err(fault) => Verdict::Invalid(fault),
        }
    }

    /// The room as a level, if it is one.
    pub fn level(&self) -> Option<Level<'_>> {
        Level::open(&self.bytes[..self.size]).ok()
    }

    pub(in crate::session) fn is_done(&self) -> bool {
        self.step == Step::Done
    }

    pub(super) fn go_back_to(&mut self, step: Step) {
        (self.step, self.codec, self.size, self.is_judged) = (step, Codec::NEW, 0, false);
    }

    /// Does one tick's worth.
    pub(in crate::session) fn work(
        &mut self,
        shelf: &mut Shelf,
        search: &mut HintSearch,
        calculator: &mut impl Calculator,
    ) -> Option<News> {
        let room = &mut self.bench.room;
        match self.step {
            Step::Decode => match self.codec.decode(&self.code, room) {
                Poll::Pending => None,
                Poll::Ready(result) => Some(self.decoded(result, shelf)),
            },
            Step::Encode => match self.codec.encode(room, &mut self.code) {
                Poll::Pending => None,
                Poll::Ready(Ok(())) => {
                    self.shelve(shelf);
                    None
                }
                // So every room of the workshop has a code.
                Poll::Ready(Err(_)) => {
                    self.bench.undo();
                    let step = if self.bench.end_edit() {
                        Step::Encode
                    } else {
                        Step::Done
                    };
                    self.go_back_to(step);
                    Some(News::TooRich)
                }
            },
            Step::Build => match self.bench.build(&mut self.bytes) {
                Ok(size) => {
                    (self.size, self.step) = (size, Step::Search);
                    search.begin();
                    None
                }
                Err(fault) => self.judge(Err(fault)),
            },
            Step::Search => {
                let level = self.level()?;
                let proof = in_slices(calculator, || search.prove(&level))?;
                self.judge(Ok(proof))
            }
            Step::Done => None,
        }
    }

    fn decoded(&mut self, result: Result<(), BadCode>, shelf: &mut Shelf) -> News {
        match result {
            Ok(()) if self.is_shelved => self.step = Step::Build,
            Ok(()) => self.shelve(shelf),
            Err(_) => (self.bench.room, self.step) = (room_code::Room::EMPTY, Step::Done),
        }
        News::Decoded(result)
    }

    fn shelve(&mut self, shelf: &mut Shelf) {
        shelf.put(self.slot, &self.code);
        (self.step, self.is_shelved) = (Step::Build, true);
    }

    fn judge(&mut self, verdict: Result<Proof, Fault>) -> Option<News> {
        (self.verdict, self.is_judged, self.step) = (verdict, true, Step::Done);
        Some(News::Progress)
    }
}
