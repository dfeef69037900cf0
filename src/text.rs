//! The translated texts, and lines that hold a number.

/// A text put together at run time, in the font's encoding.
pub type Line = heapless::Vec<u8, 184>;

/// One of the files of `assets-fx/lang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// English, which a first start shows.
    pub const FIRST: Self = Self(0);

    /// Every language, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language whose file is `CODE.txt`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| LANGUAGES[language.0].0 == code)
    }

    /// The language that a save's settings name, or the first if this add-in lacks it.
    pub fn numbered(number: u8) -> Self {
        let found = Self::all().find(|language| language.number() == number);
        found.unwrap_or(Self::FIRST)
    }

    /// What a save's settings call it.
    pub fn number(self) -> u8 {
        LANGUAGES[self.0].1
    }

    /// The one after it, going round.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % LANGUAGES.len())
    }

    /// Its place in the tables that have something for each language.
    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// A text in this language, with `\n` between its lines.
    pub fn text(self, text: Text) -> &'static [u8] {
        TEXTS[self.index()].get(text as usize)
    }

    /// The text with `value`, of at least `digits` digits, in place of its `%`.
    pub fn fill(self, text: Text, value: u32, digits: usize) -> Line {
        let mut line = Line::new();
        for &byte in self.text(text) {
            match byte {
                b'%' => append(&mut line, &number(value, digits)),
                _ => append(&mut line, &[byte]),
            }
        }
        line
    }
}

impl Text {
    /// What the workshop says of a tile, if the languages have a `tile.KEY` for it.
    pub fn of_tile(tile: rules::Tile) -> Option<Self> {
        TILE_TEXTS[usize::from(tile.code())]
    }
}

/// `value` in decimal, with zeros before it to make `digits` digits.
pub fn number(mut value: u32, digits: usize) -> heapless::Vec<u8, 10> {
    let mut text = heapless::Vec::new();
    while (value > 0 || text.len() < digits) && text.push(b'0' + (value % 10) as u8).is_ok() {
        value /= 10;
    }
    text.reverse();
    text
}

/// Adds to a line. The texts' boxes keep them well within a [`Line`].
pub fn append(line: &mut Line, bytes: &[u8]) {
    let fits = line.extend_from_slice(bytes).is_ok();
    debug_assert!(fits);
}

/// Byte strings laid end to end, which costs four bytes of flash each instead of eight.
pub(crate) struct Strings {
    pub(crate) bytes: &'static [u8],
    /// Where each string starts, then where the last one ends.
    pub(crate) bounds: &'static [u32],
}

impl Strings {
    pub(crate) fn get(&self, index: usize) -> &'static [u8] {
        &self.bytes[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

include!(concat!(env!("OUT_DIR"), "/texts.rs"));
