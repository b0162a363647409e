//! From a file's bytes to a level, or to the line of its first mistake and what to do about it.

mod keys;
mod node;
mod objects;
mod terrain;
mod values;

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::TalismanSet;
use lemmus_files::{FormatError, FormatResult, text};
use lemmus_library::document::limits::{FILE_BYTES, LEMMINGS, OBJECTS};
use lemmus_library::document::{Document, Stack, Subject};
use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::keys::{level_keys, misplaced, other_physics, stray_key};
pub(super) use self::node::plain;
use self::node::{Node, Table};
pub use self::terrain::ReadFile;
use self::values::{value, values};
use crate::checks::{check_solution, clash};
use crate::physics::Physics;
use crate::rules::{PRESETS, VERSION, blank_under};
use crate::settings::{self, PHYSICS, SKILLS, SOLUTION};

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
    let physics = root.peek(PHYSICS).map_or(Ok(Physics::Dos), physics)?;
    level(&root.table(&level_keys(physics), |key| stray_key(key, physics))?, physics, read_file)
}

fn physics(node: Node) -> FormatResult<Physics> {
    if plain(node.string()?) == "neolemmix" { Ok(Physics::Neo) } else { node.word(Physics::VARIANTS, Physics::name) }
}

fn level(table: &Table, physics: Physics, read_file: ReadFile) -> FormatResult<Document> {
    let mut level = blank_under(physics);
    let untitled = level.title.clone();
    for member in settings::words().into_iter().chain(settings::members(physics)) {
        if let Some(value) = table.read(member.key, |node| value(node, &member))? {
            level.set(Subject::Level, member.key, value);
        }
    }
    if level.title.is_empty() {
        level.title = untitled;
    }
    level.values = values(table, &settings::of_level(physics))?;
    if physics == Physics::Dos {
        level.rules = quirks(table)?.into();
    }
    table.read(SKILLS, |node| read_skills(node, physics, &mut level))?;
    level[Stack::Gadgets] = table.each("objects", OBJECTS, |node| objects::object(node, physics))?;
    level[Stack::Lemmings] = table.each("placed", LEMMINGS as usize, |node| objects::placed(node, physics))?;
    level.talismans = table.each("challenges", TalismanSet::CAPACITY, |node| objects::challenge(node, physics))?;
    level.solution = table.read(SOLUTION, |node| solution(node, physics))?;
    if let Some((key, cause)) = clash(&level) {
        return Err(table.error_at(key, cause));
    }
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

fn read_skills(node: Node, physics: Physics, level: &mut Document) -> FormatResult<()> {
    let has_skill = |key: &str, physics: Physics| physics.skills().iter().any(|skill| skill.name() == key);
    let advice = |key: &str| misplaced(key).or_else(|| other_physics(|other| has_skill(key, other)));
    let table = node.table(&Vec::from_iter(physics.skills().iter().map(|skill| skill.name())), advice)?;
    for &skill in physics.skills() {
        if let Some(stock) = table.read(skill.name(), |node| value(node, &settings::stock(skill, physics)))? {
            level.set(Subject::Level, skill.name(), stock);
        }
    }
    Ok(())
}

fn solution(node: Node, physics: Physics) -> FormatResult<String> {
    let text = node.string()?;
    check_solution(text, physics).map_err(|cause| node.error(cause))?;
    Ok(format!("{text}\n"))
}
