//! What there is to teach, and what to point at for it.

use lemmus_engine::{Game, Lemming, Material, Nature, Point, Rect, Skill, ZoneKind};

/// Steel and arrows are looked for at no more than so many places across a map, and as many down.
const MOST_SAMPLES: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub topic: Topic,
    pub subject: Subject,
}

/// What a prompt points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The control's own button.
    Control(Control),
    SkillButton(Skill),
    /// The middle of a lemming's body.
    Lemming(Point),
    Area(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Control(Control),
    New(Novelty),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    GiveSkill,
    ChooseSkill,
    Rewind,
    Scroll,
    Pause,
    ReleaseRate,
    SpeedUp,
}

/// Something in a level that needs a line of explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Novelty {
    Skill(Skill),
    /// A kind of gadget or of lemming, by name: "force-field", "zombie".
    Feature(&'static str),
}

impl Topic {
    /// Its name in the player's file, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Control(control) => control.name(),
            Self::New(novelty) => novelty.name(),
        }
    }
}

impl Novelty {
    pub fn name(self) -> &'static str {
        match self {
            Self::Skill(skill) => skill.name(),
            Self::Feature(name) => name,
        }
    }

    /// What sets a lemming apart, if it needs explaining.
    pub(super) fn of(lemming: &Lemming) -> Option<Self> {
        match lemming.extras.nature {
            Nature::Normal => None,
            Nature::Neutral => Some(Self::Feature("neutral")),
            Nature::Zombie => Some(Self::Feature("zombie")),
        }
    }
}

impl Control {
    /// The most pressing first.
    pub const ALL: [Self; 7] =
        [Self::GiveSkill, Self::ChooseSkill, Self::Rewind, Self::Scroll, Self::Pause, Self::ReleaseRate, Self::SpeedUp];

    fn name(self) -> &'static str {
        match self {
            Self::GiveSkill => "give-skill",
            Self::ChooseSkill => "choose-skill",
            Self::Rewind => "rewind",
            Self::Scroll => "scroll",
            Self::Pause => "pause",
            Self::ReleaseRate => "release-rate",
            Self::SpeedUp => "speed-up",
        }
    }
}

/// Each skill that a level offers, and then each kind of gadget and of odd lemming. Gadgets come with their places.
pub fn novelties(start: &Game) -> Vec<(Novelty, Vec<Rect>)> {
    let zones = start.zones();
    let is_offered = |skill: Skill| {
        let brings_it = |kind| kind == ZoneKind::Pickup(skill) || kind == ZoneKind::AbilityAdder(skill);
        !start.stock(skill).is_empty() || zones.iter().any(|zone| brings_it(zone.kind))
    };
    let skills = Skill::ALL.into_iter().filter(|&skill| is_offered(skill) && !is_hidden(start, skill));
    let mut all: Vec<_> = skills.map(|skill| (Novelty::Skill(skill), Vec::new())).collect();

    // A blocker that is there from the start has a field too.
    let is_blockers = |area: Rect| {
        let mut centres = zones.iter().filter(|zone| zone.kind == ZoneKind::BlockerCentre);
        centres.any(|centre| (centre.area.centre().x - area.centre().x).abs() <= 2 * start.profile().body_height)
    };
    let gadgets = zones.iter().filter(|zone| !(matches!(zone.kind, ZoneKind::Push(_)) && is_blockers(zone.area)));
    let gadgets = gadgets.filter_map(|zone| Some((feature_of(zone.kind)?, zone.area))).chain(marked_ground(start));
    let placed = gadgets.map(|(name, area)| (Novelty::Feature(name), Some(area)));
    for (novelty, area) in placed.chain(start.lemmings().filter_map(|lemming| Some((Novelty::of(&lemming)?, None)))) {
        match all.iter_mut().find(|(known, _)| *known == novelty) {
            Some((_, areas)) => areas.extend(area),
            None => all.push((novelty, Vec::from_iter(area))),
        }
    }
    all
}

/// Some rules have stock of a skill that only a replay can use.
fn is_hidden(start: &Game, skill: Skill) -> bool {
    !start.stock(skill).is_empty() && start.panel().slot_of(skill).is_none()
}

/// Where steel and arrows are marks on pixels, and not zones.
fn marked_ground(start: &Game) -> impl Iterator<Item = (&'static str, Rect)> {
    let (terrain, map) = (start.terrain(), start.terrain().topology());
    let step = (start.profile().body_height / 2).max(map.width.max(map.height) / MOST_SAMPLES).max(1);
    let along = move |length| (step / 2..length).step_by(step as usize);
    along(map.height).flat_map(move |y| along(map.width).map(move |x| Point::new(x, y))).filter_map(move |at| {
        let name = match terrain.material(at) {
            Material::Steel => "steel",
            Material::Earth if terrain.arrow(at).is_some() => "one-way-arrows",
            Material::Earth | Material::Air => return None,
        };
        Some((name, Rect::new(at.x, at.y, step, step)))
    })
}

/// `None` for one that needs no line.
fn feature_of(kind: ZoneKind) -> Option<&'static str> {
    Some(match kind {
        ZoneKind::Hatch(_) | ZoneKind::BlockerCentre | ZoneKind::Receiver => return None,
        ZoneKind::Exit => "exit",
        ZoneKind::Water => "water",
        ZoneKind::Fire => "fire",
        ZoneKind::Trap => "trap",
        ZoneKind::Flinger => "flinger",
        ZoneKind::Steel => "steel",
        ZoneKind::OneWay(_) => "one-way-arrows",
        ZoneKind::Push(_) => "force-field",
        ZoneKind::LockedExit => "locked-exit",
        ZoneKind::Button => "button",
        ZoneKind::Pickup(_) => "pickup",
        ZoneKind::Teleporter => "teleporter",
        ZoneKind::Portal => "portal",
        ZoneKind::Updraft => "updraft",
        ZoneKind::Splitter(_) => "splitter",
        ZoneKind::SplatPad => "splat-pad",
        ZoneKind::AntiSplatPad => "anti-splat-pad",
        ZoneKind::Neutralizer => "neutralizer",
        ZoneKind::Deneutralizer => "deneutralizer",
        ZoneKind::AbilityAdder(_) => "skill-adder",
        ZoneKind::AbilityRemover => "skill-remover",
    })
}
