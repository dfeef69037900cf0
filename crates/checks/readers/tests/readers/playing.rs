//! Levels to damage, and all that the game does with one that was accepted.

use fastrand::Rng;
use rules::{Action, History, Level, Sight, Supply};
use solver::Limit;

/// Between them they have every tile, condition and setting.
pub const TEXTS: [&str; 4] = [
    include_str!("../../../../../assets-fx/map/lv1.txt"),
    "name: Étang\n#######\n#~[--!#\n#a,+0-#\n#@~@A+#\n#######\n\na: #\na+plate: .\nA: .##\nA+0: #.\n; A comment.\n",
    "$_=_a_&\n~%^/_*@\n\na: #\na+power: #.\nrations: 30\nrefill: 5\noil: 3\nbarrel: 2\npower: 7\nbattery: 9\nfog: 2\nweather: snow\n",
    "~_b1@\n\nb: ##.\nsolution: RLRR\nsolution: RR\n",
];

/// A text's level, with its solution if it has one.
pub fn level_bytes(text: &str) -> Vec<u8> {
    let parsed = levels::level::parse(text).unwrap();
    let proof = levels::proof::prove(&parsed, &mut |_| {});
    proof.map_or(parsed.built.into_bytes(), |proof| proof.bytes)
}

/// Plays a level from its start, and searches it a little.
pub fn play(level: &Level, rng: &mut Rng) {
    let mut history = History::BLANK;
    history.reset(level);
    play_on(level, &mut history, rng);
}

/// Plays, undoes, looks around, asks for a hint and saves.
pub fn play_on(level: &Level, history: &mut History, rng: &mut Rng) {
    for _ in 0..20 {
        match rng.u8(..10) {
            0 => history.undo(rng.usize(..5)),
            1 => history.redo(rng.usize(..5)),
            _ => history.play(level, Action::ALL[rng.usize(..6)]) == rules::Outcome::Won,
        };
        rules::flat_out(|pace| history.replay(level, pace));
    }
    let state = history.state();
    Sight::of_explorer(level, state.explorer());
    level.outlooks(level.doors(), state.moment()).count();
    state.lit_lamps(level).count();
    _ = Supply::ALL.map(|supply| state.gauge(level, supply));
    let mut scratch = Box::new(search::Scratch::BLANK);
    rules::flat_out(|pace| search::hint(level, history, &mut scratch, pace));
    assert!(history.save(&mut [0; History::MAX_BYTES]).is_some());
}

pub const SMALL_SEARCH: Limit = Limit {
    patches: 500,
    states: 500,
};
