//! The linker that `sh4-casio.json` names. rustc runs it with the arguments of a GNU `ld`.

use std::process::ExitCode;

fn main() -> ExitCode {
    let job = sh_link::Job::from_arguments(std::env::args().skip(1));
    match job.and_then(|job| sh_link::link(&job)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sh-link: {error:#}");
            ExitCode::FAILURE
        }
    }
}
