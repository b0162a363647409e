//! Reading objects and the lemmings that are in place from the start.

use lemmus_dos_rules::SKILLS;
use lemmus_engine::{Direction, Skill};

use super::keys::misplaced;
use super::node::Node;
use lemmus_files::FormatResult;
use lemmus_library::document::limits::TRAP_FRAMES;
use lemmus_library::document::{Object, ObjectKind, PlacedLemming};
use strum::VariantArray;

pub fn object(node: Node) -> FormatResult<Object> {
    let kinds: Vec<_> = ObjectKind::VARIANTS.iter().map(|kind| kind.name()).collect();
    let table = node.table(&[&kinds[..], &["trigger", "busy"]].concat(), misplaced)?;
    let (index, place) = table.one_of(&kinds)?;
    let kind = ObjectKind::VARIANTS[index];
    table.allow("trigger", kind != ObjectKind::Hatch, "objects that act on lemmings, not a hatch")?;
    table.allow("busy", kind.trap_frames().is_some(), "a trap")?;
    let object = if kind.is_area() { Object::new(kind, place.rect()?) } else { Object::at(kind, place.point()?) };
    Ok(Object {
        trigger: table.read("trigger", Node::rect)?,
        busy: table.integer("busy", 1..=TRAP_FRAMES)?.map(|frames| frames as u8),
        ..object
    })
}

pub fn placed(node: Node) -> FormatResult<PlacedLemming> {
    let table = node.table(&["at", "facing", "skills"], misplaced)?;
    let facing = table.read("facing", |node| node.word(&[Direction::Left, Direction::Right], Direction::name))?;
    Ok(PlacedLemming {
        position: table.read("at", Node::point)?.ok_or_else(|| node.error("a placed lemming needs `at = [x, y]`"))?,
        direction: facing.unwrap_or_default(),
        skills: table.each("skills", SKILLS.len(), |node| node.word(&SKILLS, Skill::name))?,
    })
}
