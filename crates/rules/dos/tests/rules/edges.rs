//! Rare cases, which recorded games seldom or never reach.

use lemmus_dos_rules::Effect;
use lemmus_engine::Direction::Right;
use lemmus_engine::{
    Check, Command, LemmingId, MisfitCause, Playback, Point, RateButton, Refusal, Replay, Skill, Stock, Stop,
    TimedCommand, ZoneKind,
};

use crate::scene::Scene;

#[test]
fn a_refused_assignment_costs_nothing() {
    let scene = Scene::floor().trigger(Effect::Steel, 48..=55, 100..=103).trigger(Effect::LeftArrows, 56..=63, 88..=95);
    let mut run = scene.lemming(49, 100, Right, &[]).lemming(58, 100, Right, &[Skill::Blocker]).play();
    run.at(1);
    assert_eq!(run.assign(0, Skill::Digger), Err(Refusal::Steel));
    assert_eq!(run.assign(0, Skill::Blocker), Err(Refusal::NearBlocker));
    assert_eq!(run.assign(1, Skill::Climber), Err(Refusal::Busy));
    assert_eq!(run.assign(2, Skill::Climber), Err(Refusal::NotReleased));
    assert_eq!(run.assign(0, Skill::Jumper), Err(Refusal::NoneLeft));
    assert_eq!(run.game.stock(Skill::Digger), Stock::Limited(99));
}

#[test]
fn a_basher_cannot_start_against_the_arrows() {
    let mut run = Scene::floor().trigger(Effect::LeftArrows, 56..=63, 88..=95).lemming(49, 100, Right, &[]).play();
    assert_eq!(run.at(1).assign(0, Skill::Basher), Err(Refusal::OneWayWall));
}

#[test]
fn a_lemming_out_of_play_still_takes_a_skill_and_lays_a_field() {
    let mut run = Scene::floor().trigger(Effect::Trap, 60..=63, 100..=103).lemming(59, 100, Right, &[]).play();
    assert_eq!(run.at(1).assign(0, Skill::Blocker), Ok(()));
    assert_eq!(run.lemming(0), "Trapped");
    assert!(run.game.zones().iter().any(|zone| zone.kind == ZoneKind::BlockerCentre));
}

#[test]
fn a_walker_turns_past_the_right_limit() {
    Scene::empty().lemming(1647, 100, Right, &[]).play().expect(0, &[(1, "walker 1648,100 left")]);
}

#[test]
fn a_miner_is_lost_when_it_steps_off_the_bottom() {
    Scene::empty()
        .lemming(50, 162, Right, &[Skill::Miner])
        .play()
        .expect(0, &[(2, "miner 50,163 right"), (3, "LeftTheMap")]);
}

#[test]
fn above_the_top_the_floor_is_looked_for_in_row_0() {
    Scene::empty().drawn(50, 0, "###").lemming(50, -9, Right, &[]).play().expect(0, &[(1, "walker 51,3 left")]);
}

#[test]
fn a_level_waits_for_its_confetti() {
    assert_eq!(Scene::floor().lemming(10, 100, Right, &[Skill::Bomber]).play().finish(), 96 + 52);
}

#[test]
fn a_held_button_moves_the_rate_but_not_below_the_levels() {
    let mut run = Scene::floor().play();
    let rate_after = |run: &mut crate::scene::Run, button, frame| {
        run.give(Command::HoldRate(Some(button))).unwrap();
        run.at(frame).game.status().release_rate.unwrap().now
    };
    assert_eq!(rate_after(&mut run, RateButton::Faster, 10), 60);
    assert_eq!(rate_after(&mut run, RateButton::Slower, 40), 50);
}

#[test]
fn a_failed_check_abandons_the_replay_but_its_assignment_stands() {
    let assign =
        |frame, skill, check| TimedCommand { check, ..TimedCommand::new(frame, Command::assign(LemmingId(0), skill)) };
    let wrong_place = Some(Check::At(Point::new(1, 1)));
    let replay = Replay::from_iter([assign(5, Skill::Climber, wrong_place), assign(6, Skill::Floater, None)]);
    let mut playback = Playback::new(Scene::floor().lemming(50, 100, Right, &[]).play().game);

    let misfit = playback.run(&replay, Stop::AtEnd).misfit.unwrap();
    assert_eq!(misfit.frame, 5);
    assert_eq!(misfit.cause, MisfitCause::Elsewhere { expected: Point::new(1, 1), found: Point::new(55, 100) });
    let abilities = playback.game().lemming(LemmingId(0)).unwrap().abilities;
    assert!(abilities.climbs && !abilities.floats);
}
