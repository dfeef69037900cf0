//! A program as a list of items, free of delay slots, constant pools and limits on distance.

use super::operation::{MACH, MACL, MEMORY, Operation, PR, R0, Registers, STACK_POINTER, T};
use std::collections::HashMap;

/// r4 to r7.
const ARGUMENTS: Registers = 0xf0;
/// r2, which holds the address of a result too large for r0 and r1.
const RESULT_ADDRESS: Registers = 0x04;
const RESULTS: Registers = 0x03;
/// r8 to r15.
const KEPT_BY_CALLS: Registers = 0xff00;
const CHANGED_BY_CALLS: Registers = 0xff | T | MACL | MACH | PR | MEMORY;

/// How far apart two items can be for one to branch to the other, with room for code to move.
pub const NEAR: u32 = 3800;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Item {
    /// A function starts: its symbol, and the directives that describe it.
    Start(String, String),
    /// The function of that symbol ends. Control never gets here.
    End(String),
    Label(String),
    Operation(Operation),
    Load(Registers, Constant),
    /// Goes to the label if T has that value.
    Branch(bool, String),
    Jump(String),
    Call(Callee),
    TailCall(Callee),
    Return,
}

/// An expression for the assembler, too large for an instruction to hold.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Constant {
    Short(String),
    Long(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(String),
    /// Whatever a register points to.
    Pointer(Registers),
    /// A piece of code shared by several places, which changes only what it says and PR.
    Piece(String),
}

impl Callee {
    /// A register that nothing needs when the call is made, or after it.
    pub fn scratch(&self) -> Option<Registers> {
        match self {
            Self::Function(_) if self.is_ordinary() => Some(1 << 3),
            Self::Function(_) => Some(R0),
            _ => None,
        }
    }

    /// Whether it is known to follow the usual convention. GCC's own helpers, whose names start
    /// with two more underscores, may keep any register but r0.
    fn is_ordinary(&self) -> bool {
        matches!(self, Self::Function(symbol) if !symbol.starts_with("___"))
    }

    fn reads(&self) -> Registers {
        ARGUMENTS
            | STACK_POINTER
            | match self {
                Self::Function(_) if self.is_ordinary() => RESULT_ADDRESS,
                Self::Function(_) => 0,
                Self::Pointer(register) => RESULT_ADDRESS | register,
                Self::Piece(_) => !PR,
            }
    }
}

impl Item {
    /// What it may read.
    pub fn reads(&self) -> Registers {
        match self {
            Self::Operation(operation) => operation.reads,
            Self::Branch(..) => T,
            Self::Call(callee) => callee.reads(),
            Self::TailCall(callee) => callee.reads() | KEPT_BY_CALLS | PR,
            Self::Return => RESULTS | KEPT_BY_CALLS | PR,
            _ => 0,
        }
    }

    /// What it may write.
    pub fn writes(&self) -> Registers {
        match self {
            Self::Operation(operation) => operation.writes,
            Self::Load(register, _) => *register,
            Self::Call(_) => CHANGED_BY_CALLS,
            _ => 0,
        }
    }

    /// What is sure to lose its value.
    pub fn overwrites(&self) -> Registers {
        match self {
            Self::Call(callee) if !callee.is_ordinary() => R0 | PR,
            _ => self.writes(),
        }
    }

    /// The label that it may go to.
    pub fn target(&self) -> Option<&str> {
        match self {
            Self::Branch(_, label) | Self::Jump(label) => Some(label),
            _ => None,
        }
    }

    /// Whether the next item can run after it.
    pub fn continues(&self) -> bool {
        !matches!(
            self,
            Self::Jump(_) | Self::TailCall(_) | Self::Return | Self::End(_)
        )
    }

    /// Whether the next item always does.
    pub fn is_straight(&self) -> bool {
        matches!(self, Self::Operation(_) | Self::Load(..) | Self::Call(_))
    }

    /// About what it takes, in bytes.
    pub fn size(&self) -> u32 {
        match self {
            Self::Start(..) | Self::End(_) | Self::Label(_) => 0,
            Self::Load(..) | Self::Call(_) | Self::TailCall(_) => 4,
            _ => 2,
        }
    }
}

/// The index of each label and of each function's start.
pub fn places(items: &[Item]) -> HashMap<&str, usize> {
    let named = items
        .iter()
        .zip(0..)
        .filter_map(|(item, index)| match item {
            Item::Label(name) | Item::Start(name, _) => Some((name.as_str(), index)),
            _ => None,
        });
    named.collect()
}

/// A source of labels unlike GCC's.
#[derive(Default)]
pub struct Labels(u32);

impl Labels {
    pub fn fresh(&mut self) -> String {
        self.0 += 1;
        format!(".Lc{}", self.0)
    }
}
