//! Function declarations.

use super::symbols::Symbols;
use super::width::widths;
use crate::llvm::{Function, Type};
use anyhow::{Result, ensure};

/// For a function marked `#[optimize(speed)]`. When it optimises for size, GCC weighs an inner
/// loop like any other code, and spills registers there.
const FOR_SPEED: &str = "optimize(\"O2,ira-region=mixed,no-schedule-insns,schedule-insns2,if-conversion,tree-dominator-opts,move-loop-invariants,caller-saves\")";

pub fn declaration<'m>(function: Function<'m>, symbols: &Symbols<'m>) -> Result<String> {
    let global = function.global();
    ensure!(
        !function.is_variadic(),
        "a variable number of arguments is not supported"
    );
    // rustc lays these out by the borrowed architecture's rules, which are not SuperH's.
    let by_value = function.has_parameter("byval")
        || global.is_public()
            && (function.has_parameter("sret") || function.has_parameter("inreg"));
    ensure!(
        !by_value,
        "a struct passed by value to or from C is not supported: pass a pointer"
    );

    // `used`: GCC cannot see the references that the data makes.
    let mut attributes = vec!["used".to_owned()];
    attributes.extend(
        ["noreturn", "cold"]
            .into_iter()
            .filter(|name| function.is(name))
            .map(String::from),
    );
    attributes.extend(global.is_weak().then(|| "weak".into()));
    attributes.extend(
        global
            .section()
            .map(|section| format!("section(\"{section}\")")),
    );
    if !global.is_declaration()
        && !["optsize", "minsize", "cold"]
            .iter()
            .any(|name| function.is(name))
    {
        attributes.push(FOR_SPEED.into());
    }
    Ok(format!(
        "{} {} {}({}) __asm__(\"{}\") __attribute__(({}));\n",
        if global.is_public() {
            "extern"
        } else {
            "static"
        },
        symbols.result_type(&widths(function.result())?),
        symbols.in_c(global),
        parameter_types(function.parameters().map(|parameter| parameter.ty()))?,
        symbols.in_assembly(global),
        attributes.join(", "),
    ))
}

/// What goes between a prototype's brackets.
pub fn parameter_types<'m>(types: impl Iterator<Item = Type<'m>>) -> Result<String> {
    let scalars = types.map(widths).collect::<Result<Vec<_>>>()?.concat();
    let holders: Vec<_> = scalars.iter().map(|width| width.holder()).collect();
    Ok(if holders.is_empty() {
        "void".into()
    } else {
        holders.join(", ")
    })
}
