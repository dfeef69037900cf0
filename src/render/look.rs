//! What a cell looks like: a ground, a thing on it, and up to two signs on that.

use gfx::{Canvas, Point, Square};
use rules::{CellByte, Condition, Conditions, Door, Outlook, Tile};

use super::board::Board;
use crate::art::{self, grounds, signs, things};
use crate::simulation::{Leaf, Scene};

/// From the low byte up, a frame of [`art::GROUNDS`], one of [`art::THINGS`] and two of
/// [`art::SIGNS`], each plus one, or 0 for none. Two cells that look the same have the same pixels.
///
/// Each ground has two frames, for the two colours of a chequerboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look(u32);

const THING: u32 = 8;
const SIGNS: u32 = 16;
/// A theme's picture has the two frames of its floor, then the two of its walls.
const WALLS: u32 = 2;
/// The frame of a door or a doorway that tells nothing of the turns to come.
const WITHOUT_RHYTHM: usize = 8;

/// The look of each byte whose tile never changes, less the first frame of its theme.
static FIXED: [Look; 256] = {
    let (mut looks, mut index) = ([Look::NONE; _], 0);
    while index < looks.len() {
        let byte = CellByte(index as u8);
        let tile = byte.tile();
        let variant = match (byte.shape(), byte.uphill()) {
            (Some(shape), _) => shape.index(),
            (_, Some(way)) => way as u8,
            _ => 0,
        };
        let thing = match art::TILE_PICTURES[tile.code() as usize] {
            Some(first) => Look::thing(first as usize + variant as usize).0,
            None => 0,
        };
        looks[index] = match tile {
            Tile::Start | Tile::Exit | Tile::Key(_) | Tile::Door(_) | Tile::Crack => Look::NONE,
            Tile::Rations | Tile::Generator | Tile::Lamp => Look::NONE,
            Tile::Wall => Look(thing + 1 + WALLS),
            _ => Look(thing + 1),
        };
        index += 1;
    }
    looks
};

impl Look {
    /// The look of no cell.
    pub const NONE: Self = Self(0);
    /// Fog.
    pub(super) const UNSEEN: Self = Self::ground(grounds::UNSEEN);

    /// A bare ground.
    pub const fn ground(frame: usize) -> Self {
        Self(frame as u32 + 1)
    }

    /// The inside of a wall.
    pub const fn wall(theme: u8) -> Self {
        Self::ground(theme as usize + WALLS as usize)
    }

    /// A thing that hides its ground.
    pub const fn thing(frame: usize) -> Self {
        Self((frame as u32 + 1) << THING)
    }

    /// The same with a thing on it.
    pub const fn under(self, frame: usize) -> Self {
        Self(self.0 | Self::thing(frame).0)
    }

    /// How a cell looks whatever happens, if it does. `is_odd` is its colour on the chequerboard.
    #[inline(always)]
    pub(super) fn fixed(byte: CellByte, theme: usize, is_odd: bool) -> Option<Self> {
        let Self(look) = FIXED[usize::from(byte.0)];
        let ground = if byte.is_high() {
            grounds::PLATEAU
        } else {
            theme
        };
        (look != 0).then_some(Self(look + ground as u32 + u32::from(is_odd)))
    }

    /// How any other cell looks now, but for a door.
    pub(super) fn passing(byte: CellByte, board: &Board, is_odd: bool) -> Self {
        let (state, frames) = (board.scene.state(), board.scene.frames());
        Self::thing(match byte.tile() {
            Tile::Start => things::START + usize::from(frames.start),
            Tile::Exit if board.scene.has_every_key() => things::EXIT + usize::from(frames.exit),
            Tile::Exit => things::IDLE_EXIT + usize::from(frames.exit),
            Tile::Crack => things::CRACK + usize::from(state.is_broken(byte)),
            Tile::Generator => things::GENERATOR + usize::from(state.is_switched_on(byte)),
            Tile::Lamp => things::LAMP + usize::from(state.is_working(byte)),
            _ if state.is_taken(byte) => return Self::ground(board.theme + usize::from(is_odd)),
            Tile::Key(key) => things::KEY + usize::from(8 * frames.key + key.index()),
            _ => things::RATIONS,
        })
    }

    /// How a door in sight looks when it is this far shut.
    pub(super) fn of_door(door: Door, leaf: Leaf, scene: &Scene, rhythm: bool) -> Self {
        match leaf {
            Leaf::MostlyOpen => Self::thing(things::MOVING_DOOR),
            Leaf::MostlyClosed => Self::thing(things::MOVING_DOOR + 1),
            Leaf::Open | Leaf::Closed => {
                let mut outlook = scene.outlook(door);
                outlook.closed = outlook.closed & !1 | u8::from(leaf == Leaf::Closed);
                Self::door(scene.letter(door), outlook, rhythm)
            }
        }
    }

    /// A door at rest: its label, on a slab if it is closed, over a mark for each of the next three
    /// turns if its `rhythm` shows.
    pub fn door(letter: Door, outlook: Outlook, rhythm: bool) -> Self {
        let label = label(letter, outlook);
        let coming = match rhythm {
            true => usize::from(outlook.closed >> 1),
            false => WITHOUT_RHYTHM,
        };
        let frame = match outlook.closed & 1 {
            1 if outlook.locked => things::LOCKED_DOOR,
            1 => things::DOOR + coming,
            _ if label > 0xFF => things::WIDE_DOORWAY + coming,
            _ => things::DOORWAY + coming,
        };
        Self(Self::thing(frame).0 | label << SIGNS)
    }

    /// A door out of sight: its label alone.
    pub fn far_door(letter: Door, outlook: Outlook) -> Self {
        Self(Self::thing(things::FAR_DOOR).0 | label(letter, outlook) << SIGNS)
    }

    /// How the same cell looks once it is out of sight, if it is no door.
    #[inline(always)]
    pub(super) fn dimmed(self, is_odd: bool) -> Self {
        match self.0 >> THING {
            0 => Self::ground(grounds::REMEMBERED + usize::from(is_odd)),
            _ => self,
        }
    }

    /// Whether it has a label, which the weather must not hide.
    pub(super) fn is_labelled(self) -> bool {
        self.0 >> SIGNS != 0
    }

    /// Whether a room's background stands for it: it is a theme's bare floor, or has a shape.
    pub(super) fn is_scenery(self, byte: CellByte, theme: usize) -> bool {
        self.0.wrapping_sub(theme as u32 + 1) < WALLS
            || byte.shape().is_some() && self != Self::UNSEEN
    }

    /// The cell's pixels.
    pub fn square(self) -> Square {
        let mut square = Square::BLANK;
        self.paint(&mut square);
        square
    }

    /// The same, in place of what `square` holds.
    pub(super) fn paint(self, square: &mut Square) {
        let layer = |shift: u32| ((self.0 >> shift & 0xFF) as usize).checked_sub(1);
        match (layer(0), layer(THING)) {
            (None, thing) => square.copy_frame(&art::THINGS, thing.unwrap_or(0)),
            (Some(ground), thing) => {
                square.copy_frame(&art::GROUNDS, ground);
                thing.inspect(|&thing| square.cover(&art::THINGS, thing));
            }
        }
        match (layer(SIGNS), layer(SIGNS + 8)) {
            (Some(only), None) => square.invert(&art::SIGNS, only, Point::new(3, 1)),
            (Some(left), Some(right)) => {
                square.invert(&art::SIGNS, left, Point::new(1, 1));
                square.invert(&art::SIGNS, right, Point::new(5, 1));
            }
            (None, _) => {}
        }
    }

    /// Draws the cell with its top left at `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Point) {
        canvas.draw_square(&self.square(), at);
    }
}

/// A door's two signs: its letter and what changes it. Two such things take the letter's place
/// too, and more are the first and a plus.
fn label(letter: Door, outlook: Outlook) -> u32 {
    let sign = |condition| match condition {
        Condition::Key(key) => signs::DIGIT + usize::from(key.index()),
        Condition::Power => signs::POWER,
        Condition::Plate | Condition::Always => signs::PLATE,
    };
    let letter = signs::LETTER + usize::from(letter.index());
    if outlook.triggers == Conditions::NONE {
        return letter as u32 + 1;
    }
    let mut triggers = outlook.triggers.iter().map(sign);
    let (left, right) = match (triggers.next(), triggers.next(), triggers.next()) {
        (Some(first), Some(_), Some(_)) => (first, signs::MORE),
        (Some(first), Some(second), None) => (first, second),
        (only, ..) => (letter, only.unwrap_or(signs::MORE)),
    };
    (left as u32 + 1) | (right as u32 + 1) << 8
}
