//! Replays the solution that a level's text records.

use rules::{Outcome, Status};
use solver::Solution;

use crate::Diagnostic;
use crate::level::{Parsed, Problem};

/// The recorded solution, if there is one, or where it goes wrong.
pub fn replay(parsed: &Parsed) -> Result<Option<Solution>, Diagnostic> {
    let (level, actions) = (parsed.built.level(), &parsed.draft.solution);
    let mut state = level.start();
    for (index, &action) in actions.iter().enumerate() {
        let was_won = state.status() == Status::Won;
        let problem = match state.play(&level, action) {
            _ if was_won => Problem::RecordTooLong.with(&[&(index + 1)]),
            Outcome::Blocked => Problem::RecordBlocked.with(&[&(index + 1), &action.letter()]),
            Outcome::Lost => Problem::RecordLost.with(&[&(index + 1)]),
            _ => continue,
        };
        return Err(problem.at(parsed.source.solution(index)));
    }
    match state.status() {
        _ if actions.is_empty() => Ok(None),
        Status::Won => Ok(Some(Solution::new(actions.clone()))),
        _ => Err(Problem::RecordUnfinished
            .with(&[])
            .at(parsed.source.solution(actions.len()))),
    }
}
