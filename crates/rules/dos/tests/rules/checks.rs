//! Where a check stops in a level with no clock, and the figures that it gives.

use lemmus_dos_rules::{Effect, Quirks};
use lemmus_engine::Direction::Right;
use lemmus_engine::{Command, LemmingId, Outcome, Playback, PlayerId, Replay, Skill, Stop, TimedCommand};

use crate::scene::Scene;

fn check(scene: &Scene, replay: &Replay, stop: Stop) -> Outcome {
    Playback::new(scene.play_under(Quirks::ORIGINAL).game).run(replay, stop)
}

/// A basher comes out of a long tunnel, drops, and walks all the way back to the exit.
fn tunnel() -> Scene {
    let ground = Scene::empty().solid(0..=1539, 80..=87).solid(30..=1519, 40..=79).solid(0..=1583, 120..=159);
    ground.solid(1572..=1583, 0..=159).trigger(Effect::Exit, 40..=43, 120..=123).lemming(
        28,
        80,
        Right,
        &[Skill::Basher],
    )
}

#[test]
fn a_win_long_after_the_last_command_is_a_win() {
    let end = tunnel().play().finish();
    let outcome = check(&tunnel(), &Replay::default(), Stop::WhenDecided);
    assert_eq!((outcome.won, outcome.frames, outcome.last_rescue, outcome.broken_off), (true, end, Some(end), None));
    assert!(end > check(&tunnel(), &Replay::default(), Stop::ByDeadline).frames);
}

#[test]
fn a_late_win_counts_while_another_lemming_stands_for_ever() {
    let scene = tunnel().solid(0..=20, 30..=31).lemming(10, 30, Right, &[Skill::Blocker]);
    let outcome = check(&scene, &Replay::default(), Stop::AtEnd);
    assert_eq!((outcome.won, outcome.frames, outcome.broken_off), (true, tunnel().play().finish(), None));
}

#[test]
fn lemmings_in_pits_of_different_widths_have_lost() {
    let (mut scene, mut left) = (Scene::empty().solid(0..=1583, 100..=119).solid(0..=3, 60..=99), 4);
    for width in [101, 103, 107, 109, 113, 127, 131, 137, 139] {
        scene = scene.lemming(left + 9, 100, Right, &[]).solid(left + width..=left + width + 3, 60..=99);
        left += width + 4;
    }
    let outcome = check(&scene, &Replay::default(), Stop::WhenDecided);
    assert_eq!(outcome, check(&scene, &Replay::default(), Stop::ByDeadline));
    assert_eq!((outcome.won, outcome.frames, outcome.broken_off), (false, 5577, None));
}

#[test]
fn a_check_that_is_interrupted_at_every_frame_still_ends() {
    let pit = Scene::floor().solid(150..=159, 60..=99).lemming(50, 100, Right, &[]);
    let mut playback = Playback::new(pit.play().game);
    let mut step = || playback.run_with(&Replay::default(), Stop::AtEnd, |_, is_last| is_last.then_some(()).ok_or(()));
    assert_eq!((0..10_000).find_map(|_| step().ok()), Some(check(&pit, &Replay::default(), Stop::AtEnd)));
}

#[test]
fn only_accepted_assignments_count_and_the_last_rescue_is_not_the_end() {
    let scene = Scene::floor().trigger(Effect::Exit, 60..=63, 100..=103);
    let scene = scene.lemming(50, 100, Right, &[]).lemming(100, 100, Right, &[]);
    let climber = |frame| TimedCommand::new(frame, Command::assign(LemmingId(0), Skill::Climber));
    let outcome = check(&scene, &[climber(1), climber(2), climber(3)].into_iter().collect(), Stop::AtEnd);
    assert_eq!((outcome.skills, outcome.last_rescue), (1, Some(18)));
    assert!(outcome.frames > 100);
}

#[test]
fn of_two_players_who_want_the_last_skill_the_first_gets_it() {
    let scene = Scene::floor().lemming(50, 100, Right, &[]).lemming(90, 100, Right, &[]);
    let mut playback = Playback::new(scene.with(|setup| setup.skills = [1; 8]).play().game);
    let climber =
        |number| TimedCommand::new(0, Command::assign(LemmingId(number), Skill::Climber)).by(PlayerId(number as u8));
    playback.give_due(&[climber(1), climber(0)].into_iter().collect(), &mut Vec::new());
    assert!(playback.game().lemmings().map(|lemming| lemming.abilities.climbs).eq([true, false]));
}

#[test]
fn the_states_hash_is_the_same_on_every_machine() {
    assert_eq!(tunnel().play().at(100).game.state_hash(), 14_806_425_808_303_696_518);
}
