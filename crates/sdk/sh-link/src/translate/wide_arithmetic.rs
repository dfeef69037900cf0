//! The operations on [`Wide`] integers that take statements: carries, shifts and builtins.

use super::body::Body;
use super::wide::Wide;
use super::width::{Width, bits_of, split};
use crate::llvm::Value;
use anyhow::Result;

impl<'m> Body<'_, 'm> {
    /// The words of an integer, a pointer or a float.
    pub fn wide(&self, value: Value<'m>) -> Result<Wide> {
        Ok(Wide::from_scalars(
            bits_of(value.ty())?,
            self.scalars(value)?,
        ))
    }

    /// Calls a function of `compiler_builtins`, whose result has so many bits.
    pub fn builtin(&mut self, name: &str, arguments: &[Wide], bits: u32) -> Wide {
        let parameters: Vec<Width> = arguments.iter().flat_map(|it| split(it.bits)).collect();
        let results = split(bits);
        let function = self.symbols.builtin(name, &parameters, &results);
        let scalars: Vec<_> = arguments.iter().flat_map(Wide::scalars).collect();
        let ty = self.symbols.result_type(&results);
        let result = self.temporary(&ty, &format!("{function}({})", scalars.join(", ")));
        let scalars = match results.len() {
            1 => vec![result],
            count => (0..count)
                .map(|index| format!("{result}.f{index}"))
                .collect(),
        };
        Wide::from_scalars(bits, scalars)
    }

    pub fn add(&mut self, a: &Wide, b: &Wide) -> Wide {
        self.add_with_carry(a, b, "0")
    }

    pub fn subtract(&mut self, a: &Wide, b: &Wide) -> Wide {
        self.add_with_carry(a, &b.map(|word| format!("(~{word})")), "1")
    }

    fn add_with_carry(&mut self, a: &Wide, b: &Wide, carry: &str) -> Wide {
        let mut carry = carry.to_owned();
        let words = a.words.iter().zip(&b.words).map(|(a, b)| {
            let sum = self.temporary("u64", &format!("(u64){a} + {b} + {carry}"));
            carry = format!("({sum} >> 32)");
            format!("(u32){sum}")
        });
        Wide::new(a.bits, words)
    }

    pub fn multiply(&mut self, a: &Wide, b: &Wide) -> Wide {
        let mut words = Wide::new(a.bits, []).words;
        for (row, a) in a.words.iter().enumerate() {
            let mut carry = "0".to_owned();
            for (word, b) in words[row..].iter_mut().zip(&b.words) {
                let sum = self.temporary("u64", &format!("(u64){a} * {b} + {word} + {carry}"));
                (*word, carry) = (format!("(u32){sum}"), format!("({sum} >> 32)"));
            }
        }
        Wide::new(a.bits, words)
    }

    pub fn shift_left(&mut self, a: &Wide, count: &str) -> Wide {
        let words = self.shift(a.words.iter().rev(), "0u", count, ["<<", ">>"]);
        Wide::new(a.bits, words.into_iter().rev())
    }

    pub fn shift_right(&mut self, a: &Wide, count: &str, signed: bool) -> Wide {
        let fill = if signed { a.sign() } else { "0u".into() };
        let whole = a.resize(a.bits.next_multiple_of(32), signed);
        Wide::new(
            a.bits,
            self.shift(whole.words.iter(), &fill, count, [">>", "<<"]),
        )
    }

    /// Moves the bits of `words` towards the first, which is where the operator `towards` moves
    /// them: by whole words for each high bit of `count`, then by the rest.
    fn shift<'w>(
        &mut self,
        words: impl Iterator<Item = &'w String>,
        fill: &str,
        count: &str,
        [towards, away]: [&str; 2],
    ) -> Vec<String> {
        let words: Vec<_> = words.map(|word| self.temporary("u32", word)).collect();
        let word = |index: usize| words.get(index).map_or(fill, String::as_str);
        let steps = (0..).map(|power| 1 << power);
        for step in steps.take_while(|&step| step < words.len()) {
            let moves = (0..words.len()).map(|to| format!("{} = {}; ", word(to), word(to + step)));
            let moves: String = moves.collect();
            self.line(format!("if ({count} & {}) {{ {moves}}}", step * 32));
        }
        // The shift by 1 comes apart so that none is by a whole word.
        let shifted = (0..words.len()).map(|index| {
            let (own, next) = (word(index), word(index + 1));
            let bits =
                format!("{own} {towards} ({count} & 31) | {next} {away} 1 {away} (~{count} & 31)");
            self.temporary("u32", &bits)
        });
        shifted.collect()
    }

    /// The nearest value to `a` that has so many bits.
    pub fn saturate(&mut self, a: &Wide, bits: u32, signed: bool) -> Wide {
        let narrow = a.resize(bits, signed);
        if bits == a.bits {
            return narrow;
        }
        let fits = self.temporary("u32", &narrow.resize(a.bits, signed).equals(a));
        let limit = match signed {
            true => narrow.map(|_| format!("(~{})", a.sign())).flip_sign_bit(),
            false => narrow.map(|_| "(~0u)".into()),
        };
        Wide::select(&fits, &narrow, &limit)
    }
}
