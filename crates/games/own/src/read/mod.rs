//! From a file's bytes to a level, or to the line of its first mistake and what to do about it.

mod keys;
mod node;
mod objects;
mod terrain;

use lemmus_dos_rules::{MOST_RELEASE_RATE, Quirk, Quirks, SKILLS};
use lemmus_engine::{Skill, Stock};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::keys::{KEYS, misplaced, stray_key};
pub(super) use self::node::plain;
use self::node::{Node, Table};
pub use self::terrain::ReadFile;
use crate::rules::{PRESETS, VERSION, all_quirks, blank};
use lemmus_files::{FormatError, FormatResult, text};
use lemmus_library::document::limits::{
    FILE_BYTES, HINT_CHARACTERS, LEMMINGS, OBJECTS, SECONDS, STOCK, TITLE_CHARACTERS, WIDTH,
};
use lemmus_library::document::{Document, LevelTheme, tidy_words};
use lemmus_library::replay_text;
use strum::VariantArray;

/// Reads a level that stands alone.
pub fn parse(bytes: &[u8]) -> FormatResult<Document> {
    parse_with(bytes, &|_| Err("this level came without its folder; embed the picture with `png` instead".into()))
}

/// Reads a level and the pictures that it names.
pub fn parse_with(bytes: &[u8], read_file: ReadFile) -> FormatResult<Document> {
    if bytes.len() > FILE_BYTES {
        return Err(FormatError::new(format!("a level file cannot be larger than {} MB", FILE_BYTES >> 20)));
    }
    let source = text::decode(bytes)?;
    text::check_toml_size(&source)?;
    let advice = Some("check the \"quotes\", commas and brackets on this line and the one before");
    let document = DeTable::parse(&source).map_err(|error| text::toml_error(&source, &error, advice))?;
    let document = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    let root = Node::root(&source, &document);
    check_version(root)?;
    level(&root.table(&KEYS, stray_key)?, read_file)
}

fn level(table: &Table, read_file: ReadFile) -> FormatResult<Document> {
    let usual = blank();
    let count = |key, usual| Ok(table.integer(key, 0..=LEMMINGS)?.map_or(usual, |count| count as u16));
    let rate = table.integer("release-rate", 1..=MOST_RELEASE_RATE.into())?;
    let mut level = Document {
        title: words(table, "title", TITLE_CHARACTERS)?.filter(|title| !title.is_empty()).unwrap_or(usual.title),
        author: words(table, "author", TITLE_CHARACTERS)?.unwrap_or_default(),
        hint: words(table, "hint", HINT_CHARACTERS)?.unwrap_or_default(),
        theme: table.read("theme", |node| node.word(LevelTheme::VARIANTS, LevelTheme::name))?.unwrap_or(usual.theme),
        width: table.integer("width", WIDTH)?.unwrap_or(usual.width),
        view: table.integer("view", 0..=*WIDTH.end())?,
        lemmings: count("lemmings", usual.lemmings)?,
        required: count("required", usual.required)?,
        release_rate: rate.map_or(usual.release_rate, |rate| rate as u8),
        seconds: table.integer("seconds", 1..=SECONDS)?.map(|seconds| seconds as u32),
        fast: table.read("fast", Node::switch)?.unwrap_or(usual.fast),
        rules: quirks(table)?.into(),
        skills: table.read("skills", skills)?.unwrap_or(usual.skills),
        terrain: Vec::new(),
        objects: table.each("objects", OBJECTS, objects::object)?,
        placed: table.each("placed", LEMMINGS as usize, objects::placed)?,
        solution: table.read("solution", solution)?,
        ..usual
    };
    level.terrain = terrain::read(table, level.bounds(), read_file)?;
    Ok(level)
}

/// Comes before every other check, since a newer file may have keys that are unknown here.
fn check_version(root: Node) -> FormatResult<()> {
    let missing = || FormatError::at_line(1, "a Lemmus level starts with the line `version = 1`; add it");
    let node = root.peek("version").ok_or_else(missing)?;
    match node.integer(1..=i32::MAX) {
        Ok(..=VERSION) => Ok(()),
        Ok(newer) => Err(node.error(format!(
            "this level is in version {newer} of the format, and this program reads version {VERSION}; update Lemmus"
        ))),
        Err(_) => Err(node.expected("a plain number, such as 1")),
    }
}

/// Text for people. Only a hint keeps its line breaks.
fn words(table: &Table, key: &str, most: usize) -> FormatResult<Option<String>> {
    table.read(key, |node| {
        let text = node.string()?;
        if text.chars().count() > most {
            return Err(node.expected(&format!("at most {most} characters long")));
        }
        Ok(tidy_words(text, key == "hint"))
    })
}

fn quirks(level: &Table) -> FormatResult<Quirks> {
    let (_, mut quirks) = level.read("rules", |node| node.word(&PRESETS, |(name, _)| name))?.unwrap_or(PRESETS[0]);
    if let Some(switches) = level.read("quirks", |node| node.table(&Quirk::ALL.map(Quirk::name), misplaced))? {
        for quirk in Quirk::ALL {
            quirks = match switches.read(quirk.name(), Node::switch)? {
                Some(true) => quirks.with(quirk),
                Some(false) => quirks.without(quirk),
                None => quirks,
            };
        }
    }
    Ok(quirks)
}

fn skills(node: Node) -> FormatResult<Vec<(Skill, Stock)>> {
    let table = node.table(&SKILLS.map(Skill::name), misplaced)?;
    SKILLS
        .into_iter()
        .map(|skill| Ok((skill, Stock::Limited(table.integer(skill.name(), 0..=STOCK)?.unwrap_or(0) as u32))))
        .collect()
}

fn solution(node: Node) -> FormatResult<String> {
    let text = node.string()?;
    match replay_text::parse(text.as_bytes(), &[all_quirks()]) {
        Ok(_) => Ok(format!("{text}\n")),
        Err(error) => Err(node.error(format!("the solution is not a replay ({error})"))),
    }
}
