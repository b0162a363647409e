//! A level's further goals.

use lemmus_engine::{Grade, Stock, Talisman, TalismanSet};
use lemmus_files::FormatResult;
use lemmus_neo_rules::{FRAMES_PER_SECOND, Numbers, SKILLS, Setup};

use crate::skills;
use crate::syntax::Section;

/// From bronze to gold, and then by title.
pub fn read(level: Section) -> FormatResult<Vec<Talisman>> {
    if let Some(spare) = level.sections("TALISMAN").nth(TalismanSet::CAPACITY) {
        return Err(spare.error(format!("the limit is {} talismans", TalismanSet::CAPACITY)));
    }
    let mut talismans = level.sections("TALISMAN").map(talisman).collect::<FormatResult<Vec<_>>>()?;
    talismans.sort_by(|one, other| (one.grade, &one.title).cmp(&(other.grade, &other.title)));
    Ok(talismans)
}

fn talisman(section: Section) -> FormatResult<Talisman> {
    let limit = |key: &str| -> FormatResult<Option<u32>> {
        Ok(section.number(key)?.filter(|&limit| limit >= 0).map(|limit| limit.try_into().unwrap_or(u32::MAX)))
    };
    let (each, only) = (limit("SKILL_EACH_LIMIT")?, skills::named(section.text("USE_ONLY_SKILL")));
    let mut most_of = Vec::new();
    for skill in SKILLS {
        let is_barred = only.is_some_and(|only| only != skill);
        let most = if is_barred { Some(0) } else { each.or(limit(&format!("{skill}_LIMIT"))?) };
        most_of.extend(most.map(|most| (skill, most)));
    }
    Ok(Talisman {
        id: section.number("ID")?.unwrap_or(0) as u64,
        title: section.text("TITLE").to_owned(),
        grade: match section.text("COLOR").to_ascii_lowercase().as_str() {
            "gold" => Grade::Gold,
            "silver" => Grade::Silver,
            _ => Grade::Bronze,
        },
        save: limit(section.key_or("SAVE_REQUIREMENT", "SAVE"))?,
        before_frame: limit("TIME_LIMIT")?,
        most_skills: limit("SKILL_LIMIT")?,
        most_kinds: limit("SKILL_TYPE_LIMIT")?,
        most_of,
    })
}

/// The same without the conditions that the level enforces anyway.
pub fn beyond_level(mut talisman: Talisman, setup: &Setup) -> Talisman {
    let available = |wanted| match setup.skills.iter().find(|(skill, _)| *skill == wanted) {
        Some(&(skill, Stock::Limited(count))) => count + skills::in_pickups(skill, &setup.gadgets),
        Some((_, Stock::Unlimited)) => u32::MAX,
        None => 0,
    };
    let in_all = SKILLS.into_iter().map(available).fold(0, u32::saturating_add);
    talisman.save.take_if(|save| *save <= Numbers::of(setup).required);
    talisman.before_frame.take_if(|frame| setup.seconds.is_some_and(|seconds| *frame >= seconds * FRAMES_PER_SECOND));
    talisman.most_skills.take_if(|most| *most >= in_all);
    talisman.most_kinds.take_if(|most| *most as usize >= setup.skills.len());
    talisman.most_of.retain(|&(skill, most)| most < available(skill));
    talisman
}
