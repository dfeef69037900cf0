//! Reads GCC's assembly, in which each function has a section of its own.

use super::item::{Callee, Constant, Item};
use super::operation::{Operation, register};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

pub struct Program {
    pub functions: Vec<Vec<Item>>,
    /// The sections that were not understood.
    pub verbatim: String,
}

pub fn program(assembly: &str) -> Program {
    const SECTION: &str = "\t.section";
    let mut sections = assembly.split(SECTION);
    let mut program = Program {
        functions: Vec::new(),
        verbatim: sections.next().unwrap_or_default().into(),
    };
    for section in sections {
        match function(section) {
            Some(items) => program.functions.push(items),
            None => program.verbatim.extend([SECTION, section]),
        }
    }
    program
}

/// A mnemonic or a directive, and its operands.
fn words(line: &str) -> (&str, &str) {
    let (first, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    (first, rest.trim_start())
}

fn function(section: &str) -> Option<Vec<Item>> {
    let (heading, body) = section.split_once('\n')?;
    let lines: Vec<_> = body
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('!'))
        .collect();
    let lines = shorten_far_jumps(&lines);
    let start = lines.iter().position(|line| line.ends_with(':'))?;
    let symbol = lines[start].strip_suffix(':')?;
    // A section with another name was chosen by the program, and the linker script may need it.
    let name = heading.split(',').next()?.trim();
    if !name.starts_with(".text.")
        || !name.ends_with(symbol.strip_prefix('_')?)
        || name == ".text.entry"
    {
        return None;
    }
    let directives = lines[..start]
        .iter()
        .filter(|line| words(line).0 != ".align");
    let mut items = vec![Item::Start(
        symbol.into(),
        directives.map(|line| format!("\t{line}\n")).collect(),
    )];

    let constants = constants(&lines);
    let mut lines = lines[start + 1..].iter().map(|line| words(line));
    while let Some((mnemonic, operands)) = lines.next() {
        let pointer = || Some(Callee::Pointer(register(operands.strip_prefix('@')?)?));
        let item = match (mnemonic, operands.split_once(',')) {
            (".align" | ".long" | ".short" | ".size" | ".ident" | "nop", _) => continue,
            _ if mnemonic.ends_with(':') => Item::Label(
                mnemonic
                    .strip_suffix(':')
                    .filter(|it| it.starts_with(".L"))?
                    .into(),
            ),
            ("mov.w" | "mov.l", Some((label, to))) if label.starts_with(".L") => {
                Item::Load(register(to)?, constants.get(label)?.clone())
            }
            ("bt" | "bf", _) => Item::Branch(mnemonic == "bt", operands.into()),
            ("bra", _) => Item::Jump(operands.into()),
            ("jsr", _) => Item::Call(pointer()?),
            ("jmp", _) => Item::TailCall(pointer()?),
            ("rts", _) => Item::Return,
            _ => Item::Operation(Operation::new(mnemonic, operands)?),
        };
        if matches!(mnemonic, "bra" | "jsr" | "jmp" | "rts") && lines.next()?.0 != "nop" {
            return None;
        }
        items.push(item);
    }
    items.push(Item::End(symbol.into()));

    let labels: HashSet<_> = super::item::places(&items).into_keys().collect();
    let is_closed = items
        .iter()
        .filter_map(Item::target)
        .all(|target| labels.contains(target));
    is_closed.then_some(items)
}

/// GCC writes a jump of over 4 KiB as a distance added to the PC. The layout will decide that anew.
fn shorten_far_jumps<'a>(mut lines: &[&'a str]) -> Vec<Cow<'a, str>> {
    let mut shorter = Vec::new();
    while let [line, rest @ ..] = lines {
        lines = rest;
        match rest {
            [jump, "nop", label, distance, ..]
                if let (("mov.w", _), ("braf", _), (".word", distance)) =
                    (words(line), words(jump), words(distance))
                    && let Some((target, base)) = distance.split_once('-')
                    && label.strip_suffix(':') == Some(base) =>
            {
                lines = &rest[4..];
                shorter.extend([format!("bra {target}").into(), "nop".into()]);
            }
            _ => shorter.push(Cow::from(*line)),
        }
    }
    shorter
}

/// The constant at each label that has one. A label's own address is none: labels will move.
fn constants<'a>(lines: &'a [Cow<str>]) -> HashMap<&'a str, Constant> {
    let (mut constants, mut labels) = (HashMap::new(), Vec::new());
    for line in lines {
        if let Some(label) = line.strip_suffix(':') {
            labels.push(label);
            continue;
        }
        let constant = match words(line) {
            (_, value) if value.contains(".L") => None,
            (".short", value) => Some(Constant::Short(value.into())),
            (".long", value) => Some(Constant::Long(value.into())),
            _ => None,
        };
        constants.extend(labels.drain(..).zip(constant.into_iter().cycle()));
    }
    constants
}
