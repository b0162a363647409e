use lemmus_engine::{Command, Refusal, Skill};
use lemmus_neo_rules::{GadgetKind, Numbers, Traits};

use crate::scene::{EXIT, FLOOR, Scene};

#[test]
fn only_one_assignment_succeeds_in_a_frame_and_a_refused_one_costs_nothing() {
    let mut run = Scene::floor().start();
    assert_eq!(run.offer(1, Skill::Floater), Err(Refusal::NotReleased));
    assert_eq!([Skill::Floater, Skill::Climber].map(|it| run.offer(0, it)), [Ok(()), Err(Refusal::SecondInFrame)]);
    assert_eq!(run.run(1).offer(0, Skill::Glider), Err(Refusal::AlreadyHas));
    assert_eq!((run.offer(0, Skill::Climber), run.0.status().skills_used), (Ok(()), 2));
}

#[test]
fn a_new_rate_never_shortens_a_wait_and_cannot_go_below_the_levels() {
    let mut run = Scene::of(&[[0, FLOOR, 300, 5]]).hatch(50, 5).with(|it| it.interval = 20).start();
    assert_eq!([run.run(53).0.status().released, run.run(1).0.status().released], [0, 1]);
    let answers = [82, 100, 99].map(|rate| run.give(Command::SetRate(rate)));
    assert_eq!(answers, [Err(Refusal::RateNotAllowed), Err(Refusal::RateNotAllowed), Ok(())]);
    assert_eq!([19, 1, 4].map(|frames| run.run(frames).0.status().released), [1, 2, 3]);
}

#[test]
fn hatches_with_limits_and_zombies_lower_the_numbers() {
    let hatch = |is_zombie, limit| GadgetKind::Hatch { gives: Traits { is_zombie, ..Traits::default() }, limit };
    let scene = Scene::floor().on_floor(hatch(true, Some(2)), 1).on_floor(hatch(false, Some(4)), 2).on_floor(EXIT, 9);
    let setup = scene.with(|it| (it.lemmings, it.required) = (50, 50)).0;
    assert_eq!(Numbers::of(&setup), Numbers { lemmings: 7, zombies: 2, cloners: 9, required: 14 });
}

#[test]
fn the_nuke_lights_one_fuse_in_a_frame_and_skills_can_still_be_given() {
    let mut run = Scene::floor().lemming(30, FLOOR).hatch(50, 9).start();
    run.give(Command::Nuke).unwrap();
    assert_eq!([run.run(1).lemming(0).fuse, run.lemming(1).fuse], [Some(84), None]);
    assert_eq!(run.offer(1, Skill::Digger), Ok(()));
    assert!(run.run(200).0.is_over());
    assert_eq!(run.0.status().released, 2);
}
