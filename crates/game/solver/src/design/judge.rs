//! What makes a designed room good.
//!
//! Its shortest way is near the par aimed at, uses every mechanic, comes back on itself and does
//! not pace, in a small room with few things in it. A *flaw* is what a finished room may not have
//! at all, such as a wanderer who wins often.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rules::{Level, Plan, Tile};
use search::{MAX_STEPS_BACK, Scratch};

use super::layout::{Layout, mechanic_of};
use super::reading::Reading;
use super::{Design, Mechanic, Mechanics};
use crate::graph::Graph;
use crate::wanderer::{MAX_MOVES, Wanderer};
use crate::{Appraisal, Limit, Solution, Verdict, room, solve};

/// The pars of an easy room, and of any other.
const EASY_PARS: RangeInclusive<i32> = 8..=20;
const HARD_PARS: RangeInclusive<i32> = 14..=36;
/// The most states that a room may have, which leaves the calculator's search room to spare.
const MAX_STATES: usize = 5_000;
/// The most that a search may see before it wins, with one explorer and with two. A room with more
/// is hard to hold in the head, and slow to judge.
const STATES_TO_WIN: [usize; 2] = [700, 1_800];

/// What each thing adds to a room's score, or takes from it.
const RETURN_WORTH: i32 = 4;
const SHOVE_WORTH: i32 = 4;
const SLIDE_WORTH: i32 = 3;
const CRACK_WORTH: i32 = 7;
const MOVE_PRICE: i32 = 3;
const PACE_PRICE: i32 = 4;
const CELL_PRICE: i32 = 1;
const THING_PRICE: i32 = 3;
/// What each flaw takes: a move or a pace too many, a missing mechanic, a wanderer who always wins.
const EXCESS_PRICE: i32 = 15;
const MISSING_PRICE: i32 = 100;
const WANDERER_PRICE: i32 = 400;
/// Defeating the wanderer is a floor, and not a score to raise: this much of its price is let off.
const WANDERER_GRACE: i32 = 30;
/// The most tries that it gets, and the wins after which more would tell little.
const TRIES: i32 = 40;
const ENOUGH_WINS: i32 = 8;

/// Work is counted in states searched, for each explorer, and in moves of the wanderer. This is
/// what building a room counts for, and each state that the wanderer may come to.
const BUILD_WORK: usize = 200;
const WANDERER_WORK: usize = 4;

/// How much of a room is measured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Its shortest way alone.
    Way,
    /// What can be taken out of it too, and how the wanderer fares in what is left.
    Whole,
}

pub struct Score {
    pub total: i32,
    /// How much of what it lacks is for flaws.
    pub flaws: i32,
    /// The room, without whatever was found to change nothing.
    pub plain: Layout,
}

pub struct Judge {
    pub mechanics: Mechanics,
    pub work: usize,
    is_easy: bool,
    /// The par to aim at.
    aim: i32,
    scratch: Box<Scratch>,
    /// The last room that the wanderer tried to the end, and its price.
    last_tried: Option<(Layout, i32)>,
}

impl Judge {
    pub fn new(mechanics: Mechanics, is_easy: bool, rng: &mut Rng) -> Self {
        let pars = if is_easy { EASY_PARS } else { HARD_PARS };
        Self {
            mechanics,
            work: 0,
            is_easy,
            aim: rng.i32(pars.start() + 4..=pars.end() - 6),
            scratch: Box::new(Scratch::BLANK),
            last_tried: None,
        }
    }

    /// A room's score, if it has a way out and reaches `needed`. The dear measures come last, and
    /// only ever take away, so most rooms are turned down without them.
    pub fn score(&mut self, layout: &Layout, depth: Depth, needed: i32) -> Option<Score> {
        let (par, reading) = self.read(layout)?;
        let mut merit = self.merit(layout, par, &reading);
        let mut flaws = self.flaws(par, &reading);
        let mut plain = layout.clone();
        if depth == Depth::Whole && merit - flaws >= needed {
            self.strip(&mut plain, par);
            if plain != *layout {
                let (_, reading) = self.read(&plain)?;
                merit = merit.min(self.merit(&plain, par, &reading));
                flaws = self.flaws(par, &reading);
            }
            if !self.is_easy && merit - flaws >= needed {
                flaws += self.ease(&plain, par, (merit - flaws).saturating_sub(needed))?;
            }
            if flaws == 0 && merit >= needed && !self.mechanics.contains(Mechanic::Twins) {
                flaws = self.pacing(&plain)?;
            }
        }
        let total = merit - flaws;
        (total >= needed).then_some(Score {
            total,
            flaws,
            plain,
        })
    }

    /// The finished room, if it passes the last tests, in full: nothing can be taken out, the
    /// calculator can search all of it, and it defeats the wanderer.
    pub fn finish(&mut self, layout: &Layout) -> Option<Design> {
        // A climb's short searches may have missed the way that is left without some thing.
        let par = |layout: &Layout| {
            layout
                .with_level(|level| Some(solve(level, Limit::QUICK, &mut |_| {}).solution()?.moves))
        };
        let is_idle = |index: usize| {
            let mut without = layout.clone();
            let tile = std::mem::take(&mut without.tiles[index]);
            mechanic_of(tile).is_some() && par(&without) == par(layout)
        };
        let (tiles, cycles) = layout.finished();
        let design = Design { tiles, cycles };
        (layout.cells(is_idle).is_empty() && self.passes(&design)).then_some(design)
    }

    fn passes(&mut self, design: &Design) -> bool {
        // With its exit walled in, a search sees every state.
        let mut sealed = design.clone();
        let exits = sealed.tiles.iter_mut().filter(|tile| **tile == Tile::Exit);
        exits.for_each(|tile| *tile = Tile::Floor);
        sealed.tiles[0] = Tile::Exit;
        let search = |level: &Level| Some(room::search(level, MAX_STATES, &mut self.scratch).0);
        if with_level(&sealed.plan(), search) != Some(Verdict::Unsolvable) {
            return false;
        }
        let appraisal = || with_level(&design.plan(), Appraisal::new);
        self.is_easy || appraisal().is_some_and(|it| it.wandering().is_defeated())
    }

    /// The price of pacing on any shortest way, and not only on the one that was read.
    fn pacing(&mut self, layout: &Layout) -> Option<i32> {
        let appraisal = layout.with_level(Appraisal::new)?;
        self.work += WANDERER_WORK * appraisal.states();
        let excess = appraisal
            .most_steps_back()
            .saturating_sub(MAX_STEPS_BACK.into());
        Some(EXCESS_PRICE * excess as i32)
    }

    fn merit(&self, layout: &Layout, par: i32, reading: &Reading) -> i32 {
        // A sheet of ice is one thing to the eye, however many cells it has.
        let is_thing = |&&tile: &&Tile| tile != Tile::Ice && mechanic_of(tile).is_some();
        let cells = layout.tiles.iter().filter(|&&tile| tile != Tile::Wall);
        RETURN_WORTH * reading.returns.min(self.aim / 3)
            + SHOVE_WORTH * reading.shoves.min(self.aim / 5)
            + SLIDE_WORTH * reading.slides.min(self.aim / 3)
            + CRACK_WORTH * reading.cracks.min(self.aim / 6)
            - MOVE_PRICE * (par - self.aim).abs()
            - PACE_PRICE * reading.paces
            - THING_PRICE * cells.clone().filter(is_thing).count() as i32
            - CELL_PRICE * cells.count() as i32
    }

    fn flaws(&self, par: i32, reading: &Reading) -> i32 {
        let pars = if self.is_easy { EASY_PARS } else { HARD_PARS };
        let excess = (par - pars.end()).max(0)
            + (pars.start() - par).max(0)
            + (reading.paces - i32::from(MAX_STEPS_BACK)).max(0);
        EXCESS_PRICE * excess + MISSING_PRICE * self.mechanics.missing_from(reading.used)
    }

    /// Takes out each thing that leaves the par the same, and walls up what nobody can reach.
    fn strip(&mut self, layout: &mut Layout, par: i32) {
        layout.wall_up_unreached();
        // Taking one thing out can make another idle, so this goes round until all were tried.
        let mut things = layout.cells(|index| mechanic_of(layout.tiles[index]).is_some());
        let mut needed = 0;
        while needed < things.len() {
            let index = things.remove(0);
            let tile = std::mem::take(&mut layout.tiles[index]);
            let way = layout.with_level(|level| self.solve(level, MAX_STATES));
            if way.is_some_and(|way| way.moves as i32 == par) {
                needed = 0;
            } else {
                layout.tiles[index] = tile;
                things.push(index);
                needed += 1;
            }
        }
        // A door whose key or plate has gone may now be shut for ever.
        layout.wall_up_unreached();
    }

    /// The price of how easily the wanderer wins, unless it is plainly heading past `allowed`. A
    /// quick win costs twice as much as a slow one, so there is a slope even where it always wins.
    fn ease(&mut self, layout: &Layout, par: i32, allowed: i32) -> Option<i32> {
        if let Some((_, price)) = self.last_tried.as_ref().filter(|last| last.0 == *layout) {
            return Some(*price);
        }
        let price = layout.with_level(|level| {
            let mut graph = Graph::new(level);
            let mut total = 0;
            let mut wins = 0;
            let mut tries = 0;
            for moves in Wanderer::new(par as u32, |state| graph.moves(state)) {
                self.work += moves.unwrap_or(MAX_MOVES) as usize;
                tries += 1;
                if let Some(moves) = moves {
                    wins += 1;
                    total +=
                        WANDERER_PRICE - WANDERER_PRICE * moves as i32 / (2 * MAX_MOVES as i32);
                }
                let is_hopeless = (total - WANDERER_PRICE / 3) / tries - WANDERER_GRACE > allowed;
                if is_hopeless || tries == TRIES || wins == ENOUGH_WINS {
                    break;
                }
            }
            self.work += WANDERER_WORK * graph.len();
            Some((total / tries - WANDERER_GRACE).max(0))
        })?;
        if price <= allowed {
            self.last_tried = Some((layout.clone(), price));
        }
        Some(price)
    }

    fn read(&mut self, layout: &Layout) -> Option<(i32, Reading)> {
        layout.with_level(|level| {
            let way = self.solve(level, STATES_TO_WIN[level.explorer_count() - 1])?;
            Some((way.moves as i32, Reading::new(level, &way.actions)))
        })
    }

    fn solve(&mut self, level: &Level, limit: usize) -> Option<Solution> {
        self.work += BUILD_WORK;
        if level.is_cut_off() {
            return None;
        }
        let (verdict, states) = room::search(level, limit, &mut self.scratch);
        self.work += states * level.explorer_count();
        verdict.solution()
    }
}

pub fn with_level<T>(plan: &Plan, look: impl FnOnce(&Level) -> Option<T>) -> Option<T> {
    look(&plan.build(&mut vec![0; plan.size_bound()]).ok()?)
}
