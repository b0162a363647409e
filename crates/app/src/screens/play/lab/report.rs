//! A lemming's frame in words.

use eframe::egui::Color32;
use lemmus_engine::{Change, Direction, Fate, Lemming, Material, Point, ZoneKind};
use lemmus_play::lab::{Sight, Stretch, stretches};

use super::marks::{TRIGGER, change_colour, probe_colour};
use crate::words::{capitalised, counted, sentence, traits};

/// Words, and the colour in which the level marks what they speak of.
pub type ReportLine = (String, Color32);

/// "Stepped into a wall 9 high, so turned."
pub fn why(sight: &Sight) -> String {
    let reasons: Vec<_> = sight.turns.iter().flat_map(|(_, turn)| &turn.reasons).map(String::as_str).collect();
    match (sight.turns.last(), sight.lemming.departure) {
        (Some(_), _) if !reasons.is_empty() => sentence(reasons.join("; ")),
        (_, Some(departure)) => format!("{} in frame {}.", fate(departure.fate), departure.frame),
        (Some((_, turn)), _) if turn.before.action != turn.after.action => {
            format!("Finished as a {}.", turn.before.action.name)
        }
        (Some(_), _) => "Only went on to its next picture.".into(),
        (None, _) => "Has not had a turn in this frame.".into(),
    }
}

/// Where it was and is, and its counters.
pub fn state(sight: &Sight) -> Vec<String> {
    let pose = |it: &Lemming| {
        format!("{} at x {}, y {}, facing {}", it.action.name, it.position.x, it.position.y, it.direction.name())
    };
    let now = sight.lemming;
    let before = sight.turns.first().map(|(_, turn)| pose(&turn.before)).filter(|before| *before != pose(&now));
    let notes = [
        Some(format!("picture {}", now.picture)),
        now.fuse.map(|frames| format!("fuse {frames}")),
        now.bricks.map(|bricks| counted(bricks.into(), "brick")),
        now.fallen.map(|pixels| format!("fallen {pixels}")),
    ];
    let notes = notes.into_iter().flatten().chain(traits(&now)).collect::<Vec<_>>().join(", ");
    let lines =
        [before.map(|pose| format!("Was {pose}")), Some(format!("Now {}", pose(&now))), Some(capitalised(&notes))];
    lines.into_iter().flatten().collect()
}

pub fn tested(sight: &Sight) -> Vec<ReportLine> {
    let turns = || sight.turns.iter().map(|(_, turn)| turn);
    let terrain = turns().flat_map(|turn| stretches(turn.probes.iter().map(|probe| (probe.at, probe.held))));
    let triggers = turns().flat_map(|turn| stretches(turn.triggers.iter().copied()));
    let terrain = terrain.map(|(stretch, held)| (format!("{stretch}: {}", material(held)), probe_colour(held)));
    let triggers = triggers.map(|(stretch, held)| (format!("{stretch}: {}", held.map_or("no trigger", zone)), TRIGGER));
    terrain.chain(triggers).collect()
}

pub fn changed(sight: &Sight) -> Vec<ReportLine> {
    let line = |change: Change, is_made: bool| {
        let edits = sight.edits.iter().filter(|(edit, made)| (edit.change, *made) == (change, is_made));
        let (xs, ys): (Vec<_>, Vec<_>) = edits.map(|(edit, _)| (edit.at.x, edit.at.y)).unzip();
        let from = Point::new(*xs.iter().min()?, *ys.iter().min()?);
        let to = Point::new(*xs.iter().max()?, *ys.iter().max()?);
        let verb = match (change, is_made) {
            (Change::Added, true) => "Added",
            (Change::Removed, true) => "Removed",
            (Change::Added, false) => "Is about to add",
            (Change::Removed, false) => "Is about to remove",
        };
        let words = format!("{verb} {} in {}", counted(xs.len() as u32, "pixel"), Stretch { from, to });
        Some((words, change_colour(change)))
    };
    [Change::Removed, Change::Added].into_iter().flat_map(|it| [line(it, true), line(it, false)]).flatten().collect()
}

fn material(material: Material) -> &'static str {
    match material {
        Material::Air => "air",
        Material::Earth => "solid",
        Material::Steel => "steel",
    }
}

fn zone(kind: ZoneKind) -> &'static str {
    match kind {
        ZoneKind::Hatch(_) => "a hatch",
        ZoneKind::Exit => "an exit",
        ZoneKind::Water => "water",
        ZoneKind::Fire => "fire",
        ZoneKind::Trap => "a trap",
        ZoneKind::Flinger => "a flinger",
        ZoneKind::Steel => "a steel area",
        ZoneKind::OneWay(Direction::Left) => "arrows to the left",
        ZoneKind::OneWay(Direction::Right) => "arrows to the right",
        ZoneKind::Push(Direction::Left) => "a push to the left",
        ZoneKind::Push(Direction::Right) => "a push to the right",
        ZoneKind::BlockerCentre => "a blocker's middle",
        ZoneKind::LockedExit => "a locked exit",
        ZoneKind::Button => "a button",
        ZoneKind::Pickup(_) => "a pickup",
        ZoneKind::Teleporter => "a teleporter",
        ZoneKind::Receiver => "a receiver",
        ZoneKind::Portal => "a portal",
        ZoneKind::Updraft => "an updraft",
        ZoneKind::Splitter(_) => "a splitter",
        ZoneKind::SplatPad => "a splat pad",
        ZoneKind::AntiSplatPad => "an anti-splat pad",
        ZoneKind::Neutralizer => "a neutralizer",
        ZoneKind::Deneutralizer => "a deneutralizer",
        ZoneKind::AbilityAdder(_) => "a skill adder",
        ZoneKind::AbilityRemover => "a skill remover",
    }
}

fn fate(fate: Fate) -> &'static str {
    match fate {
        Fate::Saved => "Got home",
        Fate::Splatted => "Was lost to a fall",
        Fate::Drowned => "Drowned",
        Fate::Burned => "Burned",
        Fate::Trapped => "Was caught by a trap",
        Fate::Exploded => "Exploded",
        Fate::Imploded => "Imploded",
        Fate::Cubed => "Became a cube",
        Fate::Petrified => "Turned to stone",
        Fate::LeftTheMap => "Left the map",
    }
}
