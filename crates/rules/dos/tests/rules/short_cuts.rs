//! Frames that nobody watches are run by short cuts, which must give what the rules do turn by turn.

use lemmus_dos_rules::{Effect, Quirk, Quirks, SKILLS};
use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Command, Frame, Game, Plane, RateButton, RunLimit, Skill, Stop};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::properties::{Listener, any_command, any_game, seeded, visible_state};
use crate::scene::Scene;

const WIDTH: i32 = 120;

/// A crowd on rough floors in a narrow level, so that all work is done where others go.
fn any_pen() -> impl Strategy<Value = Game> {
    let area = || (-10..WIDTH, 0..90, 0..40, 0..25);
    let placed = (-4..WIDTH + 70, -4..90, select(vec![Left, Right]), subsequence(SKILLS.to_vec(), 0..3));
    let parts = (vec(area(), 0..10), vec((0..11u8, area()), 0..3), vec(placed, 0..8), 0..WIDTH - 30);
    let numbers = (select(vec![1, 14, 30]), 70..100u8, proptest::option::of(0..80u32), 0..4);
    (parts, numbers, subsequence(Quirk::ALL.to_vec(), 0..Quirk::ALL.len())).prop_map(
        |((solids, triggers, placed, hatch), (lemmings, rate, seconds, roughness), quirks)| {
            let ground =
                Plane::from_fn(WIDTH, 100, |x, y| y >= 60 + x * x / 7 % (1 + roughness) || x > WIDTH - 6 && y > 30);
            let mut scene = Scene::empty().hatch(hatch, 0).with(|setup| {
                (setup.terrain, setup.lemmings, setup.release_rate, setup.seconds) = (ground, lemmings, rate, seconds);
            });
            for (x, y, width, height) in solids {
                scene = scene.solid(x..=x + width, y..=y + height);
            }
            for (effect, (x, y, width, height)) in triggers {
                scene = scene.trigger(Effect::from_number(effect), x..=x + width / 4, y..=y + height);
            }
            for (x, y, direction, skills) in placed {
                scene = scene.lemming(x, y, direction, &skills);
            }
            scene.play_under(Quirks::from_iter(quirks).with_pause_credit(20)).game
        },
    )
}

/// So many frames, and then some commands.
fn any_stretches() -> impl Strategy<Value = Vec<(Frame, Vec<Command>)>> {
    vec((prop_oneof![1..10u32, 1..100u32], vec(any_command(), 0..4)), 1..40)
}

fn assert_alike(game: Game, stretches: impl IntoIterator<Item = (Frame, Vec<Command>)>) {
    let (mut quick, mut plain) = (game.clone(), game);
    for (frames, commands) in stretches {
        let (mut events, mut plain_events) = (Vec::new(), Vec::new());
        quick.advance_by(frames, &mut events);
        for _ in 0..frames {
            plain.advance_observed(&mut plain_events, &mut Listener);
        }
        assert_eq!(visible_state(&quick), visible_state(&plain));
        assert_eq!((quick.status(), quick.is_over(), &events), (plain.status(), plain.is_over(), &plain_events));
        for command in commands {
            assert_eq!(quick.give(command, &mut events), plain.give(command, &mut events));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn many_frames_at_once_are_as_one_by_one(game in prop_oneof![1 => any_game(), 5 => any_pen()], stretches in any_stretches()) {
        assert_alike(game, stretches);
    }

    #[test]
    fn a_run_stops_in_the_frame_in_which_play_ends(game in any_pen()) {
        let (mut quick, mut plain) = (game.clone(), game);
        quick.advance_until(RunLimit { frame: 700, effort: u64::MAX }, Stop::AtEnd, &mut Vec::new());
        while plain.frame() < 700 && !plain.is_over() {
            plain.advance_observed(&mut Vec::new(), &mut Listener);
        }
        prop_assert_eq!((visible_state(&quick), quick.is_won()), (visible_state(&plain), plain.is_won()));
    }
}

#[test]
fn a_crowd_goes_on_rightly_when_it_has_met_more_states_than_it_can_remember() {
    let mut scene =
        Scene::empty().with(|setup| setup.terrain = Plane::from_fn(1500, 600, |x, y| y % 12 == 11 || x == 1499));
    for floor in 0..50 {
        scene = scene.lemming(5, 12 * floor + 11, Right, &[]);
    }
    assert_alike(scene.play().game, [(2000, vec![]), (1500, vec![])]);
}

#[test]
fn a_trap_that_one_has_passed_may_take_the_next() {
    let scene = Scene::floor().trigger(Effect::Trap, 120..=123, 100..=103).hatch(20, 80);
    assert_alike(
        scene.with(|setup| (setup.lemmings, setup.release_rate) = (20, 99)).play().game,
        [(55, vec![]), (8, vec![]), (250, vec![])],
    );
}

#[test]
fn a_builder_notices_at_once_that_a_field_has_gone() {
    let scene = Scene::floor().solid(70..=70, 88..=88).lemming(50, 100, Right, &[Skill::Builder]);
    let scene = scene.lemming(70, 88, Right, &[Skill::Blocker, Skill::Bomber]);
    assert_alike(scene.play().game, [(100, vec![])]);
}

#[test]
fn a_crater_that_wraps_round_from_beyond_the_side_is_felt() {
    let pit = Scene::floor().solid(30..=39, 80..=99).solid(61..=70, 80..=99).lemming(50, 100, Right, &[]);
    let scene = pit.lemming(lemmus_dos_rules::WIDTH + 130, 99, Right, &[Skill::Bomber]);
    assert_alike(scene.play_under(Quirks::ORIGINAL_PROGRAM).game, [(200, vec![])]);
}

#[test]
fn a_held_button_moves_the_rate_while_one_lemming_walks() {
    let hold = Command::HoldRate(Some(RateButton::Faster));
    let scene = Scene::floor().lemming(20, 100, Right, &[]).hatch(20, 80).with(|setup| setup.lemmings = 1);
    let mut game = scene.play().game;
    game.delay_hatches(100);
    assert_alike(game, [(60, vec![hold]), (8, vec![])]);
}
