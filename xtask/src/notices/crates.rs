//! Asks cargo which crates are compiled into a package, and finds their licence files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Part;
use crate::cargo::output_of;
use crate::files::{list, read_text, split};

const LICENCE_WORDS: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];
const CODE_EXTENSIONS: [&str; 5] = [".rs", ".c", ".h", ".py", ".sh"];
const FONT_EXTENSIONS: [&str; 2] = [".ttf", ".otf"];
const NEVER_COMPILED_IN: [&str; 3] = ["tests", "examples", "benches"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_members: Vec<String>,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
}

/// By name. Macros, build tools and the workspace's own crates are left out.
pub(super) fn compiled_into(workspace: &Path, package: &str, features: &[&str], target: &str) -> Result<Vec<Part>> {
    let cargo = |line: String| {
        output_of("cargo", &[&Vec::from_iter(line.split(' ')), features, &["--quiet"]].concat(), workspace)
    };
    // Only `tree` knows the features of one package's build; `metadata` merges those of the whole workspace.
    let tree = cargo(format!("tree --package {package} --target {target} --edges normal,no-proc-macro --prefix none"))?;
    let metadata: Metadata =
        serde_json::from_str(&cargo(format!("metadata --format-version 1 --filter-platform {target}"))?)?;

    let mut parts = Vec::new();
    for words in BTreeSet::from_iter(tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)))) {
        let is_meant = |package: &&Package| words == [&package.name, &format!("v{}", package.version)];
        let package = metadata.packages.iter().find(is_meant).with_context(|| format!("no crate is {words:?}"))?;
        if !metadata.workspace_members.contains(&package.id) {
            parts.push(part(package)?);
        }
    }
    Ok(parts)
}

fn part(package: &Package) -> Result<Part> {
    let folder = package.manifest_path.parent().context("a manifest is in a folder")?;
    let paths = list(folder)?;
    let font_folders = BTreeSet::from_iter(paths.iter().filter(|path| is_font(path)).map(|path| split(path).0));
    let texts = paths.iter().filter(|path| is_licence(path, &font_folders));
    Ok(Part {
        name: format!("{} {}", package.name, package.version),
        licence: package.license.clone().unwrap_or_default(),
        credit: package.authors.iter().chain(&package.repository).cloned().collect(),
        texts: texts.map(|path| Ok((path.clone(), read_text(&folder.join(path))?))).collect::<Result<_>>()?,
    })
}

fn is_font(path: &str) -> bool {
    FONT_EXTENSIONS.iter().any(|extension| path.ends_with(extension))
}

/// A font's licence is a text beside it, which may have any name.
fn is_licence(path: &str, font_folders: &BTreeSet<&str>) -> bool {
    let lower = path.to_lowercase();
    let is_named_so = LICENCE_WORDS.iter().any(|word| lower.contains(word))
        && !CODE_EXTENSIONS.iter().any(|extension| lower.ends_with(extension));
    let is_beside_font = lower.ends_with(".txt") && font_folders.contains(split(path).0);
    (is_named_so || is_beside_font) && !lower.split('/').any(|name| NEVER_COMPILED_IN.contains(&name))
}
