//! A function's C, as it is being written. The modules around this one each add the methods for
//! one kind of instruction.

use super::stack_frame::StackFrame;
use super::symbols::Symbols;
use super::width::{Width, widths};
use crate::llvm::{Block, Instruction, Value};
use anyhow::Result;
use std::collections::HashMap;

pub struct Body<'a, 'm> {
    pub symbols: &'a Symbols<'m>,
    pub frame: StackFrame<'m>,
    labels: HashMap<Block<'m>, usize>,
    /// The C expression of each scalar of each argument and result.
    pub locals: HashMap<Value<'m>, Vec<String>>,
    temporaries: usize,
    pub text: String,
}

impl<'a, 'm> Body<'a, 'm> {
    pub fn new(blocks: &[Block<'m>], symbols: &'a Symbols<'m>) -> Result<Self> {
        Ok(Self {
            symbols,
            frame: StackFrame::of(blocks)?,
            labels: blocks.iter().copied().zip(0..).collect(),
            locals: HashMap::new(),
            temporaries: 0,
            text: String::new(),
        })
    }

    pub fn line(&mut self, statement: impl AsRef<str>) {
        self.text.extend(["    ", statement.as_ref(), "\n"]);
    }

    /// Computes an expression once, into a new variable, and returns its name.
    pub fn temporary(&mut self, ty: &str, expression: &str) -> String {
        self.temporaries += 1;
        let name = format!("t{}", self.temporaries);
        self.line(format!("{ty} {name} = {expression};"));
        name
    }

    pub fn label(&self, block: Block<'m>) -> String {
        format!("b{}", self.labels[&block])
    }

    /// Gives an instruction its result.
    pub fn assign(&mut self, instruction: Instruction<'m>, scalars: Vec<String>) -> Result<()> {
        for (variable, scalar) in self.scalars(instruction.result())?.iter().zip(scalars) {
            self.line(format!("{variable} = {scalar};"));
        }
        Ok(())
    }

    /// Names a value's variables, and returns them with their widths.
    pub fn name(&mut self, value: Value<'m>) -> Result<Vec<(String, Width)>> {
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
}
