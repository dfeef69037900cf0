//! A level as plain data that can be edited, and need not be valid.

use rules::{Action, Cell, CycleLine, Level, Plan, Settings, Tile, limits};

use super::Problem;
use super::built::too_many;
use crate::Diagnostic;

/// Everything that a level's text says, but its comments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The number of columns.
    pub width: usize,
    /// The tiles, row by row.
    pub tiles: Vec<Tile>,
    /// The cycles, in the order of their lines.
    pub cycles: Vec<CycleLine>,
    /// The settings that the game uses.
    pub settings: Settings,
    /// The title.
    pub name: Option<String>,
    /// One sentence that points at the level's idea.
    pub hint: Option<String>,
    /// The recorded solution, not yet replayed; empty where there is none.
    pub solution: Vec<Action>,
}

impl Draft {
    /// A map that is all floor, cut to the largest size allowed.
    pub fn blank(width: usize, height: usize) -> Self {
        let mut draft = Self::default();
        draft.resize(width, height);
        draft
    }

    /// The draft as the rules take it.
    pub fn plan(&self) -> Plan<'_> {
        Plan {
            settings: self.settings,
            ..Plan::new(self.width, &self.tiles, &self.cycles)
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.tiles.len().checked_div(self.width).unwrap_or(0)
    }

    /// A cell's tile, unless it is outside the map.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.plan().tile(cell)
    }

    /// Puts a tile on a cell; outside the map, does nothing.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.plan().index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Crops the map or pads it with floor, on the right and at the bottom.
    pub fn resize(&mut self, width: usize, height: usize) {
        let [width, height] = [width, height].map(|side| side.min(limits::SIDE) as u8);
        self.tiles = cells(width, height)
            .map(|cell| self.tile(cell).unwrap_or_default())
            .collect();
        self.width = width.into();
    }

    /// Whether a tile may go on a cell, and why not.
    pub fn may_place(&self, cell: Cell, tile: Tile) -> Result<(), Diagnostic> {
        self.tile(cell)
            .ok_or_else(|| Problem::OutsideMap.with(&[]))?;
        let others = self.plan().cells_of(tile).filter(|&other| other != cell);
        match tile.limit() {
            Some(limit) if others.count() >= limit => Err(too_many(tile)),
            _ => Ok(()),
        }
    }

    /// For each cell, whether an explorer may be able to get there.
    pub fn regions(&self) -> Vec<bool> {
        let mut marks = vec![0; self.tiles.len()];
        rules::flat_out(|pace| self.plan().survey(&mut marks, pace));
        marks.into_iter().map(|mark| mark != 0).collect()
    }
}

fn cells(width: u8, height: u8) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

impl From<Level<'_>> for Draft {
    /// The draft that builds this level. Its stored solution is left out.
    fn from(level: Level) -> Self {
        let lines = |door| {
            level
                .cycle_lines(door)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
        };
        Self {
            width: level.width().into(),
            tiles: cells(level.width(), level.height())
                .map(|cell| level.tile(cell))
                .collect(),
            cycles: level.doors().iter().flat_map(lines).collect(),
            settings: level.settings(),
            ..Self::default()
        }
    }
}

impl From<solver::Design> for Draft {
    fn from(design: solver::Design) -> Self {
        Self {
            width: design.plan().width,
            tiles: design.tiles,
            cycles: design.cycles,
            ..Self::default()
        }
    }
}
