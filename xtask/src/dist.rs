//! Packs a release: the program, the site, the manual and the licences.

use std::env::consts::{ARCH, OS};
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::cargo::{HOST, MINGW, build_program, output_of};
use crate::files::{Files, read, read_folder, root, target_folder, write};
use crate::{notices, site};

/// What the program writes about itself, each where its reader looks under a prefix such as `/usr/local`.
const GENERATED: [(&str, &[&str]); 5] = [
    ("share/man/man1/lemmus.1", &["manual"]),
    ("share/bash-completion/completions/lemmus", &["completions", "bash"]),
    ("share/zsh/site-functions/_lemmus", &["completions", "zsh"]),
    ("share/fish/vendor_completions.d/lemmus.fish", &["completions", "fish"]),
    ("share/lemmus/lemmus.ps1", &["completions", "powershell"]),
];

/// Files of the repository, by their places under such a prefix.
const UNIX_FILES: [(&str, &str); 3] = [
    ("share/doc/lemmus/README.md", "README.md"),
    ("share/doc/lemmus/CHANGELOG.md", "CHANGELOG.md"),
    ("share/doc/lemmus/LICENSE", "LICENSE"),
];

const LINUX_FILES: [(&str, &str); 3] = [
    ("share/applications/lemmus.desktop", "assets/linux/lemmus.desktop"),
    ("share/mime/packages/lemmus.xml", "assets/linux/lemmus.xml"),
    ("share/icons/hicolor/512x512/apps/lemmus.png", "crates/app/assets/icon.png"),
];

const WINDOWS_FILES: [(&str, &str); 4] = [
    ("Start here.txt", "assets/windows/start-here.txt"),
    ("README.md", "README.md"),
    ("CHANGELOG.md", "CHANGELOG.md"),
    ("LICENSE.txt", "LICENSE"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Build for Windows on another system, with MinGW
    #[arg(long)]
    windows: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (target, system) =
        if options.windows { (MINGW, "windows-x86_64".into()) } else { (HOST, format!("{OS}-{ARCH}")) };
    // The site goes first, as it fails at once without the WebAssembly target.
    let site = site::build()?;
    let (program, notices) = (build_program(target)?, notices::of_program(target)?);
    let name = format!("lemmus-{}-{system}", env!("CARGO_PKG_VERSION"));
    let (extension, archive) = if options.windows || cfg!(windows) {
        ("zip", zipped(&name, &for_windows(&program, &site, notices)?)?)
    } else {
        ("tar.gz", tarred(&name, &for_unix(&program, &site, notices)?)?)
    };

    let path = target_folder().join("dist").join(format!("{name}.{extension}"));
    write(&path, &archive)?;
    println!("Wrote {} ({:.1} MB)", path.display(), archive.len() as f64 / 1e6);
    Ok(())
}

/// One folder, with the program at its top.
fn for_windows(program: &Path, site: &Path, notices: String) -> Result<Files> {
    let mut files = Files::from([("lemmus.exe".into(), read(program)?), (notices::FILE.into(), notices.into())]);
    add_from_repository(&mut files, &WINDOWS_FILES)?;
    add_folder(&mut files, "docs", &root().join("docs"))?;
    add_folder(&mut files, "site", site)?;
    Ok(files)
}

fn for_unix(program: &Path, site: &Path, notices: String) -> Result<Files> {
    let mut files = Files::from([("bin/lemmus".into(), read(program)?)]);
    for (name, arguments) in GENERATED {
        files.insert(name.into(), output_of(program, arguments, root())?.into());
    }
    files.insert(format!("share/doc/lemmus/{}", notices::FILE), notices.into());
    add_from_repository(&mut files, &UNIX_FILES)?;
    if !cfg!(target_os = "macos") {
        add_from_repository(&mut files, &LINUX_FILES)?;
    }
    add_folder(&mut files, "share/doc/lemmus/docs", &root().join("docs"))?;
    add_folder(&mut files, "share/lemmus/site", site)?;
    Ok(files)
}

fn add_from_repository(files: &mut Files, places: &[(&str, &str)]) -> Result<()> {
    for &(place, source) in places {
        files.insert(place.into(), read(&root().join(source))?);
    }
    Ok(())
}

fn add_folder(files: &mut Files, place: &str, folder: &Path) -> Result<()> {
    for (name, bytes) in read_folder(folder)? {
        files.insert(format!("{place}/{name}"), bytes);
    }
    Ok(())
}

fn tarred(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if name.starts_with("bin/") { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn zipped(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn release(layout: fn(&Path, &Path, String) -> Result<Files>, program: &Path) -> Files {
        let site = tempfile::tempdir().unwrap();
        write(&site.path().join("index.html"), "page").unwrap();
        layout(program, site.path(), "notices".into()).unwrap()
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_tar_unpacks_like_usr_local_and_only_the_program_runs() {
        let bytes = tarred("top", &release(for_unix, Path::new("/bin/echo"))).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let mut modes = std::collections::BTreeMap::new();
        for entry in archive.entries().unwrap().map(Result::unwrap) {
            modes.insert(String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.header().mode().unwrap());
        }
        assert_eq!(modes.remove("top/bin/lemmus"), Some(0o755));
        assert!(modes.iter().all(|(path, &mode)| path.starts_with("top/share/") && mode == 0o644), "{modes:?}");
        for path in ["applications/lemmus.desktop", "man/man1/lemmus.1", "lemmus/site/index.html"] {
            assert!(modes.contains_key(&format!("top/share/{path}")), "{path}");
        }
    }

    #[test]
    fn a_zip_has_the_program_at_the_top_of_its_folder_and_a_note_that_names_what_else_is_there() {
        let bytes = zipped("top", &release(for_windows, &root().join("Cargo.toml"))).unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let mut text_of = |name: &str| read_to_string(archive.by_name(&format!("top/{name}")).unwrap()).unwrap();
        let note = text_of("Start here.txt");
        for path in ["lemmus.exe", "docs/README.md", "site/index.html", "LICENSE.txt", "notices.txt"] {
            assert!(!text_of(path).is_empty() && note.contains(path.split('/').next().unwrap()), "{path}");
        }
    }
}
