//! Points at the keys, exits and carriers that lie in closed regions.

use rules::{Cell, Level, Tile, limits};

use super::{Draft, Parsed, Problem, Source};
use crate::Diagnostic;

impl Parsed {
    /// Why the level [`is_cut_off`](Level::is_cut_off); nothing if it is not.
    pub fn cut_off(&self) -> Vec<Diagnostic> {
        let level = self.built.level();
        if !level.is_cut_off() {
            return Vec::new();
        }
        let lost = unreached(&self.draft);
        let keys = lost.iter().filter_map(|&(cell, tile)| match tile {
            Tile::Key(key) => Some((Problem::KeyCutOff.with(&[&key.index()]), cell)),
            _ => None,
        });
        let exit = lacks_exit(&level).then(|| {
            let lost_exit = lost
                .iter()
                .find(|&&(_, tile)| tile == Tile::Exit)
                .map(|lost| lost.0);
            let first_exit = self
                .draft
                .plan()
                .cells_of(Tile::Exit)
                .next()
                .unwrap_or_default();
            let problem = match lost_exit {
                None if self.draft.plan().cells_of(Tile::Exit).count() == 1 => {
                    Problem::TwinsShareExit
                }
                _ => Problem::ExitCutOff,
            };
            (problem.with(&[]), lost_exit.unwrap_or(first_exit))
        });
        keys.chain(exit)
            .map(|(found, cell)| found.at(self.source.cell(cell)))
            .collect()
    }
}

/// What is cut off without making the level unsolvable: the first spare exit, and any carrier.
pub(super) fn warnings(draft: &Draft, level: &Level, source: &Source) -> Vec<Diagnostic> {
    let has_spare = draft.plan().cells_of(Tile::Exit).nth(1).is_some();
    let lost_exit = has_spare
        .then(|| unreached(draft))
        .into_iter()
        .flatten()
        .find(|&(_, tile)| tile == Tile::Exit);
    let exit = lost_exit
        .filter(|_| !lacks_exit(level))
        .map(|(cell, _)| Problem::SpareExitCutOff.with(&[]).at(source.cell(cell)));
    let idle = level
        .rounds()
        .filter(|round| round.well().is_none() || round.generator().is_none());
    let carriers = idle.map(|round| {
        Problem::CarrierCutOff
            .with(&[&limits::YARD_RADIUS])
            .at(source.cell(round.home()))
    });
    exit.into_iter().chain(carriers).collect()
}

fn lacks_exit(level: &Level) -> bool {
    (0..level.explorer_count()).any(|explorer| !level.region(explorer).exit)
}

fn unreached(draft: &Draft) -> Vec<(Cell, Tile)> {
    let cells = draft.plan().cells().zip(draft.regions());
    cells
        .filter_map(|(cell, reached)| (!reached).then_some(cell))
        .collect()
}
