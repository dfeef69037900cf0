//! The one animation system, shared by tiles, doors and units.
//!
//! An animation shows a frame for some ticks. When they run out, its function picks the next
//! frame, hands over to another function, or lets it rest.

use casio::TICK_MS;

/// A length of time, in calls to [`Animation::tick`].
#[derive(Clone, Copy)]
pub struct Ticks(pub u8);

impl Ticks {
    pub const fn from_ms(ms: u32) -> Self {
        Self((ms / TICK_MS) as u8)
    }
}

/// What an animation does when its time is up.
pub type Function = fn(&mut Animation);

/// A running animation, or one at rest.
#[derive(Clone, Copy)]
pub struct Animation {
    function: Option<Function>,
    pub frame: u8,
    /// How far from its cell the thing is drawn, in pixels.
    pub displacement: (i16, i16),
    left: Ticks,
}

impl Animation {
    /// At rest on the first frame.
    pub const STILL: Self = Self {
        function: None,
        frame: 0,
        displacement: (0, 0),
        left: Ticks(0),
    };

    /// Shows a frame for some time, after which `then` is called.
    pub fn show(&mut self, frame: u8, time: Ticks, then: Function) {
        (self.frame, self.left, self.function) = (frame, time, Some(then));
    }

    /// Shows a frame for good.
    pub fn rest(&mut self, frame: u8) {
        *self = Self {
            frame,
            ..Self::STILL
        };
    }

    pub fn is_running(&self) -> bool {
        self.function.is_some()
    }

    /// Lets a tick pass, and says whether the time was up.
    #[inline(always)]
    pub fn tick(&mut self) -> bool {
        let Some(function) = self.function else {
            return false;
        };
        let is_up = self.left.0 == 1;
        self.left.0 -= 1;
        if is_up {
            function(self);
        }
        is_up
    }
}
