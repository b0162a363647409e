//! Skills as files name them, and the panel that a level's lines make.

use lemmus_engine::{Skill, Stock};
use lemmus_files::FormatResult;
use lemmus_neo_rules::{Gadget, GadgetKind, SKILLS};

use crate::syntax::Section;

pub const PANEL_SLOTS: usize = 10;

pub fn named(name: &str) -> Option<Skill> {
    SKILLS.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name))
}

/// The skills of `$SKILLSET` that may be on the panel, in its order.
pub fn read(section: Section) -> FormatResult<Vec<(Skill, Stock)>> {
    let mut skills = Vec::new();
    for skill in SKILLS.into_iter().filter(|skill| section.has(skill.name())).take(PANEL_SLOTS) {
        let is_infinite = section.text(skill.name()).eq_ignore_ascii_case("infinite");
        let stock = match if is_infinite { 100 } else { section.clamped(skill.name(), 0, 100)? } {
            100 if skill == Skill::Cloner => Stock::Limited(99),
            100 => Stock::Unlimited,
            count => Stock::Limited(count),
        };
        skills.push((skill, stock));
    }
    Ok(skills)
}

/// A skill with no stock keeps its slot only for a pickup.
pub fn panel(skills: &[(Skill, Stock)], gadgets: &[Gadget]) -> Vec<(Skill, Stock)> {
    skills.iter().copied().filter(|&(skill, stock)| !stock.is_empty() || in_pickups(skill, gadgets) > 0).collect()
}

pub fn in_pickups(wanted: Skill, gadgets: &[Gadget]) -> u32 {
    let count = |gadget: &Gadget| match gadget.kind {
        GadgetKind::Pickup { skill, count } if skill == wanted => count,
        _ => 0,
    };
    gadgets.iter().map(count).sum()
}
