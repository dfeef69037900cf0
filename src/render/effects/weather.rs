//! Rain, snow and the timing of lightning.

use gfx::{HEIGHT, Point, WIDTH};

use crate::simulation::World;

/// The ticks that each picture of the weather lasts. Any faster is a blur on the LCD.
pub const WEATHER_PERIOD: u32 = 2;

/// The pictures that a drop lasts, so one in this many starts anew in each.
const DROP_LIFE: u32 = 9;
pub(super) const DROPS: u32 = 2 * DROP_LIFE;
/// Each is as likely as the others.
const DROP_LENGTHS: [i8; 8] = [2, 2, 2, 2, 3, 3, 3, 4];
const FLAKES: u32 = 16;
/// So many of them are near: a square rather than a dot, and twice as fast.
const NEAR_FLAKES: u32 = 4;

/// Each stretch of this many ticks has one strike of lightning, somewhere in its second half.
const STORM_TICKS: u32 = 256;
/// Long enough for the slow LCD to show the map.
const STRIKE_TICKS: u32 = 8;

/// A drop, or a column of a flake: some pixels from one on the screen down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speck {
    /// Its first pixel.
    pub top: Point,
    /// In pixels, from 1 to 4. A drop falls as far from one picture to the next.
    pub height: i32,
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

/// Where each drop starts, and its length. They come round again after 6.4 seconds. The flakes
/// start where the first drops do.
static STARTS: [[i8; 4]; 256] = {
    let (mut starts, mut index) = ([[0; _]; _], 0);
    while index < starts.len() {
        let random = scramble(index as u32 + 1);
        let Point { x, y } = wrapped(somewhere(random));
        starts[index] = [x as i8, y as i8, DROP_LENGTHS[(random >> 13) as usize], 0];
        index += 1;
    }
    starts
};

/// The drops in the air at `tick`, from the newest.
#[inline(always)]
pub fn rain(tick: u32, strength: u32) -> impl Iterator<Item = Speck> {
    // Drops are numbered as they start, so those in the air are the last few numbers.
    const NEW: u32 = DROPS / DROP_LIFE;
    let newest = tick / WEATHER_PERIOD * NEW;
    (0..DROPS * strength / World::FULL_STRENGTH).map(move |older| {
        let [x, y, height, _] = STARTS[newest.wrapping_sub(older) as usize % STARTS.len()];
        let (height, age) = (i32::from(height), (older / NEW) as i32);
        let top = Point::new(x.into(), (i32::from(y) + height * age) & (HEIGHT - 1));
        Speck { top, height }
    })
}

/// The flakes as they are at `tick`. A near one is two specks, side by side.
#[inline(always)]
pub fn snow(tick: u32, strength: u32) -> impl Iterator<Item = Speck> {
    // Every flake is back where it began after a multiple of 2,048 pictures.
    let picture = (tick / WEATHER_PERIOD % 2048) as i32;
    (0..(FLAKES + NEAR_FLAKES) * strength / World::FULL_STRENGTH).map(move |index| {
        let is_near = index < 2 * NEAR_FLAKES;
        let (flake, column) = if is_near {
            (index / 2, index % 2)
        } else {
            (index, 0)
        };
        let [x, y, ..] = STARTS[flake as usize % STARTS.len()];
        let fallen = if is_near { picture } else { picture >> 1 };
        // A steady wind, and a sway to and fro whose phase is the flake's own.
        let sway = (((fallen + i32::from(x)) & 31) - 16).abs() >> 2;
        let drift = Point::new((fallen >> 3) + sway + column as i32, fallen);
        Speck {
            top: wrapped(Point::new(x.into(), y.into()) + drift),
            height: 1 + i32::from(is_near),
        }
    })
}

/// Whether lightning lifts the fog at `tick`.
pub fn lightning(tick: u32) -> bool {
    let strike = STORM_TICKS / 2 + scramble(tick / STORM_TICKS) % (STORM_TICKS / 4);
    (strike..strike + STRIKE_TICKS).contains(&(tick % STORM_TICKS))
}
