//! Runs the generated programs.

#![cfg_attr(target_os = "none", no_std, no_main)]

bare::main!(run);

#[allow(warnings, clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/random.rs"));
}

fn run() {
    for &(seed, program) in generated::PROGRAMS {
        differential::Digest::report(format_args!("seed {seed}"), program);
    }
}
