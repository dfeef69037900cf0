//! Proves that a level can be solved, and finds its par.
//!
//! The proof is a search, or the replay of the level's recorded solution. The build, `myst` and
//! the web editor all take a level's par and stored solution from here.

mod record;

use rules::{Action, Par};
use solver::{Solution, Verdict};

pub use solver::{Limit, Progress};

use crate::Diagnostic;
use crate::level::{Parsed, Problem};

/// A level that can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The level's bytes, with its par and its stored solution.
    pub bytes: Vec<u8>,
    /// The moves in `solution`.
    pub par: u32,
    /// Whether no way is shorter. Otherwise the par is only the best known.
    pub shortest: bool,
    /// What to do to win in par.
    pub solution: Vec<Action>,
    /// Says so if the search beat the recorded solution.
    pub warning: Option<Diagnostic>,
}

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It can.
    Won(Proof),
    /// It cannot. The diagnostic points at what is cut off, if something is.
    Unsolvable(Diagnostic),
    /// Nobody knows: it is too large to search, and records no solution.
    TooLarge(Diagnostic),
    /// Its recorded solution does not win.
    BadRecord(Diagnostic),
}

/// [`judge`], for those who refuse any level that is not proved.
pub fn prove(parsed: &Parsed, report: &mut dyn FnMut(Progress)) -> Result<Proof, Diagnostic> {
    match judge(parsed, report) {
        Judgement::Won(proof) => Ok(proof),
        Judgement::Unsolvable(why) | Judgement::TooLarge(why) | Judgement::BadRecord(why) => {
            Err(why)
        }
    }
}

/// Judges a level. A recorded solution is proof enough, so it gets only a quick search for a
/// shorter way.
pub fn judge(parsed: &Parsed, report: &mut dyn FnMut(Progress)) -> Judgement {
    let limit = if parsed.draft.solution.is_empty() {
        Limit::FULL
    } else {
        Limit::QUICK
    };
    judge_within(parsed, limit, report)
}

/// Judges a level with a search of this size.
pub fn judge_within(parsed: &Parsed, limit: Limit, report: &mut dyn FnMut(Progress)) -> Judgement {
    if let Some(why) = parsed.cut_off().into_iter().next() {
        return Judgement::Unsolvable(why);
    }
    let recorded = match record::replay(parsed) {
        Ok(recorded) => recorded,
        Err(why) => return Judgement::BadRecord(why),
    };
    let level = parsed.built.level();
    let most_moves = recorded.as_ref().map_or(u32::MAX, |known| known.moves - 1);
    let won = |Solution { actions, moves }, proved, warning| {
        let built = parsed.built.with_solution(Par { moves, proved }, &actions);
        Judgement::Won(Proof {
            bytes: built.into_bytes(),
            par: moves,
            shortest: proved,
            solution: actions,
            warning,
        })
    };
    match (
        solver::solve_within(&level, most_moves, limit, report),
        recorded,
    ) {
        (Verdict::Solved(found), recorded) => {
            let warning = recorded.map(|known| {
                let beaten = Problem::RecordNotShortest.with(&[&known.moves, &found.moves]);
                beaten.at(parsed.source.solution(0))
            });
            won(found, true, warning)
        }
        (Verdict::Unsolvable, Some(recorded)) => won(recorded, true, None),
        (Verdict::TooLarge, Some(recorded)) => won(recorded, false, None),
        (Verdict::Unsolvable, None) => Judgement::Unsolvable(Problem::Unsolvable.with(&[])),
        (Verdict::TooLarge, None) => {
            Judgement::TooLarge(Problem::TooLargeToSearch.with(&[&limit.of(&level)]))
        }
    }
}
