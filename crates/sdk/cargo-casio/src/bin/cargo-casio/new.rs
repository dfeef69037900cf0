//! A new project, from `template/`.

use crate::sdk;
use anyhow::{Context, Result, ensure};
use std::path::{self, PathBuf};
use xshell::Shell;

const MANIFEST: &str = include_str!("../../../template/Cargo.toml.in");
const FILES: [(&str, &[u8]); 4] = [
    (".gitignore", b"/target\n"),
    ("icon.png", include_bytes!("../../../template/icon.png")),
    (
        "src/main.rs",
        include_bytes!("../../../template/src/main.rs"),
    ),
    (
        "tests/play.rs",
        include_bytes!("../../../template/tests/play.rs"),
    ),
];

/// For whoever clones the project, and finds that cargo cannot open it.
const NOTE: &str = "\n# `cargo casio build` puts these in .casio/, which git ignores.";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make
    folder: PathBuf,
    /// The package's name [default: the folder's]
    #[arg(long)]
    name: Option<String>,
    /// Depend on the libraries in this git repository, instead of the copy that this tool carries
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

pub fn create(options: &Options) -> Result<()> {
    let (shell, folder) = (Shell::new()?, &options.folder);
    ensure!(
        !folder.exists() || shell.read_dir(folder)?.is_empty(),
        "{} exists and is not empty",
        folder.display()
    );
    let manifest = manifest(&package_name(options)?, options.git.as_deref())?;
    shell.write_file(folder.join("Cargo.toml"), manifest)?;
    for (path, contents) in FILES {
        shell.write_file(folder.join(path), contents)?;
    }
    sdk::refresh(&folder.join("Cargo.toml"))?;
    eprintln!(
        "Created {}. In it, `cargo run` plays the add-in and `cargo test` tests it.",
        folder.display()
    );
    Ok(())
}

fn package_name(options: &Options) -> Result<String> {
    let name = match &options.name {
        Some(name) => name.clone(),
        None => {
            let folder = path::absolute(&options.folder)?;
            let name = folder.file_name().context("give the package a --name")?;
            name.to_string_lossy().to_lowercase().replace(' ', "-")
        }
    };
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && (name.chars()).all(|it| it.is_ascii_alphanumeric() || "-_".contains(it)),
        "{name:?} cannot name a package: give a --name of a letter, then letters, digits, - or _"
    );
    ensure!(
        !["build", "deps", "examples", "incremental"].contains(&&*name),
        "cargo keeps the name {name:?} for itself: give another with --name"
    );
    Ok(name)
}

fn manifest(package: &str, git: Option<&str>) -> Result<String> {
    let mut text = MANIFEST.to_owned();
    let mut fill =
        |blank: &str, value: &str| text = text.replace(&format!("{{{{{blank}}}}}"), value);
    fill("package", package);
    fill("name", cargo_casio::name_for(package)?.as_str());
    fill(
        "internal-name",
        cargo_casio::internal_name_for(package)?.as_str(),
    );
    fill("note", if git.is_some() { "" } else { NOTE });
    for library in ["casio", "gfx", "casio-test"] {
        let source = match git {
            Some(url) => format!("{{ git = {} }}", serde_json::to_string(url)?),
            None => format!("{{ path = \"{}/{library}\" }}", sdk::FOLDER),
        };
        fill(library, &source);
    }
    Ok(text)
}
