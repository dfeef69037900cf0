//! One function: its variables, and which translation each instruction gets.

use super::constant::{self, Scalar};
use super::frame::Frame;
use super::inline;
use super::integer::{Width, widths};
use super::symbols::{self, Symbols};
use crate::llvm::{Block, Function, Instruction, Opcode::*, Value, ValueKind};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

pub fn definition<'m>(function: Function<'m>, symbols: &Symbols<'m>) -> Result<String> {
    let blocks = function.blocks();
    let mut body = Body {
        symbols,
        labels: blocks.iter().copied().zip(0..).collect(),
        frame: Frame::of(&blocks)?,
        locals: HashMap::new(),
        text: String::new(),
    };
    let parameters = body.declare_parameters(function)?;
    body.line(body.frame.declaration());
    for instruction in blocks.iter().flat_map(|block| block.instructions()) {
        body.declare_result(instruction)
            .with_context(|| format!("at `{}`", instruction.result()))?;
    }
    for &block in &blocks {
        writeln!(body.text, "{}:", body.label(block))?;
        for instruction in block.instructions() {
            body.translate(block, instruction)
                .with_context(|| format!("at `{}`", instruction.result()))?;
        }
    }
    Ok(format!(
        "\n// {}\n{} {}({parameters})\n{{\n{}}}\n",
        symbols::readable(function.global()),
        symbols.result_type(&widths(function.result())?),
        symbols.in_c(function.global()),
        body.text,
    ))
}

/// A function's C, as it is being written.
pub struct Body<'a, 'm> {
    pub symbols: &'a Symbols<'m>,
    pub frame: Frame<'m>,
    labels: HashMap<Block<'m>, usize>,
    /// The C expression of each scalar of each argument and result.
    locals: HashMap<Value<'m>, Vec<String>>,
    text: String,
}

impl<'m> Body<'_, 'm> {
    pub fn line(&mut self, statement: impl AsRef<str>) {
        self.text.extend(["    ", statement.as_ref(), "\n"]);
    }

    pub fn label(&self, block: Block<'m>) -> String {
        format!("b{}", self.labels[&block])
    }

    /// A C expression for each scalar of a value. None needs brackets around it.
    pub fn scalars(&self, value: Value<'m>) -> Result<Vec<String>> {
        if let Some(local) = self.locals.get(&value) {
            return Ok(local.clone());
        }
        match (value.as_instruction(), value.kind()) {
            (Some(instruction), _) => Ok(vec![format!("({})", self.inline(instruction)?)]),
            (_, ValueKind::Aggregate(members)) => {
                let members = members.into_iter().map(|member| self.scalars(member));
                Ok(members.collect::<Result<Vec<_>>>()?.concat())
            }
            _ => {
                let in_c = |(Scalar { base, number }, width): (Scalar<'m>, Width)| match base {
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

    /// Gives an instruction its result.
    pub fn assign(&mut self, instruction: Instruction<'m>, scalars: Vec<String>) -> Result<()> {
        for (variable, scalar) in self.scalars(instruction.result())?.iter().zip(scalars) {
            self.line(format!("{variable} = {scalar};"));
        }
        Ok(())
    }

    /// Names a value's variables, and returns them with their widths.
    fn name(&mut self, value: Value<'m>) -> Result<Vec<(String, Width)>> {
        let (number, widths) = (self.locals.len(), widths(value.ty())?);
        let names: Vec<_> = match widths.len() {
            1 => vec![format!("v{number}")],
            count => (0..count)
                .map(|index| format!("v{number}_{index}"))
                .collect(),
        };
        self.locals.insert(value, names.clone());
        Ok(names.into_iter().zip(widths).collect())
    }

    fn declare_parameters(&mut self, function: Function<'m>) -> Result<String> {
        let mut declarations = Vec::new();
        for parameter in function.parameters() {
            for (name, width) in self.name(parameter)? {
                declarations.push(format!("{} {name}", width.holder()));
                // A caller written in C leaves what it likes in the spare bits.
                if function.global().is_public() && width.spare_bits() > 0 {
                    self.line(format!("{name} = {};", width.wrap(&name)));
                }
            }
        }
        Ok(if declarations.is_empty() {
            "void".into()
        } else {
            declarations.join(", ")
        })
    }

    fn declare_result(&mut self, instruction: Instruction<'m>) -> Result<()> {
        if !inline::is_inlined(instruction) {
            for (name, width) in self.name(instruction.result())? {
                self.line(format!("{} {name};", width.holder()));
            }
        }
        Ok(())
    }

    fn translate(&mut self, block: Block<'m>, instruction: Instruction<'m>) -> Result<()> {
        let operands = instruction.operands();
        let result = match instruction.opcode() {
            _ if inline::is_inlined(instruction) => return Ok(()),
            // The branches that lead here assign it.
            LLVMPHI => return Ok(()),
            LLVMRet | LLVMBr | LLVMSwitch | LLVMUnreachable => {
                return self.leave(block, instruction);
            }
            LLVMLoad | LLVMStore | LLVMFence => return self.access(instruction),
            LLVMCall => return self.call(instruction),
            LLVMSelect => {
                let condition = self.scalar(operands[0])?;
                let pairs = self
                    .scalars(operands[1])?
                    .into_iter()
                    .zip(self.scalars(operands[2])?);
                pairs
                    .map(|(yes, no)| format!("{condition} ? {yes} : {no}"))
                    .collect()
            }
            // A poisoned value can have spare bits set, and this is where it becomes a real one.
            LLVMFreeze => {
                let scalars = self
                    .scalars(operands[0])?
                    .into_iter()
                    .zip(widths(operands[0].ty())?);
                scalars.map(|(scalar, width)| width.wrap(&scalar)).collect()
            }
            LLVMExtractValue => self.scalars(operands[0])?[member(instruction)?].to_vec(),
            LLVMInsertValue => {
                let mut scalars = self.scalars(operands[0])?;
                scalars.splice(member(instruction)?, self.scalars(operands[1])?);
                scalars
            }
            _ => vec![self.arithmetic(instruction)?],
        };
        self.assign(instruction, result)
    }
}

/// Which scalars of its aggregate an `extractvalue` or an `insertvalue` works on.
fn member(instruction: Instruction) -> Result<Range<usize>> {
    let (mut start, mut ty) = (0, instruction.operands()[0].ty());
    for index in instruction.indices() {
        let members = ty.members();
        for &(_, earlier) in &members[..index as usize] {
            start += widths(earlier)?.len();
        }
        ty = members[index as usize].1;
    }
    Ok(start..start + widths(ty)?.len())
}
