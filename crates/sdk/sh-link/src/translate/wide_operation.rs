//! LLVM's instructions and intrinsics on integers of more than 64 bits: `u128`, `i128`, and the
//! odd widths that LLVM makes of them.

use super::body::Body;
use super::wide::Wide;
use super::width::bits_of;
use super::{unsupported, unsupported_opcode};
use crate::llvm::{Instruction, Opcode::*, Predicate::*};
use anyhow::Result;

/// The widest integer that `compiler_builtins` divides.
const MAX_DIVIDED_BITS: u32 = 128;

impl<'m> Body<'_, 'm> {
    /// An instruction that reads or gives a wide integer.
    pub fn wide_operation(&mut self, instruction: Instruction<'m>) -> Result<Vec<String>> {
        let operands = instruction.operands().into_iter().map(|it| self.wide(it));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let (opcode, bits) = (instruction.opcode(), bits_of(instruction.result().ty())?);
        let result = match (opcode, &operands[..]) {
            (LLVMTrunc | LLVMZExt | LLVMSExt | LLVMPtrToInt | LLVMIntToPtr, [a]) => {
                a.resize(bits, opcode == LLVMSExt)
            }
            (LLVMAnd, [a, b]) => a.bitwise("&", b),
            (LLVMOr, [a, b]) => a.bitwise("|", b),
            (LLVMXor, [a, b]) => a.bitwise("^", b),
            (LLVMAdd, [a, b]) => self.add(a, b),
            (LLVMSub, [a, b]) => self.subtract(a, b),
            (LLVMMul, [a, b]) => self.multiply(a, b),
            (LLVMShl, [a, b]) => self.shift_left(a, &b.words[0]),
            (LLVMLShr | LLVMAShr, [a, b]) => self.shift_right(a, &b.words[0], opcode == LLVMAShr),
            (LLVMUDiv, [a, b]) => self.divide("__udivti3", a, b, false)?,
            (LLVMURem, [a, b]) => self.divide("__umodti3", a, b, false)?,
            (LLVMSDiv, [a, b]) => self.divide("__divti3", a, b, true)?,
            (LLVMSRem, [a, b]) => self.divide("__modti3", a, b, true)?,
            (LLVMICmp, [a, b]) => {
                let predicate = instruction.predicate();
                let signed = matches!(predicate, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
                return Ok(vec![match predicate {
                    LLVMIntEQ => a.equals(b),
                    LLVMIntNE => format!("!{}", a.equals(b)),
                    LLVMIntULT | LLVMIntSLT => a.is_less(b, signed),
                    LLVMIntUGT | LLVMIntSGT => b.is_less(a, signed),
                    LLVMIntUGE | LLVMIntSGE => format!("!{}", a.is_less(b, signed)),
                    LLVMIntULE | LLVMIntSLE => format!("!{}", b.is_less(a, signed)),
                }]);
            }
            _ => return Err(unsupported_opcode(opcode)),
        };
        Ok(result.scalars())
    }

    fn divide(&mut self, builtin: &str, a: &Wide, b: &Wide, signed: bool) -> Result<Wide> {
        if a.bits > MAX_DIVIDED_BITS {
            return Err(unsupported(format!("division of i{}", a.bits)));
        }
        let arguments = [a, b].map(|it| it.resize(MAX_DIVIDED_BITS, signed));
        let result = self.builtin(builtin, &arguments, MAX_DIVIDED_BITS);
        Ok(result.resize(a.bits, signed))
    }

    /// An intrinsic whose first argument is wide, or `None` for an unknown one.
    pub fn wide_intrinsic(
        &mut self,
        name: &str,
        call: Instruction<'m>,
    ) -> Result<Option<Vec<String>>> {
        let arguments = call.arguments().into_iter().map(|it| self.wide(it));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let signed = name.starts_with('s');
        let result = match (name, &arguments[..]) {
            ("umin" | "smin", [a, b]) => self.choose(&a.is_less(b, signed), a, b),
            ("umax" | "smax", [a, b]) => self.choose(&a.is_less(b, signed), b, a),
            ("ucmp" | "scmp", [a, b]) => {
                let order = format!("(u32)({} - {})", b.is_less(a, signed), a.is_less(b, signed));
                Wide::new(32, [order]).resize(bits_of(call.result().ty())?, true)
            }
            ("fshl" | "fshr", [high, low, count]) => self.funnel_shift(name, high, low, count),
            ("usub.sat", [a, b]) => {
                let difference = self.subtract(a, b);
                self.choose(&a.is_less(b, false), &Wide::new(a.bits, []), &difference)
            }
            ("uadd.sat" | "sadd.sat" | "ssub.sat", [a, b]) => {
                let exact = self.exact(&name[1..4], a, b, signed);
                self.saturate(&exact, a.bits, signed)
            }
            (_, [a, b]) if name.ends_with(".with.overflow") => {
                let exact = self.exact(&name[1..4], a, b, signed);
                let result = exact.resize(a.bits, signed);
                let overflowed = format!("!{}", result.resize(exact.bits, signed).equals(&exact));
                return Ok(Some([result.scalars(), vec![overflowed]].concat()));
            }
            (_, [a, ..]) => return Ok(self.unary(name, a).map(|it| it.scalars())),
            _ => return Ok(None),
        };
        Ok(Some(result.scalars()))
    }

    /// Some have a second argument that allows poison for one input: the true result will do.
    fn unary(&mut self, name: &str, a: &Wide) -> Option<Wide> {
        let number = |expression: String| Wide::new(a.bits, [format!("({expression})")]);
        let numbered = a.words.iter().zip((0..).step_by(32));
        Some(match name {
            "abs" => {
                let negated = self.subtract(&Wide::new(a.bits, []), a);
                self.choose(&a.sign(), &negated, a)
            }
            "ctpop" => number(numbered.fold("0".into(), |sum, (word, _)| {
                format!("{sum} + count_ones_u32({word})")
            })),
            "ctlz" => number(
                numbered.fold(format!("{}u", a.bits), |lower, (word, below)| {
                    format!(
                        "{word} ? {} - bit_length_u32({word}) : {lower}",
                        a.bits - below
                    )
                }),
            ),
            "cttz" => {
                let lowered = self.subtract(a, &number("1u".into()));
                let zeros = a.map(|word| format!("(~{word})")).bitwise("&", &lowered);
                self.unary("ctpop", &zeros)?
            }
            "bswap" => self.reverse(a, "__builtin_bswap32"),
            "bitreverse" => self.reverse(a, "reverse_bits_u32"),
            _ => return None,
        })
    }

    fn choose(&mut self, condition: &str, yes: &Wide, no: &Wide) -> Wide {
        Wide::select(&self.temporary("u32", condition), yes, no)
    }

    /// The result of `add`, `sub` or `mul`, wide enough that it cannot overflow.
    fn exact(&mut self, operation: &str, a: &Wide, b: &Wide, signed: bool) -> Wide {
        let bits = if operation == "mul" {
            2 * a.bits
        } else {
            a.bits + 1
        };
        let (a, b) = (&a.resize(bits, signed), &b.resize(bits, signed));
        match operation {
            "mul" => self.multiply(a, b),
            "add" => self.add(a, b),
            _ => self.subtract(a, b),
        }
    }

    /// Reverses the order of the words, and each of them with a C function.
    fn reverse(&mut self, a: &Wide, function: &str) -> Wide {
        let words = a
            .words
            .iter()
            .rev()
            .map(|word| format!("{function}({word})"));
        let whole = Wide::new(a.bits.next_multiple_of(32), words);
        let spare = format!("{}u", whole.bits - a.bits);
        self.shift_right(&whole, &spare, false)
            .resize(a.bits, false)
    }

    /// Shifts `high:low`. The shift by 1 comes apart so that none is by the whole width.
    fn funnel_shift(&mut self, name: &str, high: &Wide, low: &Wide, count: &Wide) -> Wide {
        let bits = high.bits;
        let count = count
            .words
            .iter()
            .rev()
            .fold("0".into(), |higher: String, word| {
                format!("(u32)(((u64){higher} << 32 | {word}) % {bits})")
            });
        let count = self.temporary("u32", &count);
        let rest = format!("({} - {count})", bits - 1);
        let (left, right) = if name == "fshl" {
            let low = self.shift_right(low, "1u", false);
            (
                self.shift_left(high, &count),
                self.shift_right(&low, &rest, false),
            )
        } else {
            let high = self.shift_left(high, "1u");
            (
                self.shift_left(&high, &rest),
                self.shift_right(low, &count, false),
            )
        };
        left.bitwise("|", &right)
    }
}
