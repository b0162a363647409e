//! Each number in the rules, tried on both sides of its limit.

use lemmus_crowd::{Action, Crowd, Lemming, Preset, SolidMap};

const FLOOR: i16 = 100;
const START: Lemming = Lemming {
    x: 10,
    y: FLOOR,
    facing_left: false,
    action: Action::Walking,
    counter: 0,
    can_float: false,
    can_climb: false,
};

/// Level ground that rises by `height` at x = 20.
fn ledge(height: i16) -> SolidMap {
    SolidMap::from_fn(400, 300, |x, y| y >= if x < 20 { FLOOR } else { FLOOR - height })
}

fn path(preset: Preset, map: &SolidMap, lemming: Lemming, ticks: usize) -> Vec<Lemming> {
    let mut crowd = Crowd::new(preset);
    crowd.release(lemming);
    let next = || {
        crowd.tick(map);
        crowd.get(0)
    };
    std::iter::repeat_with(next).take(ticks).collect()
}

fn ever(action: Action, path: &[Lemming]) -> bool {
    path.iter().any(|lemming| lemming.action == action)
}

#[test]
fn the_program_steps_up_four_and_the_article_five() {
    for (preset, highest) in [(Preset::Program, 4), (Preset::Article, 5)] {
        let over = path(preset, &ledge(highest), START, 15)[14];
        assert_eq!((over.x, over.y, over.facing_left), (25, FLOOR - highest, false));
        let back = path(preset, &ledge(highest + 1), START, 15)[14];
        assert_eq!((back.x, back.y, back.facing_left), (15, FLOOR, true));
    }
}

#[test]
fn a_drop_of_five_makes_a_faller() {
    assert!(!ever(Action::Falling, &path(Preset::Article, &ledge(-4), START, 20)));
    assert!(ever(Action::Falling, &path(Preset::Article, &ledge(-5), START, 20)));
}

#[test]
fn a_fall_of_more_than_54_is_fatal() {
    assert_eq!(path(Preset::Article, &ledge(-54), START, 50)[49].action, Action::Walking);
    let dead = path(Preset::Article, &ledge(-55), START, 50)[49];
    assert_eq!((dead.x, dead.y, dead.action), (20, FLOOR + 55, Action::Splatted));
}

#[test]
fn a_floater_opens_its_umbrella_and_lands_safely() {
    let path = path(Preset::Article, &ledge(-150), Lemming { can_float: true, ..START }, 200);
    let depths: Vec<i16> = path[10..20].iter().map(|lemming| lemming.y - FLOOR).collect();
    assert_eq!(depths, [0, 3, 6, 9, 12, 15, 18, 19, 20, 21]);
    assert_eq!((path[199].y, path[199].action), (FLOOR + 150, Action::Walking));
}

#[test]
fn a_climber_walks_on_at_the_top_and_falls_back_from_an_overhang() {
    let climber = Lemming { can_climb: true, ..START };
    let mut map = ledge(40);
    let over = path(Preset::Article, &map, climber, 60)[59];
    assert_eq!((over.y, over.action, over.facing_left), (FLOOR - 40, Action::Walking, false));

    map.set(19, FLOOR - 30, true);
    let path = path(Preset::Article, &map, climber, 45);
    assert_eq!(path.iter().map(|lemming| lemming.y).min(), Some(FLOOR - 20));
    assert_eq!((path[44].y, path[44].action, path[44].facing_left), (FLOOR, Action::Walking, true));
}

#[test]
fn the_article_takes_the_picture_from_x() {
    let mut crowd = Crowd::new(Preset::Article);
    crowd.release(Lemming::at(21, 0));
    crowd.release(Lemming { facing_left: true, ..Lemming::at(-1, 0) });
    assert_eq!([crowd.picture(0), crowd.picture(1)], [5, 15]);
}
