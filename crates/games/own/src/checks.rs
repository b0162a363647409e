//! What no level can have, beyond single values that are out of range.

use lemmus_engine::{Skill, TalismanSet};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::limits::{AREA, COORDINATE, LEMMINGS, OBJECTS, PIECES};
use lemmus_library::document::{Document, Quota, Stack, keys};

use crate::editing::is_in_reach;
use crate::object::{Object, panel};
use crate::physics::Physics;
use crate::rules::{is_for_teams, parse_solution};
use crate::settings::SOLUTION;

/// As many as Lix's panel has.
const BUTTONS: usize = 14;

/// The key of a file that is at odds with the rest, and why.
pub fn clash(level: &Document) -> Option<(&'static str, String)> {
    let has = |skill| !level.stock(skill).is_empty();
    if level.width * level.height > AREA {
        Some((keys::HEIGHT, format!("the width times the height cannot be over {AREA} pixels")))
    } else if has(Skill::Imploder) && has(Skill::Exploder) {
        Some(("skills", "a level can have imploders or exploders, but not both".into()))
    } else if panel(level).count() > BUTTONS {
        Some(("skills", format!("a level cannot have over {BUTTONS} kinds of skill, counting those in pickups")))
    } else if is_for_teams(level) && !level.talismans.is_empty() {
        Some(("challenges", "a map for teams cannot have challenges".into()))
    } else {
        None
    }
}

/// Says why a text is no replay by the level's physics.
pub fn check_solution(text: &str, physics: Physics) -> Result<(), String> {
    match parse_solution(text.as_bytes(), physics) {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("the solution is not a replay ({error})")),
    }
}

pub fn check(level: &Document) -> FormatResult<()> {
    level.check_limits()?;
    let physics = Physics::of(&level.rules);
    let refuse = |cause: String| Err(FormatError::new(cause));
    let foreign = level.tiles().find(|&(stack, _, tile)| match stack {
        Stack::Gadgets => Object::of(tile, physics).is_none(),
        Stack::Lemmings => physics == Physics::Lix,
        Stack::Terrain | Stack::Steel => true,
    });
    if let Some((_, _, tile)) = foreign {
        return refuse(format!("a level with the physics of {} cannot have `{}`", physics.title(), tile.name));
    } else if let Some((_, cause)) = clash(level) {
        return refuse(cause);
    } else if let Some(full) = quotas(level).iter().find(|quota| quota.used > quota.most) {
        return refuse(format!("a level cannot have over {} {}", full.most, full.what.to_lowercase()));
    } else if !is_in_reach(level) {
        return refuse(format!("a level cannot have a position or a size of over {} pixels", COORDINATE.end()));
    }
    let mut solutions = level.talismans.iter().map(|it| it.text(SOLUTION)).filter(|text| !text.is_empty());
    solutions.try_for_each(|text| check_solution(text, physics)).map_err(FormatError::new)
}

pub fn quotas(level: &Document) -> Vec<Quota> {
    let quota = |what, used, most, reason| Quota { what, used, most, reason };
    let (quick, physics) = ("This keeps every level quick to open.", Physics::of(&level.rules));
    let mut quotas = vec![
        quota("Pieces", level.terrain.iter().map(|piece| piece.repeat as usize).sum(), PIECES, quick),
        quota("Objects", level[Stack::Gadgets].len(), OBJECTS, quick),
        quota("Challenges", level.talismans.len(), TalismanSet::CAPACITY, "A game keeps track of no more."),
    ];
    if physics != Physics::Lix {
        quotas.push(quota("Lemmings in place", level[Stack::Lemmings].len(), LEMMINGS as usize, quick));
    }
    if physics == Physics::Neo {
        quotas.push(quota("Kinds of skill", panel(level).count(), BUTTONS, "The panel has no more buttons."));
    }
    quotas
}
