//! Finds where a game joins the stored solution.
//!
//! The solution is played from the start. Wherever it stands where the player does, with the same
//! keys, its rest is tried from the player's state. So a player who took another way there, or who
//! lost a few turns where that does no harm, is still on it.

use super::Slice;
use crate::{Action, Level, Outcome, State, Status};

#[derive(Clone, Copy, Debug)]
pub struct Rejoin {
    player: State,
    /// Whether they must also meet on the same turn, so that the rest is a shortest way.
    on_time: bool,
    /// The solution's own state, after `played` of its actions.
    guide: State,
    played: usize,
    /// The player's state after the rest of the solution up to `tried`, while that is past `played`.
    trial: State,
    tried: usize,
    /// How the latest rest that won begins. The latest is the shortest, so hints never go round.
    found: Option<Action>,
}

impl Rejoin {
    pub fn new(level: &Level, player: &State, on_time: bool) -> Self {
        Self {
            player: *player,
            on_time,
            guide: level.start(),
            played: 0,
            trial: *player,
            tried: 0,
            found: None,
        }
    }

    /// Works until the slice ends, or gives the next action if the solution can be joined.
    pub fn follow(&mut self, level: &Level, slice: &mut Slice) -> Option<Option<Action>> {
        let action = |index| level.solution().nth(index);
        while !slice.is_over() {
            // Keys are never lost, so there is no meeting once the guide has one more.
            let is_ahead = self.guide.keys().0 & !self.player.keys().0 != 0;
            let Some(next) = action(self.played).filter(|_| !is_ahead) else {
                return Some(self.found);
            };
            slice.spend(turn_cost(level, &self.guide));
            if self.meets_player() {
                let outcome = action(self.tried).map(|tried| self.trial.play(level, tried));
                if self.trial.status() == Status::Won {
                    self.found = Some(next);
                } else if outcome.is_some_and(|outcome| outcome != Outcome::Blocked) {
                    self.tried += 1;
                    continue;
                }
            }
            self.guide.play(level, next);
            self.played += 1;
            (self.trial, self.tried) = (self.player, self.played);
        }
        None
    }

    fn meets_player(&self) -> bool {
        let place = |state: &State| (state.explorers, state.second_is_active, state.keys());
        place(&self.guide) == place(&self.player)
            && (!self.on_time || self.guide.turn() == self.player.turn())
    }
}

/// What a turn of the solution usually costs, in instructions.
fn turn_cost(level: &Level, state: &State) -> i32 {
    if level.is_classic() {
        500
    } else {
        1_000 + 1_000 * state.carriers().len() as i32
    }
}
