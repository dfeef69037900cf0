//! The loops that run while nobody moves: the start, the exit, the keys and the explorers' idling.
//!
//! All the tiles of a kind share one animation, so a map can hold any number of them. The start is
//! the clock of the other loops, which tick only when it changes frame: a tick that draws costs a
//! transfer to the LCD, however little it changes.

use super::animation::{Animation, Ticks};

const PAUSE: Ticks = Ticks::from_ms(1000);
const BEAT: Ticks = Ticks::from_ms(150);
/// The frames of the start's loop.
const RIPPLES: u8 = 5;
/// The length of the other loops. They take turns to move, one on each of the start's.
const ROUND: u8 = 3 * RIPPLES;

/// The frame that each loop is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frames {
    /// The start's ripple, 0 to 4.
    pub start: u8,
    /// The exit's flag, 0 to 2.
    pub exit: u8,
    /// 1 while the keys hop.
    pub key: u8,
    /// 1 while the explorers who stand still nod.
    pub idle: u8,
}

impl Frames {
    /// Every loop on its first frame.
    pub const FIRST: Self = Self {
        start: 0,
        exit: 0,
        key: 0,
        idle: 0,
    };
}

pub struct Scenery {
    /// Changes whenever a frame does.
    pub beats: u32,
    start: Animation,
    exit: Animation,
    key: Animation,
    idle: Animation,
}

impl Scenery {
    pub const STILL: Self = Self {
        beats: 0,
        start: Animation::STILL,
        exit: Animation::STILL,
        key: Animation::STILL,
        idle: Animation::STILL,
    };

    /// Starts every loop on its first frame.
    pub fn begin(&mut self) {
        self.start.show(0, PAUSE, ripple);
        self.exit.show(0, Ticks(1), flutter);
        self.key.show(0, Ticks(1 + 2 * RIPPLES), hop);
        self.idle.show(0, Ticks(1 + RIPPLES), hop);
    }

    /// Lets a tick pass, and says whether a frame changed.
    pub fn tick(&mut self) -> bool {
        let has_rippled = self.start.tick();
        if has_rippled {
            self.follow_the_start();
        }
        has_rippled
    }

    fn follow_the_start(&mut self) {
        self.beats = self.beats.wrapping_add(1);
        for other in [&mut self.exit, &mut self.key, &mut self.idle] {
            other.tick();
        }
    }

    pub fn frames(&self) -> Frames {
        Frames {
            start: self.start.frame,
            exit: self.exit.frame,
            key: self.key.frame,
            idle: self.idle.frame,
        }
    }
}

fn ripple(start: &mut Animation) {
    match start.frame + 1 {
        RIPPLES => start.show(0, PAUSE, ripple),
        frame => start.show(frame, BEAT, ripple),
    }
}

fn flutter(exit: &mut Animation) {
    match exit.frame {
        2 => exit.show(0, Ticks(ROUND - 4), flutter),
        frame => exit.show(frame + 1, Ticks(2), flutter),
    }
}

fn hop(thing: &mut Animation) {
    match thing.frame {
        0 => thing.show(1, Ticks(2), hop),
        _ => thing.show(0, Ticks(ROUND - 2), hop),
    }
}
