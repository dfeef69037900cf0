//! How many instructions a loop takes to come round.

/// Counts the instructions from each visit to one address to the next.
pub struct Laps {
    start: u32,
    /// The lap under way. There is none before the first visit.
    current: Option<u64>,
    longest: u64,
}

impl Laps {
    pub fn at(start: u32) -> Self {
        Self {
            start,
            current: None,
            longest: 0,
        }
    }

    /// The same count in a program that starts afresh, and so leaves its lap unfinished.
    pub fn relaunched(self) -> Self {
        Self {
            current: None,
            longest: self.longest(),
            ..self
        }
    }

    pub fn count(&mut self, address: u32) {
        if address == self.start {
            (self.longest, self.current) = (self.longest(), Some(0));
        }
        if let Some(current) = &mut self.current {
            *current += 1;
        }
    }

    /// The lap under way counts too, as it may never end.
    pub fn longest(&self) -> u64 {
        self.longest.max(self.current.unwrap_or(0))
    }
}
