//! The C expressions of the values that an instruction reads.

use super::body::Body;
use super::constant::{self, Constant};
use super::folding::{field_offset, is_condition};
use super::width::{Width, widths};
use crate::llvm::{Instruction, Opcode::*, Value, ValueKind};
use anyhow::Result;

impl<'m> Body<'_, 'm> {
    /// A C expression for each scalar of a value. None needs brackets around it.
    pub fn scalars(&self, value: Value<'m>) -> Result<Vec<String>> {
        if let Some(local) = self.locals.get(&value) {
            return Ok(local.clone());
        }
        match (value.as_instruction(), value.kind()) {
            (Some(instruction), _) => Ok(vec![format!("({})", self.folded(instruction)?)]),
            (_, ValueKind::Aggregate(members)) => {
                let members = members.into_iter().map(|member| self.scalars(member));
                Ok(members.collect::<Result<Vec<_>>>()?.concat())
            }
            _ => {
                let in_c = |(Constant { base, number }, width): (Constant<'m>, Width)| match base {
                    Some(base) => format!("(u32){}", self.symbols.in_c(base)),
                    None => width.literal(number),
                };
                Ok(constant::scalars(value)?
                    .into_iter()
                    .zip(widths(value.ty())?)
                    .map(in_c)
                    .collect())
            }
        }
    }

    /// The C expression of an integer or a pointer.
    pub fn scalar(&self, value: Value<'m>) -> Result<String> {
        Width::of(value.ty())?;
        Ok(self.scalars(value)?.remove(0))
    }

    /// The C expression of a folded instruction, or of a constant expression.
    fn folded(&self, instruction: Instruction<'m>) -> Result<String> {
        if instruction.opcode() == LLVMAlloca || field_offset(instruction).is_some() {
            return Ok(format!("(u32)({})", self.pointer(instruction.result())?));
        }
        let operand = |index: usize| self.scalar(instruction.operands()[index]);
        Ok(match instruction.opcode() {
            LLVMAnd if is_condition(instruction) => {
                format!("(u32)({} && {})", operand(0)?, operand(1)?)
            }
            LLVMOr if is_condition(instruction) => {
                format!("(u32)({} || {})", operand(0)?, operand(1)?)
            }
            LLVMSelect => format!("{} ? {} : {}", operand(0)?, operand(1)?, operand(2)?),
            LLVMICmp => format!("(u32)({})", self.arithmetic(instruction)?),
            _ => self.arithmetic(instruction)?,
        })
    }

    /// An address as a `u8 *`: GCC folds a constant into the access only when added to a pointer.
    pub fn pointer(&self, address: Value<'m>) -> Result<String> {
        if let ValueKind::Variable(variable) = address.kind() {
            return Ok(self.symbols.in_c(variable));
        }
        match address.as_instruction().map(|it| (it, field_offset(it))) {
            Some((field, Some(offset))) => {
                Ok(format!("{} + {offset}", self.pointer(field.operands()[0])?))
            }
            Some((slot, _)) if slot.opcode() == LLVMAlloca => self.frame.pointer(address),
            _ => Ok(format!("(u8 *){}", self.scalar(address)?)),
        }
    }
}
