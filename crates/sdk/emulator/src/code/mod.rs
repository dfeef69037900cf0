//! SuperH instructions, and their decoding. Nothing here runs them.

mod decode;
pub mod instruction;

use std::sync::Arc;

pub use decode::decode;
pub use instruction::Instruction;

use crate::Model;

/// Code that never changes, decoded once.
#[derive(Clone)]
pub struct DecodedCode {
    pub start: u32,
    pub instructions: Arc<[Instruction]>,
}

impl DecodedCode {
    pub fn new(start: u32, bytes: &[u8], model: Model) -> Self {
        let (words, _) = bytes.as_chunks();
        let instructions = words
            .iter()
            .map(|&word| decode(u16::from_be_bytes(word), model));
        Self {
            start,
            instructions: instructions.collect(),
        }
    }
}
