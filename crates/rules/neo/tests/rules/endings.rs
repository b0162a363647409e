use lemmus_engine::{Playback, Replay, Skill, Stop, Talisman};
use lemmus_neo_rules::GadgetKind;

use crate::scene::{EXIT, FLOOR, Scene};

fn pit() -> Scene {
    Scene::floor_with(&[[0, 50, 5, 50], [60, 50, 5, 50]])
}

#[test]
fn play_goes_on_after_time_is_up_but_a_late_lemming_only_sleeps() {
    let mut run = Scene::floor().on_floor(EXIT, 60).with(|it| it.seconds = Some(2)).start();
    assert_eq!((run.run(34).0.status().seconds_left, run.0.is_decided()), (Some(1), false));
    assert_eq!((run.run(1).0.status().seconds_left, run.0.is_decided()), (Some(0), true));
    assert_eq!(run.run(5 + 18).state(0), "sleeper 60 100 right");
    assert!(!run.0.is_over() && run.run(1).0.is_over() && !run.0.is_won());
}

#[test]
fn a_check_waits_5100_frames_after_the_replay_says_that_it_ends() {
    let mut replay = Replay::default();
    replay.lasts_until = Some(100);
    for stop in [Stop::ByDeadline, Stop::WhenDecided, Stop::AtEnd] {
        let outcome = Playback::new(pit().on_floor(EXIT, 99).start().0).run(&replay, stop);
        assert_eq!((outcome.frames, outcome.won, outcome.broken_off), (5201, false, None));
    }
}

#[test]
fn gadgets_that_a_lemming_must_test_count_towards_the_limit_on_work() {
    let effort = |gadgets| {
        let scene = (0..gadgets).fold(pit(), |scene, _| scene.gadget(GadgetKind::Deneutralizer, [0, 0, 60, 200]));
        scene.start().run(100).0.effort()
    };
    assert!(effort(0) < 2000 && effort(1000) > 100 * 1000);
}

#[test]
fn a_talisman_is_judged_at_the_rescue_and_what_comes_later_does_not_count() {
    let talismans = vec![
        Talisman { id: 1, most_skills: Some(1), ..Talisman::default() },
        Talisman { id: 2, most_of: vec![(Skill::Floater, 0)], ..Talisman::default() },
        Talisman { id: 3, before_frame: Some(18), ..Talisman::default() },
        Talisman { id: 4, before_frame: Some(19), ..Talisman::default() },
        Talisman { id: 5, save: Some(2), most_kinds: Some(1), ..Talisman::default() },
        Talisman { id: 6, save: Some(2), ..Talisman::default() },
    ];
    let mut run = Scene::floor().lemming(5, FLOOR).on_floor(EXIT, 30).with(|it| it.talismans = talismans).start();
    run.assign(0, Skill::Floater).run(18).assign(1, Skill::Climber).run(50);
    let earned: Vec<_> = run.0.earned_talismans().among(run.0.talismans()).map(|it| it.id).collect();
    assert_eq!(earned, [1, 4, 6]);
}

#[test]
fn frames_are_still_counted_once_play_is_over() {
    let mut run = Scene::of(&[]).start();
    assert!(run.0.is_over());
    assert_eq!(run.run(3).0.frame(), 3);
}
