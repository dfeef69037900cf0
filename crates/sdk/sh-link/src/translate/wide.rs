//! An integer of any width as a list of 32-bit words, for those that C has no type for.
//!
//! Each operation is written out word by word, so GCC drops the work on words that it knows to be
//! zero, as in the product of two `u64`s.

use super::width::Width;

#[derive(Clone)]
pub struct Wide {
    pub bits: u32,
    /// C expressions of type `u32`, the lowest word first. The spare bits of the last are zero.
    pub words: Vec<String>,
}

impl Wide {
    /// The low `bits` of `words`, which go on with zeros.
    pub fn new(bits: u32, words: impl IntoIterator<Item = String>) -> Self {
        let words = words.into_iter().chain(std::iter::repeat("0u".into()));
        let mut words: Vec<_> = words.take(bits.div_ceil(32) as usize).collect();
        if !bits.is_multiple_of(32) {
            let top = words.len() - 1;
            words[top] = Width(bits % 32).wrap(&words[top]);
        }
        Self { bits, words }
    }

    /// From the scalars that hold a value of this width.
    pub fn from_scalars(bits: u32, scalars: Vec<String>) -> Self {
        let words = match bits {
            33..=64 => [0, 32]
                .map(|shift| format!("(u32)({} >> {shift})", scalars[0]))
                .into(),
            _ => scalars.into_iter().rev().collect(),
        };
        Self { bits, words }
    }

    pub fn scalars(&self) -> Vec<String> {
        match &self.words[..] {
            [low, high] => vec![format!("((u64){high} << 32 | {low})")],
            words => words.iter().rev().cloned().collect(),
        }
    }

    /// A word of ones if the top bit is set, and otherwise of zeros.
    pub fn sign(&self) -> String {
        let top = &self.words[self.words.len() - 1];
        format!("(-({top} >> {}))", (self.bits - 1) % 32)
    }

    /// Truncated, or extended with its sign or with zeros.
    pub fn resize(&self, bits: u32, signed: bool) -> Self {
        let mut words = self.words.clone();
        if signed && bits > self.bits {
            if let (Some(top), used @ 1..) = (words.last_mut(), self.bits % 32) {
                *top = format!("({top} | {} << {used})", self.sign());
            }
            words.resize(bits.div_ceil(32) as usize, self.sign());
        }
        Self::new(bits, words)
    }

    pub fn map(&self, word: impl Fn(&str) -> String) -> Self {
        Self::new(self.bits, self.words.iter().map(|it| word(it)))
    }

    /// `&`, `|` or `^`.
    pub fn bitwise(&self, operator: &str, other: &Self) -> Self {
        let pairs = self.words.iter().zip(&other.words);
        Self::new(
            self.bits,
            pairs.map(|(a, b)| format!("({a} {operator} {b})")),
        )
    }

    pub fn select(condition: &str, yes: &Self, no: &Self) -> Self {
        let pairs = yes.words.iter().zip(&no.words);
        Self::new(
            yes.bits,
            pairs.map(|(a, b)| format!("({condition} ? {a} : {b})")),
        )
    }

    pub fn flip_sign_bit(&self) -> Self {
        let mut flipped = self.clone();
        let top = self.words.len() - 1;
        flipped.words[top] = format!("({} ^ 1u << {})", self.words[top], (self.bits - 1) % 32);
        flipped
    }

    pub fn equals(&self, other: &Self) -> String {
        format!("(({}) == 0)", self.bitwise("^", other).words.join(" | "))
    }

    pub fn is_less(&self, other: &Self, signed: bool) -> String {
        if signed {
            return self.flip_sign_bit().is_less(&other.flip_sign_bit(), false);
        }
        let pairs = self.words.iter().zip(&other.words);
        pairs.fold("0".into(), |lower, (a, b)| {
            format!("({a} != {b} ? {a} < {b} : {lower})")
        })
    }
}
