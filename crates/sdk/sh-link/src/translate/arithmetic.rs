//! The instructions that are one C expression: arithmetic, comparisons, casts and addresses.

use super::body::Body;
use super::constant::Offset;
use super::unsupported_opcode;
use super::width::Width;
use crate::llvm::{Flag, Instruction, Opcode::*, Predicate::*};
use anyhow::Result;

impl<'m> Body<'_, 'm> {
    pub fn arithmetic(&self, instruction: Instruction<'m>) -> Result<String> {
        let operands = instruction.operands();
        let width = Width::of(instruction.result().ty())?;
        let operand = |index: usize| self.scalar(operands[index]);
        let signed =
            |index: usize| anyhow::Ok(Width::of(operands[index].ty())?.signed(&operand(index)?));
        let unsigned = |sign| anyhow::Ok(format!("{} {sign} {}", operand(0)?, operand(1)?));
        let wrapping = |expression: String| match instruction.has(Flag::NoUnsignedWrap) {
            true => expression,
            false => width.wrap(&expression),
        };
        Ok(match instruction.opcode() {
            LLVMAdd => wrapping(unsigned("+")?),
            LLVMSub => wrapping(unsigned("-")?),
            LLVMMul => wrapping(unsigned("*")?),
            LLVMShl => wrapping(unsigned("<<")?),
            LLVMUDiv => unsigned("/")?,
            LLVMURem => unsigned("%")?,
            LLVMLShr => unsigned(">>")?,
            LLVMAnd => unsigned("&")?,
            LLVMOr => unsigned("|")?,
            LLVMXor => unsigned("^")?,
            LLVMSDiv => width.wrap(&format!("{} / {}", signed(0)?, signed(1)?)),
            LLVMSRem => width.wrap(&format!("{} % {}", signed(0)?, signed(1)?)),
            LLVMAShr => width.wrap(&format!("{} >> {}", signed(0)?, operand(1)?)),
            LLVMTrunc | LLVMPtrToInt | LLVMIntToPtr => wrapping(operand(0)?),
            LLVMZExt => format!("({}){}", width.holder(), operand(0)?),
            LLVMSExt => width.wrap(&signed(0)?),
            LLVMICmp => {
                let (sign, is_signed) = match instruction.predicate() {
                    LLVMIntEQ => ("==", false),
                    LLVMIntNE => ("!=", false),
                    LLVMIntUGT => (">", false),
                    LLVMIntUGE => (">=", false),
                    LLVMIntULT => ("<", false),
                    LLVMIntULE => ("<=", false),
                    LLVMIntSGT => (">", true),
                    LLVMIntSGE => (">=", true),
                    LLVMIntSLT => ("<", true),
                    LLVMIntSLE => ("<=", true),
                };
                match is_signed && !instruction.has(Flag::SameSign) {
                    true => format!("{} {sign} {}", signed(0)?, signed(1)?),
                    false => unsigned(sign)?,
                }
            }
            LLVMGetElementPtr => {
                let Offset { constant, scaled } = Offset::of(instruction)?;
                let mut address = operand(0)?;
                for (index, stride) in scaled {
                    let index = Width::of(index.ty())?.signed(&self.scalar(index)?);
                    address += &format!(" + (u32){index} * {stride}");
                }
                format!("{address} + {}", Width::WORD.literal(constant.into()))
            }
            opcode => return Err(unsupported_opcode(opcode)),
        })
    }
}
