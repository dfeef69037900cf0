//! Types, with the sizes and offsets that the module's data layout gives them.

use llvm_sys::LLVMTypeKind::*;
use llvm_sys::core::*;
use llvm_sys::prelude::LLVMTypeRef;
use llvm_sys::target::{LLVMABISizeOfType, LLVMOffsetOfElement, LLVMTargetDataRef};
use std::fmt;
use std::marker::PhantomData;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type<'m> {
    pub(super) raw: LLVMTypeRef,
    pub(super) layout: LLVMTargetDataRef,
    pub(super) module: PhantomData<&'m ()>,
}

pub enum TypeKind<'m> {
    Void,
    /// So many bits. A pointer counts as a 32-bit integer.
    Integer(u32),
    /// 32 or 64 bits.
    Float(u32),
    /// The element and their number.
    Array(Type<'m>, u32),
    /// Each field's offset and type.
    Struct(Vec<(u32, Type<'m>)>),
    Other,
}

impl<'m> Type<'m> {
    pub fn kind(self) -> TypeKind<'m> {
        let with = |raw| Self { raw, ..self };
        let Self { raw, layout, .. } = self;
        // SAFETY: the module is alive, and each call is made on the kind of type that it is for.
        unsafe {
            match LLVMGetTypeKind(raw) {
                LLVMVoidTypeKind => TypeKind::Void,
                LLVMIntegerTypeKind => TypeKind::Integer(LLVMGetIntTypeWidth(raw)),
                LLVMPointerTypeKind => TypeKind::Integer(32),
                LLVMFloatTypeKind => TypeKind::Float(32),
                LLVMDoubleTypeKind => TypeKind::Float(64),
                LLVMArrayTypeKind => TypeKind::Array(
                    with(LLVMGetElementType(raw)),
                    LLVMGetArrayLength2(raw) as u32,
                ),
                LLVMStructTypeKind => TypeKind::Struct(
                    (0..LLVMCountStructElementTypes(raw))
                        .map(|index| {
                            let offset = LLVMOffsetOfElement(layout, raw, index) as u32;
                            (offset, with(LLVMStructGetTypeAtIndex(raw, index)))
                        })
                        .collect(),
                ),
                _ => TypeKind::Other,
            }
        }
    }

    /// The offset and type of each field or element. Other types have none.
    pub fn members(self) -> Vec<(u32, Self)> {
        match self.kind() {
            TypeKind::Array(element, count) => (0..count)
                .map(|index| (index * element.size(), element))
                .collect(),
            TypeKind::Struct(fields) => fields,
            _ => Vec::new(),
        }
    }

    /// Bytes in memory, padding included.
    pub fn size(self) -> u32 {
        // SAFETY: the module is alive, and the type is checked to have a size.
        unsafe {
            assert!(LLVMTypeIsSized(self.raw) != 0);
            LLVMABISizeOfType(self.layout, self.raw) as u32
        }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the module is alive, and the message is a new one.
        formatter.write_str(&unsafe { super::take_message(LLVMPrintTypeToString(self.raw)) })
    }
}
