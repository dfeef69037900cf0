//! What each `myst` command takes, on an input of the usual size and on a large one.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use levels::level::Draft;
use rules::Level;
use serde::Serialize;
use xshell::Shell;

use crate::here;
use crate::script::LEVEL_1;

/// A command's time is its best of this many runs.
const RUNS: usize = 5;
/// The first of the rooms that are generated as input.
const FIRST_CODE: usize = 731_000;

/// One command on one input.
#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    /// What was asked.
    pub name: &'static str,
    /// From starting the process to its end.
    pub milliseconds: f64,
    /// The same, over the time of `myst --help`.
    pub times_start_up: f64,
}

/// Times `dist/myst` on levels that are made for the occasion.
pub fn measure() -> Result<Vec<Timing>> {
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    shell.change_dir(folder.path());
    shell.copy_file(here("../../../dist/MystNB.g1a"), "game.g1a")?;
    let myst = here("../../../dist/myst");
    write_levels(&shell, &myst)?;
    shell.create_dir("drive")?;

    let words = |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>();
    let rooms = |line, count| {
        let files = (0..count).map(|index| format!("{index}.txt"));
        words(line).into_iter().chain(files).collect()
    };
    let design = |with| words(&format!("generate --seed 77 --with {with}"));
    let run = |line, keys| [words(line), vec!["--keys".into(), keys]].concat();
    let walk = |seconds: usize| "EXE ".to_owned() + &"UP DOWN ".repeat(seconds * 5 / 4);
    let (play, record) = ("run game.g1a --json", "run game.g1a --gif a.gif");
    let win = run("run game.g1a --memory a.mem", format!("EXE {LEVEL_1}"));
    let cases = [
        ("check a room", rooms("check", 1), 0),
        ("check 64 rooms", rooms("check", 64), 0),
        ("check a 128x128 map", words("check large.txt"), 0),
        ("solve a room", rooms("solve", 1), 0),
        ("solve a 128x128 map", words("solve large.txt"), 0),
        ("refuse a file of 10 MiB", words("solve huge.txt"), 2),
        ("generate a hard room", words("generate --seed 902"), 0),
        ("design with ice, cracks", design("ice,cracks"), 0),
        ("design with twins", design("twins"), 0),
        ("a room's code", rooms("code", 1), 0),
        ("flash to a folder", words("flash game.g1a --to drive"), 0),
        ("pack 6 rooms", rooms("pack -o a.g1a", 6), 0),
        ("pack 64 rooms", rooms("pack -o a.g1a", 64), 0),
        ("run level 1", win, 0),
        ("run a minute", run(play, walk(60)), 0),
        ("run ten minutes", run(play, walk(600)), 0),
        ("record a minute's GIF", run(record, walk(60)), 0),
        ("progress", words("progress a.mem"), 0),
    ];
    let start_up = time(&shell, &myst, &words("--help"), 0)?;
    let timings = cases.into_iter().map(|(name, arguments, status)| {
        let time = time(&shell, &myst, &arguments, status)?;
        Ok(Timing {
            name,
            milliseconds: time.as_secs_f64() * 1e3,
            times_start_up: time.div_duration_f64(start_up),
        })
    });
    timings.collect()
}

fn write_levels(shell: &Shell, myst: &Path) -> Result<()> {
    for index in 0..64 {
        let code = (FIRST_CODE + index).to_string();
        let generate = shell.cmd(myst).args(["generate", "--seed", &code]);
        shell.write_file(format!("{index}.txt"), generate.read()?)?;
    }
    let large = solver::speedup::large_map(0.2, 4, &[3, 5], 77);
    let large = Level::check(&large).expect("it was just built");
    shell.write_file("large.txt", Draft::from(large).to_text())?;
    Ok(shell.write_file("huge.txt", "#".repeat(10 << 20))?)
}

fn time(shell: &Shell, myst: &Path, arguments: &[String], status: i32) -> Result<Duration> {
    let command = shell.cmd(myst).args(arguments).ignore_status();
    let mut best = Duration::MAX;
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = command.output()?;
        best = best.min(start.elapsed());
        ensure!(output.status.code() == Some(status), "{output:?}");
    }
    Ok(best)
}
