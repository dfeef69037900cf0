//! Runs the written programs.

#![cfg_attr(target_os = "none", no_std, no_main)]

bare::main!(differential::suite::run);
