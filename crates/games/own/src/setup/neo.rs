//! A level for the rules of NeoLemmix.

use lemmus_engine::{Blend, Direction, Plane, Point, Skill, Talisman, Terrain};
use lemmus_library::document::{Document, Ground, Stack, Values, keys};
use lemmus_neo_rules::{
    Ability, Gadget, GadgetKind, Numbers, PlacedLemming, SKILLS, Setup, Traits, flip_receivers, with_arrows,
};

use super::solids;
use crate::kind::ObjectKind;
use crate::object::{Object, direction_of, objects, panel};
use crate::settings::{LOCKED, ONCE, TURNS};

/// The rules count two pictures for each skill that a pickup or an adder could show.
const SKILL_PICTURES: u16 = 2 * SKILLS.len() as u16 + 2;

pub fn setup(level: &Document, ground: &Ground, talismans: Vec<Talisman>) -> Setup {
    let mut terrain = solids::terrain(level, ground);
    let arrows: Vec<_> = objects(level).filter_map(|it| Some((it.kind.arrow()?, it.trigger_area()))).collect();
    if !arrows.is_empty() {
        let mut earth = terrain.solid().clone();
        if let Some(steel) = terrain.steel() {
            earth.stamp(steel, Point::default(), Blend::Clear);
        }
        terrain = with_arrows(terrain, &earth, &arrows);
    }
    on_terrain(level, terrain, talismans)
}

/// Its lemmings but for the zombies, and how many must be saved, as its hatches and exits allow.
pub fn headcounts(level: &Document) -> (u32, u32) {
    let numbers = Numbers::of(&on_terrain(level, Terrain::new(Plane::new(1, 1)), Vec::new()));
    (numbers.lemmings - numbers.zombies, numbers.required)
}

fn on_terrain(level: &Document, terrain: Terrain, talismans: Vec<Talisman>) -> Setup {
    let placed = level[Stack::Lemmings].iter().map(|tile| PlacedLemming {
        position: tile.at,
        traits: traits(&tile.values, direction_of(tile)),
        is_shimmier: tile.values.skills(keys::SKILLS).contains(&Skill::Shimmier),
        is_blocker: tile.values.skills(keys::SKILLS).contains(&Skill::Blocker),
    });
    let mut gadgets: Vec<_> = objects(level).map(|object| gadget(&object)).collect();
    flip_receivers(&mut gadgets, level.bounds());
    Setup {
        terrain,
        lemmings: level.total_lemmings() as u16,
        required: level.required.into(),
        interval: level.values.number(keys::INTERVAL).unwrap_or(0).max(4) as u8,
        is_interval_locked: level.values.is_on(keys::INTERVAL_LOCKED),
        seconds: level.seconds,
        skills: panel(level).collect(),
        gadgets,
        placed: placed.collect(),
        talismans,
    }
}

fn traits(values: &Values, direction: Direction) -> Traits {
    Traits {
        direction,
        abilities: values.skills(keys::SKILLS).iter().copied().filter_map(Ability::of).collect(),
        is_zombie: values.is_on(keys::ZOMBIE),
        is_neutral: values.is_on(keys::NEUTRAL),
    }
}

/// The numbers of pictures are those of our art. They are also how long each gadget takes, so they may never change.
fn gadget(object: &Object) -> Gadget {
    use ObjectKind::*;
    let (values, skill) = (object.values, object.skill().unwrap_or(Skill::Walker));
    let (limit, is_one_shot) = (object.number(keys::LEMMINGS).map(|most| most as u32), values.is_on(ONCE));
    let pairing = values.number(keys::PAIRING).unwrap_or(0);
    let (kind, pictures) = match object.kind {
        Hatch => (GadgetKind::Hatch { gives: traits(values, object.direction), limit }, 10),
        Exit => (GadgetKind::Exit { is_locked: values.is_on(LOCKED), limit }, 9),
        Crusher | Snapper => (GadgetKind::Trap { is_one_shot }, object.busy_frames().unwrap_or(1).into()),
        Bell => (GadgetKind::Decoration { is_one_shot }, 12),
        Water => (GadgetKind::Water, 1),
        Fire => (GadgetKind::Fire, 1),
        Button => (GadgetKind::Button, 6),
        Pickup => (GadgetKind::Pickup { skill, count: object.number(keys::COUNT).unwrap_or(1) as u32 }, SKILL_PICTURES),
        SkillAdder => (GadgetKind::SkillAdder(skill), SKILL_PICTURES),
        SkillRemover => (GadgetKind::SkillRemover, 1),
        Teleporter => (GadgetKind::Teleporter { pairing, is_flipped: values.is_on(TURNS) }, 9),
        Receiver => (GadgetKind::Receiver { pairing, is_flipped: false, mirrored_point: object.at() }, 9),
        Portal => (GadgetKind::Portal { pairing }, 1),
        Splitter => (GadgetKind::Splitter(object.direction), 2),
        Updraft => (GadgetKind::Updraft, 1),
        PushLeft => (GadgetKind::ForceField(Direction::Left), 1),
        PushRight => (GadgetKind::ForceField(Direction::Right), 1),
        SplatPad => (GadgetKind::SplatPad, 1),
        AntiSplatPad => (GadgetKind::AntiSplatPad, 1),
        Neutralizer => (GadgetKind::Neutralizer, 1),
        Deneutralizer => (GadgetKind::Deneutralizer, 1),
        _ => (GadgetKind::Scenery { is_animated: false }, 1),
    };
    // One that goes off once has a picture more, for when it is spent.
    Gadget::new(kind, object.trigger_area(), pictures + u16::from(is_one_shot))
}
