//! Lists the campaign's files for `include!`, so that a new level needs no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets this"));
    let campaign = folder("CARGO_MANIFEST_DIR").join("assets/campaign");
    let mut rows = String::new();
    for rank in sorted(&campaign).unwrap_or_default().iter().filter(|path| path.is_dir()) {
        for file in sorted(rank)? {
            let path = format!("{}/{}", name(rank), name(&file));
            if [".toml", ".lemmus", ".png"].iter().any(|extension| path.ends_with(extension)) {
                let source = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/campaign/\", {path:?})");
                rows += &format!("({path:?}, include_bytes!({source})),\n");
            }
        }
    }
    fs::write(folder("OUT_DIR").join("campaign.rs"), format!("&[\n{rows}]"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
