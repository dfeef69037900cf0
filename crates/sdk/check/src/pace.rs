//! The tick against the calculator's clock.

/// How long ticks are counted for.
pub const SECONDS: u32 = 5;

#[derive(Default)]
pub struct Pace {
    /// The ticks in [`SECONDS`], once they have gone by.
    pub result: Option<u32>,
    second: Option<u8>,
    /// How often the second has changed. Counting starts at the first change.
    changes: u32,
    ticks: u32,
}

impl Pace {
    /// Counts a tick, and returns whether that gives the result.
    pub fn tick(&mut self, second: u8) -> bool {
        if self.result.is_some() {
            return false;
        }
        self.ticks += u32::from(self.changes > 0);
        self.changes += u32::from(
            self.second
                .replace(second)
                .is_some_and(|last| last != second),
        );
        self.result = (self.changes > SECONDS).then_some(self.ticks);
        self.result.is_some()
    }

    /// Starts the count again after time without ticks, unless it is over.
    pub fn interrupt(&mut self) {
        *self = Self {
            result: self.result,
            ..Self::default()
        };
    }
}
