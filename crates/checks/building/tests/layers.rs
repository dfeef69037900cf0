//! The SDK is for any add-in: nothing in it knows the game.

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use xshell::{Shell, cmd};

#[test]
fn the_sdk_and_its_tests_depend_only_on_the_sdk() -> Result<()> {
    let workspace = MetadataCommand::new().no_deps().exec()?;
    let sdk = workspace.workspace_root.join("crates/sdk");
    let packages = workspace.packages.iter();
    let packages: Vec<_> = (packages.filter(|it| it.manifest_path.starts_with(&sdk))).collect();
    assert!(packages.iter().any(|package| package.name == "casio"));
    for package in packages {
        for path in package.dependencies.iter().flat_map(|it| &it.path) {
            assert!(path.starts_with(&sdk), "{} needs {path}", package.name);
        }
    }
    Ok(())
}

/// A path or a package's name in a string is a dependency that cargo does not see.
#[test]
fn no_file_of_the_sdk_names_the_game_or_its_folders() -> Result<()> {
    let shell = Shell::new()?;
    let names = "mystnb|assets-fx|(crates|[.][.])/(game|apps)/";
    let found = cmd!(shell, "grep -rniIE {names} ../../sdk")
        .ignore_status()
        .output()?;
    assert_eq!(String::from_utf8_lossy(&found.stdout), "");
    assert_eq!(found.status.code(), Some(1));
    Ok(())
}
