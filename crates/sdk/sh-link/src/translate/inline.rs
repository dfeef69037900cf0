//! The instructions that get no variable, and are written out where they are used.
//!
//! LLVM computes each value once, as early as it can, and leaves it to its own back ends to undo
//! that. GCC would keep such values in registers, of which there are too few. Moving them is safe
//! because they only read variables, and none of those changes between a value and its uses.

use super::constant::Offset;
use super::function::Body;
use super::integer::Width;
use crate::llvm::{Instruction, Opcode::*, Value, ValueKind};
use anyhow::Result;

pub fn is_inlined(instruction: Instruction) -> bool {
    instruction.opcode() == LLVMAlloca
        || field_offset(instruction).is_some()
        || is_condition(instruction)
}

/// The offset of a `getelementptr` with no variable index, which a load or a store adds for free.
fn field_offset(instruction: Instruction) -> Option<i32> {
    let is_address = instruction.opcode() == LLVMGetElementPtr;
    let offset = is_address.then(|| Offset::of(instruction))?.ok()?;
    offset.scaled.is_empty().then_some(offset.constant as i32)
}

/// A truth value with one use in its own block, which can then stay in the CPU's T bit.
fn is_condition(instruction: Instruction) -> bool {
    let is_local =
        |user: Instruction| user.block() == instruction.block() && user.opcode() != LLVMPHI;
    matches!(
        instruction.opcode(),
        LLVMICmp | LLVMAnd | LLVMOr | LLVMSelect
    ) && Width::of(instruction.result().ty()).is_ok_and(|width| width == Width(1))
        && matches!(instruction.result().users()[..], [user] if user.as_instruction().is_some_and(is_local))
}

impl<'m> Body<'_, 'm> {
    /// The C expression of an inlined instruction, or of a constant expression.
    pub fn inline(&self, instruction: Instruction<'m>) -> Result<String> {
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
