//! The generator's random numbers. Players share codes, so this sequence can never change, which
//! no crate promises.

/// Marsaglia's 32-bit xorshift.
#[derive(Clone, Debug)]
pub struct Dice(u32);

impl Dice {
    pub const BLANK: Self = Self(0);

    pub fn new(seed: u32) -> Self {
        // Spreads close seeds apart. The factor is odd, so no code gives the state 0.
        let mut dice = Self((seed + 1).wrapping_mul(0x9E37_79B9));
        dice.below(1);
        dice
    }

    /// A number below `count`, which is at most 65,536.
    pub fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        ((self.0 >> 16) as usize * count) >> 16
    }
}
