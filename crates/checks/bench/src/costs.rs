//! What the workload's jobs cost on an SH3, in instructions counted by the emulator.

use std::iter::zip;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cargo_casio::Build;
use emulator::{Model, Program};
use serde::Serialize;
use workload::{RESULT, SLICE, kind};

/// The kinds of search, by name.
pub const SEARCHES: [(u8, &str); 4] = [
    (kind::ENDLESS_ROOM, "endless_room"),
    (kind::CLASSIC_HINT, "classic_hint"),
    (kind::OTHER_HINT, "other_hint"),
    (kind::REPLAY, "replay"),
];

/// The dearest of some jobs.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Dearest {
    /// How many jobs there were.
    pub jobs: usize,
    /// The most that one took, and its number.
    pub whole: (u64, u32),
    /// The most that one slice took, and its job's number.
    pub slice: (u64, u32),
}

/// Each job's kind, its number, and the instructions in each of its slices.
pub struct Costs(Vec<(u8, u32, Vec<u64>)>);

/// Builds the workload as the game is built.
pub fn build() -> Result<PathBuf> {
    Build::bin("workload", "workload").link()
}

impl Costs {
    /// Runs the workload, provided that every job gives what it does on the host.
    pub fn measure() -> Result<Self> {
        let mut program = Program::from_elf(&std::fs::read(build()?)?, Model::Sh3)?;
        program.run(u64::MAX)?;
        let mut on_host = Vec::new();
        workload::run(&mut |record| on_host.push(record));
        ensure!(
            program.output() == on_host.as_flattened(),
            "SuperH and the host disagree"
        );

        let (mut jobs, mut last) = (Vec::<(_, _, Vec<_>)>::new(), 0);
        for ([letter, number @ ..], &now) in zip(on_host, program.instructions_at_writes()) {
            match (letter, jobs.last_mut()) {
                (RESULT, _) => {}
                (SLICE, Some((.., slices))) => slices.push(now - last),
                _ => jobs.push((letter, u32::from_be_bytes(number), Vec::new())),
            }
            last = now;
        }
        Ok(Self(jobs))
    }

    /// The dearest jobs of a kind.
    pub fn search(&self, kind: u8) -> Dearest {
        let mut dearest = Dearest::default();
        for (_, number, slices) in self.0.iter().filter(|job| job.0 == kind) {
            dearest.jobs += 1;
            dearest.whole = dearest.whole.max((slices.iter().sum(), *number));
            dearest.slice = slices
                .iter()
                .map(|&it| (it, *number))
                .fold(dearest.slice, Ord::max);
        }
        dearest
    }

    /// A scene as listed, and at its worst: what the dearest camera and the dearest place for the
    /// sprites each add is independent of the other.
    pub fn scene(&self, index: usize) -> (u64, u64) {
        let cost = |kind| {
            let jobs = self
                .0
                .iter()
                .filter(|job| (job.0, job.1) == (kind, index as u32));
            jobs.map(|(.., slices)| slices[0]).max().unwrap_or(0)
        };
        let listed = cost(kind::SCENE);
        (listed, cost(kind::CAMERA) + cost(kind::SPRITES) - listed)
    }
}
