//! Written programs. Their inputs go through `black_box`, or LLVM would work out the answers.

mod control;
mod floats;
mod integers;
mod memory;

use crate::Digest;

type Program = (&'static str, fn(&mut Digest));

/// Prints one line for each program.
pub fn run() {
    for &(name, program) in [
        integers::PROGRAMS,
        floats::PROGRAMS,
        memory::PROGRAMS,
        control::PROGRAMS,
    ]
    .into_iter()
    .flatten()
    {
        Digest::report(name, program);
    }
}
