//! What to build, and the steps from there to a file.

use crate::package::Label;
use crate::{Runtime, cargo, root};
use anyhow::Result;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// A program to build for the calculator.
#[derive(Debug, Clone)]
pub struct Build {
    package: String,
    program: String,
    is_example: bool,
    runtime: Option<Runtime>,
    features: Vec<String>,
    environment: Vec<(String, String)>,
    label: Label,
}

/// Where a build left its files.
#[derive(Debug, Clone)]
pub struct Built {
    /// The add-in.
    pub g1a: PathBuf,
    /// The same program with its symbols.
    pub elf: PathBuf,
}

impl Build {
    /// A binary of a package.
    pub fn bin(package: &str, name: &str) -> Self {
        Self {
            package: package.into(),
            program: name.into(),
            is_example: false,
            runtime: None,
            features: Vec::new(),
            environment: Vec::new(),
            label: Label::default(),
        }
    }

    /// An example of a package.
    pub fn example(package: &str, name: &str) -> Self {
        Self {
            is_example: true,
            ..Self::bin(package, name)
        }
    }

    /// MystNB itself, with its name and its icon.
    pub fn game(runtime: Runtime) -> Self {
        Self::bin("mystnb", "mystnb")
            .runtime(runtime)
            .name("MystNB".parse().expect("a valid name"))
            .internal_name("@MYSTNB".parse().expect("a valid name"))
            .icon(root().join("assets-fx/icon.png"))
    }

    /// Turns on the package's feature `os` or `gint`.
    pub fn runtime(mut self, runtime: Runtime) -> Self {
        self.runtime = Some(runtime);
        self
    }

    /// Turns on more of the package's features.
    pub fn features(mut self, features: &[&str]) -> Self {
        self.features
            .extend(features.iter().map(|&feature| feature.into()));
        self
    }

    /// Sets a variable for cargo and the build scripts.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    /// The name that the calculator shows.
    pub fn name(mut self, name: g1a::Name) -> Self {
        self.label.name = name;
        self
    }

    /// The name of the add-in's folder in main memory.
    pub fn internal_name(mut self, name: g1a::InternalName) -> Self {
        self.label.internal_name = name;
        self
    }

    /// A 30x19 PNG for the main menu.
    pub fn icon(mut self, png: impl Into<PathBuf>) -> Self {
        self.label.icon = Some(png.into());
        self
    }

    /// Builds whatever has changed. Any number of tests may do so at once.
    pub fn run(&self) -> Result<Built> {
        let (_lock, elf) = self.locked_link()?;
        let g1a = self.label.package(&elf, self.runtime)?;
        Built { g1a, elf }.copy_to(&self.own_path("g1a"))
    }

    /// Stops at the ELF, for a test program that is no add-in.
    pub fn link(&self) -> Result<PathBuf> {
        let (_lock, elf) = self.locked_link()?;
        update(&elf, &self.own_path("elf"))
    }

    /// cargo gives every variant of a program the same path: hold the lock until it is copied.
    fn locked_link(&self) -> Result<(File, PathBuf)> {
        self.runtime.map_or(Ok(()), Runtime::check)?;
        let folder = cargo::target_folder();
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        cargo::link(&self.selection(), &self.environment)?;
        let kind = if self.is_example { "examples" } else { "" };
        Ok((
            lock,
            folder
                .join("sh4-casio/addin")
                .join(kind)
                .join(&self.program),
        ))
    }

    fn own_path(&self, extension: &str) -> PathBuf {
        let mut variant = DefaultHasher::new();
        format!("{self:?}").hash(&mut variant);
        let name = format!(
            "{}-{:08x}.{extension}",
            self.program,
            variant.finish() as u32
        );
        cargo::target_folder().join("addins").join(name)
    }

    fn selection(&self) -> Vec<String> {
        let kind = if self.is_example { "example" } else { "bin" };
        let features = self
            .runtime
            .iter()
            .map(Runtime::to_string)
            .chain(self.features.clone());
        vec![
            format!("--package={}", self.package),
            format!("--{kind}={}", self.program),
            format!("--features={}", features.collect::<Vec<_>>().join(",")),
        ]
    }
}

impl Built {
    /// Copies the add-in, and the ELF beside it.
    pub fn copy_to(&self, g1a: &Path) -> Result<Self> {
        Ok(Self {
            g1a: update(&self.g1a, g1a)?,
            elf: update(&self.elf, &g1a.with_extension("elf"))?,
        })
    }
}

/// A file that would not change is left alone, so that nothing is rebuilt for its date.
fn update(from: &Path, to: &Path) -> Result<PathBuf> {
    let shell = xshell::Shell::new()?;
    if fs::read(to).ok() != Some(shell.read_binary_file(from)?) {
        shell.create_dir(to.parent().unwrap_or(to))?;
        shell.copy_file(from, to)?;
    }
    Ok(to.into())
}
