//! Which lemming a click means. Replays name their lemmings, so this matters only in live play.

use std::cmp::Reverse;

use lemmus_engine::{Choice, Direction, Point, Pointer, Skill};

use crate::action::{Action, STEADY};
use crate::assign;
use crate::game::NeoGame;
use crate::lemming::Lemming;

/// The first is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Working,
    HasAbility,
    NotWalking,
    Walking,
    RefusesSkill,
    TakesNoOrders,
}

pub fn choose(game: &NeoGame, pointer: Pointer, skill: Option<Skill>) -> Option<Choice> {
    let aim = pointer.at.offset(-3, 2);
    let in_play = game.in_play.iter().map(|id| &game.world.lemmings[id.index()]);
    let candidates = in_play.filter(|lemming| is_under(lemming, aim) && is_wanted(lemming, pointer));
    let crowd = candidates.clone().filter(|lemming| lemming.takes_orders()).count() as u32;
    let chosen = candidates.min_by_key(|lemming| {
        let (dx, dy) = (2 * (lemming.x - aim.x) - 3, 2 * (lemming.y - aim.y) - 7);
        (rank(game, lemming, pointer, skill), dx * dx + dy * dy, Reverse(lemming.id))
    })?;
    Some(Choice { lemming: chosen.id, facing: None, crowd })
}

fn is_under(lemming: &Lemming, aim: Point) -> bool {
    let left = if lemming.direction == Direction::Right { -8 } else { -7 };
    lemming.journey.is_none()
        && (-10..=2).contains(&(aim.y - lemming.y))
        && (left..=left + 12).contains(&(aim.x - lemming.x))
}

fn is_wanted(lemming: &Lemming, pointer: Pointer) -> bool {
    let is_unskilled =
        lemming.abilities.is_empty() && matches!(lemming.action, Action::Walker | Action::Ascender | Action::Faller);
    pointer.facing.is_none_or(|facing| facing == lemming.direction)
        && (!pointer.prefer_walkers || lemming.action == Action::Walker)
        && (!pointer.only_unskilled || is_unskilled)
}

fn rank(game: &NeoGame, lemming: &Lemming, pointer: Pointer, skill: Option<Skill>) -> Rank {
    let working = (STEADY - Action::Walker) | Action::Blocker | Action::Reacher | Action::Shimmier;
    if !lemming.takes_orders() {
        Rank::TakesNoOrders
    } else if skill.is_some_and(|skill| assign::would_take(&game.world, lemming, skill).is_err()) {
        Rank::RefusesSkill
    } else if pointer.prefer_walkers || pointer.only_unskilled || working.contains(lemming.action) {
        Rank::Working
    } else if !lemming.abilities.is_empty() {
        Rank::HasAbility
    } else if matches!(lemming.action, Action::Walker | Action::Ascender) {
        Rank::Walking
    } else {
        Rank::NotWalking
    }
}
