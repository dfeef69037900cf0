//! `myst generate`: the text of an endless room, or of a room designed around some mechanics.

use std::io::{self, Write};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use levels::level::Draft;
use rules::Level;
use search::Code;
use solver::Mechanic;

use super::Status;

#[derive(clap::Args)]
pub struct Args {
    /// Any number. Without --with it is an endless room's code, whose remainder by 3 is the
    /// difficulty: 0 easy, 1 medium, 2 hard
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Design a room in which each of these matters
    #[arg(long, value_name = "MECHANICS", value_delimiter = ',', value_parser = mechanic())]
    with: Vec<Mechanic>,
    /// Make it shorter, and let a player who never plans win it
    #[arg(long, requires = "with")]
    easy: bool,
}

fn mechanic() -> impl TypedValueParser<Value = Mechanic> {
    let names = PossibleValuesParser::new(Mechanic::ALL.map(Mechanic::name));
    names.map(|name| Mechanic::from_name(&name).expect("it is one of their names"))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let draft = if args.with.is_empty() {
        endless_room(Code::from_seed(args.seed))
    } else {
        let design = solver::design(args.with.into_iter().collect(), args.easy, args.seed);
        Draft::from(design.context("no good room was found: try another seed")?)
    };
    write!(io::stdout(), "{}", draft.to_text())?;
    Ok(Status::Solvable)
}

fn endless_room(code: Code) -> Draft {
    let bytes = solver::generate(code);
    let level = Level::check(&bytes).expect("the rules built these bytes");
    Draft {
        name: Some(format!("Room {}", code.value())),
        ..level.into()
    }
}
