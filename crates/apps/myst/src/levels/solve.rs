//! `myst solve`: one of the shortest ways through a level.

use std::io::{self, Write};
use std::path::Path;

use levels::proof::{self, Judgement, Limit, Proof};
use levels::{Diagnostic, Severity};
use serde::Serialize;

use super::{LevelFile, Status, moves_in_words};

#[derive(Serialize)]
struct Answer {
    /// Null where the search is too large to tell.
    solvable: Option<bool>,
    moves: Option<u32>,
    path: Option<String>,
    /// Present only where the way is the recorded one, and a shorter one may exist.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    best_known: bool,
}

pub fn run(path: &Path, json: bool) -> anyhow::Result<Status> {
    let found = match LevelFile::read(path) {
        Ok(file) => search(file),
        Err(status) => return Ok(status),
    };
    let status = found.as_ref().err().copied().unwrap_or(Status::Solvable);
    let proof = found.ok();
    let letters = |proof: &Proof| {
        proof
            .solution
            .iter()
            .map(|a| a.letter())
            .collect::<String>()
    };
    if json {
        let answer = Answer {
            solvable: (status != Status::NoAnswer).then_some(proof.is_some()),
            moves: proof.as_ref().map(|proof| proof.par),
            path: proof.as_ref().map(letters),
            best_known: proof.is_some_and(|proof| !proof.shortest),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)?;
    } else if let Some(proof) = proof {
        writeln!(
            io::stdout(),
            "{}: {}",
            moves_in_words(&proof),
            letters(&proof)
        )?;
    }
    Ok(status)
}

fn search(mut file: LevelFile) -> Result<Proof, Status> {
    let judgement = proof::judge_within(&file.parsed, Limit::FULL, &mut file.progress());
    let Judgement::BadRecord(why) = judgement else {
        return file.announce(judgement);
    };
    // Whoever has just edited a map asks precisely for a new solution.
    let severity = Severity::Warning;
    file.show(&Diagnostic { severity, ..why });
    file.parsed.draft.solution.clear();
    search(file)
}
