//! What an add-in tells the emulator: its log, and why it panicked.
//!
//! It does so through a call that takes no argument and changes nothing, so the same file is
//! harmless on a calculator. The arguments are a signature, what is told, a text's address and
//! length, and a line number.

use std::collections::VecDeque;
use std::mem;

use super::call::{Call, Unfinished};
use crate::{Cause, Panic};

const SIGNATURE: u32 = u32::from_be_bytes(*b"tell");

/// The text is more of a message.
const TEXT: u32 = 0;
/// The message is a line of the log.
const LOG: u32 = 1;
/// The message is that of a panic, and the text is its file.
const PANIC: u32 = 2;

/// A longer text or message loses its end.
const MAX_BYTES: usize = 4096;
/// A log that nobody takes loses its oldest lines.
const MAX_LINES: usize = 10_000;

/// What was told and not yet taken.
#[derive(Default)]
pub struct Told {
    pub log: VecDeque<String>,
    message: Vec<u8>,
}

/// Takes what `call` tells, if it has the signature.
pub fn listen(call: &mut Call) -> Result<(), Unfinished> {
    let [SIGNATURE, what, address, length] = call.args() else {
        return Ok(());
    };
    let text = call.bytes(address, length.min(MAX_BYTES as u32))?;
    let told = &mut call.lasting.told;
    match what {
        TEXT => {
            told.message.extend(text);
            told.message.truncate(MAX_BYTES);
        }
        LOG => {
            if told.log.len() == MAX_LINES {
                told.log.pop_front();
            }
            told.log.push_back(printable(&mem::take(&mut told.message)));
        }
        PANIC => {
            let message = printable(&mem::take(&mut told.message));
            let ([line], file) = (call.more_args()?, printable(&text));
            let panic = Panic {
                message,
                file,
                line,
            };
            return Err(Cause::Panic(panic.into()).into());
        }
        _ => {}
    }
    Ok(())
}

/// The text goes to a terminal, which an add-in must not be able to command.
fn printable(bytes: &[u8]) -> String {
    let commands = |character: char| character.is_control() && !matches!(character, '\n' | '\t');
    String::from_utf8_lossy(bytes).replace(commands, "\u{fffd}")
}
