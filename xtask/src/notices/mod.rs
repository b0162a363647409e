//! The licence notices that go with the program and with the site.

mod crates;
mod licence;

use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::cargo::{BROWSER_FEATURES, HOST, WASM};
use crate::files::{read_text, root, target_folder, write};
use crate::site::FONT_LICENCE;

pub const FILE: &str = "notices.txt";

const PREFACE: &str = "\
Lemmus holds the work of others, listed below. The source of each crate is on crates.io, under its name and version.
Where a crate offers a choice of licences, Lemmus takes the MIT licence if that is among them, and otherwise the Apache
licence if that is. With each crate come the licences of any C code, fonts and data within it, whether or not Lemmus
uses that part. The texts follow the list by number, and those that differ only in spacing are given once.";

/// Something of others' making that is compiled in.
struct Part {
    name: String,
    /// An SPDX expression.
    licence: String,
    /// Its authors and its address, as far as it gives them.
    credit: Vec<String>,
    /// Each licence file's path within the part, and its text.
    texts: Vec<(String, String)>,
}

pub fn run() -> Result<()> {
    let folder = target_folder().join("notices");
    write(&folder.join("program.txt"), of_program(HOST)?)?;
    write(&folder.join("site.txt"), of_site()?)?;
    println!("Wrote {}", folder.display());
    Ok(())
}

pub fn of_program(target: &str) -> Result<String> {
    of(&[], target)
}

pub fn of_site() -> Result<String> {
    of(BROWSER_FEATURES, WASM)
}

fn of(features: &[&str], target: &str) -> Result<String> {
    let fonts = Part {
        name: "The Jersey 10 and Jersey 15 typefaces".into(),
        licence: "OFL-1.1".into(),
        credit: vec!["The Soft Type Project Authors".into()],
        texts: vec![("OFL.txt".into(), read_text(&root().join(FONT_LICENCE))?)],
    };
    let standard_library = Part {
        name: "The Rust standard library".into(),
        licence: "MIT OR Apache-2.0".into(),
        credit: vec!["The Rust Project Contributors".into(), "https://github.com/rust-lang/rust".into()],
        texts: Vec::new(),
    };
    let mut parts = vec![fonts, standard_library];
    parts.extend(crates::compiled_into(root(), "lemmus", features, target)?);
    Ok(format!(
        "Lemmus\n\n{}\n{}\n{PREFACE}\n{}",
        read_text(&root().join("LICENSE"))?,
        rule("Others' work"),
        list(&parts)?
    ))
}

/// The parts and then their texts, or an error if any could not be shipped.
fn list(parts: &[Part]) -> Result<String> {
    let (mut page, mut distinct) = (String::new(), Vec::<&str>::new());
    for Part { name, licence, credit, texts } in parts {
        ensure!(
            licence::suits_mit(licence),
            "{name} has the licence {licence:?}, which is not known to suit an MIT program; see xtask/src/notices/licence.rs"
        );
        writeln!(page, "\n{name}\n    Licence: {licence}")?;
        if !credit.is_empty() {
            writeln!(page, "    From: {}", credit.join(", "))?;
        }
        if texts.iter().all(|(path, _)| path.contains('/')) {
            writeln!(page, "    No licence text of its own comes with it, so the licence's standard text applies.")?;
        }
        for (path, text) in texts {
            let known = distinct.iter().position(|known| known.split_whitespace().eq(text.split_whitespace()));
            writeln!(page, "    {path}: text {}", known.unwrap_or(distinct.len()) + 1)?;
            if known.is_none() {
                distinct.push(text);
            }
        }
    }
    for (number, text) in (1..).zip(distinct) {
        write!(page, "\n{}\n{}\n", rule(&format!("Text {number}")), text.replace("\r\n", "\n").trim_end())?;
    }
    Ok(page)
}

fn rule(heading: &str) -> String {
    format!("{:=<80}\n", format!("== {heading} "))
}

#[cfg(test)]
mod tests;
