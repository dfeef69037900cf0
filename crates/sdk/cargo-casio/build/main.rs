//! Ties the tool to the Rust that builds it, whose LLVM `sh-link` loads, and gives it the
//! libraries' source.

#[cfg(feature = "cli")]
mod sdk;

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build");
    let rustc = env::var_os("RUSTC").expect("cargo names the compiler");
    let sysroot = Command::new(rustc).arg("--print=sysroot").output();
    let sysroot = String::from_utf8(sysroot.expect("rustc runs").stdout).expect("a UTF-8 path");
    let sysroot = sysroot.trim_end();
    println!("cargo::rustc-env=SYSROOT={sysroot}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{sysroot}/lib");
    #[cfg(feature = "cli")]
    sdk::list().expect("the workspace can be read");
}
