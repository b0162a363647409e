//! Builds the parade's module, its demo page and its npm package.

use std::path::Path;

use anyhow::{Result, ensure};
use lemmus_parade::publish::{SCRIPT_NAME, SpriteSet, script};

use crate::cargo::build_module;
use crate::files::{copy_into, read, read_folder, read_text, root, target_folder, write};
use crate::site::{FONT, FONT_LICENCE};

/// The one built file that is committed, since a plain Rust cannot make WebAssembly.
const MODULE: &str = "crates/makers/parade/assets/parade.wasm";
const STAMP: &str = "crates/makers/parade/assets/parade.wasm.hash";
const SOURCES: [&str; 2] = ["crates/makers/crowd/src", "crates/makers/parade/src"];
/// The part of the sources that is not compiled into the module.
const NOT_IN_MODULE: &str = "publish/";

#[derive(clap::Args)]
pub struct Options {
    /// Keep the module, and write the demo page and the npm package to target/parade
    #[arg(long)]
    package: bool,
}

pub fn run(options: &Options) -> Result<()> {
    if options.package {
        let folder = target_folder().join("parade");
        write_demo(&folder.join("demo"))?;
        write_package(&folder.join("package"))?;
        println!("Wrote {}", folder.display());
    } else {
        write(&root().join(MODULE), read(&build_module("lemmus-parade", &[], "tiny")?)?)?;
        write(&root().join(STAMP), stamp()?)?;
        println!("Wrote {MODULE} and its hash; commit both");
    }
    Ok(())
}

/// Writes the demo page, with all that it needs, into `folder`. The site shows it as `parade/`.
pub fn write_demo(folder: &Path) -> Result<()> {
    write_with_script(
        folder,
        &["web/parade/index.html", "web/parade/demo.css", "web/parade/demo.js", FONT, FONT_LICENCE],
    )
}

fn write_package(folder: &Path) -> Result<()> {
    write_with_script(folder, &["crates/makers/parade/assets/lemmus-parade.d.ts", "LICENSE"])?;
    write(&folder.join("README.md"), read(&root().join("docs/parade.md"))?)?;
    let manifest = read_text(&root().join("web/parade/package.template.json"))?;
    write(&folder.join("package.json"), manifest.replace("{{version}}", env!("CARGO_PKG_VERSION")))
}

fn write_with_script(folder: &Path, files: &[&str]) -> Result<()> {
    require_fresh_module()?;
    copy_into(folder, files)?;
    write(&folder.join(SCRIPT_NAME), script(&SpriteSet::default()))
}

fn require_fresh_module() -> Result<()> {
    ensure!(
        read_text(&root().join(STAMP))? == stamp()?,
        "{MODULE} is stale. Rebuild it with:\n\n    cargo xtask parade"
    );
    Ok(())
}

/// Hashes of the module and of what it is made from. It uses no other crate, and holds no sprites.
fn stamp() -> Result<String> {
    let mut sources = crc32fast::Hasher::new();
    for folder in SOURCES {
        for (name, bytes) in read_folder(&root().join(folder))? {
            if name.ends_with(".rs") && !name.starts_with(NOT_IN_MODULE) {
                sources.update(name.as_bytes());
                sources.update(&bytes);
            }
        }
    }
    let module = crc32fast::hash(&read(&root().join(MODULE))?);
    Ok(format!("sources {:08x}\nmodule {module:08x}\n", sources.finalize()))
}

#[test]
fn the_committed_module_is_built_from_these_sources() -> Result<()> {
    require_fresh_module()
}
