//! Writes a random program for each seed: safe Rust that never panics and always ends.
//!
//! A program is a few functions over integers of every type, floats, arrays and a packed struct.
//! Later functions call earlier ones. Every variable ends up in the digest.

use fastrand::Rng;
use std::ops::Range;

const TYPES: [&str; 10] = [
    "u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "u128", "i128",
];
const FLOATS: [&str; 2] = ["f32", "f64"];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const FUNCTIONS: usize = 3;
const VARIABLES: usize = 6;
const ARRAY_LENGTH: usize = 7;

/// The source of `PROGRAMS`, a list of each seed with its program.
pub fn programs(seeds: Range<u64>) -> String {
    let modules: String = seeds
        .clone()
        .map(|seed| format!("mod seed{seed} {{\n{}}}\n", program(seed)))
        .collect();
    let list: String = seeds
        .map(|seed| format!("({seed}, seed{seed}::run),\n"))
        .collect();
    format!("{modules}pub const PROGRAMS: &[(u32, fn(&mut differential::Digest))] = &[\n{list}];")
}

fn program(seed: u64) -> String {
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        types: Vec::new(),
        element: "",
        callable: 0,
    };
    let fields: String = (0..3).map(|_| format!("{}, ", writer.ty())).collect();
    let mut text = format!(
        "use core::hint::black_box;
        use differential::{{Digest, Float}};
        #[derive(Clone, Copy, Default)] #[repr(C, packed)] struct Record({fields});\n"
    );
    for _ in 0..FUNCTIONS {
        text += &writer.function();
    }
    let [a, b] = [(); 2].map(|()| writer.literal("u64"));
    text + &format!(
        "pub fn run(digest: &mut Digest) {{
            let (mut record, mut a) = (Record::default(), {a});
            for _ in 0..black_box(4) {{
                let result = f{}(digest, &mut record, a as _, black_box({b}) as _);
                a = a.rotate_left(9) ^ result.0 as u64 ^ result.1 as u64;
                digest.add((result, record.0, record.1, record.2));
            }}
        }}\n",
        FUNCTIONS - 1,
    )
}

struct Writer {
    rng: Rng,
    /// The type of each variable of the function being written, and of its array's elements.
    types: Vec<&'static str>,
    element: &'static str,
    /// How many functions are finished.
    callable: usize,
}

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Drawn as a `u32`, so that a seed means the same on any host.
    fn below(&mut self, limit: usize) -> usize {
        self.rng.u32(..limit as u32) as usize
    }

    fn ty(&mut self) -> &'static str {
        self.pick(&TYPES)
    }

    fn function(&mut self) -> String {
        self.types = (0..VARIABLES).map(|_| self.ty()).collect();
        self.element = self.ty();
        let (types, element) = (self.types.clone(), self.element);
        let mut text = format!(
            "#[inline({})] fn f{}(digest: &mut Digest, record: &mut Record, mut v0: {}, mut v1: {}) -> ({}, {}) {{\n",
            self.pick(&["never", "never", "always"]),
            self.callable,
            types[0],
            types[1],
            types[2],
            types[3],
        );
        for (index, ty) in types.iter().enumerate().skip(2) {
            text += &format!("let mut v{index} = black_box({});\n", self.literal(ty));
        }
        let elements: Vec<_> = (0..ARRAY_LENGTH).map(|_| self.literal(element)).collect();
        text += &format!("let mut array = [{}];\n", elements.join(", "));
        for float in FLOATS {
            text += &format!(
                "let mut v{float} = black_box({});\n",
                self.float_literal(float)
            );
        }
        text += &self.statements(6, 2);
        self.callable += 1;
        text + "digest.add((v0, v1, v4, v5, vf32.bits(), vf64.bits())); for element in array { digest.add(element); } (v2, v3) }\n"
    }

    fn statements(&mut self, count: usize, depth: u32) -> String {
        (0..count).map(|_| self.statement(depth) + "\n").collect()
    }

    fn statement(&mut self, depth: u32) -> String {
        let variable = self.below(VARIABLES);
        let ty = self.types[variable];
        let block = |writer: &mut Self| format!("{{ {} }}", writer.statements(2, depth - 1));
        match self.below(if depth == 0 { 8 } else { 13 }) {
            0 | 1 => format!("v{variable} = {};", self.expression(ty, 3)),
            2 => format!(
                "array[{}] = {};",
                self.index(),
                self.expression(self.element, 2)
            ),
            3 => format!(
                "record.{} = {} as _;",
                self.below(3),
                self.expression(ty, 2)
            ),
            4 => format!("digest.add({});", self.expression(ty, 2)),
            5 => {
                let other = (variable + 1) % VARIABLES;
                format!("(v{variable}, v{other}) = (v{other} as _, v{variable} as _);")
            }
            6 if self.callable > 0 => format!(
                "{{ let (a, b) = ({}, {}); let result = f{}(digest, record, a as _, b as _);
                v{variable} ^= result.0 as {ty}; digest.add(result.1); }}",
                self.expression(ty, 1),
                self.expression(ty, 1),
                self.below(self.callable),
            ),
            6 => format!(
                "{{ let index = {}; array.copy_within(index.., 0); }}",
                self.index()
            ),
            7 => {
                let float = self.pick(&FLOATS);
                format!("v{float} = {};", self.float(float, 3))
            }
            8 => format!(
                "if {} {} else {}",
                self.condition(2),
                block(self),
                block(self)
            ),
            9 => format!(
                "for step in 0..{} {{ v{variable} ^= step as {ty}; {} if {} {{ {}; }} {} }}",
                self.index(),
                block(self),
                self.condition(1),
                self.pick(&["break", "continue"]),
                self.statement(0),
            ),
            10 => {
                let arms: String = (0..5)
                    .map(|arm| format!("{arm} => {{ {} }}\n", self.statement(0)))
                    .collect();
                format!("match {} {{ {arms} _ => {} }}", self.index(), block(self))
            }
            11 => format!(
                "{{ let mut copy = array; black_box(&mut copy).reverse(); {} v{variable} ^= copy[{}] as {ty}; }}",
                block(self),
                self.index(),
            ),
            _ => format!(
                "for element in &mut array {{ *element = element.wrapping_add(v{variable} as _); v{variable} ^= *element as {ty} >> 1; }}"
            ),
        }
    }

    fn index(&mut self) -> String {
        format!("({} % {ARRAY_LENGTH}) as usize", self.expression("u8", 1))
    }

    fn condition(&mut self, depth: u32) -> String {
        let ty = self.ty();
        match self.below(5) {
            0 if depth > 0 => {
                let operator = self.pick(&["&&", "||", "&", "^"]);
                format!(
                    "({} {operator} {})",
                    self.condition(depth - 1),
                    self.condition(depth - 1)
                )
            }
            1 => format!("({} == 0)", self.expression(ty, depth)),
            2 => {
                let (float, operator) = (self.pick(&FLOATS), self.pick(&COMPARISONS));
                format!(
                    "({} {operator} {})",
                    self.float(float, depth),
                    self.float(float, 0)
                )
            }
            _ => {
                let operator = self.pick(&COMPARISONS);
                format!(
                    "({} {operator} {})",
                    self.expression(ty, depth),
                    self.expression(ty, depth)
                )
            }
        }
    }

    fn expression(&mut self, ty: &'static str, depth: u32) -> String {
        if depth == 0 {
            return match self.below(6) {
                0 => self.literal(ty),
                1 => format!("(record.{} as {ty})", self.below(3)),
                _ => format!("(v{} as {ty})", self.below(VARIABLES)),
            };
        }
        let a = self.expression(ty, depth - 1);
        let shallower = self.below(depth as usize) as u32;
        let b = self.expression(ty, shallower);
        match self.below(13) {
            0 | 1 => format!("({a} {} {b})", self.pick(&["&", "|", "^"])),
            2 | 3 => format!("{a}.wrapping_{}({b})", self.pick(&["add", "sub", "mul"])),
            4 => format!(
                "{a}.{}({b})",
                self.pick(&["min", "max", "saturating_add", "saturating_sub"])
            ),
            5 => format!(
                "{a}.checked_{}({b}).unwrap_or(3)",
                self.pick(&["add", "sub", "mul", "div", "rem"])
            ),
            6 => {
                let shift = self.pick(&[
                    "wrapping_shl",
                    "wrapping_shr",
                    "rotate_left",
                    "rotate_right",
                ]);
                let count = if self.rng.bool() {
                    format!("{b} as u32")
                } else {
                    self.below(128).to_string()
                };
                format!("{a}.{shift}({count})")
            }
            7 => {
                let unary = [
                    "count_ones",
                    "leading_zeros",
                    "trailing_zeros",
                    "swap_bytes",
                    "reverse_bits",
                    "wrapping_neg",
                ];
                format!("({a}.{}() as {ty})", self.pick(&unary))
            }
            8 => format!(
                "(if {} {{ {a} }} else {{ {b} }})",
                self.condition(depth - 1)
            ),
            9 => format!("(array[({a} as u8 % {ARRAY_LENGTH}) as usize] as {ty})"),
            10 => format!("({a} {} {})", self.pick(&["/", "%"]), 1 + self.below(100)),
            11 => {
                let float = self.pick(&FLOATS);
                format!("({} as {ty})", self.float(float, depth - 1))
            }
            _ => {
                let other = self.ty();
                format!("({} as {ty})", self.expression(other, depth - 1))
            }
        }
    }

    /// Nothing here depends on the sign or the payload of a NaN, or on which zero is the lesser.
    fn float(&mut self, ty: &'static str, depth: u32) -> String {
        if depth == 0 {
            return match self.below(4) {
                0 => self.float_literal(ty),
                1 => format!("(v{} as {ty})", self.below(VARIABLES)),
                _ => format!("(v{} as {ty})", self.pick(&FLOATS)),
            };
        }
        let shallower = self.below(depth as usize) as u32;
        let (a, b) = (self.float(ty, depth - 1), self.float(ty, shallower));
        match self.below(8) {
            0 => format!("(-{a})"),
            1 => format!("{a}.abs()"),
            2 => format!("({a}.{}({b}) + 0.0)", self.pick(&["min", "max"])),
            3 => {
                let test = self.pick(&["is_nan", "is_finite", "is_normal", "is_subnormal"]);
                format!("(if {a}.{test}() {{ {b} }} else {{ v{ty} }})")
            }
            _ => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/", "%"])),
        }
    }

    fn float_literal(&mut self, ty: &str) -> String {
        match self.below(4) {
            0 => format!(
                "{ty}::{}",
                self.pick(&["MAX", "MIN_POSITIVE", "INFINITY", "EPSILON"])
            ),
            _ => format!("({}.{}_{ty})", self.rng.i16(..), self.below(1000)),
        }
    }

    /// Half are small or next to a power of two, where mistakes hide.
    fn literal(&mut self, ty: &str) -> String {
        let bits = match self.below(4) {
            0 => self.rng.u128(..10),
            1 => {
                let power = self.pick(&[0, 7, 8, 15, 16, 31, 32, 63, 64, 96, 127]);
                (1_u128 << power).wrapping_sub(self.rng.u128(..3))
            }
            _ => self.rng.u128(..),
        };
        format!("({bits:#x}_u128 as {ty})")
    }
}
