//! The command line of the `addin` library.

use addin::{Build, Place, Runtime};
use anyhow::Result;
use clap::Parser;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Builds and measures add-ins
#[derive(Parser)]
enum Command {
    /// Builds MystNB
    Game {
        /// [default: gint where it is installed, os elsewhere]
        #[arg(long)]
        runtime: Option<Runtime>,
        #[command(flatten)]
        options: Options,
    },
    /// Builds any program of the workspace
    Build {
        /// The package, and the name of its binary unless --bin or --example is given
        #[arg(long)]
        package: String,
        #[arg(long, conflicts_with = "example")]
        bin: Option<String>,
        #[arg(long)]
        example: Option<String>,
        /// Turns on the package's feature of that name
        #[arg(long)]
        runtime: Option<Runtime>,
        #[command(flatten)]
        options: Options,
    },
    /// Runs clippy for the calculator, with these arguments for cargo
    Clippy {
        #[arg(allow_hyphen_values = true)]
        selection: Vec<String>,
    },
    /// Prints the runtime that a build would use here
    Runtime,
    /// Lists the bytes that each crate, function and constant takes
    Size { elf: PathBuf },
    /// Lists the chain of calls that takes the most stack, with what the OS and gint take
    Stack { elf: PathBuf },
}

#[derive(clap::Args)]
struct Options {
    /// More of the package's features
    #[arg(long, value_delimiter = ',')]
    features: Vec<String>,
    /// What the calculator shows: up to 8 characters
    #[arg(long)]
    name: Option<g1a::Name>,
    /// @ and up to 7 capitals
    #[arg(long)]
    internal_name: Option<g1a::InternalName>,
    /// A 30x19 PNG
    #[arg(long)]
    icon: Option<PathBuf>,
    /// The .g1a to write; its ELF goes beside it
    #[arg(long, short)]
    output: PathBuf,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Game { runtime, options } => {
            let runtime = runtime.unwrap_or_else(Runtime::best);
            build(Build::game(runtime), Some(runtime), options)
        }
        Command::Build {
            package,
            bin,
            example,
            runtime,
            options,
        } => {
            let program = match example {
                Some(example) => Build::example(&package, &example),
                None => Build::bin(&package, bin.as_ref().unwrap_or(&package)),
            };
            build(program, runtime, options)
        }
        Command::Clippy { selection } => addin::clippy(&selection),
        Command::Runtime => Ok(writeln!(std::io::stdout(), "{}", Runtime::best())?),
        Command::Size { elf } => print_sizes(&elf),
        Command::Stack { elf } => {
            let chain = addin::stack_bound(&elf)?;
            Ok(write!(std::io::stdout(), "{chain}")?)
        }
    }
}

fn build(mut build: Build, runtime: Option<Runtime>, options: Options) -> Result<()> {
    build = build.features(
        &options
            .features
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>(),
    );
    build = runtime.into_iter().fold(build, Build::runtime);
    build = options.name.into_iter().fold(build, Build::name);
    build = options
        .internal_name
        .into_iter()
        .fold(build, Build::internal_name);
    build = options.icon.into_iter().fold(build, Build::icon);
    let file = build.run()?.copy_to(&options.output)?.g1a;
    let runtime = runtime
        .map(|runtime| format!(", on the {runtime} runtime"))
        .unwrap_or_default();
    eprintln!(
        "{}: {} bytes{runtime}",
        file.display(),
        file.metadata()?.len()
    );
    Ok(())
}

fn print_sizes(elf: &Path) -> Result<()> {
    let mut symbols = addin::symbols(elf)?;
    symbols.sort_by_key(|symbol| Reverse(symbol.addresses.len()));
    let mut totals = BTreeMap::<_, usize>::new();
    for symbol in &symbols {
        let path = symbol.name.trim_start_matches(['<', '&', '[']);
        let owner = path
            .split_once("::")
            .map_or("(no crate)", |(first, _)| first);
        *totals.entry((symbol.place, owner)).or_default() += symbol.addresses.len();
    }
    let line = |size: usize, place: Place, name: &str| {
        format!("{size:7} {:8} {name}\n", format!("{place:?}"))
    };
    let totals = totals
        .into_iter()
        .map(|((place, owner), size)| line(size, place, owner));
    let details = symbols
        .iter()
        .map(|it| line(it.addresses.len(), it.place, &it.name));
    let (totals, details): (String, String) = (totals.collect(), details.collect());
    Ok(write!(
        std::io::stdout(),
        "By crate:\n{totals}\nBy name:\n{details}"
    )?)
}
