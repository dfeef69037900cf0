//! Links against the LLVM that rustc itself uses: nothing to install, and the versions match.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() {
    let rustc = env::var_os("RUSTC").expect("cargo names the compiler");
    let sysroot = Command::new(rustc).arg("--print=sysroot").output();
    let sysroot = String::from_utf8(sysroot.expect("rustc runs").stdout).expect("a UTF-8 path");
    let folder = Path::new(sysroot.trim_end()).join("lib");
    let library = fs::read_dir(&folder)
        .expect("the sysroot has a lib folder")
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|name| name.starts_with("libLLVM"))
        .max()
        .expect("sh-link needs a Rust with a shared libLLVM, as rustup installs on Linux");

    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-search=native={}", folder.display());
    println!("cargo::rustc-link-lib=dylib:+verbatim={library}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{}", folder.display());
}
