//! A way through a level, replayed for the editor's slider.

use rules::{Action, Level, Outcome, State, Status, Supply};
use serde::Serialize;
use tsify::Tsify;

/// Where a game stands after some actions.
#[derive(Serialize, Tsify)]
pub struct Stop {
    /// The cell of the active explorer.
    x: u8,
    y: u8,
    explorer: usize,
    turn: u32,
    #[tsify(type = r#""playing" | "stuck" | "won" | "lost""#)]
    status: &'static str,
    /// The rations, the oil and the power, where the level uses them.
    supplies: [Option<u16>; 3],
}

impl Stop {
    pub fn new(level: &Level, state: &State) -> Self {
        Self {
            x: state.explorer().x,
            y: state.explorer().y,
            explorer: state.active(),
            turn: state.turn().0,
            status: match state.status() {
                Status::Playing if state.is_stuck(level) => "stuck",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            supplies: Supply::ALL.map(|supply| Some(state.gauge(level, supply)?.amount)),
        }
    }
}

/// The start, then the state after each action, up to the first that the rules refuse.
pub fn states(level: &Level, route: &str) -> Vec<State> {
    let mut state = level.start();
    let later = actions(route)
        .into_iter()
        .map_while(|action| (state.play(level, action) != Outcome::Blocked).then_some(state));
    [level.start()].into_iter().chain(later).collect()
}

pub fn actions(route: &str) -> Vec<Action> {
    route.chars().filter_map(Action::from_letter).collect()
}

pub fn letters(actions: &[Action]) -> String {
    actions.iter().map(|action| action.letter()).collect()
}
