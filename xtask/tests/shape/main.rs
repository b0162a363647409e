//! The workspace keeps the shape that `ARCHITECTURE.md` describes.

mod circles;
mod layers;

use std::path::PathBuf;

use walkdir::WalkDir;

fn root() -> PathBuf {
    PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets this")).parent().unwrap().into()
}

/// The folder of each package, from the root. The root package's is empty.
fn packages() -> Vec<String> {
    let files = WalkDir::new(root().join("crates")).max_depth(3).into_iter().map(|entry| entry.unwrap().into_path());
    let manifests = files.filter(|file| file.ends_with("Cargo.toml"));
    let folder = |manifest: PathBuf| {
        manifest.parent().unwrap().strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/")
    };
    manifests.map(folder).chain([String::new()]).collect()
}

/// Git on Windows writes a link as a file that holds its path.
#[cfg(unix)]
#[test]
fn each_package_carries_the_licence() {
    let licence = |folder: &str| std::fs::read(root().join(folder).join("LICENSE")).ok();
    let lacking = Vec::from_iter(packages().into_iter().filter(|folder| licence(folder) != licence("")));
    assert!(licence("").is_some() && lacking.is_empty(), "link these to the root's LICENSE: {lacking:?}");
}
