//! Finding a bug by its line: backtraces, profiles, traces and gdb.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{Folder, Ran, assert_in_order};

const BUGS: &str = "\
extern crate alloc;
#[inline(always)]
fn on_key(key: Key) {
    match key {
        Key::Up => outer(), // calls outer
        Key::Down => drop(black_box(descend(black_box(0)))), // starts the recursion
        Key::Left => hoard(),
        Key::Right => spin(), // calls spin
        _ => {}
    }
}
#[inline(never)]
fn outer() {
    black_box(1u32); // first
    black_box(2u32); // second
    inner(); // calls inner
}
#[inline(always)]
fn inner() {
    black_box([1u8, 2][black_box(5)]); // is out of bounds
}
#[inline(never)]
fn descend(depth: u32) -> u32 {
    black_box(descend(black_box(depth + 1))) // recurses
}
fn hoard() {
    let mut hoard = alloc::vec::Vec::new();
    loop {
        hoard.push(black_box(1u32)); // runs out of heap
        black_box(&hoard);
    }
}
#[inline(always)]
fn spin() {
    while black_box(true) {} // never ends
}
";

fn buggy(name: &str) -> Folder {
    let folder = Folder::project(name, BUGS);
    folder.replace(
        "Cargo.toml",
        "/casio\" }",
        "/casio\", features = [\"alloc\"] }",
    );
    folder
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn each_kind_of_bug_is_found_by_its_line() {
    let folder = buggy("buggy");
    let at = |function: &str, comment| format!("buggy::{function} at {}\n", folder.line(comment));
    let run = at("run", "calls on_key");
    for profile in ["run", "run --release"] {
        let play = |keys: &str| Ran::from(folder.command(profile).args(["--json", "--keys", keys]));

        let calls = [
            at("inner", "is out of bounds"),
            at("outer", "calls inner"),
            at("on_key", "calls outer"),
        ];
        assert_in_order(
            &play("UP").ends_with(1).errors,
            &["panicked", &calls[0], &calls[1], &calls[2], &run],
        );

        let errors = play("DOWN").ends_with(1).errors;
        let calls = [
            at("descend", "recurses"),
            at("on_key", "starts the recursion"),
        ];
        assert_in_order(
            &errors,
            &["stack overflow", &calls[0], "recursion: ", &calls[1], &run],
        );

        let errors = play("LEFT").ends_with(1).errors;
        let (_, fault) = errors.split_once("fault at").unwrap();
        assert_in_order(
            &Vec::from_iter(fault.split_inclusive('\n').take(3)).concat(),
            &["alloc::", &at("hoard", "runs out of heap")],
        );

        let stuck = play("RIGHT 2000ms").succeeds();
        assert!(stuck.out.contains(r#""stuck": true"#));
        assert_in_order(
            &stuck.errors,
            &[
                "neither waited nor looked at a key for 2.",
                &at("spin", "never ends"),
                &run,
            ],
        );
        assert!(!play("EXE 3000ms").succeeds().errors.contains("stuck"));
    }

    let profile = folder
        .casio("run --release --profile --keys RIGHT")
        .succeeds()
        .out;
    let (_, lines) = profile.split_once("share  line\n").unwrap();
    let busiest = Vec::from_iter(lines.split_inclusive('\n').take(3)).concat();
    assert_in_order(
        &busiest,
        &[
            &at("spin", "never ends"),
            "inlined in",
            &at("on_key", "calls spin"),
            &run,
        ],
    );
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn a_release_has_the_same_bytes_without_its_lines_and_in_another_folder() {
    let build = |profile: &str| {
        let folder = buggy("twin");
        folder.write("Cargo.toml", &(folder.read("Cargo.toml") + profile));
        folder.casio("build -o out.g1a").succeeds();
        let elf = folder.shell.read_binary_file("out.elf").unwrap();
        let has_lines = elf.windows(11).any(|it| it == b".debug_line");
        (folder.shell.read_binary_file("out.g1a").unwrap(), has_lines)
    };
    let (bytes, has_lines) = build("");
    assert!(has_lines);
    assert!(build("[profile.addin.package.twin]\nstrip = true\n") == (bytes, false));
}

#[test]
#[ignore = "needs the SuperH toolchain and gdb-multiarch: make test"]
fn gdb_stops_at_a_line_steps_and_shows_the_calls() {
    let folder = buggy("debugged");
    let mut run = Command::from(folder.command("run --keys UP --gdb 0"));
    let mut run = run
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut errors = BufReader::new(run.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let invitation = errors.find(|line| line.starts_with("Waiting for")).unwrap();
    let [_, elf, _, connect, _] = Vec::from_iter(invitation.split('"'))[..] else {
        panic!("{invitation}");
    };
    assert!(connect.starts_with("target remote 127.0.0.1:"));

    let stop = format!("break {}", folder.line("first"));
    let commands = [
        connect,
        &stop,
        "continue",
        "next",
        "backtrace",
        "continue",
        "backtrace",
        "continue",
    ];
    let gdb = folder.shell.cmd("gdb-multiarch").args([
        "-nx",
        "-batch",
        "-iex",
        "set debuginfod enabled off",
        elf,
    ]);
    let said = Ran::from(gdb.args(commands.iter().flat_map(|command| ["-ex", command])));
    if said.status != Some(0) {
        run.kill().unwrap();
    }
    let status = run.wait().unwrap();

    let at =
        |function: &str, comment| format!("debugged::{function} () at {}\n", folder.line(comment));
    let parts = [
        &at("outer", "first"),
        "// second",
        &at("outer", "second"),
        &at("on_key", "calls outer"),
        &at("run", "calls on_key"),
        "SIGABRT",
        &at("inner", "is out of bounds"),
        &at("run", "calls on_key"),
        "Program terminated",
    ];
    assert_in_order(&(said.out + &said.errors), &parts);
    assert_eq!(status.code(), Some(1));
}

/// The tests above meet only the copy of the library that this machine has.
#[test]
fn rusts_library_goes_by_the_same_name_where_rustup_has_installed_it() {
    let folder = "/sysroot/lib/rustlib/src/rust/library/core";
    let arguments = Command::new("sh")
        .args(["support/rustc", "echo", "--target", "sh4-casio.json"])
        .args([
            "-Zforce-unstable-if-unmarked",
            "--remap-path-prefix=/sysroot/lib/rustlib/src/rust=/rustc/0",
        ])
        .envs([("CARGO_PKG_NAME", "core"), ("CARGO_PKG_VERSION", "0.0.0")])
        .env("CARGO_MANIFEST_DIR", folder)
        .output()
        .unwrap();
    // The last that matches is the one that rustc follows.
    let last = format!(" --remap-path-prefix={folder}=core-0.0.0\n");
    assert!(arguments.stdout.ends_with(last.as_bytes()), "{arguments:?}");
}
