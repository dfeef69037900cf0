//! What is in sight, and the memory of what ever was: one bit a cell, the only RAM per cell.
//!
//! Rows are read as words whose bit `n` is the cell `n` columns right of a given one.

use rules::{Cell, Level, Sight, State, limits};

const WORD: usize = u32::BITS as usize;
const ROW_WORDS: usize = limits::SIDE / WORD;
/// How far a [`Sight`] reaches on each side of its centre.
const REACH: i32 = limits::SIGHT as i32;

/// The fog of a level that has some.
pub struct Fog {
    edition: u32,
    /// Which of the lamps are lit, one a bit.
    lit: u32,
    lamps: [Cell; limits::LAMPS],
    /// What each explorer sees.
    sights: [Sight; limits::EXPLORERS],
    memory: Memory,
}

/// What has ever been in sight.
struct Memory {
    /// How many times each row has grown, which is at most once for each of its cells.
    editions: [u8; limits::SIDE],
    rows: [[u32; ROW_WORDS]; limits::SIDE],
}

impl Fog {
    pub(super) const BLANK: Self = Self {
        edition: 0,
        memory: Memory::BLANK,
        sights: [Sight::NONE; _],
        lit: 0,
        lamps: [Cell::new(0, 0); _],
    };

    /// Covers a level that begins.
    pub(super) fn cover(&mut self) {
        self.memory = Memory::BLANK;
        self.sights.fill(Sight::NONE);
        self.lit = 0;
        self.edition = self.edition.wrapping_add(1);
    }

    /// Adds what [`words`](Self::words) gave for this level.
    pub(super) fn recall(&mut self, level: &Level, mut words: impl Iterator<Item = u32>) {
        let Memory { editions, rows } = &mut self.memory;
        for (row, edition) in rows.iter_mut().zip(editions).take(level.height().into()) {
            *edition = edition.wrapping_add(1);
            for (seen, word) in row.iter_mut().take(words_a_row(level)).zip(&mut words) {
                *seen |= word;
            }
        }
    }

    /// What has been seen of a level, row by row.
    pub fn words(&self, level: &Level) -> impl Iterator<Item = u32> + use<'_> {
        let (rows, words) = (
            self.memory.rows.iter().take(level.height().into()),
            words_a_row(level),
        );
        rows.flat_map(move |row| row.iter().take(words).copied())
    }

    /// A number that changes whenever more is seen.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// Lifts the fog around the lit lamps and the explorers. Nothing is ever forgotten.
    pub(super) fn lift(&mut self, level: &Level, state: &State) {
        for (sight, &cell) in self.sights.iter_mut().zip(state.explorers()) {
            if !is_from(sight, cell) {
                *sight = Sight::of_explorer(level, cell);
                self.edition += self.memory.add(sight);
            }
        }
        let before = core::mem::take(&mut self.lit);
        for ((lamp, kept), index) in level.lamps().zip(&mut self.lamps).zip(0..) {
            *kept = lamp;
            self.lit |= u32::from(state.is_working(level.at(lamp))) << index;
            if (self.lit & !before) >> index != 0 {
                self.edition += self.memory.add(&Sight::of_lamp(level, lamp));
            }
        }
    }

    /// Whether a cell has ever been in sight.
    #[inline]
    pub fn has_seen(&self, cell: Cell) -> bool {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        self.memory.rows[y % limits::SIDE][x / WORD % ROW_WORDS] >> (x % WORD) & 1 != 0
    }

    /// Which cells of a row have ever been in sight, 32 to a word.
    #[inline]
    pub fn row(&self, y: u8) -> &[u32; ROW_WORDS] {
        &self.memory.rows[usize::from(y) % limits::SIDE]
    }

    /// For each row, a number that changes whenever more of it is seen: 0 while none is.
    pub fn row_editions(&self) -> &[u8; limits::SIDE] {
        &self.memory.editions
    }

    /// Which of the 32 cells from `first` rightward have ever been in sight.
    pub fn seen(&self, first: Cell) -> u32 {
        let row = &self.memory.rows[usize::from(first.y) % limits::SIDE];
        let (word, bit) = (usize::from(first.x) / WORD, usize::from(first.x) % WORD);
        let word_at = |index| row.get(index).copied().unwrap_or(0);
        word_at(word) >> bit | word_at(word + 1) << 1 << (WORD - 1 - bit)
    }

    /// Which of the 32 cells from `first` rightward are in sight now.
    #[inline(never)]
    pub fn in_sight(&self, first: Cell) -> u32 {
        let of = |sight: &Sight| {
            let row = i32::from(first.y) - i32::from(sight.centre.y) + REACH;
            match sight.rows.get(row as usize) {
                None | Some(0) => 0,
                Some(&row) => moved(row, i32::from(sight.centre.x) - REACH - i32::from(first.x)),
            }
        };
        let bits = of(&self.sights[0]) | of(&self.sights[1]);
        match self.lit {
            0 => bits,
            _ => bits | self.in_lamplight(first),
        }
    }

    #[inline(never)]
    fn in_lamplight(&self, first: Cell) -> u32 {
        const RADIUS: u8 = Sight::LAMP_RADIUS;
        let (mut bits, mut lit) = (0, self.lit);
        for lamp in &self.lamps {
            if lit & 1 != 0 && lamp.y.wrapping_add(RADIUS).wrapping_sub(first.y) <= 2 * RADIUS {
                let left = i32::from(lamp.x) - i32::from(RADIUS);
                bits |= moved((2 << (2 * RADIUS)) - 1, left - i32::from(first.x));
            }
            lit >>= 1;
            if lit == 0 {
                break;
            }
        }
        bits
    }
}

fn is_from(sight: &Sight, cell: Cell) -> bool {
    // An explorer always sees the middle row, so where that is empty nobody has looked.
    sight.centre == cell && sight.rows[REACH as usize] != 0
}

fn words_a_row(level: &Level) -> usize {
    usize::from(level.width()).div_ceil(WORD)
}

impl Memory {
    const BLANK: Self = Self {
        editions: [0; _],
        rows: [[0; _]; _],
    };

    /// Adds a sight, and gives 1 if any of it is new, or else 0.
    #[inline(never)]
    fn add(&mut self, sight: &Sight) -> u32 {
        let left = i32::from(sight.centre.x) - REACH;
        let (outside, first) = ((-left).max(0) as usize, left.max(0) as usize);
        let (word, shift) = (first / WORD % ROW_WORDS, first % WORD);
        let (mut y, mut is_new) = ((i32::from(sight.centre.y) - REACH) as usize, 0);
        for &bits in &sight.rows {
            if bits != 0 {
                // What spills over the last word is outside the map, so it is zero.
                let (row, bits) = (&mut self.rows[y % limits::SIDE], bits >> outside);
                let near = bits << shift & !row[word];
                let far = bits >> 1 >> (WORD - 1 - shift) & !row[(word + 1) % ROW_WORDS];
                if near | far != 0 {
                    row[word] |= near;
                    row[(word + 1) % ROW_WORDS] |= far;
                    self.editions[y % limits::SIDE] += 1;
                    is_new = 1;
                }
            }
            y = y.wrapping_add(1);
        }
        is_new
    }
}

/// The cells of a row moved right by any number of columns, or left if it is negative.
pub fn moved(bits: u32, columns: i32) -> u32 {
    if columns >= 0 {
        bits.unbounded_shl(columns as u32)
    } else {
        bits.unbounded_shr(-columns as u32)
    }
}
