//! Our format as the editor uses it.

use lemmus_engine::{Point, Rect, Skill, Stock};
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, Property, PropertyKind, Stack, Subject, Value};
use lemmus_own::OwnFormat;
use proptest::prelude::*;

use crate::{PHYSICS, kept, kept_level, level};

/// With one of each tile on offer, and a challenge.
pub fn with_every_tile(physics: &str) -> Document {
    let mut level = level(&format!("physics = '{physics}'\nlemmings = 3\nchallenges = [{{}}]"));
    for (x, mut entry) in (0..).step_by(9).zip(OwnFormat.tiles(&level, "")) {
        entry.tile.at = Point::new(x, 100);
        level[entry.stack].push(entry.tile);
    }
    level
}

pub fn subjects(level: &Document) -> Vec<Subject> {
    let tiles = level.tiles().map(|(stack, index, _)| Subject::Tile(stack, index));
    tiles.chain((0..level.talismans.len()).map(Subject::Talisman)).chain([Subject::Level]).collect()
}

fn set(level: &mut Document, key: &str, value: impl Into<Value>) {
    let property = OwnFormat.properties(level, Subject::Level).into_iter().find(|it| it.key == key).unwrap();
    OwnFormat.set(level, Subject::Level, &property, &value.into());
    OwnFormat.tidy(level);
}

fn any_value(property: &Property, number: i16) -> Value {
    let pick = number.unsigned_abs() as usize;
    match &property.kind {
        PropertyKind::Switch => (number > 0).into(),
        PropertyKind::Text { .. } => ["", " A \"b\"\r\nc ", "# d\n"][pick % 3].into(),
        PropertyKind::Choice(choices) => choices[pick % choices.len()].0.as_str().into(),
        PropertyKind::Stock { .. } if number < 0 => Value::Stock(Stock::Unlimited),
        PropertyKind::Stock { .. } => Value::Stock(Stock::Limited(pick as u32)),
        PropertyKind::Skills(skills) => Value::Skills(skills[pick % skills.len()..].into()),
        PropertyKind::Area => Value::Area(Rect::new(number.into(), -3, 1 + pick as i32, 7)),
        _ => i64::from(number).into(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_edits_read_back_and_can_be_played(
        physics in prop::sample::select(&PHYSICS[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), -60..300_i16), 1..40),
    ) {
        let first = with_every_tile(physics);
        let mut level = first.clone();
        for (subject, property, number) in edits {
            let mut edited = level.clone();
            let subject = if number % 2 == 0 { Subject::Level } else { *subject.get(&subjects(&level)) };
            let properties = OwnFormat.properties(&level, subject);
            if let (Subject::Tile(stack, index), true) = (subject, properties.is_empty() || number % 3 == 0) {
                edited[stack][index].facing.mirrored ^= true;
            } else {
                let property = property.get(&properties);
                OwnFormat.set(&mut edited, subject, property, &any_value(property, number));
            }
            OwnFormat.tidy(&mut edited);
            if OwnFormat.check(&edited).is_ok() {
                level = edited;
            }
        }
        for file in [OwnFormat.write(&level), OwnFormat.rewrite(&OwnFormat.write(&first), &first, &level)] {
            prop_assert_eq!(&OwnFormat.read(&file, None).unwrap(), &level);
        }
        let mut game = lemmus_own::start(&level);
        (0..120).for_each(|_| game.advance(&mut Vec::new()));
    }
}

#[test]
fn a_level_is_written_in_the_oldest_version_that_holds_it() {
    for (body, version) in [
        ("width = 1584\ntheme = 'forge'\nheight = 160\nphysics = 'dos'", 1),
        ("width = 1585", 2),
        ("height = 161", 2),
        ("view-y = 9", 2),
        ("theme = 'coast'", 2),
        ("physics = 'NeoLemmix'", 2),
        ("challenges = [{}]", 2),
    ] {
        assert!(lemmus_own::write(&level(body)).starts_with(&format!("version = {version}\n")), "{body}");
    }
}

#[test]
fn an_edit_to_a_kept_level_changes_one_line() {
    for name in PHYSICS.into_iter().chain(["match"]) {
        let (file, old) = (kept(&format!("levels/{name}.toml")), kept_level(name));
        let mut new = old.clone();
        set(&mut new, "title", "New");
        assert_eq!(lemmus_own::rewrite(file.as_bytes(), &old, &new), file.replacen(&old.title, "New", 1));
    }
}

#[test]
fn a_change_of_physics_keeps_what_it_can_at_the_size_of_its_lemmings() {
    let dos = level(
        "skills = { bomber = 2, miner = 3 }\nterrain = [{ rect = [1, 2, 3, 4] }]
         objects = [{ water = [5, 6, 7, 8] }, { arrows-left = [1, 1, 9, 9] }]",
    );
    let mut level = dos.clone();
    set(&mut level, "physics", "lix");
    assert_eq!((level.width, level.height, level.terrain[0].shape.bounds()), (800, 320, Rect::new(2, 4, 6, 8)));
    assert_eq!([Skill::Imploder, Skill::Miner].map(|skill| level.stock(skill)), [2, 3].map(Stock::Limited));
    set(&mut level, "exploder", Value::Stock(Stock::Limited(2)));
    assert!(level.stock(Skill::Imploder).is_empty());

    set(&mut level, "physics", "dos");
    let mut without_arrows = dos;
    without_arrows[Stack::Gadgets].pop();
    assert_eq!(level, without_arrows);
}

#[test]
fn a_mirror_turns_arrows_and_springs_round() {
    for (physics, before, after) in [
        ("dos", "arrows-left = [1, 2, 3, 4]", "arrows-right = [1, 2, 3, 4]"),
        ("lix", "spring = [1, 2], speed-x = 5", "spring = [1, 2], speed-x = -5"),
        ("neo", "hatch = [1, 2]", "hatch = [1, 2], facing = 'left'"),
    ] {
        let [mut before, after] =
            [before, after].map(|it| level(&format!("physics = '{physics}'\nobjects = [{{ {it} }}]")));
        assert!(OwnFormat.look(&before, Stack::Gadgets, &before[Stack::Gadgets][0]).unwrap().freedom.mirrors);
        before[Stack::Gadgets][0].facing.mirrored = true;
        OwnFormat.tidy(&mut before);
        assert_eq!(before, after);
    }
}
