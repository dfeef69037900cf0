//! Where a call through a pointer can go: to any function of its type whose address is taken.

use super::symbols::Symbols;
use crate::llvm::{Module, Opcode, ValueKind};

pub fn calls<'m>(module: &'m Module, symbols: &Symbols<'m>) -> Vec<(String, String)> {
    let targets: Vec<_> = module
        .functions()
        .filter(|it| it.is_address_taken())
        .collect();
    let mut calls = Vec::new();
    for caller in module.functions() {
        let instructions = caller
            .blocks()
            .into_iter()
            .flat_map(|block| block.instructions());
        let types: Vec<_> = instructions
            .filter(|instruction| instruction.opcode() == Opcode::LLVMCall)
            .filter(|call| matches!(call.callee().kind(), ValueKind::Local))
            .map(|call| call.callee_type())
            .collect();
        for target in targets.iter().filter(|target| types.contains(&target.ty())) {
            calls.push((
                symbols.in_assembly(caller.global()),
                symbols.in_assembly(target.global()),
            ));
        }
    }
    calls
}
