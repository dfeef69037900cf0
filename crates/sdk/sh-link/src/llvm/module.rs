//! A module: loading it, transforming it, and listing what it holds.

use super::{Function, Global, Value, take_message};
use anyhow::{Result, bail, ensure};
use llvm_sys::LLVMLinkage::LLVMInternalLinkage;
use llvm_sys::core::*;
use llvm_sys::error::{LLVMDisposeErrorMessage, LLVMGetErrorMessage};
use llvm_sys::ir_reader::LLVMParseIRInContext2;
use llvm_sys::linker::LLVMLinkModules2;
use llvm_sys::prelude::{LLVMContextRef, LLVMModuleRef, LLVMValueRef};
use llvm_sys::target::LLVMGetModuleDataLayout;
use llvm_sys::transforms::pass_builder::*;
use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::ptr::null_mut;
use std::rc::Rc;

/// Owns the types and constants of a module and of its copies.
struct Context(LLVMContextRef);

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: each module holds its context, so none is left.
        unsafe { LLVMContextDispose(self.0) }
    }
}

pub struct Module {
    raw: LLVMModuleRef,
    context: Rc<Context>,
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: we own the module, and every handle borrows it.
        unsafe { LLVMDisposeModule(self.raw) }
    }
}

impl Module {
    pub fn new() -> Self {
        // SAFETY: both are new, and get an owner.
        unsafe {
            let context = Rc::new(Context(LLVMContextCreate()));
            Self {
                raw: LLVMModuleCreateWithNameInContext(c"".as_ptr(), context.0),
                context,
            }
        }
    }

    /// Merges in a module, given as bitcode or as text.
    pub fn add(&mut self, input: &[u8]) -> Result<()> {
        let (mut other, mut message) = (null_mut(), null_mut());
        // SAFETY: the buffer is a copy that the parser only borrows; linking consumes `other`.
        unsafe {
            let start = input.as_ptr().cast();
            let buffer =
                LLVMCreateMemoryBufferWithMemoryRangeCopy(start, input.len(), c"".as_ptr());
            let failed = LLVMParseIRInContext2(self.context.0, buffer, &mut other, &mut message);
            LLVMDisposeMemoryBuffer(buffer);
            ensure!(failed == 0, take_message(message));
            ensure!(
                LLVMLinkModules2(self.raw, other) == 0,
                "the modules cannot be merged"
            );
        }
        Ok(())
    }

    pub fn defines(&self, name: &str) -> bool {
        self.globals()
            .any(|global| !global.is_declaration() && global.name() == name)
    }

    /// A copy with only the functions in `names` and what they use.
    pub fn extract(&self, names: &BTreeSet<String>) -> Result<Self> {
        // SAFETY: the module is alive, and the copy gets an owner.
        let raw = unsafe { LLVMCloneModule(self.raw) };
        let mut copy = Self {
            raw,
            context: self.context.clone(),
        };
        for global in copy.globals() {
            if !global.is_declaration() && !names.contains(&global.name()) {
                // SAFETY: this is a global, and no handle is affected.
                unsafe { LLVMSetLinkage(global.0.raw, LLVMInternalLinkage) }
            }
        }
        copy.run_passes("globaldce")?;
        Ok(copy)
    }

    /// Runs a pipeline, written as for `opt -passes`.
    pub fn run_passes(&mut self, passes: &str) -> Result<()> {
        let passes = CString::new(passes)?;
        // SAFETY: no handle is borrowed, the target machine is optional, and all is freed once.
        unsafe {
            let options = LLVMCreatePassBuilderOptions();
            let error = LLVMRunPasses(self.raw, passes.as_ptr(), null_mut(), options);
            LLVMDisposePassBuilderOptions(options);
            if !error.is_null() {
                let message = LLVMGetErrorMessage(error);
                let text = CStr::from_ptr(message).to_string_lossy().into_owned();
                LLVMDisposeErrorMessage(message);
                bail!(text);
            }
        }
        Ok(())
    }

    pub fn to_text(&self) -> String {
        // SAFETY: the module is alive, and the message is a new one.
        unsafe { take_message(LLVMPrintModuleToString(self.raw)) }
    }

    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.list(LLVMGetFirstFunction, LLVMGetNextFunction)
            .map(Function)
    }

    pub fn variables(&self) -> impl Iterator<Item = Global<'_>> {
        self.list(LLVMGetFirstGlobal, LLVMGetNextGlobal).map(Global)
    }

    /// Second names, as left by merging two identical functions.
    pub fn aliases(&self) -> impl Iterator<Item = Global<'_>> {
        self.list(LLVMGetFirstGlobalAlias, LLVMGetNextGlobalAlias)
            .map(Global)
    }

    pub fn globals(&self) -> impl Iterator<Item = Global<'_>> {
        self.functions()
            .map(Function::global)
            .chain(self.variables())
            .chain(self.aliases())
    }

    fn list(
        &self,
        first: unsafe extern "C" fn(LLVMModuleRef) -> LLVMValueRef,
        next: unsafe extern "C" fn(LLVMValueRef) -> LLVMValueRef,
    ) -> impl Iterator<Item = Value<'_>> {
        let mut values = Vec::new();
        // SAFETY: the module is alive, and the walk stops at the null that ends the list.
        unsafe {
            let mut raw = first(self.raw);
            while !raw.is_null() {
                values.push(Value::new(raw, LLVMGetModuleDataLayout(self.raw)));
                raw = next(raw);
            }
        }
        values.into_iter()
    }
}
