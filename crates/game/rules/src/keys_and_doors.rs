//! The keys and the door letters, and sets of each.

use crate::{Condition, CycleLine, Tile};

/// One of the keys `0` to `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KeyId(pub(crate) u8);

impl KeyId {
    /// The key with this number, if it is below 8.
    pub const fn new(number: u8) -> Option<Self> {
        if number < 8 { Some(Self(number)) } else { None }
    }

    /// The eight keys.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The key's number.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }
}

/// A set of keys: bit `n` is key `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(pub u8);

impl Keys {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// The eight keys.
    pub const ALL: Self = Self(u8::MAX);

    /// Whether the set holds a key.
    #[inline]
    pub const fn contains(self, key: KeyId) -> bool {
        self.0 >> key.0 & 1 != 0
    }

    /// The set with one more key.
    #[inline]
    #[must_use]
    pub const fn with(self, key: KeyId) -> Self {
        Self(self.0 | 1 << key.0)
    }

    /// The keys of the set, in order.
    pub fn iter(self) -> impl Iterator<Item = KeyId> {
        KeyId::all().filter(move |&key| self.contains(key))
    }
}

/// One of the door letters `a` to `h` and `A` to `H`. All the doors of a letter move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Door(pub(crate) u8);

impl Door {
    /// The door letter with this [`Door::index`], if it is below 16.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 16 { Some(Self(index)) } else { None }
    }

    /// The sixteen letters.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// 0 to 7 for `a` to `h`, 8 to 15 for `A` to `H`.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Whether the door is drawn upright, across a way that runs from left to right.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        self.0 < 8
    }

    /// The door's letter.
    pub const fn letter(self) -> char {
        Tile::Door(self).symbol()
    }

    /// The door with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|door| door.letter() == letter)
    }
}

/// A set of door letters: bit `n` is the door of index `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Doors(pub u16);

impl Doors {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The letters that open on some turn, with no more than these keys.
    pub fn passable(lines: impl IntoIterator<Item = CycleLine>, held: Keys) -> Self {
        let opening = lines.into_iter().filter(|line| {
            !matches!(line.when, Condition::Key(key) if !held.contains(key))
                && line.cycle.ever_opens()
        });
        opening.fold(Self::NONE, |doors, line| doors.with(line.door))
    }

    /// Whether the set holds a letter.
    #[inline]
    pub const fn contains(self, door: Door) -> bool {
        self.0 >> door.0 & 1 != 0
    }

    /// The set with one more letter.
    #[inline]
    #[must_use]
    pub const fn with(self, door: Door) -> Self {
        Self(self.0 | 1 << door.0)
    }

    /// The letters of the set, in order.
    pub fn iter(self) -> impl Iterator<Item = Door> {
        Door::all().filter(move |&door| self.contains(door))
    }
}
