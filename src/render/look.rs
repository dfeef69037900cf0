//! What a cell looks like: a ground, a thing on it, and up to two signs on that.

use gfx::{Canvas, Point, Square};
use rules::{CellByte, Condition, Conditions, Door, Outlook, Shape, Tile};

use super::board::Board;
use crate::art::{self, grounds, signs, things};
use crate::simulation::Leaf;

/// From the low byte up, a frame of [`art::GROUNDS`], one of [`art::THINGS`] and two of
/// [`art::SIGNS`], each plus one, or 0 for none. Two cells that look the same have the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u32);

const THING: u32 = 8;
const SIGNS: u32 = 16;
/// Set where the signs hang a row lower, clear of a doorway's arch.
const UNDER_ARCH: u32 = 1 << 31;
/// The frame of a door or a doorway that tells nothing of the turns to come.
const WITHOUT_RHYTHM: usize = 8;

/// The frame of its theme that each cell deep in a wall shows, or 0 for none. A theme has two
/// frames of masonry, then a large ornament and a small one. A full room has its counters in
/// row 0 and its F keys' icons in row 6.
const ORNAMENTS: [[u8; 16]; 8] = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 3, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0],
    [0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
];

/// The themes whose masonry fills each wall beside the floor, where the others' is only its face.
const BUILT_ALL_OVER: [usize; 3] = [grounds::GATEHOUSE, grounds::STOREHOUSE, grounds::DARK_TOWER];

/// What shows through a tile's picture.
#[derive(Clone, Copy)]
enum Beneath {
    /// The tile can change, so it has no one picture.
    Lively,
    /// It is any other wall.
    Wall,
    Floor,
    Plateau,
    /// The theme's masonry, on the lower edge of a thick wall.
    Face,
    /// Perhaps an ornament, in a wall with others all round it.
    Depth,
}

/// For each byte, what is beneath its picture, and that picture plus one, or 0 for none.
static FIXED: [(Beneath, u8); 256] = {
    let mut looks = [(Beneath::Lively, 0); _];
    let mut index = 0;
    while index < looks.len() {
        let byte = CellByte(index as u8);
        let tile = byte.tile();
        let variant = match (byte.shape(), byte.uphill()) {
            (Some(shape), _) => shape.index(),
            (_, Some(way)) => way as u8,
            _ => 0,
        };
        let thing = match art::TILE_PICTURES[tile.code() as usize] {
            Some(first) => first + variant + 1,
            None => 0,
        };
        let beneath = match (tile, byte.shape()) {
            _ if tile.is_lively() => Beneath::Lively,
            (Tile::High, _) => Beneath::Plateau,
            (_, Some(shape)) if shape.neighbours() == u8::MAX => Beneath::Depth,
            (_, Some(shape)) if has_a_face(shape) => Beneath::Face,
            (Tile::Wall, _) => Beneath::Wall,
            _ => Beneath::Floor,
        };
        looks[index] = (beneath, thing);
        index += 1;
    }
    looks
};

/// Whether a wall is the lower edge of a mass at least two cells thick.
const fn has_a_face(shape: Shape) -> bool {
    let neighbours = shape.neighbours();
    neighbours & (Shape::NE | Shape::NW) != 0 && neighbours & (Shape::SE | Shape::SW) == 0
}

impl Look {
    /// The look of no cell.
    pub const NONE: Self = Self(0);
    /// Stands for any door, where only that matters.
    pub(super) const SOME_DOOR: Self = Self(u32::MAX);
    /// Fog.
    pub(super) const UNSEEN: Self = Self::ground(grounds::UNSEEN);

    /// A bare ground.
    pub const fn ground(frame: usize) -> Self {
        Self(frame as u32 + 1)
    }

    /// A thing that hides its ground.
    pub const fn thing(frame: usize) -> Self {
        Self((frame as u32 + 1) << THING)
    }

    /// The same with a thing on it.
    pub const fn under(self, frame: usize) -> Self {
        Self(self.0 | Self::thing(frame).0)
    }

    /// How the cell in column `x` and row `y` looks whatever happens, if it does.
    #[inline(always)]
    pub(super) fn fixed(byte: CellByte, board: &Board, x: i32, y: i32) -> Option<Self> {
        let (beneath, thing) = FIXED[usize::from(byte.0)];
        let thing = u32::from(thing) << THING;
        let ground = match beneath {
            Beneath::Lively => return None,
            Beneath::Wall => return Some(Self::wall(thing, false, board, x)),
            Beneath::Face => return Some(Self::wall(thing, true, board, x)),
            Beneath::Floor => grounds::FLOOR + board.floor_frame(x, y),
            Beneath::Plateau => grounds::PLATEAU + board.floor_frame(x, y),
            Beneath::Depth => {
                return Some(match ORNAMENTS[y as usize % 8][x as usize % 16] {
                    0 => Self(thing),
                    frame => Self::ground(board.theme + usize::from(frame)),
                });
            }
        };
        Some(Self(Self::ground(ground).0 | thing))
    }

    /// A wall beside the floor, given the `thing` that has its edge of stones.
    #[inline(always)]
    fn wall(thing: u32, has_face: bool, board: &Board, x: i32) -> Self {
        const TO_OUTLINE: u32 = (things::WALL_OUTLINE as u32).wrapping_sub(things::WALL as u32);
        let outline = thing.wrapping_add(TO_OUTLINE << THING);
        let Self(masonry) = Self::ground(board.theme + (x & 1) as usize);
        let is_crowded = board.scene.is_crowded();
        Self(if is_crowded && !has_face {
            outline | Self::ground(grounds::DARK).0
        } else if is_crowded || BUILT_ALL_OVER.contains(&board.theme) {
            outline | masonry
        } else if has_face {
            thing | masonry
        } else {
            thing
        })
    }

    /// How any other cell looks now, but for a door.
    pub(super) fn passing(byte: CellByte, board: &Board, at: Point) -> Self {
        let (state, frames) = (board.scene.state(), board.scene.frames());
        Self::thing(match byte.tile() {
            Tile::Start => things::START + usize::from(frames.start),
            Tile::Exit if board.scene.has_every_key() => things::EXIT + usize::from(frames.exit),
            Tile::Exit => things::IDLE_EXIT + usize::from(frames.exit),
            Tile::Crack => things::CRACK + usize::from(state.is_broken(byte)),
            Tile::Generator => things::GENERATOR + usize::from(state.is_switched_on(byte)),
            Tile::Lamp => things::LAMP + usize::from(state.is_working(byte)),
            _ if state.is_taken(byte) => {
                return Self::ground(grounds::FLOOR + board.floor_frame(at.x, at.y));
            }
            Tile::Key(key) => things::KEY + usize::from(8 * frames.key + key.index()),
            tile => art::TILE_PICTURES[usize::from(tile.code())].map_or(0, usize::from),
        })
    }

    /// How a door in sight looks when it is this far shut.
    #[inline(always)]
    pub(super) fn of_door(door: Door, leaf: Leaf, board: &Board) -> Self {
        match leaf {
            Leaf::MostlyOpen => Self::thing(things::MOVING_DOOR),
            Leaf::MostlyClosed => Self::thing(things::MOVING_DOOR + 1),
            Leaf::Open | Leaf::Closed => {
                let mut outlook = board.scene.outlook(door);
                outlook.closed = outlook.closed & !1 | u8::from(leaf == Leaf::Closed);
                Self::door(Signs::of(door, board), outlook, board.rhythms)
            }
        }
    }

    /// A door at rest: its signs, on a slab if it is closed and under an arch if not, over a mark
    /// for each of the next three turns if its `rhythm` shows.
    #[inline(always)]
    pub fn door(Signs(signs): Signs, outlook: Outlook, rhythm: bool) -> Self {
        let coming = if rhythm {
            usize::from(outlook.closed >> 1)
        } else {
            WITHOUT_RHYTHM
        };
        let Self(door) = match outlook.closed & 1 {
            1 if outlook.locked => Self::thing(things::LOCKED_DOOR),
            1 => Self::thing(things::DOOR + coming),
            _ if signs > 0xFF => Self(Self::thing(things::WIDE_DOORWAY + coming).0 | UNDER_ARCH),
            _ => Self(Self::thing(things::DOORWAY + coming).0 | UNDER_ARCH),
        };
        Self(door | signs << SIGNS)
    }

    /// A door out of sight: its signs alone.
    pub fn far_door(Signs(signs): Signs) -> Self {
        Self(Self::thing(things::FAR_DOOR).0 | UNDER_ARCH | signs << SIGNS)
    }

    /// How the same cell looks in the fog, if it is no door.
    #[inline(always)]
    pub(super) fn dimmed_unless(self, is_in_sight: bool) -> Self {
        match self.frame_of(grounds::FLOOR) {
            frame @ (0 | 1) if !is_in_sight => Self::ground(grounds::REMEMBERED + frame),
            _ => self,
        }
    }

    /// Whether it is a bare floor with the mark of the even cells.
    pub(super) fn is_marked(self) -> bool {
        self == Self::ground(grounds::FLOOR) || self == Self::ground(grounds::REMEMBERED)
    }

    /// Whether a room's background stands for it: it is bare floor, or has a shape.
    pub(super) fn is_scenery(self, byte: CellByte) -> bool {
        self.frame_of(grounds::FLOOR) < 2 || byte.shape().is_some() && self != Self::UNSEEN
    }

    /// How many frames after `first` a bare ground is. Any other look gives a large number.
    fn frame_of(self, first: usize) -> usize {
        self.0.wrapping_sub(Self::ground(first).0) as usize
    }

    /// A number whose top bits differ between most looks.
    #[inline(always)]
    pub(super) fn hash(self) -> u32 {
        self.0.wrapping_mul(0x9E37_79B9)
    }

    /// The cell's pixels.
    pub fn square(self) -> Square {
        let mut square = Square::BLANK;
        self.paint(&mut square);
        square
    }

    /// The same, in place of what `square` holds.
    pub(super) fn paint(self, square: &mut Square) {
        let layer = |shift: u32| (((self.0 & !UNDER_ARCH) >> shift & 0xFF) as usize).checked_sub(1);
        match (layer(0), layer(THING)) {
            (None, thing) => square.copy_frame(&art::THINGS, thing.unwrap_or(0)),
            (Some(ground), thing) => {
                square.copy_frame(&art::GROUNDS, ground);
                thing.inspect(|&thing| square.cover(&art::THINGS, thing));
            }
        }
        let top = 1 + i32::from(self.0 & UNDER_ARCH != 0);
        match (layer(SIGNS), layer(SIGNS + 8)) {
            (Some(only), None) => square.invert(&art::SIGNS, only, Point::new(2, top)),
            (Some(left), Some(right)) => {
                square.invert(&art::SIGNS, left, Point::new(0, top));
                square.invert(&art::SIGNS, right, Point::new(4, top));
            }
            (None, _) => {}
        }
    }

    /// Draws the cell with its top left at `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Point) {
        let square = &mut { Square::BLANK };
        self.paint(square);
        canvas.draw_square(square, at);
    }
}

/// The one or two frames of [`art::SIGNS`] on a door, as a [`Look`] holds them.
#[derive(Clone, Copy)]
pub struct Signs(u32);

impl Signs {
    /// The shape of what would change a door or, if nothing would, its letter. Two shapes are each
    /// narrow, as is one that must leave room for the letter, and more are the first and two dots.
    #[inline(always)]
    pub fn new(letter: Door, triggers: Conditions, keeps_letter: bool) -> Self {
        let letter = signs::LETTER + usize::from(letter.index());
        if triggers == Conditions::NONE {
            return Self::one(letter);
        }
        Self::shapes(letter, triggers, keeps_letter)
    }

    fn one(sign: usize) -> Self {
        Self(sign as u32 + 1)
    }

    #[inline(never)]
    fn shapes(letter: usize, triggers: Conditions, keeps_letter: bool) -> Self {
        let two = |left, right| Self(Self::one(left).0 | Self::one(right).0 << 8);
        let mut shapes = triggers.iter().map(shape_of);
        let first = shapes.next().unwrap_or(0);
        match (shapes.next(), shapes.next()) {
            (None, _) if keeps_letter => two(letter, signs::NARROW + first),
            (None, _) => Self::one(signs::WIDE + first),
            (Some(second), None) => two(signs::NARROW + first, signs::NARROW + second),
            (Some(_), Some(_)) => two(signs::NARROW + first, signs::MORE),
        }
    }

    #[inline(always)]
    pub(super) fn of(door: Door, board: &Board) -> Self {
        let triggers = board.scene.outlook(door).triggers;
        Self::new(board.scene.letter(door), triggers, board.letters)
    }
}

/// The frame of a key, the power or the plates among the wide signs, and among the narrow ones.
pub(super) fn shape_of(condition: Condition) -> usize {
    match condition {
        Condition::Key(key) => key.index().into(),
        Condition::Power => 8,
        Condition::Plate | Condition::Always => 9,
    }
}
