//! Constants, reduced to what an assembler knows: a number, or an address plus a number.

use super::unsupported;
use super::width::{Width, widths};
use crate::llvm::{Global, Instruction, Opcode::*, TypeKind, Value, ValueKind};
use anyhow::Result;

#[derive(Clone, Copy)]
pub struct Constant<'m> {
    pub base: Option<Global<'m>>,
    pub number: u64,
}

/// One scalar for each integer in the constant. Undefined ones are zero.
pub fn scalars(constant: Value) -> Result<Vec<Constant>> {
    let scalar = |base, number| Constant { base, number };
    Ok(match constant.kind() {
        ValueKind::Integer(number) => vec![scalar(None, number)],
        ValueKind::Wide(words) => {
            let words = words.into_iter().rev().zip(widths(constant.ty())?);
            words
                .map(|(word, width)| scalar(None, (word & u32::MAX >> width.spare_bits()).into()))
                .collect()
        }
        ValueKind::Zero | ValueKind::Undefined => {
            vec![scalar(None, 0); widths(constant.ty())?.len()]
        }
        ValueKind::Variable(variable) => vec![scalar(Some(variable), 0)],
        ValueKind::Function(function) => vec![scalar(Some(function.global()), 0)],
        ValueKind::Aggregate(members) => members
            .into_iter()
            .map(scalars)
            .collect::<Result<Vec<_>>>()?
            .concat(),
        ValueKind::Expression(expression) => {
            let operands = expression.operands();
            let offset = match expression.opcode() {
                _ if Width::of(constant.ty())? != Width::WORD => None,
                LLVMPtrToInt | LLVMIntToPtr => Some(0),
                LLVMAdd => operands[1].as_integer(),
                LLVMGetElementPtr => Some(Offset::of(expression)?.constant.into()),
                _ => None,
            };
            let offset = offset.ok_or_else(|| unsupported(constant))?;
            let Constant { base, number } = scalars(operands[0])?[0];
            vec![scalar(base, number.wrapping_add(offset))]
        }
        _ => return Err(unsupported(constant)),
    })
}

/// What a `getelementptr` adds to its base.
pub struct Offset<'m> {
    pub constant: u32,
    /// Each index that is not a plain number, with the bytes that it counts in.
    pub scaled: Vec<(Value<'m>, u32)>,
}

impl<'m> Offset<'m> {
    pub fn of(instruction: Instruction<'m>) -> Result<Self> {
        let mut offset = Self {
            constant: 0,
            scaled: Vec::new(),
        };
        let mut ty = instruction.indexed_type();
        for (depth, &index) in instruction.operands()[1..].iter().enumerate() {
            match (ty.kind(), index.as_integer()) {
                // The first index steps over whole values of the type.
                _ if depth == 0 => offset.step(index, ty.size())?,
                (TypeKind::Array(element, _), _) => {
                    ty = element;
                    offset.step(index, ty.size())?;
                }
                (TypeKind::Struct(fields), Some(field)) => {
                    let start;
                    (start, ty) = fields[field as usize];
                    offset.constant = offset.constant.wrapping_add(start);
                }
                _ => return Err(unsupported(ty)),
            }
        }
        Ok(offset)
    }

    fn step(&mut self, index: Value<'m>, stride: u32) -> Result<()> {
        match index.as_integer() {
            Some(count) => {
                let count = Width::of(index.ty())?.sign_extend(count) as u32;
                self.constant = self.constant.wrapping_add(count.wrapping_mul(stride));
            }
            None => self.scaled.push((index, stride)),
        }
        Ok(())
    }
}
