//! Places a function's `alloca`s in one array, where those never alive together share their bytes.
//!
//! GCC shares stack between C's scopes, but a function made of `goto`s has only one scope.

use super::unsupported;
use crate::llvm::{Block, Instruction, Opcode, Value, ValueKind};
use anyhow::Result;
use std::collections::{BTreeSet, HashMap};

/// The stack pointer is always a multiple of this.
const STACK_ALIGNMENT: u32 = 4;

pub struct StackFrame<'m> {
    size: u32,
    alignment: u32,
    offsets: HashMap<Value<'m>, u32>,
}

struct Slot<'m> {
    address: Value<'m>,
    size: u32,
    alignment: u32,
}

/// Indices into the list of slots.
type Slots = BTreeSet<usize>;

impl<'m> StackFrame<'m> {
    pub fn of(blocks: &[Block<'m>]) -> Result<Self> {
        let mut slots = Vec::new();
        for instruction in blocks[0].instructions() {
            if instruction.opcode() == Opcode::LLVMAlloca {
                let address = instruction.result();
                let count = instruction.operands()[0]
                    .as_integer()
                    .ok_or_else(|| unsupported(address))?;
                let size = instruction.allocated_type().size() * count as u32;
                slots.push(Slot {
                    address,
                    size,
                    alignment: instruction.alignment(),
                });
            }
        }
        // Small slots go lowest, where one instruction reaches them from the stack pointer.
        slots.sort_by_key(|slot| slot.size);

        let conflicts = conflicts(blocks, &slots);
        let mut frame = Self {
            size: 0,
            alignment: 1,
            offsets: HashMap::new(),
        };
        let mut places: Vec<std::ops::Range<u32>> = Vec::new();
        for (index, slot) in slots.iter().enumerate() {
            let mut taken: Vec<_> = conflicts[index]
                .range(..index)
                .map(|&other| &places[other])
                .collect();
            taken.sort_by_key(|place| place.start);
            let mut start = 0;
            for place in taken {
                if start + slot.size > place.start {
                    start = start.max(place.end.next_multiple_of(slot.alignment));
                }
            }
            places.push(start..start + slot.size);
            frame.offsets.insert(slot.address, start);
            frame.size = frame.size.max(start + slot.size);
            frame.alignment = frame.alignment.max(slot.alignment);
        }
        Ok(frame)
    }

    /// The C that defines `frame`.
    pub fn declaration(&self) -> String {
        // Rounding the address up costs less than GCC's realignment, which needs a frame pointer.
        let slack = self.alignment.saturating_sub(STACK_ALIGNMENT);
        let space = format!("u32 space[{}];", (self.size + slack).div_ceil(4));
        match slack {
            0 => format!("{space} u8 *frame = (u8 *)space;"),
            _ => format!(
                "{space} u8 *frame = (u8 *)(((u32)space + {slack}) & -{}u);",
                self.alignment
            ),
        }
    }

    /// The C pointer to an `alloca`.
    pub fn pointer(&self, slot: Value<'m>) -> Result<String> {
        let offset = self
            .offsets
            .get(&slot)
            .ok_or_else(|| unsupported("alloca outside the entry block"))?;
        Ok(format!("frame + {offset}"))
    }
}

/// For each slot, the others that may be alive at the same time.
fn conflicts<'m>(blocks: &[Block<'m>], slots: &[Slot<'m>]) -> Vec<Slots> {
    let markers: HashMap<_, Vec<_>> = blocks
        .iter()
        .map(|&block| {
            let markers = block
                .instructions()
                .into_iter()
                .filter_map(|it| marker(it, slots));
            (block, markers.collect())
        })
        .collect();
    // A slot whose life no marker starts is alive from the entry.
    let is_started = |&slot: &usize| {
        markers
            .values()
            .flatten()
            .any(|&it| it == Marker::Start(slot))
    };
    let unmarked: Slots = (0..slots.len()).filter(|slot| !is_started(slot)).collect();

    let mut conflicts = vec![unmarked.clone(); slots.len()];
    for &slot in &unmarked {
        conflicts[slot] = (0..slots.len()).collect();
    }
    let mut alive_on_entry = HashMap::from([(blocks[0], Slots::new())]);
    let mut pending = vec![blocks[0]];
    while let Some(block) = pending.pop() {
        let mut alive = alive_on_entry[&block].clone();
        for &marker in &markers[&block] {
            match marker {
                Marker::End(slot) => drop(alive.remove(&slot)),
                Marker::Start(slot) => {
                    for &other in &alive {
                        conflicts[other].insert(slot);
                        conflicts[slot].insert(other);
                    }
                    alive.insert(slot);
                }
            }
        }
        for next in block.successors() {
            if !alive_on_entry
                .get(&next)
                .is_some_and(|known| alive.is_subset(known))
            {
                alive_on_entry.entry(next).or_default().extend(&alive);
                pending.push(next);
            }
        }
    }
    conflicts
}

#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Start(usize),
    End(usize),
}

fn marker<'m>(instruction: Instruction<'m>, slots: &[Slot<'m>]) -> Option<Marker> {
    if instruction.opcode() != Opcode::LLVMCall {
        return None;
    }
    let ValueKind::Function(callee) = instruction.callee().kind() else {
        return None;
    };
    let marker = match callee.global().name().as_str() {
        "llvm.lifetime.start.p0" => Marker::Start,
        "llvm.lifetime.end.p0" => Marker::End,
        _ => return None,
    };
    let address = instruction.arguments()[0];
    slots
        .iter()
        .position(|slot| slot.address == address)
        .map(marker)
}
