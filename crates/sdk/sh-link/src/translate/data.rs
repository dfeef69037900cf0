//! Variables and constants in memory. They are written as assembly, where every byte is placed
//! by us, and C only ever sees their addresses.

use super::constant::{self, Constant};
use super::symbols::{self, Symbols};
use super::unsupported;
use super::width::{Width, offsets};
use crate::llvm::{Global, Module, Value};
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::fmt::Write;

pub fn variables<'m>(mut variables: Vec<Global<'m>>, symbols: &Symbols<'m>) -> Result<String> {
    // In this order there is almost no padding between them.
    variables.sort_by_key(|variable| Reverse(variable.alignment()));
    let mut text = String::new();
    for variable in variables {
        let Some((value, is_constant)) = variable.contents() else {
            continue;
        };
        let contents =
            Contents::of(value).with_context(|| format!("in {}", symbols::readable(variable)))?;
        let section = match variable.section() {
            Some(section) => format!("{section}, \"{}\"", if is_constant { "a" } else { "aw" }),
            None if is_constant => ".rodata".into(),
            None if contents.is_zero() => ".bss".into(),
            None => ".data".into(),
        };
        let (label, size) = (symbols.in_assembly(variable), contents.bytes.len());
        writeln!(
            text,
            "\n\t.section {section}\n\t.balign {}",
            variable.alignment()
        )?;
        if variable.is_public() {
            writeln!(text, "\t.global {label}")?;
        }
        writeln!(
            text,
            "\t.type {label}, @object\n\t.size {label}, {size}\n{label}:"
        )?;
        contents.write(&mut text, symbols)?;
    }
    Ok(text)
}

/// Only other object files need these: inside the module, an alias is replaced by what it names.
pub fn aliases<'m>(module: &'m Module, symbols: &Symbols<'m>) -> Result<String> {
    let mut text = String::new();
    for alias in module.aliases().filter(|alias| alias.is_public()) {
        let [
            Constant {
                base: Some(base),
                number: 0,
            },
        ] = constant::scalars(alias.address())?[..]
        else {
            return Err(unsupported(alias.address()));
        };
        let label = symbols.in_assembly(alias);
        writeln!(
            text,
            "\t.global {label}\n\t.set {label}, {}",
            symbols.in_assembly(base)
        )?;
    }
    Ok(text)
}

/// The bytes of a constant, and the addresses that the linker must put among them.
struct Contents<'m> {
    bytes: Vec<u8>,
    /// Where each address goes, what it is the address of, and what to add to it.
    addresses: Vec<(usize, Global<'m>, i32)>,
}

impl<'m> Contents<'m> {
    fn of(value: Value<'m>) -> Result<Self> {
        let mut contents = Self {
            bytes: vec![0; value.ty().size() as usize],
            addresses: Vec::new(),
        };
        for ((start, width), Constant { base, number }) in offsets(value.ty())?
            .into_iter()
            .zip(constant::scalars(value)?)
        {
            let (start, length) = (start as usize, width.bytes() as usize);
            match base {
                None => contents.bytes[start..][..length]
                    .copy_from_slice(&number.to_be_bytes()[8 - length..]),
                Some(base) if width == Width::WORD => {
                    contents.addresses.push((start, base, number as i32))
                }
                Some(_) => return Err(unsupported(value)),
            }
        }
        Ok(contents)
    }

    fn is_zero(&self) -> bool {
        self.addresses.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }

    fn write(&self, text: &mut String, symbols: &Symbols<'m>) -> Result<()> {
        let mut written = 0;
        for &(start, base, offset) in &self.addresses {
            write_bytes(text, &self.bytes[written..start])?;
            // Unlike `.long`, this is allowed at any address, as a packed struct needs.
            writeln!(text, "\t.ualong {}{offset:+}", symbols.in_assembly(base))?;
            written = start + size_of::<u32>();
        }
        write_bytes(text, &self.bytes[written..])
    }
}

fn write_bytes(text: &mut String, bytes: &[u8]) -> Result<()> {
    for line in bytes.chunks(32) {
        let numbers: Vec<_> = line.iter().map(u8::to_string).collect();
        writeln!(text, "\t.byte {}", numbers.join(","))?;
    }
    Ok(())
}
