//! Which lix a click means.

use std::cmp::Reverse;

use lemmus_engine::{Choice, Point, Pointer, Skill, Topology};

use crate::lix::Lix;
use crate::{FUSE, commands};

/// Half the cursor's width, in screen pixels.
const CURSOR_RADIUS: i32 = 12;
/// How far above her foot the middle of her body is.
const WAIST: i32 = 7;

pub fn choose(
    lixes: impl Iterator<Item = Lix> + Clone,
    map: Topology,
    pointer: Pointer,
    skill: Option<Skill>,
) -> Option<Choice> {
    let radius = CURSOR_RADIUS / pointer.zoom.max(1);
    let offset = |lix: &Lix| map.offset(lix.position, pointer.at);
    let crowd = lixes.filter(|lix| {
        let Point { x, y } = offset(lix);
        let is_near = x.abs() <= radius + 2 && (-radius - 15..=radius).contains(&y);
        is_near && lix.is_alive() && pointer.team.is_none_or(|team| team == lix.team)
    });
    let chosen = crowd.clone().filter(|lix| pointer.facing.is_none_or(|way| way == lix.facing)).min_by_key(|lix| {
        let priority = skill.and_then(|skill| commands::priority(lix, skill).ok()).map(|base| base + bonus(lix));
        let priority = priority.map(|priority| if pointer.prefer_walkers { u32::MAX - priority } else { priority });
        let Point { x, y } = offset(lix).offset(0, WAIST);
        (Reverse(priority), x * x + y * y, lix.id)
    })?;
    let facing = (pointer.facing.is_some() || skill.is_some_and(has_a_direction)).then_some(chosen.facing);
    Some(Choice { lemming: chosen.id, facing, crowd: crowd.count() as u32 })
}

fn bonus(lix: &Lix) -> u32 {
    let abilities = lix.abilities;
    let burnt = if lix.fuse == 0 { 1 } else { u32::from(FUSE + 2 - lix.fuse) };
    let bonuses =
        [(abilities.runs, 400), (abilities.climbs, 200), (abilities.floats, 100), (lix.primed.is_some(), burnt)];
    bonuses.into_iter().map(|(has_it, bonus)| u32::from(has_it) * bonus).sum()
}

fn has_a_direction(skill: Skill) -> bool {
    use Skill::{Basher, Batter, Builder, Jumper, Miner, Platformer, Walker};
    matches!(skill, Walker | Jumper | Batter | Builder | Platformer | Basher | Miner)
}
