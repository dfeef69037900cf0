//! Loads, stores and bulk copies.
//!
//! SuperH faults on a misaligned access, so each one is cut into pieces no wider than the
//! alignment that LLVM vouches for.

use super::body::Body;
use super::width::{Width, offsets};
use crate::llvm::{Instruction, Opcode::*};
use anyhow::Result;

/// A copy or a fill of at most this many pieces is no longer than the call that would do it.
const MAX_PIECES: usize = 4;

/// One aligned access.
struct Piece {
    offset: u32,
    bytes: u32,
}

impl Piece {
    fn at(&self, address: &str, qualifier: &str) -> String {
        format!(
            "*({qualifier}u{} *)({address} + {})",
            self.bytes * 8,
            self.offset
        )
    }
}

/// Covers `length` bytes from `start`, after an address of the given alignment.
fn pieces(start: u32, length: u32, alignment: u32) -> impl Iterator<Item = Piece> {
    let (mut offset, end) = (start, start + length);
    std::iter::from_fn(move || {
        let fits =
            |&bytes: &u32| (alignment | offset).is_multiple_of(bytes) && offset + bytes <= end;
        let piece = Piece {
            offset,
            bytes: [4, 2, 1].into_iter().find(fits)?,
        };
        offset += piece.bytes;
        Some(piece)
    })
}

/// The pieces of one integer, each with the number of bits below it: the order is big-endian.
fn integer_pieces(start: u32, width: Width, alignment: u32) -> impl Iterator<Item = (u32, Piece)> {
    let end = start + width.bytes();
    pieces(start, width.bytes(), alignment).map(move |it| ((end - it.offset - it.bytes) * 8, it))
}

impl<'m> Body<'_, 'm> {
    /// With one core, an atomic access is one that the compiler moves nothing across.
    pub fn access(&mut self, instruction: Instruction<'m>) -> Result<()> {
        let opcode = instruction.opcode();
        let is_barrier = opcode == LLVMFence || instruction.is_atomic();
        if is_barrier {
            self.line("BARRIER();");
        }
        if opcode == LLVMFence {
            return Ok(());
        }
        let qualifier = if is_barrier || instruction.is_volatile() {
            "volatile "
        } else {
            ""
        };
        match opcode {
            LLVMLoad => self.load(instruction, qualifier)?,
            _ => self.store(instruction, qualifier)?,
        }
        if is_barrier {
            self.line("BARRIER();");
        }
        Ok(())
    }

    fn load(&mut self, load: Instruction<'m>, qualifier: &str) -> Result<()> {
        let address = self.pointer(load.operands()[0])?;
        let read = |(start, width): (u32, Width)| {
            let terms: Vec<_> = integer_pieces(start, width, load.alignment())
                .map(|(shift, piece)| {
                    format!(
                        "({}){} << {shift}",
                        width.holder(),
                        piece.at(&address, qualifier)
                    )
                })
                .collect();
            width.wrap(&terms.join(" | "))
        };
        self.assign(
            load,
            offsets(load.result().ty())?.into_iter().map(read).collect(),
        )
    }

    fn store(&mut self, store: Instruction<'m>, qualifier: &str) -> Result<()> {
        let (value, address) = (store.operands()[0], self.pointer(store.operands()[1])?);
        for (scalar, (start, width)) in self.scalars(value)?.iter().zip(offsets(value.ty())?) {
            for (shift, piece) in integer_pieces(start, width, store.alignment()) {
                self.line(format!(
                    "{} = (u{})({scalar} >> {shift});",
                    piece.at(&address, qualifier),
                    piece.bytes * 8
                ));
            }
        }
        Ok(())
    }

    /// `llvm.memcpy`, `llvm.memmove` and `llvm.memset`.
    pub fn bulk_operation(&mut self, name: &str, call: Instruction<'m>) -> Result<()> {
        let arguments = call.arguments();
        let (to, source) = (self.scalar(arguments[0])?, self.scalar(arguments[1])?);
        let alignment = match name {
            "memset" => call.argument_alignment(0),
            _ => call.argument_alignment(0).min(call.argument_alignment(1)),
        };
        let is_volatile = arguments[3].as_integer() != Some(0);
        let short = arguments[2]
            .as_integer()
            .map(|length| {
                pieces(0, length as u32, alignment)
                    .take(MAX_PIECES + 1)
                    .collect::<Vec<_>>()
            })
            .filter(|pieces| pieces.len() <= MAX_PIECES && name != "memmove" && !is_volatile);
        let Some(short) = short else {
            let function = match name {
                "memcpy" => "copy_bytes",
                "memmove" => "move_bytes",
                _ => "fill_bytes",
            };
            self.line(format!(
                "{function}({to}, {source}, {});",
                self.scalar(arguments[2])?
            ));
            return Ok(());
        };
        for piece in short {
            let value = match name {
                "memset" => format!("(u{})({source} * 0x01010101u)", piece.bytes * 8),
                _ => piece.at(&self.pointer(arguments[1])?, ""),
            };
            self.line(format!(
                "{} = {value};",
                piece.at(&self.pointer(arguments[0])?, "")
            ));
        }
        Ok(())
    }
}
