//! What a level has and the Agon's game lacks.

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use lemmus_engine::{Nature, ZoneKind};
use lemmus_library::Level;

use super::cast::SKILLS;
use super::limits::has_rules_of;
use super::objects::Objects;
use super::reduction::Reduction;

/// The quirks that the game plays without. It has each of the others, or they are settled before a level starts, or
/// they bear only on sound, pace and replays.
const LACKED_QUIRKS: [&str; 9] = [
    "nuke-glitch",
    "pause-glitch",
    "right-click-glitch",
    "last-frame",
    "lingering",
    "stale-fuse",
    "wide-terrain",
    "wrapping-map",
    "stiff-ohnoer",
];
/// Only a "superlemming" level shows its frames sooner.
const FAST: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    OwnRules,
    Skills(Vec<&'static str>),
    Features(Vec<&'static str>),
    Quirks(Vec<&'static str>),
    Speed,
    TrapsTooClose,
    Unseen(usize),
    Stilled(usize),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OwnRules => write!(f, "it plays by the DOS rules and not by its own, so it may be impossible to win"),
            Self::Skills(skills) => write!(f, "it loses these skills: {}", skills.join(", ")),
            Self::Features(features) => write!(f, "it loses its {}", features.join(", ")),
            Self::Quirks(quirks) => write!(f, "it plays without these quirks: {}", quirks.join(", ")),
            Self::Speed => write!(f, "it plays at the ordinary speed"),
            Self::TrapsTooClose => write!(f, "traps whose pictures overlap may act as one"),
            Self::Unseen(count) => write!(f, "it has too many objects to draw, and shows {count} fewer"),
            Self::Stilled(count) => {
                write!(f, "it has too many pictures to load, so {count} of its objects stand still")
            }
        }
    }
}

pub fn of(level: &Level, objects: &Objects) -> Vec<Loss> {
    let game = level.start();
    let (zones, topology, reduction) = (game.zones(), game.terrain().topology(), Reduction::of(&game));
    let skills =
        game.panel().skills().iter().filter(|&&skill| !SKILLS.contains(&skill) && !game.stock(skill).is_empty());
    let skills: Vec<_> = skills.map(|skill| skill.name()).collect();
    let mut features: BTreeSet<_> = zones.iter().filter_map(|zone| lacked(zone.kind)).collect();
    features.extend((topology.wraps_x || topology.wraps_y).then_some("wrapping edges"));
    features.extend((!game.talismans().is_empty()).then_some("talismans"));
    features.extend(game.lemmings().any(|it| it.extras.nature != Nature::Normal).then_some("zombies or neutrals"));
    let quirks = level.rules().quirks().iter().copied().filter(|quirk| LACKED_QUIRKS.contains(quirk));
    let quirks: Vec<_> = quirks.collect();
    let mut traps = zones.iter().filter(|zone| zone.kind == ZoneKind::Trap);
    [
        (!has_rules_of(level)).then_some(Loss::OwnRules),
        (!skills.is_empty()).then_some(Loss::Skills(skills)),
        (!features.is_empty()).then_some(Loss::Features(features.into_iter().collect())),
        (!quirks.is_empty()).then_some(Loss::Quirks(quirks)),
        (game.profile().frame_time < FAST).then_some(Loss::Speed),
        traps.any(|zone| objects.has_two_traps_at(reduction.zone(zone.area))).then_some(Loss::TrapsTooClose),
        (objects.unseen > 0).then_some(Loss::Unseen(objects.unseen)),
        (objects.stilled > 0).then_some(Loss::Stilled(objects.stilled)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn lacked(kind: ZoneKind) -> Option<&'static str> {
    Some(match kind {
        ZoneKind::Flinger => "flingers",
        ZoneKind::LockedExit | ZoneKind::Button => "locks",
        ZoneKind::Pickup(_) => "pickups",
        ZoneKind::Teleporter | ZoneKind::Receiver | ZoneKind::Portal => "teleporters",
        ZoneKind::Updraft => "updrafts",
        ZoneKind::Splitter(_) => "splitters",
        ZoneKind::SplatPad | ZoneKind::AntiSplatPad => "splat pads",
        ZoneKind::Neutralizer | ZoneKind::Deneutralizer => "neutralizers",
        ZoneKind::AbilityAdder(_) | ZoneKind::AbilityRemover => "objects that give or take abilities",
        _ => return None,
    })
}
