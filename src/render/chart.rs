//! The whole map at a few pixels a cell, as far as it has been seen.

use gfx::{Canvas, HEIGHT, Ink, Point, Rect, WIDTH};
use rules::{Cell, CellByte, Tile};

use crate::art::{self, icons, marks};
use crate::simulation::World;

/// Where a room's map goes, at up to 3 pixels a cell.
pub const BESIDE_THE_CYCLES: Rect = Rect::new(WIDTH - 41, 0, 41, HEIGHT);
/// The most pixels on a cell's side.
const MAX_ZOOM: i32 = 4;

/// The keys and exits that get an icon: the first so many in reading order.
type Landmarks = heapless::Vec<Cell, 16>;

/// Where the map's cells are on the screen.
pub struct Chart {
    /// The pixels on a cell's side.
    pub zoom: i32,
    /// Where the cell (0, 0) is.
    origin: Point,
    /// The rows of cells on the screen: all of them, unless the map is too tall.
    pub first_row: i32,
    pub rows: i32,
}

impl Chart {
    pub fn of(world: &World) -> Self {
        let area = if !world.stage().is_room {
            Rect::SCREEN
        } else {
            BESIDE_THE_CYCLES
        };
        let level = world.level();
        let (width, height) = (i32::from(level.width()), i32::from(level.height()));
        let mut zoom = MAX_ZOOM;
        while zoom > 1 && (width * zoom > area.width() || height * zoom > HEIGHT) {
            zoom -= 1;
        }
        // A tall map scrolls by a quarter of the screen or more, to keep the cursor near the middle.
        let rows = height.min(HEIGHT);
        let cursor = i32::from(cursor_cell(world).y);
        let first_row = ((cursor - HEIGHT / 4) & -(HEIGHT / 2))
            .min(height - rows)
            .max(0);
        let origin = Point::new(
            (area.left + area.right - width * zoom) >> 1,
            ((HEIGHT - rows * zoom) >> 1) - first_row,
        );
        Self {
            zoom,
            origin,
            first_row,
            rows,
        }
    }

    fn corner(&self, cell: Cell) -> Point {
        self.origin + Point::new(i32::from(cell.x) * self.zoom, i32::from(cell.y) * self.zoom)
    }

    /// Where to draw a square of an odd size so that it is centred on a cell.
    pub fn around(&self, cell: Cell, size: i32) -> Point {
        let offset = (self.zoom - size) >> 1;
        self.corner(cell) + Point::new(offset, offset)
    }

    /// Draws the map on a blank canvas.
    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        let mut landmarks = Landmarks::new();
        for y in self.first_row..self.first_row + self.rows {
            self.draw_row(canvas, world, y as u8, &mut landmarks);
        }
        self.draw_landmarks(canvas, world, &landmarks);
    }

    /// Draws a row of cells on a blank canvas: ground light, walls dark, doors and fog grey, high
    /// ground dotted. Notes
    /// the keys and the exits that are known.
    fn draw_row(&self, canvas: &mut Canvas, world: &World, y: u8, landmarks: &mut Landmarks) {
        let (level, fog) = (world.level(), world.fog());
        let mut at = self.corner(Cell::new(0, y));
        // Each word has the pixels of several cells, pushed in from the right.
        let (mut dark, mut grey, mut dotted, mut pixels) = (0_u32, 0_u32, 0_u32, 0);
        let (bytes, ones) = (level.row(y), (1 << self.zoom) - 1);
        for (x, &byte) in bytes.iter().enumerate() {
            let (cell, byte) = (Cell::new(x as u8, y), CellByte(byte));
            (dark, grey, pixels) = (dark << self.zoom, grey << self.zoom, pixels + self.zoom);
            dotted <<= self.zoom;
            if fog.is_some_and(|fog| !fog.has_seen(cell)) {
                grey |= ones;
            } else if byte.is_solid() {
                dark |= ones;
            } else if byte.is_high() {
                dotted |= ones;
            } else if byte.0 != Tile::Floor.code() {
                match byte.tile() {
                    Tile::Door(_) => grey |= ones,
                    Tile::Exit | Tile::Key(_) if !world.state().is_taken(byte) => {
                        _ = landmarks.push(cell);
                    }
                    _ => {}
                }
            }
            if pixels > 32 - self.zoom || x + 1 == bytes.len() {
                at.x += pixels;
                let mut rows = [0; MAX_ZOOM as usize];
                for (row, y) in rows.iter_mut().zip(at.y..at.y + self.zoom) {
                    let phase = (at.x + y) as u32;
                    let dots = if y % 2 == 0 {
                        0x1111_1111 << (phase % 4)
                    } else {
                        0
                    };
                    *row = dark | grey & 0x5555_5555 << (phase % 2) | dotted & dots;
                }
                canvas.draw_bits(at - Point::new(32, 0), &rows, Ink::Dark);
                (dark, grey, dotted, pixels) = (0, 0, 0, 0);
            }
        }
    }

    /// Draws the map's edge and the landmarks' icons, and points at each explorer.
    fn draw_landmarks(&self, canvas: &mut Canvas, world: &World, landmarks: &Landmarks) {
        let Point { x, y } = self.origin;
        let size =
            self.corner(Cell::new(world.level().width(), world.level().height())) - self.origin;
        canvas.outline(Rect::new(x, y, size.x, size.y).inset(-1), Ink::Dark);
        for &cell in landmarks {
            let is_exit = world.level().at(cell).0 == Tile::Exit.code();
            let icon = if is_exit { icons::EXIT } else { icons::KEY };
            canvas.draw_sprite(&art::ICONS, icon, self.around(cell, art::ICONS.width()));
        }
        for &cell in world.state().explorers() {
            canvas.draw_sprite(
                &art::MARKS,
                marks::EXPLORER,
                self.around(cell, art::MARKS.width()),
            );
        }
    }
}

/// The cell that the player is looking at.
pub fn cursor_cell(world: &World) -> Cell {
    world.cursor().unwrap_or(world.state().explorer())
}
