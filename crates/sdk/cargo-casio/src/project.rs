//! A cargo package, and what its `[package.metadata.casio]` says of its add-in.

use crate::cargo::CARGO;
use crate::label::{self, Label};
use crate::{Budgets, Runtime};
use anyhow::{Context, Result, anyhow, bail};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// A package in its workspace.
#[derive(Debug, Clone)]
pub struct Project {
    metadata: Metadata,
    package: Package,
    settings: Settings,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    name: Option<String>,
    internal_name: Option<String>,
    icon: Option<PathBuf>,
    runtime: Choice,
    budgets: Budgets,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Choice {
    #[default]
    Os,
    Gint,
    Auto,
}

/// The Cargo.toml that cargo would use in the current folder.
pub fn nearest_manifest() -> Result<PathBuf> {
    let shell = Shell::new()?;
    let path = cmd!(shell, "{CARGO} locate-project --message-format=plain")
        .ignore_stderr()
        .read()
        .map_err(|_| {
            anyhow!("there is no Cargo.toml here or above: `cargo casio new NAME` starts a project")
        })?;
    Ok(path.into())
}

impl Project {
    /// The package of this name in the workspace of `manifest`, or the manifest's own.
    pub fn open(manifest: &Path, package: Option<&str>) -> Result<Self> {
        let manifest = (manifest.canonicalize())
            .with_context(|| format!("cannot read {}", manifest.display()))?;
        let mut command = MetadataCommand::new();
        command.cargo_path(CARGO).manifest_path(&manifest);
        let metadata = command.no_deps().exec()?;
        let found = metadata.packages.iter().find(|candidate| match package {
            Some(name) => candidate.name == name,
            None => candidate.manifest_path == manifest,
        });
        let package = found.cloned().with_context(|| match package {
            Some(name) => format!("this workspace has no package `{name}`"),
            None => "this is a workspace: choose a package with --package".into(),
        })?;
        let settings = Option::deserialize(&package.metadata["casio"])
            .with_context(|| in_settings(&package))?
            .unwrap_or_default();
        Ok(Self {
            metadata,
            package,
            settings,
        })
    }

    /// The runtime that the package asks for.
    pub fn runtime(&self) -> Runtime {
        match self.settings.runtime {
            Choice::Os => Runtime::Os,
            Choice::Gint => Runtime::Gint,
            Choice::Auto => Runtime::best(),
        }
    }

    /// The limits that the package sets itself.
    pub fn budgets(&self) -> &Budgets {
        &self.settings.budgets
    }

    /// cargo's `target`.
    pub fn target_folder(&self) -> &Path {
        self.metadata.target_directory.as_ref()
    }

    /// The package's name.
    pub fn name(&self) -> &str {
        &self.package.name
    }

    /// The package, for cargo: a dependency may have its name.
    pub(crate) fn id(&self) -> &str {
        &self.package.id.repr
    }

    pub(crate) fn workspace(&self) -> &Path {
        self.metadata.workspace_root.as_ref()
    }

    pub(crate) fn manifest(&self) -> &Path {
        self.package.manifest_path.as_ref()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.manifest().parent().expect("a file is in a folder")
    }

    /// The binary that `cargo run` would choose.
    pub(crate) fn default_binary(&self) -> Result<&str> {
        let targets = self.package.targets.iter();
        let binaries: Vec<_> = (targets.filter(|target| target.is_bin()))
            .map(|target| target.name.as_str())
            .collect();
        match (&self.package.default_run, &binaries[..]) {
            (Some(name), _) => Ok(name),
            (None, [name]) => Ok(name),
            (None, []) => bail!("`{}` has no binary to build", self.package.name),
            (None, _) => bail!("choose a binary with --bin: {}", binaries.join(", ")),
        }
    }

    /// The feature that selects `runtime`. Without any, a program runs on the OS.
    pub(crate) fn feature_for(&self, runtime: Runtime) -> Result<Option<String>> {
        let feature = runtime.to_string();
        match (self.package.features.contains_key(&feature), runtime) {
            (true, _) => Ok(Some(feature)),
            (false, Runtime::Os) => Ok(None),
            (false, Runtime::Gint) => bail!(
                "to build on gint, add `gint = [\"casio/gint\"]` to [features] in {}",
                self.package.manifest_path
            ),
        }
    }

    /// What the calculator's menu shows. Names that are not given come from the `program`'s.
    pub(crate) fn label(&self, program: &str) -> Result<Label> {
        let Settings {
            name,
            internal_name,
            icon,
            ..
        } = &self.settings;
        let label = || {
            anyhow::Ok(Label {
                name: (name.as_deref()).map_or_else(|| label::name_for(program), str::parse)?,
                internal_name: (internal_name.as_deref())
                    .map_or_else(|| label::internal_name_for(program), str::parse)?,
                icon: icon.as_ref().map(|icon| self.folder().join(icon)),
                version: self.package.version.clone(),
            })
        };
        label().with_context(|| in_settings(&self.package))
    }
}

fn in_settings(package: &Package) -> String {
    format!("in [package.metadata.casio] of {}", package.manifest_path)
}
