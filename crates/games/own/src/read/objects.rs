//! Reading objects, the lemmings that are in place from the start, and challenges.

use lemmus_engine::Direction;
use lemmus_files::FormatResult;
use lemmus_library::document::{Facing, PlacedTile, Values};
use strum::VariantArray;

use super::keys::{misplaced, other_physics};
use super::node::{Node, Table};
use super::values::values;
use crate::checks::check_solution;
use crate::kind::ObjectKind;
use crate::object::LEMMING;
use crate::physics::Physics;
use crate::settings::{self, FACING, MOST, SOLUTION, Setting};

fn keys_of(settings: &[Setting]) -> impl Iterator<Item = &'static str> {
    settings.iter().map(|setting| setting.property.key)
}

/// The keys that an object of this kind can have beside its place.
fn options(kind: ObjectKind, physics: Physics) -> Vec<&'static str> {
    keys_of(&settings::of_object(kind, physics)).chain(kind.has_facing(physics).then_some(FACING)).collect()
}

pub fn object(node: Node, physics: Physics) -> FormatResult<PlacedTile> {
    let kinds = || ObjectKind::VARIANTS.iter().copied().filter(|kind| kind.is_in(physics));
    let names: Vec<_> = kinds().map(ObjectKind::name).collect();
    let mut all_options: Vec<_> = kinds().flat_map(|kind| options(kind, physics)).collect();
    all_options.sort_unstable();
    all_options.dedup();
    let advice = |key: &str| {
        let has_key = |physics| {
            let mut kinds = ObjectKind::VARIANTS.iter().filter(|kind| kind.is_in(physics));
            kinds.any(|&kind| kind.name() == key || options(kind, physics).contains(&key))
        };
        misplaced(key).or_else(|| other_physics(has_key))
    };
    let table = node.table(&[&names[..], &all_options].concat(), advice)?;
    let (index, place) = table.one_of(&names)?;
    let kind = kinds().nth(index).expect("each kind has a name");
    for key in all_options.into_iter().filter(|&key| table.get(key).is_some()) {
        let takers: Vec<_> = kinds().filter(|&it| options(it, physics).contains(&key)).map(ObjectKind::name).collect();
        table.allow(key, takers.contains(&kind.name()), &takers.join(", "))?;
    }
    let area = if kind.is_box() { Some(place.rect()?) } else { None };
    Ok(PlacedTile {
        size: area.map_or([0; 2], |area| [area.width, area.height]),
        facing: facing(&table)?,
        values: values(&table, &settings::of_object(kind, physics))?,
        ..PlacedTile::new(kind.name(), area.map_or_else(|| place.point(), |area| Ok(area.corner()))?)
    })
}

pub fn placed(node: Node, physics: Physics) -> FormatResult<PlacedTile> {
    let settings = settings::of_lemming(physics);
    let has_key = |key: &str, physics| keys_of(&settings::of_lemming(physics)).any(|known| known == key);
    let advice = |key: &str| misplaced(key).or_else(|| other_physics(|physics| has_key(key, physics)));
    let table = node.table(&Vec::from_iter(["at", FACING].into_iter().chain(keys_of(&settings))), advice)?;
    let at = table.read("at", Node::point)?.ok_or_else(|| node.error("a placed lemming needs `at = [x, y]`"))?;
    Ok(PlacedTile { facing: facing(&table)?, values: values(&table, &settings)?, ..PlacedTile::new(LEMMING, at) })
}

fn facing(table: &Table) -> FormatResult<Facing> {
    let direction = table.read(FACING, |node| node.word(&[Direction::Left, Direction::Right], Direction::name))?;
    Ok(Facing { mirrored: direction == Some(Direction::Left), ..Facing::default() })
}

pub fn challenge(node: Node, physics: Physics) -> FormatResult<Values> {
    let (settings, caps) = (settings::of_challenge(), settings::caps(physics));
    let advice = |key: &str| match keys_of(&caps).find(|&skill| skill == key) {
        Some(skill) => Some(format!("write `{MOST} = {{ {skill} = 1 }}`")),
        None => misplaced(key),
    };
    let table = node.table(&Vec::from_iter(keys_of(&settings).chain([MOST])), advice)?;
    let mut challenge = values(&table, &settings)?;
    if let Some(most) = table.read(MOST, |node| node.table(&Vec::from_iter(keys_of(&caps)), misplaced))? {
        for (skill, cap) in values(&most, &caps)?.iter() {
            challenge.set(skill, cap.clone());
        }
    }
    if let Some(node) = table.get(SOLUTION).filter(|_| !challenge.text(SOLUTION).is_empty()) {
        check_solution(challenge.text(SOLUTION), physics).map_err(|cause| node.error(cause))?;
    }
    Ok(challenge)
}
