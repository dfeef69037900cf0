//! Does all the work, and writes each record with a call of its own.

#![cfg_attr(target_os = "none", no_std, no_main)]

bare::main!(run);

fn run() {
    workload::run(&mut |record| bare::write(&record));
}
