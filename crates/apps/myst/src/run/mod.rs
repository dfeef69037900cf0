//! `myst run`: an add-in on an emulated calculator, played by a person or by a script.

mod args;
mod fingers;
mod keymap;
mod profile;
mod session;
mod terminal;
mod text_screen;
mod window;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use emulator::Script;

pub use self::args::Args;
use self::profile::Functions;
use self::session::Session;
use crate::files;

/// The status is 1 if the add-in faults.
pub fn run(args: Args) -> Result<ExitCode> {
    args.check_outputs()?;
    let mut session = Session::start(&args)?;
    let functions = Functions::beside(&args.addin, &session.machine);
    let profiled = match &functions {
        Ok(functions) if args.profile => {
            session.machine.start_profile();
            Some(functions)
        }
        Err(error) if args.profile => bail!("--profile needs the add-in's ELF file: {error:#}"),
        _ => None,
    };

    play(&mut session, &args)?;
    write_results(&session, &args, profiled)?;

    let Some(fault) = session.machine.fault() else {
        return Ok(ExitCode::SUCCESS);
    };
    eprintln!("{}: fault at {fault}", args.addin.display());
    if let Some(function) = functions.as_ref().ok().and_then(|all| all.at(fault.pc)) {
        eprintln!("  in {function}");
    }
    Ok(ExitCode::FAILURE)
}

fn play(session: &mut Session, args: &Args) -> Result<()> {
    if let Some(script) = &args.keys {
        return session.follow(script);
    }
    if !args.terminal
        && let Some(window) = window::open(&args.addin, args.scale)
    {
        return session.play(window);
    }
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        return session.play(terminal::open()?);
    }
    if args.asks_for_results() {
        return session.follow(&Script::default());
    }
    bail!("there is no display and no terminal to play in; give the keys to press with --keys")
}

fn write_results(session: &Session, args: &Args, profiled: Option<&Functions>) -> Result<()> {
    let machine = &session.machine;
    if let Some(path) = &args.screenshot {
        files::write_atomically(path, &machine.screen().to_png(args.scale))?;
    }
    if let (Some(path), Some(recording)) = (&args.gif, &session.recording) {
        files::write_atomically(path, &recording.to_gif(machine.now(), args.scale))?;
    }

    let text = if args.json {
        serde_json::to_string_pretty(&machine.report())?
    } else if let Some(functions) = profiled {
        functions.table(&machine.profile())
    } else if args.keys.is_some() && !args.asks_for_results() {
        text_screen::Size::Large.lines(machine.screen()).join("\n")
    } else {
        return Ok(());
    };
    match writeln!(io::stdout(), "{text}") {
        // `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
