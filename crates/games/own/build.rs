//! Lists the files in `assets` for `include!`, so that a new level or picture needs no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    list("assets/campaign", "campaign.rs")?;
    list("assets", "pictures.rs")
}

/// Lists the files that lie one folder below `top`.
fn list(top: &str, output: &str) -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets this"));
    let mut rows = String::new();
    for inner in sorted(&folder("CARGO_MANIFEST_DIR").join(top))?.iter().filter(|path| path.is_dir()) {
        for file in sorted(inner)? {
            let path = format!("{}/{}", name(inner), name(&file));
            if [".toml", ".lemmus", ".png"].iter().any(|extension| path.ends_with(extension)) {
                let source = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{top}/\", {path:?})");
                rows += &format!("({path:?}, include_bytes!({source})),\n");
            }
        }
    }
    fs::write(folder("OUT_DIR").join(output), format!("&[\n{rows}]"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
