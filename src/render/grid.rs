//! Paints the cells under a clip, as far as the fog lets them be seen.
//!
//! No other cell is read, so the cost does not depend on the size of the map.

use gfx::{Canvas, Image, Point};
use rules::{Cell, CellByte, Tile};

use super::layout::cell_at;
use super::picture::Picture;
use super::tiles;
use crate::art;
use crate::simulation::CELL;

/// The screen meets at most 14 columns and 8 rows of cells.
const COLUMNS: usize = 16;
const ROWS: usize = 8;

/// The cells whose tiles loop, each with its tile. A full list says that there may be more: it is
/// then cheaper to repaint everything than each of them.
pub type Loops = heapless::Vec<(Cell, u8), 10>;

/// The tiles under a clip.
#[repr(C)]
pub struct Grid {
    /// Where the first tile is on the screen.
    at: Point,
    columns: usize,
    rows: usize,
    /// Those of every clip painted so far.
    pub loops: Loops,
    tiles: [[u8; COLUMNS]; ROWS],
}

impl Grid {
    pub const EMPTY: Self = Self {
        at: Point::ORIGIN,
        columns: 0,
        rows: 0,
        loops: Loops::new(),
        tiles: [[0; _]; _],
    };

    /// Paints the cells under the canvas's clip, and keeps their tiles.
    #[inline(never)]
    pub fn paint(&mut self, canvas: &mut Canvas, picture: &Picture) {
        let (clip, corner) = (canvas.clip(), picture.corner);
        let (x, y) = (cell_at(corner.x + clip.left), cell_at(corner.y + clip.top));
        self.at = Point::new(x * CELL, y * CELL) - corner;
        self.columns = (cell_at(corner.x + clip.right - 1) + 1 - x) as usize % COLUMNS;
        self.rows = (cell_at(corner.y + clip.bottom - 1) + 1 - y) as usize;
        for (row, y) in self.tiles.iter_mut().take(self.rows).zip(y..) {
            *row = [tiles::OUTSIDE; _];
            if let Some(inside) = row.get_mut((-x).max(0) as usize..self.columns) {
                // A row above the map wraps to one below it, which has no cells either.
                choose(
                    inside,
                    Cell::new(x.max(0) as u8, y as u8),
                    picture,
                    &mut self.loops,
                );
            }
        }
        match picture.background {
            Some(image) => self.draw_over(canvas, image),
            None => canvas.draw_tiles(&art::WORLD, self.tiles.as_flattened(), COLUMNS, self.at),
        }
    }

    /// Whether a pixel of the clip belongs to a door.
    pub fn has_door_at(&self, point: Point) -> bool {
        let Point { x, y } = point - self.at;
        self.tiles[cell_at(y) as usize % ROWS][cell_at(x) as usize % COLUMNS] >= tiles::DOORS
    }

    /// Draws a background, then each run of tiles that it does not stand for.
    #[inline(never)]
    fn draw_over(&self, canvas: &mut Canvas, image: &Image) {
        canvas.draw_image(image);
        let mut y = self.at.y;
        for row in self.tiles.iter().take(self.rows) {
            let mut x = self.at.x;
            for run in row[..self.columns % COLUMNS].split(|&tile| tile <= tiles::SHADOW) {
                if !run.is_empty() {
                    canvas.draw_tiles(&art::WORLD, run, run.len(), Point::new(x, y));
                }
                x += (run.len() as i32 + 1) * CELL;
            }
            y += CELL;
        }
    }
}

/// Fills a row with the tiles of the cells from `first` rightward, as far as the map goes.
#[inline(never)]
fn choose(row: &mut [u8], first: Cell, picture: &Picture, loops: &mut Loops) {
    let (mut seen, mut in_sight) = (u32::MAX, u32::MAX);
    if let Some(fog) = picture.fog {
        in_sight = fog.in_sight(first);
        if !picture.lightning {
            seen = fog.seen(first);
        }
    }
    let bytes = row_from(picture, first.x, first.y);
    // Only high ground casts a shadow. Where there is none above, a row stands in for it: no
    // floor is at the foot of itself.
    let above = if picture.level.is_classic() || first.y == 0 {
        bytes
    } else {
        row_from(picture, first.x, first.y - 1)
    };
    let mut undecided = choose_ground(row, bytes, above, (seen, in_sight));
    let mut x = 0;
    while undecided != 0 {
        if undecided & 1 != 0
            && let (Some(tile), Some(&byte)) = (row.get_mut(x), bytes.get(x))
        {
            let cell = first.offset(x as i8, 0);
            *tile = tiles::of(picture, cell, CellByte(byte), in_sight >> x & 1 != 0);
            if (tiles::START..tiles::DOORS).contains(tile) {
                _ = loops.push((cell, *tile));
            }
        }
        (undecided, x) = (undecided >> 1, x + 1);
    }
}

#[inline(never)]
fn row_from<'a>(picture: &Picture<'a>, x: u8, y: u8) -> &'a [u8] {
    picture.level.row(y).get(x.into()..).unwrap_or_default()
}

/// Chooses the tiles of fog, walls, high ground and floor, and gives the other cells, one a bit.
/// Most cells end here, in a loop that calls nothing and so stays in registers.
#[inline(never)]
fn choose_ground(row: &mut [u8], bytes: &[u8], above: &[u8], (seen, in_sight): (u32, u32)) -> u32 {
    let (mut undecided, mut bit) = (0, 1);
    for ((tile, &byte), &above) in row.iter_mut().zip(bytes).zip(above) {
        if seen & bit == 0 {
            *tile = tiles::UNSEEN;
        } else if (tiles::FIRST_SHAPED_BYTE..=CellByte::OUTSIDE.0).contains(&byte) {
            *tile = byte - tiles::FIRST_SHAPED_BYTE;
        } else if byte != Tile::Floor.code() {
            undecided |= bit;
        } else if in_sight & bit == 0 {
            *tile = tiles::REMEMBERED;
        } else {
            *tile = tiles::FLOOR + u8::from(CellByte(above).is_high());
        }
        bit <<= 1;
    }
    undecided
}
