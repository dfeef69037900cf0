//! How many times each instruction ran.

use std::collections::BTreeMap;

use crate::code::DecodedCode;

/// Counts by address: an array for the code in flash, a map for the little that runs from RAM.
pub struct Profile {
    start: u32,
    in_flash: Vec<u64>,
    elsewhere: BTreeMap<u32, u64>,
}

impl Profile {
    pub fn new(code: &DecodedCode) -> Self {
        let in_flash = vec![0; code.instructions.len()];
        Self {
            start: code.start,
            in_flash,
            elsewhere: BTreeMap::new(),
        }
    }

    pub fn count(&mut self, address: u32) {
        match self
            .in_flash
            .get_mut(address.wrapping_sub(self.start) as usize / 2)
        {
            Some(count) => *count += 1,
            None => *self.elsewhere.entry(address).or_default() += 1,
        }
    }

    /// Each address that ran and how often, in order of address.
    pub fn counts(&self) -> Vec<(u32, u64)> {
        let in_flash = (self.start..).step_by(2).zip(self.in_flash.iter().copied());
        let mut counts = self.elsewhere.clone();
        counts.extend(in_flash.filter(|&(_, count)| count > 0));
        counts.into_iter().collect()
    }
}
