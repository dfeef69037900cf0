//! Supplies the functions that are called behind the program's back (floats, long division and
//! 64-bit shifts) from Rust's own `compiler_builtins`, translated like any other bitcode.
//!
//! They are preferred to those of a `libgcc.a` or a libm in the link, which need not round or
//! saturate alike.

use crate::llvm::Module;
use anyhow::Result;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

type Names = BTreeSet<String>;

/// An object with what `objects` need and do not define, if anything.
pub fn object(
    rlibs: &[PathBuf],
    objects: &[PathBuf],
    compile: impl Fn(&Module) -> Result<PathBuf>,
) -> Result<Option<PathBuf>> {
    let (mut needed, mut defined) = (Names::new(), Names::new());
    for object in objects {
        read_symbols(object, &mut needed, &mut defined)?;
    }

    let library = load(rlibs)?;
    let (mut kept, mut object) = (Names::new(), None);
    // A builtin can need another, and that only shows once GCC has compiled it.
    loop {
        let missing = needed
            .difference(&defined)
            .filter(|name| library.defines(name));
        let wanted: Names = missing.cloned().collect();
        if wanted == kept {
            return Ok(object);
        }
        let path = compile(&library.extract(&wanted)?)?;
        read_symbols(&path, &mut needed, &mut Names::new())?;
        (kept, object) = (wanted, Some(path));
    }
}

fn load(rlibs: &[PathBuf]) -> Result<Module> {
    let mut library = Module::new();
    for rlib in rlibs {
        let file = fs::read(rlib)?;
        for member in ArchiveFile::parse(&*file)?.members() {
            let member = member?;
            if member.name().ends_with(b".o") {
                library.add(member.data(&*file)?)?;
            }
        }
    }
    Ok(library)
}

fn read_symbols(object: &Path, needed: &mut Names, defined: &mut Names) -> Result<()> {
    let file = fs::read(object)?;
    for symbol in object::File::parse(&*file)?
        .symbols()
        .filter(ObjectSymbol::is_global)
    {
        let names = if symbol.is_undefined() {
            &mut *needed
        } else {
            &mut *defined
        };
        names.insert(source_name(symbol.name_bytes()?));
    }
    Ok(())
}

fn source_name(symbol: &[u8]) -> String {
    String::from_utf8_lossy(symbol.strip_prefix(b"_").unwrap_or(symbol)).into()
}
