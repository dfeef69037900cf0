//! The instructions that do not branch, and what each reads and writes.

/// A set of the CPU's registers: r0 to r15 are bits 0 to 15.
pub type Registers = u32;

pub const R0: Registers = 1;
pub const STACK_POINTER: Registers = 1 << 15;
/// The result of the last comparison.
pub const T: Registers = 1 << 16;
pub const MACL: Registers = 1 << 17;
pub const MACH: Registers = 1 << 18;
/// The return address.
pub const PR: Registers = 1 << 19;
/// Every access counts as a write, since any may be volatile: none is dropped or passes another.
pub const MEMORY: Registers = 1 << 20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Operation {
    pub text: String,
    pub reads: Registers,
    pub writes: Registers,
}

/// What an instruction does with its last operand.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Read,
    Written,
    Updated,
}

impl Operation {
    /// `None` for an instruction that is not known here.
    pub fn new(mnemonic: &str, operands: &str) -> Option<Self> {
        use Last::*;
        let (last, mut reads, mut writes) = match mnemonic {
            "mov" | "mov.b" | "mov.w" | "mov.l" | "neg" | "not" | "swap.b" | "swap.w" => {
                (Written, 0, 0)
            }
            "exts.b" | "exts.w" | "extu.b" | "extu.w" | "sts" | "sts.l" | "lds" | "lds.l" => {
                (Written, 0, 0)
            }
            "movt" => (Written, T, 0),
            "negc" => (Written, T, T),
            "add" | "sub" | "and" | "or" | "xor" | "xtrct" | "shld" | "shad" => (Updated, 0, 0),
            "shll2" | "shll8" | "shll16" | "shlr2" | "shlr8" | "shlr16" => (Updated, 0, 0),
            "shll" | "shlr" | "shal" | "shar" | "rotl" | "rotr" | "dt" => (Updated, 0, T),
            "addc" | "subc" | "rotcl" | "rotcr" => (Updated, T, T),
            "cmp/eq" | "cmp/hi" | "cmp/hs" | "cmp/gt" | "cmp/ge" | "cmp/pz" | "cmp/pl" => {
                (Read, 0, T)
            }
            "tst" | "sett" | "clrt" | "div0s" => (Read, 0, T),
            "mul.l" | "muls.w" | "mulu.w" => (Read, 0, MACL),
            "dmuls.l" | "dmulu.l" => (Read, 0, MACL | MACH),
            _ => return None,
        };
        // A comma also splits `@(4,r1)`. Neither half is a bare name, so both count as read.
        let parts: Vec<_> = operands.split_terminator(',').collect();
        for (index, &part) in parts.iter().enumerate() {
            let name = part.trim_matches(['@', '(', ')', '+', '-']);
            if name.starts_with('#') || name.parse::<i32>().is_ok() {
                continue;
            }
            let register = register(name)?;
            let usage = if index + 1 == parts.len() && part == name {
                last
            } else {
                Read
            };
            if usage != Written {
                reads |= register;
            }
            if usage != Read || part.starts_with("@-") || part.ends_with('+') {
                writes |= register;
            }
        }
        // Moving the stack pointer is an access too: what is below it belongs to the next interrupt.
        if operands.contains('@') || writes & STACK_POINTER != 0 {
            writes |= MEMORY;
        }
        Some(Self {
            text: format!("{mnemonic}\t{operands}"),
            reads,
            writes,
        })
    }
}

/// The set that holds only the named register.
pub fn register(name: &str) -> Option<Registers> {
    match name {
        "pr" => Some(PR),
        "macl" => Some(MACL),
        "mach" => Some(MACH),
        _ => name
            .strip_prefix('r')?
            .parse()
            .ok()
            .filter(|&number: &u32| number < 16)
            .map(|number| 1 << number),
    }
}

/// The name of the general register that a set holds.
pub fn name(register: Registers) -> String {
    format!("r{}", register.trailing_zeros())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_addressing_has_its_effects() {
        let r = |number: u32| 1 << number;
        for (line, reads, writes) in [
            ("mov r1,r2", r(1), r(2)),
            ("mov #-1,r2", 0, r(2)),
            ("add r1,r2", r(1) | r(2), r(2)),
            ("add #-8,r15", r(15), r(15) | MEMORY),
            ("tst #3,r0", r(0), T),
            ("rotcl r4", r(4) | T, r(4) | T),
            ("mov.l @(4,r1),r2", r(1), r(2) | MEMORY),
            ("mov.b r1,@(r0,r2)", r(0) | r(1) | r(2), MEMORY),
            ("mov.l r1,@r2", r(1) | r(2), MEMORY),
            ("mov.w @r1+,r2", r(1), r(1) | r(2) | MEMORY),
            ("sts.l pr,@-r15", PR | r(15), r(15) | MEMORY),
            ("sts macl,r3", MACL, r(3)),
        ] {
            let (mnemonic, operands) = line.split_once(' ').unwrap();
            let operation = Operation::new(mnemonic, operands).unwrap();
            assert_eq!(
                (operation.reads, operation.writes),
                (reads, writes),
                "{line}"
            );
        }
    }

    #[test]
    fn what_is_unknown_is_refused() {
        assert_eq!(Operation::new("mova", ".L5,r0"), None);
        assert_eq!(Operation::new("mov.l", "@(4,gbr),r0"), None);
    }
}
