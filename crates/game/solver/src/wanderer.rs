//! The wanderer, a player who never plans. A room that it seldom wins needs thought.
//!
//! It takes the move that leads to the place it has stood on least with its present keys. Ties go
//! toward the nearest missing key, or with none missing the nearest exit, and then to chance. One
//! move in ten is random. It restarts when it is boxed in or has made four times par, remembering
//! what it trod, and gives up after 500 moves.

use fastrand::Rng;
use rules::{Action, Level};

use crate::graph::{Graph, Move, Moves};

const MAX_MOVES: u32 = 500;
const PARS_BEFORE_RESTART: u32 = 4;
const ONE_RANDOM_MOVE_IN: u8 = 10;

/// How the wanderer fared. A level always gets the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wandering {
    /// How many of [`Wandering::TRIES`] it won.
    pub wins: u32,
}

impl Wandering {
    /// How many times it tries a level.
    pub const TRIES: u32 = 200;
    /// Past this par, a level defeats it by length alone.
    const MAX_PAR: u32 = MAX_MOVES / PARS_BEFORE_RESTART;

    /// How it fares in a level that it could win: one whose solution is short enough, and flips no
    /// switch. Failing any other would say nothing of the level.
    pub fn if_fair(level: &Level, par: u32, solution: &[Action]) -> Option<Self> {
        (par <= Self::MAX_PAR && !solution.contains(&Action::Toggle)).then(|| wander(level, par))
    }

    /// Whether it won at most a fifth of its tries.
    pub const fn is_defeated(self) -> bool {
        self.wins <= Self::TRIES / 5
    }
}

/// Sends the wanderer into a level of any size. It flips no switch.
pub fn wander(level: &Level, par: u32) -> Wandering {
    glance(level, par, Wandering::TRIES)
}

/// Guesses how the wanderer fares from fewer tries.
pub fn glance(level: &Level, par: u32, tries: u32) -> Wandering {
    let (mut graph, mut known) = (Graph::new(level), Vec::new());
    wander_through(par, tries, |state| {
        known.resize(graph.len(), None);
        *known[state].get_or_insert_with(|| graph.moves(state))
    })
}

pub fn wander_through(
    par: u32,
    tries: u32,
    mut moves_from: impl FnMut(usize) -> Moves,
) -> Wandering {
    let mut rng = Rng::with_seed(1);
    let wins = (0..tries).filter(|_| wins_once(par, &mut rng, &mut moves_from));
    Wandering {
        wins: wins.count() as u32 * Wandering::TRIES / tries,
    }
}

fn wins_once(par: u32, rng: &mut Rng, moves_from: &mut impl FnMut(usize) -> Moves) -> bool {
    // The start is the first state and the first place.
    let (mut state, mut made, mut trodden) = (0, 0, vec![1_u32]);
    for _ in 0..MAX_MOVES {
        let is_random = rng.u8(..ONE_RANDOM_MOVE_IN) == 0;
        let reluctance = |step: &Move| match is_random {
            true => (0, 0, rng.u32(..)),
            false => (
                *trodden.get(step.place).unwrap_or(&0),
                step.distance,
                rng.u32(..),
            ),
        };
        made += 1;
        let mut place = 0;
        match moves_from(state)
            .into_iter()
            .flatten()
            .min_by_key(reluctance)
        {
            Some(step) if step.wins => return true,
            Some(step) if made < par.saturating_mul(PARS_BEFORE_RESTART) => {
                (state, place) = (step.to, step.place);
            }
            _ => (state, made) = (0, 0),
        }
        trodden.resize(trodden.len().max(place + 1), 0);
        trodden[place] += 1;
    }
    false
}
