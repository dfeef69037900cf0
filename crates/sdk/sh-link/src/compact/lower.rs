//! Turns items into real instructions, and fills the delay slot that follows each branch.

use super::item::{Callee, Constant, Item, places};
use super::operation::{PR, R0, Registers, T, name};

/// How many instructions back a delay slot looks for one to hold.
const LOOK_BACK: usize = 8;

/// Instructions that no constant pool may come between.
pub struct Line {
    /// The index of the item that it comes from.
    pub item: usize,
    pub kind: Kind,
}

pub enum Kind {
    /// A label or a directive.
    Mark(String),
    Code(Vec<String>),
    Load(Registers, Constant),
    /// Control does not get here, so a pool can go here. True at the end of a function.
    Gap(bool),
}

impl Kind {
    pub fn size(&self) -> u32 {
        match self {
            Self::Code(instructions) => 2 * instructions.len() as u32,
            Self::Load(..) => 2,
            Self::Mark(_) | Self::Gap(_) => 0,
        }
    }
}

/// `is_far` says which jumps and calls are out of a branch's reach.
pub fn lines(items: &[Item], is_far: &[bool]) -> Vec<Line> {
    let mut lowering = Lowering {
        items,
        lines: Vec::new(),
        index: 0,
        unfilled_jumps: Vec::new(),
    };
    for (index, item) in items.iter().enumerate() {
        lowering.index = index;
        lowering.item(item, is_far[index]);
    }
    lowering.fill_from_targets();
    lowering.lines
}

struct Lowering<'a> {
    items: &'a [Item],
    lines: Vec<Line>,
    index: usize,
    /// The line of each jump whose slot is empty, and its label.
    unfilled_jumps: Vec<(usize, &'a str)>,
}

impl<'a> Lowering<'a> {
    fn push(&mut self, kind: Kind) {
        self.lines.push(Line {
            item: self.index,
            kind,
        });
    }

    fn item(&mut self, item: &'a Item, is_far: bool) {
        match item {
            Item::Start(symbol, directives) => {
                self.push(Kind::Mark(format!("{directives}{symbol}:")))
            }
            Item::End(symbol) => {
                self.push(Kind::Gap(true));
                return self.push(Kind::Mark(format!("\t.size\t{symbol}, . - {symbol}")));
            }
            Item::Label(label) => self.push(Kind::Mark(format!("{label}:"))),
            Item::Operation(operation) => self.push(Kind::Code(vec![operation.text.clone()])),
            Item::Load(register, constant) => self.push(Kind::Load(*register, constant.clone())),
            Item::Branch(when, label) => {
                let mnemonic = if *when { "bt" } else { "bf" };
                let code = match self.take_slot(T, 0) {
                    Some(slot) => vec![format!("{mnemonic}.s\t{label}"), slot],
                    None => vec![format!("{mnemonic}\t{label}")],
                };
                self.push(Kind::Code(code));
            }
            Item::Jump(label) if is_far => self.far_keeping_registers("jmp", label),
            Item::Jump(label) => {
                if !self.delayed(format!("bra\t{label}"), 0, 0) {
                    self.unfilled_jumps.push((self.lines.len() - 1, label));
                }
            }
            Item::Call(callee) => self.call(callee, is_far, ["bsr", "jsr"], PR),
            Item::TailCall(callee) => self.call(callee, is_far, ["bra", "jmp"], 0),
            Item::Return => drop(self.delayed("rts".into(), PR, 0)),
        }
        if !item.continues() {
            self.push(Kind::Gap(false));
        }
    }

    fn call(&mut self, callee: &Callee, is_far: bool, [near, far]: [&str; 2], writes: Registers) {
        let pointer = match (callee, callee.scratch()) {
            (Callee::Pointer(register), _) => *register,
            (Callee::Function(target) | Callee::Piece(target), _) if !is_far => {
                self.delayed(format!("{near}\t{target}"), 0, writes);
                return;
            }
            (Callee::Function(target), Some(scratch)) => {
                self.push(Kind::Load(scratch, Constant::Long(target.clone())));
                scratch
            }
            (Callee::Function(target) | Callee::Piece(target), _) => {
                return self.far_keeping_registers(far, target);
            }
        };
        self.delayed(format!("{far}\t@{}", name(pointer)), pointer, writes);
    }

    /// Borrows r0, and gives it back in the delay slot.
    fn far_keeping_registers(&mut self, mnemonic: &str, target: &str) {
        self.push(Kind::Code(vec!["mov.l\tr0,@-r15".into()]));
        self.push(Kind::Load(R0, Constant::Long(target.into())));
        self.push(Kind::Code(vec![
            format!("{mnemonic}\t@r0"),
            "mov.l\t@r15+,r0".into(),
        ]));
    }

    /// Adds a branch and its slot. Says whether the slot does any work.
    fn delayed(&mut self, branch: String, reads: Registers, writes: Registers) -> bool {
        let slot = self.take_slot(reads, writes);
        let is_filled = slot.is_some();
        self.push(Kind::Code(vec![branch, slot.unwrap_or("nop".into())]));
        is_filled
    }

    /// Removes an earlier instruction that can as well run after a branch with these effects.
    fn take_slot(&mut self, mut reads: Registers, mut writes: Registers) -> Option<String> {
        for (place, line) in self.lines.iter().enumerate().rev().take(LOOK_BACK) {
            match (&self.items[line.item], &line.kind) {
                (Item::Operation(it), _)
                    if it.writes & (reads | writes) == 0 && it.reads & writes == 0 =>
                {
                    self.lines.remove(place);
                    return Some(it.text.clone());
                }
                (Item::Operation(it), _) => {
                    (reads, writes) = (reads | it.reads, writes | it.writes)
                }
                // It cannot be in a slot itself, since it counts from its own address.
                (_, Kind::Load(register, _)) => writes |= register,
                _ => break,
            }
        }
        None
    }

    /// A jump with an empty slot does the first instruction of its target there, and lands after it.
    fn fill_from_targets(&mut self) {
        let places = places(self.items);
        let mut line_of = vec![0; self.items.len()];
        for (index, line) in self.lines.iter().enumerate() {
            line_of[line.item] = index;
        }
        for &(jump, label) in &self.unfilled_jumps {
            let first = self
                .lines
                .get(line_of[places[label]] + 1)
                .map(|line| &self.items[line.item]);
            if let Some(Item::Operation(operation)) = first {
                self.lines[jump].kind =
                    Kind::Code(vec![format!("bra\t{label}+2"), operation.text.clone()]);
            }
        }
    }
}
