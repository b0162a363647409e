//! Builds the static site: the game, the parade's demo page and the licences.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use lemmus_net::sockets::{Listening, Service, Site};
use lemmus_words::Language;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{Files, copy_into, read_folder, read_text, root, target_folder, write};
use crate::{cargo, notices, parade};

const MAX_GZIPPED_BYTES: usize = 5_000_000;
pub const FONT: &str = "crates/app/assets/Jersey15.ttf";
pub const FONT_LICENCE: &str = "crates/app/assets/OFL.txt";

#[derive(clap::Args)]
pub struct Options {
    /// Then show the site on localhost
    #[arg(long)]
    serve: bool,
    /// The port to show it on
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
}

pub fn run(options: &Options) -> Result<()> {
    let site = build()?;
    if options.serve { serve(&site, options.port) } else { Ok(()) }
}

/// Shows the site to this machine alone, with the server of `lemmus serve`.
fn serve(site: &Path, port: u16) -> Result<()> {
    let listening = Listening { site: Some(Site::read(site)?), ..Listening::default().on_ports(0, port) };
    let service = Service::bind(listening).context("cannot serve the site; --port chooses another port")?;
    println!("Open http://{}/ to play. Press Ctrl+C to stop.", service.web_address);
    service.run(|| true, |_| {});
    Ok(())
}

/// Returns the site's folder.
pub fn build() -> Result<PathBuf> {
    let module = cargo::build_module("lemmus", cargo::BROWSER_FEATURES, "browser")?;
    let site = target_folder().join("web");
    if site.exists() {
        fs::remove_dir_all(&site).with_context(|| format!("cannot clear {}", site.display()))?;
    }
    copy_sources("web/site", &site)?;
    write_game(&module, &site)?;
    parade::write_demo(&site.join("parade"))?;
    write(&site.join(notices::FILE), notices::of_site()?)?;

    let mut files = read_folder(&site)?;
    let size = files.values().map(|bytes| gzipped_size(bytes)).sum::<Result<usize>>()?;
    files.remove("service-worker.js");
    let names = Vec::from_iter(files.keys().map(String::as_str)).join(" ");
    fill_in(&site.join("service-worker.js"), &[("files", &names), ("version", &fingerprint(&files))])?;

    println!("Built {} ({:.2} MB gzipped)", site.display(), size as f64 / 1e6);
    ensure!(size <= MAX_GZIPPED_BYTES, "the site is over its budget of {MAX_GZIPPED_BYTES} bytes gzipped");
    Ok(site)
}

/// Puts the game in a folder named after its contents, so that no cache can mix the files of two versions.
fn write_game(module: &Path, site: &Path) -> Result<()> {
    let game = site.join("game");
    copy_sources("web/game", &game)?;
    copy_into(&game, &[FONT, FONT_LICENCE])?;
    Bindgen::new()
        .input_path(module)
        .out_name("lemmus")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(&game)?;

    let files = read_folder(&game)?;
    let name = format!("game-{}", fingerprint(&files));
    fs::rename(&game, site.join(&name))?;
    let module_size = files["lemmus_bg.wasm"].len().to_string();
    fill_in(&site.join("index.html"), &[("game", &name), ("module size", &module_size), ("words", &page_words()?)])
}

/// The messages that the page needs before the game has loaded, as JSON that can stand in a `<script>`.
fn page_words() -> Result<String> {
    let ids = || Language::ENGLISH.ids().filter(|id| id.starts_with("page-"));
    let words_in = |language: Language| {
        BTreeMap::from_iter(
            ids().map(|id| (id, language.format(id, &[]).or_else(|| Language::ENGLISH.format(id, &[])))),
        )
    };
    let all = BTreeMap::from_iter(Language::all().map(|language| (language.tag(), words_in(language))));
    Ok(serde_json::to_string(&all)?.replace('<', "\\u003c"))
}

/// Leaves out what only the type checker reads.
fn copy_sources(folder: &str, destination: &Path) -> Result<()> {
    for (name, bytes) in read_folder(&root().join(folder))? {
        if name != "tsconfig.json" && !name.ends_with(".d.ts") {
            write(&destination.join(name), bytes)?;
        }
    }
    Ok(())
}

fn fill_in(template: &Path, values: &[(&str, &str)]) -> Result<()> {
    let mut text = read_text(template)?;
    for (name, value) in values {
        let blank = ["{{", name, "}}"].concat();
        ensure!(text.contains(&blank), "{} has no {blank}", template.display());
        text = text.replace(&blank, value);
    }
    write(template, text)
}

fn fingerprint(files: &Files) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for (name, bytes) in files {
        hasher.update(name.as_bytes());
        hasher.update(bytes);
    }
    format!("{:08x}", hasher.finalize())
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
