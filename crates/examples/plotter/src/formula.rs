//! A formula in x, from the words that the keys type.

use alloc::vec::Vec;
use core::f32::consts::PI;

#[derive(Clone, Copy)]
enum Step {
    Number(f32),
    X,
    Unary(fn(f32) -> f32),
    Binary(fn(f32, f32) -> f32),
}

/// Steps in reverse Polish notation.
pub struct Formula(Vec<Step>);

/// What a word does, and how tightly it binds. An opening bracket binds at 0.
fn meaning(word: &str, after_value: bool) -> Option<(Step, u8)> {
    Some(match word {
        "(" => (Step::Unary(|a| a), 0),
        "sin(" => (Step::Unary(libm::sinf), 0),
        "cos(" => (Step::Unary(libm::cosf), 0),
        "tan(" => (Step::Unary(libm::tanf), 0),
        "ln(" => (Step::Unary(libm::logf), 0),
        "log(" => (Step::Unary(libm::log10f), 0),
        "+" => (Step::Binary(|a, b| a + b), 1),
        "-" if after_value => (Step::Binary(|a, b| a - b), 1),
        "×" => (Step::Binary(|a, b| a * b), 2),
        "÷" => (Step::Binary(|a, b| a / b), 2),
        "-" => (Step::Unary(|a| -a), 3),
        "^" => (Step::Binary(libm::powf), 4),
        "²" => (Step::Unary(|a| a * a), 5),
        "x" => (Step::X, 6),
        "π" => (Step::Number(PI), 6),
        number => (Step::Number(number.parse().ok()?), 6),
    })
}

impl Formula {
    /// By the shunting-yard algorithm. `2x` is a product, and brackets close by themselves.
    pub fn parse(words: &[&str]) -> Option<Self> {
        let (mut steps, mut waiting, mut after_value) = (Vec::new(), Vec::new(), false);
        let is_digit = |word: &str| "0123456789.".contains(word);
        for word in words.chunk_by(|a, b| is_digit(a) && is_digit(b)) {
            let mut release = |weakest| {
                while let Some((step, _)) = waiting.pop_if(|&mut (_, binds)| binds >= weakest) {
                    steps.push(step);
                }
            };
            if word == [")"] && after_value {
                release(1);
                steps.push(waiting.pop()?.0);
                continue;
            }
            let (step, binds) = meaning(&word.concat(), after_value)?;
            match (binds, after_value) {
                (0 | 6, true) => {
                    release(2);
                    waiting.push(meaning("×", true)?);
                }
                (1 | 2, true) => release(binds),
                (4 | 5, true) => release(5),
                (0 | 3 | 6, false) => {}
                _ => return None,
            }
            waiting.push((step, binds));
            after_value = binds >= 5;
        }
        steps.extend(waiting.iter().rev().map(|&(step, _)| step));
        after_value.then_some(Self(steps))
    }

    /// NaN where the formula has no value.
    pub fn at(&self, x: f32) -> f32 {
        let mut stack = Vec::with_capacity(self.0.len());
        for step in &self.0 {
            let mut pop = || stack.pop().unwrap_or(f32::NAN);
            let value = match *step {
                Step::Number(number) => number,
                Step::X => x,
                Step::Unary(function) => function(pop()),
                Step::Binary(function) => {
                    let right = pop();
                    function(pop(), right)
                }
            };
            stack.push(value);
        }
        stack[0]
    }
}
