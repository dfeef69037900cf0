//! Where an instruction comes from, if the program was compiled with line tables.

use super::{Function, Instruction, text};
use llvm_sys::debuginfo::*;
use llvm_sys::prelude::LLVMMetadataRef;
use std::path::Path;

impl Instruction<'_> {
    /// `FILE:LINE` of its source, then that of each call through which it was inlined.
    pub fn source_lines(self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.block().is_none() {
            return lines;
        }
        // SAFETY: this is no constant, and the walk stops at the null that ends the chain.
        unsafe {
            let mut location = LLVMInstructionGetDebugLoc(self.0.raw);
            while !location.is_null() {
                let scope = LLVMDILocationGetScope(location);
                lines.extend(source_line(scope, LLVMDILocationGetLine(location)));
                location = LLVMDILocationGetInlinedAt(location);
            }
        }
        lines
    }
}

impl Function<'_> {
    /// `FILE:LINE` of its definition, or the lines of a use if it is defined elsewhere.
    pub fn source_lines(self) -> Vec<String> {
        // SAFETY: this is a function, and null is handled.
        let own = unsafe {
            let scope = LLVMGetSubprogram(self.0.raw);
            (!scope.is_null()).then(|| source_line(scope, LLVMDISubprogramGetLine(scope)))
        };
        match own.flatten() {
            Some(line) => vec![line],
            None => {
                let user = self.0.users().iter().find_map(|it| it.as_instruction());
                user.map(Instruction::source_lines).unwrap_or_default()
            }
        }
    }
}

/// Line 0 stands for code that LLVM made up, or merged from several lines.
///
/// # Safety
/// `scope` is a scope of a module that is alive.
unsafe fn source_line(scope: LLVMMetadataRef, line: u32) -> Option<String> {
    // SAFETY: the caller's promise, and null is handled.
    unsafe {
        let file = LLVMDIScopeGetFile(scope);
        if line == 0 || file.is_null() {
            return None;
        }
        let [folder, name] = [LLVMDIFileGetDirectory, LLVMDIFileGetFilename].map(|get| {
            text(|length| {
                let mut short = 0;
                let start = get(file, &mut short);
                *length = short as usize;
                start
            })
        });
        // The folder is `.` for the project's own files, and ends in its package for another's.
        let package = Path::new(&folder).file_name().unwrap_or_default();
        Some(format!(
            "{}:{line}",
            Path::new(package).join(name).display()
        ))
    }
}
