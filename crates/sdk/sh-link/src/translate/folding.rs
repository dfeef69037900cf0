//! Which instructions are folded: they get no variable, and are written out where they are used.
//!
//! LLVM computes each value once, as early as it can, and leaves it to its own back ends to undo
//! that. GCC would keep such values in registers, of which there are too few. Moving them is safe
//! because they only read variables, and none of those changes between a value and its uses.

use super::constant::Offset;
use super::width::Width;
use crate::llvm::{Instruction, Opcode::*};

pub fn is_folded(instruction: Instruction) -> bool {
    instruction.opcode() == LLVMAlloca
        || field_offset(instruction).is_some()
        || is_condition(instruction)
}

/// The offset of a `getelementptr` with no variable index, which a load or a store adds for free.
pub fn field_offset(instruction: Instruction) -> Option<i32> {
    let is_address = instruction.opcode() == LLVMGetElementPtr;
    let offset = is_address.then(|| Offset::of(instruction))?.ok()?;
    offset.scaled.is_empty().then_some(offset.constant as i32)
}

/// A truth value with one use in its own block, which can then stay in the CPU's T bit.
pub fn is_condition(instruction: Instruction) -> bool {
    let is_local =
        |user: Instruction| user.block() == instruction.block() && user.opcode() != LLVMPHI;
    matches!(
        instruction.opcode(),
        LLVMICmp | LLVMAnd | LLVMOr | LLVMSelect
    ) && Width::of(instruction.result().ty()).is_ok_and(|width| width == Width(1))
        && Width::of(instruction.operands()[0].ty()).is_ok()
        && matches!(instruction.result().users()[..], [user] if user.as_instruction().is_some_and(is_local))
}
