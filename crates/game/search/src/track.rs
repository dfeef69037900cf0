//! What a flood remembers of the way to a state.

use rules::Direction;

/// A way with more steps back in a row than this (`RLRL` has three) is only pacing on the spot.
pub const MAX_STEPS_BACK: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Track {
    /// The first step, two bits up the last, and [`Track::BEGUN`].
    ends: u8,
    /// The steps back that the way ends with. Once past [`MAX_STEPS_BACK`], it stays there.
    steps_back: u8,
    /// The doors passed, less the steps back.
    interest: i8,
}

impl Track {
    pub const EMPTY: Self = Self {
        ends: 0,
        steps_back: 0,
        interest: 0,
    };
    const BEGUN: u8 = 16;

    pub const fn first_step(self) -> Direction {
        Direction::from_bits(self.ends)
    }

    pub const fn paces(self) -> bool {
        self.steps_back > MAX_STEPS_BACK
    }

    pub const fn interest(self) -> i8 {
        self.interest
    }

    #[inline]
    pub fn then(mut self, step: Direction, onto_door: bool) -> Self {
        if self.ends == Self::EMPTY.ends {
            self.ends = step as u8;
        } else if self.ends >> 2 & 3 == step.opposite() as u8 {
            self.steps_back += u8::from(!self.paces());
            self.interest = self.interest.wrapping_sub(1);
        } else {
            if !self.paces() {
                self.steps_back = 0;
            }
            self.interest = self.interest.wrapping_add(onto_door.into());
        }
        self.ends = self.ends & 3 | (step as u8) << 2 | Self::BEGUN;
        self
    }
}
