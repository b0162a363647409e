//! Packs a release for this system: the program, the site, shell completions, the manual and the licences.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::cargo::{build_program, output_of};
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

pub fn run() -> Result<()> {
    // The site goes first, as it fails at once without the WebAssembly target.
    let files = gather(&site::build()?, &build_program()?)?;
    let name = format!("lemmus-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (extension, archive) =
        if cfg!(windows) { ("zip", zipped(&name, &files)?) } else { ("tar.gz", tarred(&name, &files)?) };

    let path = target_folder().join("dist").join(format!("{name}.{extension}"));
    write(&path, &archive)?;
    println!("Wrote {} ({:.1} MB)", path.display(), archive.len() as f64 / 1e6);
    Ok(())
}

fn gather(site: &Path, program: &Path) -> Result<Files> {
    let mut files = Files::from([(format!("bin/lemmus{EXE_SUFFIX}"), read(program)?)]);
    for (name, arguments) in GENERATED {
        files.insert(name.into(), output_of(program, arguments, root())?.into());
    }
    for name in ["README.md", "LICENSE"] {
        files.insert(format!("share/doc/lemmus/{name}"), read(&root().join(name))?);
    }
    files.insert(format!("share/doc/lemmus/{}", notices::FILE), notices::of_program()?.into());
    for (place, folder) in [("share/doc/lemmus/docs", &*root().join("docs")), ("share/lemmus/site", site)] {
        files.extend(read_folder(folder)?.into_iter().map(|(name, bytes)| (format!("{place}/{name}"), bytes)));
    }
    Ok(files)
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

    fn files() -> Files {
        Files::from([("bin/lemmus".into(), b"program".into()), ("share/page".into(), b"page".into())])
    }

    #[test]
    fn a_tar_unpacks_to_one_folder_in_which_only_the_program_runs() {
        let bytes = tarred("top", &files()).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let entries = archive.entries().unwrap().map(Result::unwrap).map(|entry| {
            let (path, mode) = (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.header().mode());
            format!("{path} {:o} {}", mode.unwrap(), read_to_string(entry).unwrap())
        });
        assert_eq!(Vec::from_iter(entries), ["top/bin/lemmus 755 program", "top/share/page 644 page"]);
    }

    #[test]
    fn a_zip_unpacks_to_one_folder() {
        let mut archive = zip::ZipArchive::new(Cursor::new(zipped("top", &files()).unwrap())).unwrap();
        assert_eq!(archive.len(), 2);
        assert_eq!(read_to_string(archive.by_name("top/bin/lemmus").unwrap()).unwrap(), "program");
    }
}
