//! Rain, snow and the timing of lightning.
//!
//! Drops and flakes invert what is under them, so they show on floors and on walls alike.

use gfx::{Canvas, HEIGHT, Ink, Point, Rect, WIDTH};

use crate::simulation::World;

/// The ticks that each picture of the weather lasts. Any faster is a blur on the LCD.
pub const WEATHER_PERIOD: u32 = 2;

/// The pictures that a drop lasts, so one in this many starts anew in each.
const DROP_LIFE: u32 = 9;
pub(super) const DROPS: u32 = 2 * DROP_LIFE;
/// Each is as likely as the others.
const DROP_LENGTHS: [i8; 8] = [2, 2, 2, 2, 3, 3, 3, 4];
const FLAKES: u32 = 16;
/// One flake in this many is near: a square rather than a dot, and twice as fast.
const NEAR_FLAKES: u32 = 4;

/// Each stretch of this many ticks has one strike of lightning, somewhere in its second half.
const STORM_TICKS: u32 = 256;
/// Long enough for the slow LCD to show the map.
const STRIKE_TICKS: u32 = 8;

/// A streak of rain.
#[derive(Clone, Copy)]
pub(super) struct Raindrop {
    pub top: Point,
    /// In pixels, which is also how far it falls from one picture to the next.
    pub length: i32,
}

/// Sixteen bits that look random and depend only on `seed`.
const fn scramble(seed: u32) -> u32 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let mixed = seed.wrapping_mul(GOLDEN_RATIO);
    (mixed ^ mixed >> 16).wrapping_mul(GOLDEN_RATIO) >> 16
}

/// The place on the screen that the low 13 bits of `random` name.
const fn somewhere(random: u32) -> Point {
    Point::new(random as i32, (random / WIDTH as u32) as i32)
}

/// What leaves the screen comes back on the other side, so the weather is equally thick everywhere.
const fn wrapped(point: Point) -> Point {
    Point::new(point.x & (WIDTH - 1), point.y & (HEIGHT - 1))
}

/// Where each drop starts, and its length. They come round again after 6.4 seconds.
static NEW_DROPS: [[i8; 4]; 256] = {
    let (mut drops, mut index) = ([[0; _]; _], 0);
    while index < drops.len() {
        let random = scramble(index as u32);
        let Point { x, y } = wrapped(somewhere(random));
        drops[index] = [x as i8, y as i8, DROP_LENGTHS[(random >> 13) as usize], 0];
        index += 1;
    }
    drops
};

/// The drop that has `older` newer ones in the air.
#[inline(always)]
pub(super) fn raindrop(tick: u32, older: u32) -> Raindrop {
    // Drops are numbered as they start, so those in the air are the last few numbers.
    const STARTS: u32 = DROPS / DROP_LIFE;
    let newest = tick / WEATHER_PERIOD * STARTS;
    let [x, y, length, _] = NEW_DROPS[newest.wrapping_sub(older) as usize % NEW_DROPS.len()];
    let (length, age) = (i32::from(length), (older / STARTS) as i32);
    let top = Point::new(x.into(), (i32::from(y) + length * age) & (HEIGHT - 1));
    Raindrop { top, length }
}

/// Draws the rain as it is at `tick`, less the drops that are `sheltered`, given a top and a length
/// within the clip.
#[inline(never)]
pub fn rain(canvas: &mut Canvas, tick: u32, strength: u32, sheltered: impl Fn(Point, i32) -> bool) {
    let Rect { right, bottom, .. } = canvas.clip();
    for older in 0..DROPS * strength / World::FULL_STRENGTH {
        let Raindrop { top, length } = raindrop(tick, older);
        if top.x < right && top.y < bottom && !sheltered(top, length.min(bottom - top.y)) {
            canvas.streak(top, length, Ink::Invert);
        }
    }
}

/// Draws the snow as it is at `tick`, less the flakes with a column that is `sheltered`.
#[inline(never)]
pub fn snow(canvas: &mut Canvas, tick: u32, strength: u32, sheltered: impl Fn(Point, i32) -> bool) {
    let Rect { right, bottom, .. } = canvas.clip();
    // Every flake is back where it began after a multiple of 2,048 pictures.
    let picture = (tick / WEATHER_PERIOD % 2048) as i32;
    for flake in 0..FLAKES * strength / World::FULL_STRENGTH {
        let is_near = flake.is_multiple_of(NEAR_FLAKES);
        let start = somewhere(scramble(flake + 1));
        let fallen = if is_near { picture } else { picture >> 1 };
        // A steady wind, and a sway to and fro whose phase is the flake's own.
        let sway = (((fallen + start.x) & 31) - 16).abs() >> 2;
        let at = wrapped(start + Point::new((fallen >> 3) + sway, fallen));
        let side = 1 + i32::from(is_near);
        let length = side.min(bottom - at.y);
        let mut columns = at.x..right.min(at.x + side);
        if at.x < right && length > 0 && !columns.any(|x| sheltered(Point::new(x, at.y), length)) {
            for x in at.x..at.x + side {
                canvas.streak(Point::new(x, at.y), side, Ink::Invert);
            }
        }
    }
}

/// Whether lightning lifts the fog at `tick`.
pub fn lightning(tick: u32) -> bool {
    let strike = STORM_TICKS / 2 + scramble(tick / STORM_TICKS) % (STORM_TICKS / 4);
    (strike..strike + STRIKE_TICKS).contains(&(tick % STORM_TICKS))
}
