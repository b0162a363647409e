use std::fmt;

use lemmus_engine::{Change, Lemming, LemmingId, Material, Observer, Point, Skill};

use crate::scene::{Scene, landscape};

#[derive(Default)]
pub struct Notes {
    pub turns: Vec<u16>,
    pub probes: Vec<(Point, Material)>,
    pub reasons: Vec<String>,
    pub edits: Vec<(LemmingId, Point, Change)>,
}

impl Observer for Notes {
    fn turn_begins(&mut self, lemming: &Lemming) {
        self.turns.push(lemming.id.0);
    }

    fn probe(&mut self, at: Point, held: Material) {
        self.probes.push((at, held));
    }

    fn reason(&mut self, reason: fmt::Arguments) {
        self.reasons.push(reason.to_string());
    }

    fn edit(&mut self, by: LemmingId, at: Point, change: Change) {
        self.edits.push((by, at, change));
    }
}

pub fn observe(scene: &mut Scene) -> Notes {
    let mut notes = Notes::default();
    scene.game.advance_observed(&mut scene.events, &mut notes);
    notes
}

fn wide(x: i32, y: i32, held: Material) -> [(Point, Material); 2] {
    [(Point::new(x, y), held), (Point::new(x + 1, y), held)]
}

#[test]
fn a_walker_at_a_wall_tests_thirteen_rows_of_it_and_then_her_own_floor() {
    let notes = observe(&mut Scene::new(&landscape(|x| if x < 22 { 40 } else { 0 })));
    let wall = (27..=39).rev().flat_map(|y| wide(22, y, Material::Earth));
    let expected: Vec<_> = wall.chain(wide(20, 39, Material::Air)).chain(wide(20, 40, Material::Earth)).collect();
    assert_eq!(notes.probes, expected);
    assert_eq!(notes.reasons, ["met a wall at least 13 high, so turned", "found level floor"]);
}

#[test]
fn a_walker_at_a_step_stops_looking_at_its_top() {
    let notes = observe(&mut Scene::new(&landscape(|x| if x < 22 { 40 } else { 38 })));
    let expected = [wide(22, 39, Material::Earth), wide(22, 38, Material::Earth), wide(22, 37, Material::Air)];
    assert_eq!(notes.probes, expected.concat());
}

#[test]
fn turns_go_by_pass_and_a_brick_is_put_down_to_its_builder() {
    let mut scene = Scene::drawn(".................... .................... >....>....>....>.... ####################");
    scene.assign(1, Skill::Builder).assign(2, Skill::Digger).assign(3, Skill::Blocker).run(2);
    let notes = observe(&mut scene);
    assert_eq!(notes.turns, [3, 2, 1, 0]);
    assert_eq!(notes.edits.len(), 24);
    assert!(notes.edits.iter().all(|&(by, _, change)| (by, change) == (LemmingId(1), Change::Added)));
}
