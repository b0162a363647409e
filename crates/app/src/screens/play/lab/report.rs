//! A lemming's frame in words.

use lemmus_engine::{Change, Departure, Direction, Fate, Lemming, Material, Point, ZoneKind};
use lemmus_play::lab::{Sight, Stretch, stretches};
use lemmus_words::{say, translate};

use super::marks::PixelMark;
use crate::words::{activity_name, capitalised, traits};

/// Words, and how the level marks what they speak of.
pub type ReportLine = (String, PixelMark);

/// "Stepped into a wall 9 high, so turned."
pub fn why(sight: &Sight) -> String {
    let reasons: Vec<_> = sight.turns.iter().flat_map(|(_, turn)| &turn.reasons).map(translate).collect();
    match (sight.turns.last(), sight.lemming.departure) {
        (Some(_), _) if !reasons.is_empty() => capitalised(&reasons.join("; ")) + ".",
        (_, Some(departure)) => fate(departure),
        (Some((_, turn)), _) if turn.before.action != turn.after.action => {
            say!("lab-finished", activity = activity_name(turn.before.action))
        }
        (Some(_), _) => say!("lab-next-picture"),
        (None, _) => say!("lab-no-turn"),
    }
}

/// Where it was and is, and its counters.
pub fn state(sight: &Sight) -> Vec<String> {
    let pose = |it: &Lemming| {
        let (activity, Point { x, y }) = (activity_name(it.action), it.position);
        match it.direction {
            Direction::Left => say!("lab-pose-left", activity = activity, x = x, y = y),
            Direction::Right => say!("lab-pose-right", activity = activity, x = x, y = y),
        }
    };
    let now = sight.lemming;
    let before = sight.turns.first().map(|(_, turn)| pose(&turn.before)).filter(|before| *before != pose(&now));
    let notes = [
        Some(say!("lab-picture", number = now.picture)),
        now.fuse.map(|frames| say!("lab-fuse", frames = frames)),
        now.bricks.map(|bricks| say!("count-bricks", count = bricks)),
        now.fallen.map(|pixels| say!("lab-fallen", pixels = pixels)),
    ];
    let notes = notes.into_iter().flatten().chain(traits(&now)).collect::<Vec<_>>().join(", ");
    let lines = [
        before.map(|pose| say!("lab-was", pose = pose)),
        Some(say!("lab-now", pose = pose(&now))),
        Some(capitalised(&notes)),
    ];
    lines.into_iter().flatten().collect()
}

pub fn tested(sight: &Sight) -> Vec<ReportLine> {
    let turns = || sight.turns.iter().map(|(_, turn)| turn);
    let terrain = turns().flat_map(|turn| stretches(turn.probes.iter().map(|probe| (probe.at, probe.held))));
    let triggers = turns().flat_map(|turn| stretches(turn.triggers.iter().copied()));
    let terrain = terrain.map(|(stretch, held)| (held_in(stretch, material(held)), PixelMark::Tested(held)));
    let triggers = triggers.map(|(stretch, held)| (held_in(stretch, zone(held)), PixelMark::Trigger));
    terrain.chain(triggers).collect()
}

pub fn changed(sight: &Sight) -> Vec<ReportLine> {
    let line = |change: Change, is_made: bool| {
        let edits = sight.edits.iter().filter(|(edit, made)| (edit.change, *made) == (change, is_made));
        let (xs, ys): (Vec<_>, Vec<_>) = edits.map(|(edit, _)| (edit.at.x, edit.at.y)).unzip();
        let from = Point::new(*xs.iter().min()?, *ys.iter().min()?);
        let to = Point::new(*xs.iter().max()?, *ys.iter().max()?);
        let (count, place) = (xs.len(), place(Stretch { from, to }));
        let words = match (change, is_made) {
            (Change::Added, true) => say!("lab-added", count = count, place = place),
            (Change::Removed, true) => say!("lab-removed", count = count, place = place),
            (Change::Added, false) => say!("lab-will-add", count = count, place = place),
            (Change::Removed, false) => say!("lab-will-remove", count = count, place = place),
        };
        Some((words, PixelMark::Changed(change)))
    };
    [Change::Removed, Change::Added].into_iter().flat_map(|it| [line(it, true), line(it, false)]).flatten().collect()
}

/// "x 4 to 5, y 1"
fn place(Stretch { from, to }: Stretch) -> String {
    let span = |from: i32, to: i32| if from == to { from.to_string() } else { say!("lab-span", from = from, to = to) };
    format!("x {}, y {}", span(from.x, to.x), span(from.y, to.y))
}

fn held_in(stretch: Stretch, held: String) -> String {
    say!("lab-held", place = place(stretch), held = held)
}

fn material(material: Material) -> String {
    match material {
        Material::Air => say!("lab-air"),
        Material::Earth => say!("lab-solid"),
        Material::Steel => say!("lab-steel"),
    }
}

fn zone(kind: Option<ZoneKind>) -> String {
    let Some(kind) = kind else { return say!("lab-no-trigger") };
    match kind {
        ZoneKind::Hatch(_) => say!("lab-hatch"),
        ZoneKind::Exit => say!("lab-exit"),
        ZoneKind::Water => say!("lab-water"),
        ZoneKind::Fire => say!("lab-fire"),
        ZoneKind::Trap => say!("lab-trap"),
        ZoneKind::Flinger => say!("lab-flinger"),
        ZoneKind::Steel => say!("lab-steel-area"),
        ZoneKind::OneWay(Direction::Left) => say!("lab-arrows-left"),
        ZoneKind::OneWay(Direction::Right) => say!("lab-arrows-right"),
        ZoneKind::Push(Direction::Left) => say!("lab-push-left"),
        ZoneKind::Push(Direction::Right) => say!("lab-push-right"),
        ZoneKind::BlockerCentre => say!("lab-blocker-centre"),
        ZoneKind::LockedExit => say!("lab-locked-exit"),
        ZoneKind::Button => say!("lab-button"),
        ZoneKind::Pickup(_) => say!("lab-pickup"),
        ZoneKind::Teleporter => say!("lab-teleporter"),
        ZoneKind::Receiver => say!("lab-receiver"),
        ZoneKind::Portal => say!("lab-portal"),
        ZoneKind::Updraft => say!("lab-updraft"),
        ZoneKind::Splitter(_) => say!("lab-splitter"),
        ZoneKind::SplatPad => say!("lab-splat-pad"),
        ZoneKind::AntiSplatPad => say!("lab-anti-splat-pad"),
        ZoneKind::Neutralizer => say!("lab-neutralizer"),
        ZoneKind::Deneutralizer => say!("lab-deneutralizer"),
        ZoneKind::AbilityAdder(_) => say!("lab-skill-adder"),
        ZoneKind::AbilityRemover => say!("lab-skill-remover"),
    }
}

fn fate(Departure { fate, frame }: Departure) -> String {
    match fate {
        Fate::Saved => say!("lab-saved", frame = frame),
        Fate::Splatted => say!("lab-splatted", frame = frame),
        Fate::Drowned => say!("lab-drowned", frame = frame),
        Fate::Burned => say!("lab-burned", frame = frame),
        Fate::Trapped => say!("lab-trapped", frame = frame),
        Fate::Exploded => say!("lab-exploded", frame = frame),
        Fate::Imploded => say!("lab-imploded", frame = frame),
        Fate::Cubed => say!("lab-cubed", frame = frame),
        Fate::Petrified => say!("lab-petrified", frame = frame),
        Fate::LeftTheMap => say!("lab-left-the-map", frame = frame),
    }
}
