//! Mistakes that would keep a level from being won, or from being played as it was meant.

use std::collections::BTreeSet;

use lemmus_engine::{ActionKind, Command, Game, Point, Rect, Skill, ZoneKind};
use lemmus_library::Error;
use lemmus_library::document::{Quota, Subject, TileRole};
use lemmus_words::{say, translate};

use crate::figures::Figures;
use crate::format::EditorFormat;
use crate::item::Item;

/// Long enough for each of a few hatches to have its turn.
const FRAMES_TO_LAND: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub text: String,
    /// What is at fault, if it is any one thing.
    pub item: Option<Item>,
}

pub fn quota_in_words(Quota { what, used, most, reason }: &Quota) -> String {
    say!("warning-quota", what = translate(what), used = used, most = most, reason = translate(reason))
}

/// The gravest first. `start` is the level's game at frame 0, or why there is none.
pub fn warnings(format: &EditorFormat, figures: &Figures, start: Result<&Game, &Error>) -> Vec<Mistake> {
    let (level, documents) = (&*figures.level, &format.documents);
    let of_all = |text: String| Mistake { text, item: None };
    if let Some(lack) = documents.lack() {
        return vec![of_all(translate(lack))];
    }
    let mut warnings =
        Vec::from_iter(start.err().map(|it| of_all(say!("warning-unplayable", cause = translate(&it.cause)))));
    let mut missing = BTreeSet::new();
    for (figure, appearance) in figures.tiles() {
        if let Some(cause) = appearance.lack.as_ref().filter(|&cause| missing.insert(cause)) {
            let text = say!("warning-missing-tile", cause = translate(cause));
            warnings.push(Mistake { text, item: Some(figure.item) });
        }
    }
    warnings.extend(documents.quotas(level).iter().filter(|it| it.used > it.most).map(quota_in_words).map(of_all));
    let Ok(start) = start else { return warnings };
    warnings.extend(of_the_whole(figures, start).into_iter().map(of_all));
    for (subject, text) in documents.faults(level, start) {
        let item = if let Subject::Tile(stack, index) = subject { Some(Item::Tile(stack, index)) } else { None };
        warnings.push(Mistake { text: translate(text), item });
    }
    for (figure, appearance) in figures.tiles() {
        let trigger = appearance.look.trigger_at(figure.item.anchor(level));
        let fault = match appearance.look.role {
            TileRole::Hatch => trigger.and_then(|mouth| of_hatch(mouth, start)),
            TileRole::Exit | TileRole::LockedExit => trigger.and_then(|trigger| of_exit(trigger, start)),
            _ => None,
        };
        // What a format says of a tile is more exact.
        if let Some(text) = fault.filter(|_| warnings.iter().all(|known| known.item != Some(figure.item))) {
            warnings.push(Mistake { text, item: Some(figure.item) });
        }
    }
    warnings
}

fn of_the_whole(figures: &Figures, start: &Game) -> Vec<String> {
    let has = |roles: &[TileRole]| figures.tiles().any(|(_, appearance)| roles.contains(&appearance.look.role));
    let (level, is_puzzle) = (&figures.level, start.battle().is_none());
    let (total, required) = (level.total_lemmings(), u32::from(level.required));
    let is_impossible = required > total && start.panel().slot_of(Skill::Cloner).is_none();
    let faults = [
        (level.lemmings > 0 && !has(&[TileRole::Hatch]), say!("warning-no-hatch")),
        (!has(&[TileRole::Exit, TileRole::LockedExit]), say!("warning-no-exit")),
        (is_puzzle && is_impossible, say!("warning-impossible", required = required, total = total)),
        (is_puzzle && required == 0, say!("warning-no-target")),
        (required <= total && is_too_short(start), say!("warning-time")),
    ];
    faults.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
}

/// Tries it at the highest release rate.
fn is_too_short(start: &Game) -> bool {
    let (mut game, mut events, status) = (start.clone(), Vec::new(), start.status());
    if status.seconds_left.is_none() || !game.zones().iter().any(|zone| matches!(zone.kind, ZoneKind::Hatch(_))) {
        return false;
    }
    if let Some(rate) = status.release_rate {
        game.give(Command::SetRate(rate.most), &mut events).ok();
    }
    let is_short = |game: &Game| game.status().released < status.required && game.status().waiting > 0;
    while is_short(&game) && !game.is_over() && game.status().seconds_left != Some(0) {
        game.advance(&mut events);
    }
    is_short(&game)
}

fn of_hatch(mouth: Rect, start: &Game) -> Option<String> {
    let (map, profile) = (start.terrain().topology(), start.profile());
    let mouth = map.wrap(mouth.corner());
    let is_solid = |depth| is_solid(start, mouth.offset(0, depth));
    let is_in_the_way = |area: Rect| area.columns().contains(&mouth.x) && area.rows().end > mouth.y;
    let is_gentle = |kind| matches!(kind, ZoneKind::Updraft | ZoneKind::AntiSplatPad | ZoneKind::Flinger);
    let has_help = [Skill::Floater, Skill::Glider].iter().any(|&skill| !start.stock(skill).is_empty())
        || start.zones().iter().any(|zone| is_gentle(zone.kind) && is_in_the_way(zone.area));
    match (0..map.height).find(|&depth| is_solid(depth)) {
        _ if !map.bounds().contains(mouth) => Some(say!("warning-hatch-outside")),
        _ if is_solid(0) && is_solid(-1) => Some(say!("warning-hatch-buried")),
        _ if has_help => None,
        None => Some(say!("warning-hatch-over-nothing")),
        Some(depth) if 2 * depth > profile.safe_fall && dies_on_landing(mouth, start) => {
            Some(say!("warning-hatch-too-high"))
        }
        Some(_) => None,
    }
}

/// Follows the first lemming that comes out there, since each rule set counts a hatch's drop in its own way.
fn dies_on_landing(mouth: Point, start: &Game) -> bool {
    let (mut game, mut events, body) = (start.clone(), Vec::new(), start.profile().body_height);
    let mut followed = None;
    for _ in 0..FRAMES_TO_LAND {
        let released = game.status().released as usize;
        game.advance(&mut events);
        let is_there = |at: Point| (at.x - mouth.x).abs().max((at.y - mouth.y).abs()) <= body;
        followed = followed.or_else(|| Some(game.lemmings().skip(released).find(|it| is_there(it.position))?.id));
        match followed.and_then(|id| game.lemming(id)) {
            Some(lemming) if lemming.action.kind != ActionKind::Airborne => {
                return lemming.action.kind == ActionKind::Dying;
            }
            _ if game.is_over() => break,
            _ => {}
        }
    }
    false
}

fn of_exit(trigger: Rect, start: &Game) -> Option<String> {
    let (map, below) = (start.terrain().topology(), start.profile().floor_below);
    let corner = map.wrap(trigger.corner());
    let trigger = Rect { x: corner.x, y: corner.y, ..trigger };
    if trigger.intersection(map.bounds()).is_empty() {
        return Some(say!("warning-exit-outside"));
    }
    let floor = trigger.offset(0, below);
    if floor.points().any(|at| is_solid(start, at) && !is_solid(start, at.offset(0, -1))) {
        return None;
    }
    let is_buried = floor.points().any(|at| is_solid(start, at));
    Some(if is_buried { say!("warning-exit-buried") } else { say!("warning-exit-floating") })
}

fn is_solid(game: &Game, at: Point) -> bool {
    let at = game.terrain().topology().wrap(at);
    game.terrain().solid().get(at.x, at.y)
}
