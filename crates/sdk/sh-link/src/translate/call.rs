//! Calls: to a function, through a pointer, or to an intrinsic.

use super::body::Body;
use super::float::is_float;
use super::signature::parameter_types;
use super::width::{Width, is_wide, widths};
use super::{intrinsic, unsupported};
use crate::llvm::{Instruction, ValueKind};
use anyhow::Result;

impl<'m> Body<'_, 'm> {
    pub fn call(&mut self, call: Instruction<'m>) -> Result<()> {
        let arguments = call.arguments();
        let results = widths(call.result().ty())?;
        let result_type = self.symbols.result_type(&results);
        let (callee, is_ours) = match call.callee().kind() {
            ValueKind::Assembly(text) => return self.assembly(&text, call),
            ValueKind::Function(function) if function.ty() == call.callee_type() => {
                let global = function.global();
                if let Some(name) = global.name().strip_prefix("llvm.") {
                    return self.intrinsic(name, call);
                }
                (self.symbols.in_c(global), !global.is_declaration())
            }
            _ => {
                let parameters = parameter_types(arguments.iter().map(|argument| argument.ty()))?;
                (
                    format!(
                        "(({result_type} (*)({parameters})){})",
                        self.scalar(call.callee())?
                    ),
                    false,
                )
            }
        };
        let scalars = arguments.into_iter().map(|argument| self.scalars(argument));
        let expression = format!(
            "{callee}({})",
            scalars.collect::<Result<Vec<_>>>()?.concat().join(", ")
        );
        match results[..] {
            [] => self.line(format!("{expression};")),
            [_] if is_ours => self.assign(call, vec![expression])?,
            // A function written in C leaves what it likes in the spare bits.
            [width] => self.assign(call, vec![width.wrap(&expression)])?,
            _ => {
                self.line(format!("{{ {result_type} result = {expression};"));
                self.assign(
                    call,
                    (0..results.len())
                        .map(|index| format!("result.f{index}"))
                        .collect(),
                )?;
                self.line("}");
            }
        }
        Ok(())
    }

    /// Only the empty assembly by which `black_box` hides a value from the optimiser.
    fn assembly(&mut self, text: &str, call: Instruction<'m>) -> Result<()> {
        if !text.is_empty() || !widths(call.result().ty())?.is_empty() {
            return Err(unsupported("asm!"));
        }
        let inputs = call
            .arguments()
            .into_iter()
            .map(|it| Ok(format!("\"r\"({})", self.scalar(it)?)));
        let inputs = inputs.collect::<Result<Vec<_>>>()?.join(", ");
        self.line(format!("__asm__ volatile(\"\" :: {inputs} : \"memory\");"));
        Ok(())
    }

    fn intrinsic(&mut self, full_name: &str, call: Instruction<'m>) -> Result<()> {
        // What follows the name proper lists the operands' types: `umin.i32`, `memset.p0.i32`.
        let words: Vec<_> = full_name
            .split('.')
            .take_while(|word| word.find(char::is_numeric) != Some(1))
            .collect();
        match words.join(".").as_str() {
            "assume" | "lifetime.start" | "lifetime.end" | "experimental.noalias.scope.decl" => {}
            "trap" => self.line("TRAP();"),
            name @ ("memcpy" | "memmove" | "memset") => self.bulk_operation(name, call)?,
            name => {
                let refusal = || unsupported(format!("llvm.{full_name}"));
                let arguments = call.arguments();
                let first = arguments.first().ok_or_else(refusal)?.ty();
                let result = *widths(call.result().ty())?.first().ok_or_else(refusal)?;
                let scalars = if is_float(first) {
                    self.float_intrinsic(name, call)?
                } else if is_wide(first) {
                    self.wide_intrinsic(name, call)?
                } else {
                    let scalars = arguments.into_iter().map(|argument| self.scalar(argument));
                    let scalars = scalars.collect::<Result<Vec<_>>>()?;
                    intrinsic::integer(name, Width::of(first)?, result, &scalars)
                };
                self.assign(call, scalars.ok_or_else(refusal)?)?;
            }
        }
        Ok(())
    }
}
