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
