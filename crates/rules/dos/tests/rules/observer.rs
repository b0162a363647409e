//! What an observer hears of a turn.

use std::fmt;

use lemmus_engine::{Frame, Lemming, LemmingId, Material, Observer, Point};

use crate::scene::Scene;
use crate::scenes;

#[derive(Default)]
struct FirstLemming {
    has_turn: bool,
    probes: Vec<Point>,
    reasons: Vec<String>,
}

impl Observer for FirstLemming {
    fn turn_begins(&mut self, lemming: &Lemming) {
        self.has_turn = lemming.id == LemmingId(0);
    }

    fn probe(&mut self, at: Point, _: Material) {
        self.probes.extend(self.has_turn.then_some(at));
    }

    fn reason(&mut self, reason: fmt::Arguments) {
        self.reasons.extend(self.has_turn.then(|| reason.to_string()));
    }
}

fn observe(scene: &Scene, frame: Frame) -> FirstLemming {
    let mut heard = FirstLemming::default();
    scene.play().at(frame - 1).game.advance_observed(&mut Vec::new(), &mut heard);
    heard
}

#[test]
fn a_walker_at_a_wall_tests_its_own_column_upwards() {
    let heard = observe(&scenes::wall(), 3);
    assert_eq!(heard.probes, Vec::from_iter((93..=100).rev().map(|y| Point::new(110, y))));
    assert_eq!(heard.reasons, ["stepped into a wall 20 high, so turned"]);
}

#[test]
fn a_walker_over_a_crater_tests_its_own_column_downwards() {
    let heard = observe(&scenes::crater_behind_walker(13), 97);
    assert_eq!(heard.probes, Vec::from_iter((100..=103).map(|y| Point::new(110, y))));
}
