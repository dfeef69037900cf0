//! What a cell can hold, with its character in a level's text and its tile code.

/// One of the keys `0` to `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KeyId(u8);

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
pub struct Door(u8);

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
        (if self.is_vertical() { b'a' } else { b'A' } + (self.0 & 7)) as char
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

/// What a cell holds before the game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Nothing.
    #[default]
    Floor,
    /// Blocks steps and sight.
    Wall,
    /// Floor on which an explorer begins.
    Start,
    /// Where the explorers must end.
    Exit,
    /// High ground, entered and left only by a ramp.
    High,
    /// Joins high and low ground.
    Ramp,
    /// A pack of rations.
    Rations,
    /// Where carriers fetch oil. Blocks steps.
    Well,
    /// Turns oil into power while it is on. Blocks steps.
    Generator,
    /// Lifts the fog around it while it is on and there is power. Blocks steps.
    Lamp,
    /// Floor on which a carrier begins.
    Carrier,
    /// A key to collect.
    Key(KeyId),
    /// A door that follows its letter's cycle.
    Door(Door),
}

/// The tiles that are neither keys nor doors, in the order of their codes.
const PLAIN: [Tile; 11] = [
    Tile::Floor,
    Tile::Wall,
    Tile::Start,
    Tile::Exit,
    Tile::High,
    Tile::Ramp,
    Tile::Rations,
    Tile::Well,
    Tile::Generator,
    Tile::Lamp,
    Tile::Carrier,
];
const FIRST_KEY: u8 = 16;
const FIRST_DOOR: u8 = 24;

impl Tile {
    /// Every tile's code is below this.
    pub const CODES: u8 = 40;

    /// Every tile, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::CODES).filter_map(Self::from_code)
    }

    /// The tile's code, which never changes from one release to the next.
    pub const fn code(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Wall => 1,
            Self::Start => 2,
            Self::Exit => 3,
            Self::High => 4,
            Self::Ramp => 5,
            Self::Rations => 6,
            Self::Well => 7,
            Self::Generator => 8,
            Self::Lamp => 9,
            Self::Carrier => 10,
            Self::Key(key) => FIRST_KEY + key.0,
            Self::Door(door) => FIRST_DOOR + door.0,
        }
    }

    /// The tile with this [`Tile::code`].
    #[inline]
    pub const fn from_code(code: u8) -> Option<Self> {
        match code {
            _ if (code as usize) < PLAIN.len() => Some(PLAIN[code as usize]),
            FIRST_KEY..FIRST_DOOR => Some(Self::Key(KeyId(code - FIRST_KEY))),
            FIRST_DOOR..Self::CODES => Some(Self::Door(Door(code - FIRST_DOOR))),
            _ => None,
        }
    }

    /// The tile's character in a level's text.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Start => '~',
            Self::Exit => '@',
            Self::High => '^',
            Self::Ramp => '/',
            Self::Rations => '%',
            Self::Well => '$',
            Self::Generator => '&',
            Self::Lamp => '*',
            Self::Carrier => '=',
            Self::Key(key) => (b'0' + key.0) as char,
            Self::Door(door) => door.letter(),
        }
    }

    /// The tile with this [`Tile::symbol`]. `_` is floor too.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == '_' { ' ' } else { symbol };
        Self::all().find(|tile| tile.symbol() == symbol)
    }
}
