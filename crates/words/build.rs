//! Lists the folders in `languages`, so that a new language needs no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut rows = String::new();
    for folder in sorted(Path::new("languages"))?.iter().filter(|path| path.is_dir()) {
        let mut text = String::new();
        for file in sorted(folder)?.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            text += fs::read_to_string(file)?.trim_start_matches('\u{feff}');
            text.push('\n');
        }
        rows += &format!("({:?}, {text:?}),\n", folder.file_name().unwrap_or_default());
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets this")).join("languages.rs"), format!("[{rows}]"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
