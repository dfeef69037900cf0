//! The names that the whole module shares: of its globals, of the structs that functions return,
//! and of the builtins that it calls.

use super::width::Width;
use crate::llvm::{Global, Module, Value, ValueKind};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

pub struct Symbols<'m> {
    numbers: HashMap<Global<'m>, usize>,
    /// The field types of each struct named so far.
    structs: RefCell<BTreeSet<Vec<&'static str>>>,
    /// The declaration of each builtin named so far.
    builtins: RefCell<BTreeSet<String>>,
}

impl<'m> Symbols<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self {
            numbers: module.globals().zip(0..).collect(),
            structs: RefCell::default(),
            builtins: RefCell::default(),
        }
    }

    pub fn in_c(&self, global: Global<'m>) -> String {
        format!("g{}", self.numbers[&global])
    }

    /// LLVM's name after the underscore that `sh-elf` puts before every symbol. A constant with no
    /// name in Rust is named after something that uses it, which tells a reader what it is.
    pub fn in_assembly(&self, global: Global<'m>) -> String {
        let name = match is_anonymous(global).then(|| named_user(global.address())) {
            Some(Some(user)) => format!("{}.data{}", user.name(), self.numbers[&global]),
            _ => global.name(),
        };
        let is_legal = |letter: char| letter.is_ascii_alphanumeric() || "_.".contains(letter);
        if !name.is_empty() && name.chars().all(is_legal) {
            format!("_{name}")
        } else {
            format!(
                "_{}.{}",
                name.replace(|letter| !is_legal(letter), "_"),
                self.in_c(global)
            )
        }
    }

    /// The C type that returns these scalars.
    pub fn result_type(&self, scalars: &[Width]) -> String {
        let fields: Vec<_> = scalars.iter().map(|width| width.holder()).collect();
        match fields[..] {
            [] => "void".into(),
            [only] => only.into(),
            _ => {
                let name = format!("struct {}", fields.join("_"));
                self.structs.borrow_mut().insert(fields);
                name
            }
        }
    }

    /// The name in C of a function of `compiler_builtins`. It is not the symbol's, to which GCC
    /// would give a meaning of its own.
    pub fn builtin(&self, name: &str, parameters: &[Width], results: &[Width]) -> String {
        let parameters: Vec<_> = parameters.iter().map(|width| width.holder()).collect();
        self.builtins.borrow_mut().insert(format!(
            "extern {} builtin_{name}({}) __asm__(\"_{name}\") __attribute__((const));\n",
            self.result_type(results),
            parameters.join(", "),
        ));
        format!("builtin_{name}")
    }

    /// The C that declares the structs and the builtins named so far.
    pub fn declarations(&self) -> String {
        let define = |fields: &Vec<&str>| {
            let members = fields
                .iter()
                .zip(0..)
                .map(|(ty, index)| format!("{ty} f{index}; "));
            format!(
                "struct {} {{ {}}};\n",
                fields.join("_"),
                members.collect::<String>()
            )
        };
        let (structs, builtins) = (self.structs.borrow(), self.builtins.borrow());
        structs
            .iter()
            .map(define)
            .chain(builtins.iter().cloned())
            .collect()
    }
}

/// Whether this is a constant such as a string or the bytes of a picture.
fn is_anonymous(global: Global) -> bool {
    !global.is_public() && global.name().starts_with("anon.")
}

/// A function or a static that refers to a constant, if only through other constants.
fn named_user(constant: Value) -> Option<Global> {
    constant.users().into_iter().find_map(|user| {
        match (user.as_instruction().and_then(|it| it.block()), user.kind()) {
            (Some(block), _) => Some(block.function()),
            (_, ValueKind::Variable(global)) if !is_anonymous(global) => Some(global),
            _ => named_user(user),
        }
    })
}

/// Whether this is an intrinsic or a list for LLVM's own use, which no object file holds.
pub fn is_llvms(global: Global) -> bool {
    global.name().starts_with("llvm.")
}

/// The name as it is written in Rust.
pub fn readable(global: Global) -> String {
    format!("{:#}", rustc_demangle::demangle(&global.name()))
}
