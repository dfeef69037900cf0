//! `f32` and `f64`. No model is sure to have an FPU, so a float is held as its bits, and its
//! arithmetic is a call to Rust's `compiler_builtins`, which rounds as IEEE 754 says.

use super::body::Body;
use super::unsupported;
use super::wide::Wide;
use super::width::{Width, bits_of};
use crate::llvm::{Instruction, Opcode::*, Type, TypeKind, Value};
use anyhow::Result;

/// The intrinsics that are libm's function of the same name.
const LIBM: &[&str] = &[
    "acos",
    "asin",
    "atan",
    "atan2",
    "ceil",
    "cos",
    "cosh",
    "exp",
    "exp2",
    "floor",
    "fma",
    "ldexp",
    "log",
    "log10",
    "log2",
    "pow",
    "rint",
    "round",
    "roundeven",
    "sin",
    "sinh",
    "sqrt",
    "tan",
    "tanh",
    "trunc",
];

pub fn is_float(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Float(_))
}

/// How the builtins' names spell a float's type.
fn mode(float: Width) -> &'static str {
    if float == Width::WORD { "sf" } else { "df" }
}

/// The narrowest integer that the builtins convert and that holds a type: its bits and its spelling.
fn integer_mode(ty: Type) -> Result<(u32, &'static str)> {
    Ok(match bits_of(ty)? {
        ..=32 => (32, "si"),
        33..=64 => (64, "di"),
        65..=128 => (128, "ti"),
        _ => return Err(unsupported(ty)),
    })
}

fn libm_name(function: &str, float: Width) -> String {
    format!("{function}{}", if float == Width::WORD { "f" } else { "" })
}

impl<'m> Body<'_, 'm> {
    /// An instruction that reads or gives a float.
    pub fn float_operation(&mut self, instruction: Instruction<'m>) -> Result<Vec<String>> {
        let (operands, result) = (instruction.operands(), instruction.result().ty());
        let opcode = instruction.opcode();
        if let LLVMSIToFP | LLVMUIToFP = opcode {
            return self.float_of(operands[0], Width::of(result)?, opcode == LLVMSIToFP);
        }
        let (float, a) = (Width::of(operands[0].ty())?, self.scalar(operands[0])?);
        let builtin = match opcode {
            LLVMFPToSI | LLVMFPToUI => {
                return self.integer_of(operands[0], result, opcode == LLVMFPToSI);
            }
            LLVMFNeg => return Ok(vec![format!("{a} ^ {}", float.sign_bit())]),
            LLVMFCmp => {
                let (b, outcomes) = (self.scalar(operands[1])?, instruction.float_predicate());
                let bits = float.0;
                return Ok(vec![format!(
                    "(compare_f{bits}({a}, {b}) & {outcomes}) != 0"
                )]);
            }
            LLVMFAdd => format!("__add{}3", mode(float)),
            LLVMFSub => format!("__sub{}3", mode(float)),
            LLVMFMul => format!("__mul{}3", mode(float)),
            LLVMFDiv => format!("__div{}3", mode(float)),
            LLVMFRem => libm_name("fmod", float),
            LLVMFPExt => "__extendsfdf2".into(),
            LLVMFPTrunc => "__truncdfsf2".into(),
            _ => return Err(unsupported(instruction.result())),
        };
        self.builtin_of(&builtin, &operands, result)
    }

    /// An intrinsic whose first argument is a float, or `None` for an unknown one.
    pub fn float_intrinsic(
        &mut self,
        name: &str,
        call: Instruction<'m>,
    ) -> Result<Option<Vec<String>>> {
        let (arguments, result) = (call.arguments(), call.result().ty());
        let (float, a) = (Width::of(arguments[0].ty())?, self.scalar(arguments[0])?);
        let (sign, b) = (float.sign_bit(), || self.scalar(arguments[1]));
        let builtin = match name {
            "fabs" => return Ok(Some(vec![format!("{a} & ~{sign}")])),
            "copysign" => return Ok(Some(vec![format!("{a} & ~{sign} | {} & {sign}", b()?)])),
            "is.fpclass" => {
                return Ok(Some(vec![format!(
                    "(class_f{}({a}) & {}) != 0",
                    float.0,
                    b()?
                )]));
            }
            "fptosi.sat" | "fptoui.sat" => {
                return self
                    .integer_of(arguments[0], result, name == "fptosi.sat")
                    .map(Some);
            }
            "powi" => format!("__powi{}2", mode(float)),
            "minnum" | "minimumnum" => libm_name("fmin", float),
            "maxnum" | "maximumnum" => libm_name("fmax", float),
            "minimum" | "maximum" => libm_name(&format!("f{name}"), float),
            "fmuladd" => libm_name("fma", float),
            "nearbyint" => libm_name("rint", float),
            _ if LIBM.contains(&name) => libm_name(name, float),
            _ => return Ok(None),
        };
        self.builtin_of(&builtin, &arguments, result).map(Some)
    }

    fn builtin_of(
        &mut self,
        name: &str,
        arguments: &[Value<'m>],
        result: Type<'m>,
    ) -> Result<Vec<String>> {
        let arguments = arguments.iter().map(|&argument| self.wide(argument));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        Ok(self.builtin(name, &arguments, bits_of(result)?).scalars())
    }

    fn float_of(&mut self, value: Value<'m>, float: Width, signed: bool) -> Result<Vec<String>> {
        let (bits, integer) = integer_mode(value.ty())?;
        let name = format!(
            "__float{}{integer}{}",
            if signed { "" } else { "un" },
            mode(float)
        );
        let argument = self.wide(value)?.resize(bits, signed);
        Ok(self.builtin(&name, &[argument], float.0).scalars())
    }

    /// Saturates, as `as` does. Rust's builtins do so at their own widths, and give 0 for NaN.
    fn integer_of(&mut self, value: Value<'m>, ty: Type<'m>, signed: bool) -> Result<Vec<String>> {
        let (float, (bits, integer)) = (Width::of(value.ty())?, integer_mode(ty)?);
        let name = format!(
            "__fix{}{}{integer}",
            if signed { "" } else { "uns" },
            mode(float)
        );
        let converted: Wide = self.builtin(&name, &[self.wide(value)?], bits);
        Ok(self.saturate(&converted, bits_of(ty)?, signed).scalars())
    }
}
