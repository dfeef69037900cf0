//! Values: constants, variables, functions, arguments and the results of instructions.

use super::{Block, Instruction, Opcode, Type, TypeKind, text};
use llvm_sys::LLVMValueKind::*;
use llvm_sys::core::*;
use llvm_sys::prelude::{LLVMTypeRef, LLVMValueRef};
use llvm_sys::target::LLVMTargetDataRef;
use llvm_sys::{LLVMAttributeFunctionIndex, LLVMLinkage};
use std::ffi::CStr;
use std::fmt;
use std::marker::PhantomData;

/// A handle that is valid while its module `'m` is borrowed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value<'m> {
    pub(super) raw: LLVMValueRef,
    layout: LLVMTargetDataRef,
    module: PhantomData<&'m ()>,
}

pub enum ValueKind<'m> {
    /// An argument, or the result of an instruction.
    Local,
    /// An integer constant of at most 64 bits, or the bits of a float.
    Integer(u64),
    /// A wider one, in 32-bit words from the lowest.
    Wide(Vec<u32>),
    /// All zeros, of any type.
    Zero,
    /// `undef` or `poison`: any bits will do.
    Undefined,
    /// A constant array or struct.
    Aggregate(Vec<Value<'m>>),
    /// An instruction on constants, such as an address plus an offset.
    Expression(Instruction<'m>),
    Variable(Global<'m>),
    Function(Function<'m>),
    /// Inline assembly, with its text.
    Assembly(String),
    Other,
}

impl<'m> Value<'m> {
    pub(super) fn new(raw: LLVMValueRef, layout: LLVMTargetDataRef) -> Self {
        Self {
            raw,
            layout,
            module: PhantomData,
        }
    }

    /// Another value of the same module.
    pub(super) fn with(self, raw: LLVMValueRef) -> Self {
        assert!(!raw.is_null());
        Self { raw, ..self }
    }

    pub(super) fn with_type(self, raw: LLVMTypeRef) -> Type<'m> {
        Type {
            raw,
            layout: self.layout,
            module: PhantomData,
        }
    }

    pub fn ty(self) -> Type<'m> {
        // SAFETY: the module is alive.
        self.with_type(unsafe { LLVMTypeOf(self.raw) })
    }

    pub fn kind(self) -> ValueKind<'m> {
        let raw = self.raw;
        // SAFETY: the module is alive, and each call is made on the kind of value that it is for.
        unsafe {
            match LLVMGetValueKind(raw) {
                LLVMArgumentValueKind | LLVMInstructionValueKind => ValueKind::Local,
                LLVMConstantIntValueKind | LLVMConstantFPValueKind => match self.ty().kind() {
                    TypeKind::Integer(..=64) => ValueKind::Integer(LLVMConstIntGetZExtValue(raw)),
                    TypeKind::Integer(bits) => ValueKind::Wide(words(self, bits)),
                    TypeKind::Float(bits) => {
                        let integer = LLVMIntTypeInContext(LLVMGetValueContext(raw), bits);
                        self.with(LLVMConstBitCast(raw, integer)).kind()
                    }
                    _ => ValueKind::Other,
                },
                LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind => {
                    ValueKind::Zero
                }
                LLVMUndefValueValueKind | LLVMPoisonValueKind => ValueKind::Undefined,
                // One element at a time: LLVM keeps the raw bytes in the host's order.
                LLVMConstantArrayValueKind
                | LLVMConstantDataArrayValueKind
                | LLVMConstantStructValueKind => ValueKind::Aggregate(
                    (0..self.ty().members().len() as u32)
                        .map(|index| self.with(LLVMGetAggregateElement(raw, index)))
                        .collect(),
                ),
                LLVMConstantExprValueKind => ValueKind::Expression(Instruction(self)),
                LLVMGlobalVariableValueKind => ValueKind::Variable(Global(self)),
                LLVMFunctionValueKind => ValueKind::Function(Function(self)),
                LLVMGlobalAliasValueKind => self.with(LLVMAliasGetAliasee(raw)).kind(),
                LLVMInlineAsmValueKind => {
                    ValueKind::Assembly(text(|length| LLVMGetInlineAsmAsmString(raw, length)))
                }
                _ => ValueKind::Other,
            }
        }
    }

    /// The instruction or the constant expression whose result this is.
    pub fn as_instruction(self) -> Option<Instruction<'m>> {
        // SAFETY: the module is alive.
        let kind = unsafe { LLVMGetValueKind(self.raw) };
        matches!(kind, LLVMInstructionValueKind | LLVMConstantExprValueKind)
            .then_some(Instruction(self))
    }

    /// What has this value as an operand, once for each time that it does.
    pub fn users(self) -> Vec<Self> {
        let mut users = Vec::new();
        // SAFETY: the module is alive, and the walk stops at the null that ends the list.
        unsafe {
            let mut next = LLVMGetFirstUse(self.raw);
            while !next.is_null() {
                users.push(self.with(LLVMGetUser(next)));
                next = LLVMGetNextUse(next);
            }
        }
        users
    }

    pub fn as_integer(self) -> Option<u64> {
        match self.kind() {
            ValueKind::Integer(integer) => Some(integer),
            _ => None,
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the module is alive, and the message is a new one.
        formatter.write_str(&unsafe { super::take_message(LLVMPrintValueToString(self.raw)) })
    }
}

/// Something with an address and a name: a variable, a constant in memory or a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Global<'m>(pub(super) Value<'m>);

impl<'m> Global<'m> {
    pub fn address(self) -> Value<'m> {
        self.0
    }

    pub fn name(self) -> String {
        // SAFETY: the module is alive.
        unsafe { text(|length| LLVMGetValueName2(self.0.raw, length)) }
    }

    /// Whether other object files can refer to it.
    pub fn is_public(self) -> bool {
        // SAFETY: this is a global.
        let linkage = unsafe { LLVMGetLinkage(self.0.raw) };
        !matches!(
            linkage,
            LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage
        )
    }

    /// Whether another object file's definition takes its place.
    pub fn is_weak(self) -> bool {
        // SAFETY: this is a global.
        unsafe { LLVMGetLinkage(self.0.raw) == LLVMLinkage::LLVMWeakAnyLinkage }
    }

    /// Whether another object file defines it.
    pub fn is_declaration(self) -> bool {
        // SAFETY: this is a global.
        unsafe { LLVMIsDeclaration(self.0.raw) != 0 }
    }

    /// The section that `#[link_section]` chose.
    pub fn section(self) -> Option<String> {
        // SAFETY: this is a global, and its section is null or a C string.
        let name = unsafe {
            LLVMGetSection(self.0.raw)
                .as_ref()
                .map(|name| CStr::from_ptr(name))
        };
        Some(name?.to_string_lossy().into_owned()).filter(|name| !name.is_empty())
    }

    /// In bytes. Where none is stated, the one that LLVM assumes.
    pub fn alignment(self) -> u32 {
        let Value { raw, layout, .. } = self.0;
        // SAFETY: this is a global, checked to be a variable.
        unsafe {
            assert!(!LLVMIsAGlobalVariable(raw).is_null());
            match LLVMGetAlignment(raw) {
                0 => llvm_sys::target::LLVMPreferredAlignmentOfGlobal(layout, raw),
                stated => stated,
            }
        }
    }

    /// The first value of a variable defined here, and whether it is for good.
    pub fn contents(self) -> Option<(Value<'m>, bool)> {
        // SAFETY: the module is alive, and the global is checked to be a defined variable.
        unsafe {
            let raw = LLVMIsAGlobalVariable(self.0.raw);
            (!raw.is_null() && !self.is_declaration()).then(|| {
                (
                    self.0.with(LLVMGetInitializer(raw)),
                    LLVMIsGlobalConstant(raw) != 0,
                )
            })
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'m>(pub(super) Value<'m>);

impl<'m> Function<'m> {
    pub fn global(self) -> Global<'m> {
        Global(self.0)
    }

    pub fn ty(self) -> Type<'m> {
        // SAFETY: this is a function.
        self.0
            .with_type(unsafe { LLVMGlobalGetValueType(self.0.raw) })
    }

    pub fn result(self) -> Type<'m> {
        // SAFETY: this is a function's type.
        self.0
            .with_type(unsafe { LLVMGetReturnType(self.ty().raw) })
    }

    pub fn parameters(self) -> impl Iterator<Item = Value<'m>> {
        // SAFETY: this is a function.
        let count = unsafe { LLVMCountParams(self.0.raw) };
        // SAFETY: the index is in range.
        (0..count).map(move |index| self.0.with(unsafe { LLVMGetParam(self.0.raw, index) }))
    }

    pub fn is_variadic(self) -> bool {
        // SAFETY: this is a function's type.
        unsafe { LLVMIsFunctionVarArg(self.ty().raw) != 0 }
    }

    /// Whether it is used for anything but direct calls, and so may be called through a pointer.
    pub fn is_address_taken(self) -> bool {
        let calls_it = |user: Instruction| {
            user.opcode() == Opcode::LLVMCall && !user.arguments().contains(&self.0)
        };
        !self
            .0
            .users()
            .iter()
            .all(|user| user.as_instruction().is_some_and(calls_it))
    }

    /// Whether it has an attribute, such as `noreturn`.
    pub fn is(self, attribute: &str) -> bool {
        self.has_attribute(LLVMAttributeFunctionIndex, attribute)
    }

    /// Whether one of its parameters has an attribute, such as `sret`.
    pub fn has_parameter(self, attribute: &str) -> bool {
        (1..=self.parameters().count() as u32).any(|index| self.has_attribute(index, attribute))
    }

    fn has_attribute(self, index: u32, name: &str) -> bool {
        // SAFETY: this is a function, and the name comes with its length.
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            assert!(kind != 0, "LLVM has no attribute {name}");
            !LLVMGetEnumAttributeAtIndex(self.0.raw, index, kind).is_null()
        }
    }

    /// The entry block comes first.
    pub fn blocks(self) -> Vec<Block<'m>> {
        let mut blocks = Vec::new();
        // SAFETY: this is a function, and the walk stops at the null that ends its list.
        unsafe {
            let mut block = LLVMGetFirstBasicBlock(self.0.raw);
            while !block.is_null() {
                blocks.push(Block(self.0.with(LLVMBasicBlockAsValue(block))));
                block = LLVMGetNextBasicBlock(block);
            }
        }
        blocks
    }
}

/// The words of a constant integer, the lowest first. LLVM's C interface gives at most 64 bits of
/// it, so they are read from its text, such as `i128 -12`.
fn words(constant: Value, bits: u32) -> Vec<u32> {
    let text = constant.to_string();
    let number = text.rsplit(' ').next().unwrap_or_default();
    let sign = if number.starts_with('-') { -1 } else { 1 };
    let mut words = vec![0; bits.div_ceil(32) as usize];
    for digit in number.chars().filter_map(|digit| digit.to_digit(10)) {
        let mut carry = sign * i64::from(digit);
        for word in &mut words {
            carry += i64::from(*word) * 10;
            (*word, carry) = (carry as u32, carry >> 32);
        }
    }
    words
}
