//! Builds the parade's module, its demo page and its npm package.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lemmus_parade::publish::{Troupe, script};

use crate::site::read_folder;
use crate::{root, wasm};

/// The one built file that is committed, since a plain Rust cannot make WebAssembly.
const MODULE: &str = "crates/parade/assets/parade.wasm";
const STAMP: &str = "crates/parade/assets/parade.wasm.hash";
const SOURCES: [&str; 2] = ["crates/crowd/src", "crates/parade/src"];
/// The part of the sources that is not compiled into the module.
const NOT_IN_MODULE: &str = "publish/";
const SCRIPT: &str = "lemmus-parade.js";

#[derive(clap::Args)]
pub struct Options {
    /// Keep the module, and write the demo page and the npm package to target/parade
    #[arg(long)]
    package: bool,
}

pub fn run(options: &Options) -> Result<()> {
    if options.package {
        let folder = wasm::target_folder().join("parade");
        write_demo(&folder.join("demo"))?;
        write_package(&folder.join("package"))?;
        println!("Wrote {}", folder.display());
    } else {
        fs::write(root().join(MODULE), fs::read(wasm::build("lemmus-parade", "tiny")?)?)?;
        fs::write(root().join(STAMP), stamp()?)?;
        println!("Wrote {MODULE} and its hash; commit both");
    }
    Ok(())
}

/// Writes the demo page, with all that it needs, into `folder`. The site shows it as `parade/`.
pub fn write_demo(folder: &Path) -> Result<()> {
    let files = ["web/parade/index.html", "web/parade/demo.css", "web/parade/demo.js"];
    let font = ["crates/app/assets/Jersey15.ttf", "crates/app/assets/OFL.txt"];
    write_with_script(folder, &[&files[..], &font].concat())
}

fn write_package(folder: &Path) -> Result<()> {
    write_with_script(folder, &["crates/parade/assets/lemmus-parade.d.ts", "LICENSE"])?;
    fs::copy(root().join("docs/parade.md"), folder.join("README.md"))?;
    let manifest = fs::read_to_string(root().join("web/parade/package.template.json"))?;
    Ok(fs::write(folder.join("package.json"), manifest.replace("{{version}}", env!("CARGO_PKG_VERSION")))?)
}

fn write_with_script(folder: &Path, files: &[&str]) -> Result<()> {
    require_fresh_module()?;
    fs::create_dir_all(folder)?;
    for file in files.iter().map(Path::new) {
        let name = file.file_name().context("a file has a name")?;
        fs::copy(root().join(file), folder.join(name)).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(fs::write(folder.join(SCRIPT), script(&Troupe::default()))?)
}

fn require_fresh_module() -> Result<()> {
    let recorded = fs::read_to_string(root().join(STAMP))?;
    ensure!(recorded.lines().eq(stamp()?.lines()), "{MODULE} is stale. Rebuild it with:\n\n    cargo xtask parade");
    Ok(())
}

/// Hashes of the module and of what it is made from. It uses no other crate, and holds no sprites.
fn stamp() -> Result<String> {
    let mut sources = crc32fast::Hasher::new();
    for folder in SOURCES {
        for (name, mut bytes) in read_folder(&root().join(folder))? {
            if name.ends_with(".rs") && !name.starts_with(NOT_IN_MODULE) {
                // A checkout on Windows may have other line ends.
                bytes.retain(|&byte| byte != b'\r');
                sources.update(name.as_bytes());
                sources.update(&bytes);
            }
        }
    }
    let module = crc32fast::hash(&fs::read(root().join(MODULE))?);
    Ok(format!("sources {:08x}\nmodule {module:08x}\n", sources.finalize()))
}

#[test]
fn the_committed_module_is_built_from_these_sources() -> Result<()> {
    require_fresh_module()
}
