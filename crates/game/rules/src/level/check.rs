//! Vets a level's bytes that come from outside the build, such as a pack's.

use super::Level;
use super::census::Census;
use crate::{Cell, CellByte, Tile};

/// Why some bytes are not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLevel {
    /// A later release wrote them.
    Newer,
    /// They are cut short, or their parts disagree.
    Damaged,
}

/// The check of a level, done a row at a time so that it can be spread over ticks.
#[derive(Clone, Debug)]
pub struct Check<'a> {
    level: Level<'a>,
    row: u8,
    census: Census,
}

impl<'a> Level<'a> {
    /// Views the bytes of a level from anywhere, reading all of them.
    pub fn check(bytes: &'a [u8]) -> Result<Self, BadLevel> {
        let mut check = Check::new(bytes)?;
        loop {
            if let Some(level) = check.advance()? {
                return Ok(level);
            }
        }
    }
}

impl<'a> Check<'a> {
    /// Begins the check.
    pub fn new(bytes: &'a [u8]) -> Result<Self, BadLevel> {
        Ok(Self {
            level: Level::open(bytes)?,
            row: 0,
            census: Census::default(),
        })
    }

    /// Checks one more row, and gives the level once all of it has passed.
    pub fn advance(&mut self) -> Result<Option<Level<'a>>, BadLevel> {
        if self.row == self.level.height() {
            return if self.parts_agree() {
                Ok(Some(self.level))
            } else {
                Err(BadLevel::Damaged)
            };
        }
        let row = self.level.row(self.row);
        if row.is_empty() {
            return Err(BadLevel::Damaged);
        }
        for (x, &byte) in (0..=u8::MAX).zip(row) {
            let byte = CellByte(byte);
            // Most of a map is floor and walls, which nothing else has to agree with.
            if byte.0 == Tile::Floor.code() || byte.shape().is_some() && !byte.is_high() {
                continue;
            }
            let (cell, tile) = (Cell::new(x, self.row), byte.tile());
            let before = self.census.add(cell, tile).map_err(|_| BadLevel::Damaged)?;
            let drawn_variant = byte.is_high() || byte.uphill().is_some();
            if tile == Tile::Wall || !drawn_variant && byte != CellByte::new(tile, before) {
                return Err(BadLevel::Damaged);
            }
        }
        self.row += 1;
        Ok(None)
    }

    fn parts_agree(&self) -> bool {
        let (level, census) = (&self.level, &self.census);
        let explorers = level.explorer_count();
        census.check_ends().is_ok()
            && usize::from(census.count(Tile::Start)) == explorers
            && (0..explorers).all(|i| census.starts.get(i) == Some(&level.explorer_start(i)))
            && census.keys == level.keys()
            && census.doors == level.doors()
            && level.cycles_are_sound()
            && level.systems_agree_with(census)
    }
}
