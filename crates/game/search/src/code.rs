//! The short number that stands for an endless room, and that players pass around.

/// How hard an endless room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Doors alone.
    Easy,
    /// Doors and a key.
    Medium,
    /// Two keys that change the cycles.
    Hard,
}

impl Difficulty {
    /// Every difficulty, in the order of `difficulty as u8`.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

const CODES: u32 = 10_u32.pow(Code::DIGITS as u32);
const DIFFICULTIES: u32 = Difficulty::ALL.len() as u32;

/// A number of at most six digits. Its remainder by 3 is the room's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    /// The most digits in a code.
    pub const DIGITS: usize = 6;

    /// The code with this value, unless it has too many digits.
    pub const fn new(value: u32) -> Option<Self> {
        if value < CODES {
            Some(Self(value))
        } else {
            None
        }
    }

    /// A code of some difficulty, from any number that is hard to foresee.
    pub const fn pick(entropy: u32, difficulty: Difficulty) -> Self {
        Self(entropy % (CODES / DIFFICULTIES) * DIFFICULTIES + difficulty as u32)
    }

    /// The code with this value or, for a larger one, its remainder by a prime, so that round
    /// numbers do not all give one room.
    pub const fn from_seed(seed: u64) -> Self {
        const LARGEST_PRIME_CODE: u64 = 999_983;
        if seed < CODES as u64 {
            Self(seed as u32)
        } else {
            Self((seed % LARGEST_PRIME_CODE) as u32)
        }
    }

    /// The number to show.
    pub const fn value(self) -> u32 {
        self.0
    }

    /// How hard the room is.
    pub const fn difficulty(self) -> Difficulty {
        Difficulty::ALL[(self.0 % DIFFICULTIES) as usize]
    }

    /// The next code of the same difficulty. The first follows the last.
    #[must_use]
    pub const fn next(self) -> Self {
        match Self::new(self.0 + DIFFICULTIES) {
            Some(next) => next,
            None => Self(self.difficulty() as u32),
        }
    }
}
