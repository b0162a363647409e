//! Where a check stops, and the figures that it gives.

use lemmus_engine::{GaveUp, Limit, Outcome, Playback, Replay, Skill, Stop, limits};
use lemmus_lix_rules::Setup;

use crate::scene::{Scene, drawn};

const TO_THE_GOAL: &str = "... ... >G. ###";

fn check(setup: &Setup, stop: Stop) -> Outcome {
    Playback::new(lemmus_lix_rules::start(setup)).run(&Replay::default(), stop)
}

#[test]
fn a_win_after_lixs_own_checker_has_stopped_is_a_win() {
    let setup = Setup { lixes: 60, required: 60, spawn_interval: 96, ..drawn(TO_THE_GOAL) };
    let first = check(&drawn(TO_THE_GOAL), Stop::WhenDecided).frames;
    let (outcome, last) = (check(&setup, Stop::WhenDecided), first + 59 * 96);
    assert_eq!((outcome.won, outcome.frames, outcome.last_rescue), (true, last, Some(last)));
    assert_eq!(check(&setup, Stop::ByDeadline).frames, 4500);
}

#[test]
fn a_lix_who_falls_for_ever_has_lost() {
    let mut setup = drawn("... .>. ... ...");
    setup.terrain = setup.terrain.with_wrapping(false, true);
    let outcome = check(&setup, Stop::WhenDecided);
    assert_eq!((outcome.won, outcome.frames, outcome.broken_off), (false, 4500, None));
}

#[test]
fn a_check_that_reaches_its_limit_says_so() {
    let setup = Setup { lixes: 2, required: 2, spawn_interval: 2_000_000, ..drawn(TO_THE_GOAL) };
    let gave_up = GaveUp { frame: limits::LAST_CHECKED_FRAME, limit: Limit::Frames };
    assert_eq!(check(&setup, Stop::WhenDecided).whole(), Err(gave_up));
}

#[test]
fn the_states_hash_is_the_same_on_every_machine() {
    let mut scene = Scene::drawn("...... ...... .>.>.. ######");
    assert_eq!(scene.run(2).assign(0, Skill::Builder).run(30).game.state_hash(), 3_165_211_801_905_689_266);
}
