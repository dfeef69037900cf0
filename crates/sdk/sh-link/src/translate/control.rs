//! The instructions that end a block, and the phis that they assign on their way out.

use super::body::Body;
use super::width::{is_wide, widths};
use crate::llvm::{Block, Instruction, Opcode::*};
use anyhow::Result;

impl<'m> Body<'_, 'm> {
    pub fn leave(&mut self, block: Block<'m>, last: Instruction<'m>) -> Result<()> {
        let operands = last.operands();
        let jumps = block
            .successors()
            .into_iter()
            .map(|next| self.jump(block, next));
        let jumps = jumps.collect::<Result<Vec<_>>>()?;
        match (last.opcode(), &jumps[..]) {
            (LLVMBr, [always]) => self.line(always),
            (LLVMBr, [yes, no]) => self.line(format!(
                "if ({}) {yes} else {no}",
                self.scalar(operands[0])?
            )),
            (LLVMSwitch, [default, cases @ ..]) if is_wide(operands[0].ty()) => {
                let tested = self.wide(operands[0])?;
                for (value, jump) in last.cases().into_iter().zip(cases) {
                    self.line(format!("if {} {jump}", tested.equals(&self.wide(value)?)));
                }
                self.line(default);
            }
            (LLVMSwitch, [default, cases @ ..]) => {
                self.line(format!("switch ({}) {{", self.scalar(operands[0])?));
                for (value, jump) in last.cases().into_iter().zip(cases) {
                    self.line(format!("case {}: {jump}", self.scalar(value)?));
                }
                self.line(format!("default: {default}"));
                self.line("}");
            }
            (LLVMRet, _) => self.line(match operands.first() {
                Some(&value) => {
                    let ty = self.symbols.result_type(&widths(value.ty())?);
                    format!("return ({ty}){{ {} }};", self.scalars(value)?.join(", "))
                }
                None => "return;".into(),
            }),
            _ => self.line("__builtin_unreachable();"),
        }
        Ok(())
    }

    /// One statement that takes an edge. All of its phis are read before any is written, since
    /// one may be the source of another.
    fn jump(&self, from: Block<'m>, to: Block<'m>) -> Result<String> {
        let (mut reads, mut writes) = (String::new(), String::new());
        for phi in to
            .instructions()
            .into_iter()
            .take_while(|it| it.opcode() == LLVMPHI)
        {
            let sources = self
                .scalars(phi.incoming(from))?
                .into_iter()
                .zip(widths(phi.result().ty())?);
            for (variable, (source, width)) in self.scalars(phi.result())?.iter().zip(sources) {
                reads += &format!("{} next_{variable} = {source}; ", width.holder());
                writes += &format!("{variable} = next_{variable}; ");
            }
        }
        Ok(format!("{{ {reads}{writes}goto {}; }}", self.label(to)))
    }
}
