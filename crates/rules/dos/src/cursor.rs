//! Which lemming a click means. Replays name their lemmings, so this matters only in live play.

use lemmus_engine::{Choice, Point, Pointer, Rect, Skill};

use crate::game::DosGame;
use crate::lemming::Lemming;
use crate::trigger_map::Cell;
use crate::{Action, Quirk, assign};

pub fn choose(game: &DosGame, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
    let hot_point = pointer.at.offset(-3, 2);
    let under_cursor = || {
        let faces_right_way = move |lemming: &Lemming| pointer.facing.is_none_or(|facing| facing == lemming.direction);
        let in_play = game.lemmings.iter().filter(|lemming| lemming.is_in_play());
        in_play.filter(move |lemming| faces_right_way(lemming) && is_under(lemming, hot_point))
    };
    let busy = under_cursor().rfind(|lemming| is_busy(lemming.action));
    let idle = under_cursor().rfind(|lemming| !is_busy(lemming.action));

    let first = if !pointer.prefer_walkers {
        busy.or(idle)?
    } else if idle.is_none() && busy.is_some() && game.world.quirks.has(Quirk::RightClickGlitch) {
        game.lemmings.get(pointer.last_walker?.index())?
    } else {
        idle?
    };
    let chosen = idle.filter(|_| skill.is_some_and(|skill| passes_on(first, skill))).unwrap_or(first);
    Some(Choice { lemming: chosen.id, facing: None, crowd: under_cursor().count() as u32 })
}

fn is_under(lemming: &Lemming, hot_point: Point) -> bool {
    let left = if lemming.action == Action::Explosion { -16 } else { -8 };
    Rect::new(lemming.x + left, lemming.y - lemming.action.height(), 13, 13).contains(hot_point)
}

fn is_busy(action: Action) -> bool {
    matches!(action, Action::Blocker | Action::Ohnoer) || action.is_free() && action != Action::Walker
}

/// Whether a skill goes past the first choice to the idle lemming beside it.
fn passes_on(first: &Lemming, skill: Skill) -> bool {
    let can_pass = match skill {
        Skill::Builder => !first.is_too_high(),
        Skill::Digger => first.under != Cell::STEEL,
        Skill::Basher | Skill::Miner => true,
        _ => false,
    };
    can_pass && !assign::action_allows(first.action, skill)
}
