//! Holding the new level against the original, for whatever was lost unnoticed.

use std::collections::HashSet;

use lemmus_engine::{Arrow, Frame, Game, Playback, Point, Replay, ZoneKind};

use crate::losses::Losses;
use crate::original::{Mapping, Original, steel_of};

/// How long both are watched, if the original has no solution to go by.
const FRAMES_WATCHED: Frame = 1000;

/// How many of the original's pixels are otherwise in the new level.
pub fn changed_pixels<T: PartialEq>(
    original: &Original,
    mapping: Mapping,
    old: impl Fn(Point) -> T,
    new: impl Fn(Point) -> T,
) -> usize {
    original.document.bounds().points().filter(|&at| old(at) != new(mapping.point(at))).count()
}

pub fn changed_terrain(original: &Original, new: &Game, mapping: Mapping) -> usize {
    let [old, new] = [&original.start, new].map(|game| game.terrain().solid());
    changed_pixels(original, mapping, |at| old.get(at.x, at.y), |at| new.get(at.x, at.y))
}

pub fn of_maps(original: &Original, new: &Game, mapping: Mapping, losses: &mut Losses) {
    let [old_steel, new_steel] = [&original.start, new].map(steel_of);
    let steel = changed_pixels(original, mapping, |at| old_steel.get(at.x, at.y), |at| new_steel.get(at.x, at.y));
    let arrows = changed_pixels(original, mapping, arrows_of(&original.start), arrows_of(new));
    let terrain = changed_terrain(original, new, mapping);
    for (count, what) in [(terrain, "terrain"), (steel, "steel"), (arrows, "one-way terrain")] {
        if count > 0 {
            losses.add(format!("The {what} differs in {count} pixels."));
        }
    }
}

/// For two levels under one rule set.
pub fn of_play(original: &Original, new: &Game, solution: Option<&Replay>, losses: &mut Losses) {
    let [old_zones, new_zones] = [&original.start, new]
        .map(|game| game.zones().iter().map(|zone| (zone.kind, zone.area)).collect::<HashSet<_>>());
    if old_zones != new_zones {
        losses.add("Some objects do not act in just the same places.");
    }
    let (nothing, mut events) = (Replay::default(), Vec::new());
    let mut playbacks = [&original.start, new].map(|start| Playback::new(start.clone()));
    for frame in 0..FRAMES_WATCHED {
        events.clear();
        for playback in &mut playbacks {
            playback.advance(solution.unwrap_or(&nothing), &mut events);
        }
        let [old, new] =
            playbacks.each_ref().map(|it| it.game().lemmings_in_play().map(|it| (it.position, it.direction)));
        if !old.eq(new) {
            return losses.add(format!("The lemmings do otherwise from frame {frame} of play."));
        }
    }
}

/// Whether the rules know arrows by the pixel or by the area.
fn arrows_of(game: &Game) -> impl Fn(Point) -> Option<Arrow> {
    let way = |zone: &lemmus_engine::Zone| match zone.kind {
        ZoneKind::OneWay(way) => Some((zone.area, if way.sign() < 0 { Arrow::Left } else { Arrow::Right })),
        _ => None,
    };
    let (areas, terrain): (Vec<_>, _) = (game.zones().iter().filter_map(way).collect(), game.terrain());
    move |at| {
        let in_area = || areas.iter().find(|(area, _)| area.contains(at)).map(|&(_, arrow)| arrow);
        if terrain.solid().get(at.x, at.y) { terrain.arrow(at).or_else(in_area) } else { None }
    }
}
