//! What holds for any level and any commands.

use lemmus_dos_rules::{Effect, Quirk, Quirks, SKILLS};
use lemmus_engine::{
    Command, Direction, Game, Lemming, LemmingId, Observer, Playback, RateButton, Replay, Stop, TimedCommand,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::scene::Scene;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: prop::test_runner::RngSeed::Fixed(1991), ..Default::default() }
}

pub fn any_game() -> impl Strategy<Value = Game> {
    let area = || (-20..220, -20..170, 0..120, 0..40);
    let placed =
        (-30..230, -30..180, select(vec![Direction::Left, Direction::Right]), subsequence(SKILLS.to_vec(), 0..3));
    let parts = (vec(area(), 1..14), vec((0..11u8, area()), 0..4), vec((-30..200, -30..150), 0..6), vec(placed, 0..4));
    (parts, subsequence(Quirk::ALL.to_vec(), 0..Quirk::ALL.len())).prop_map(
        |((solids, triggers, hatches, placed), quirks)| {
            let mut scene = Scene::empty().with(|setup| (setup.lemmings, setup.release_rate) = (12, 85));
            for (x, y, width, height) in solids {
                scene = scene.solid(x..=x + width, y..=y + height);
            }
            for (effect, (x, y, width, height)) in triggers {
                scene = scene.trigger(Effect::from_number(effect), x..=x + width / 4, y..=y + height);
            }
            for (x, y) in hatches {
                scene = scene.hatch(x, y);
            }
            for (x, y, direction, skills) in placed {
                scene = scene.lemming(x, y, direction, &skills);
            }
            scene.play_under(Quirks::from_iter(quirks)).game
        },
    )
}

pub fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        60 => (0..14u16, select(SKILLS.to_vec())).prop_map(|(id, skill)| Command::assign(LemmingId(id), skill)),
        3 => any::<u8>().prop_map(Command::SetRate),
        3 => select(vec![None, Some(RateButton::Faster), Some(RateButton::Slower)]).prop_map(Command::HoldRate),
        1 => Just(Command::Nuke),
    ]
}

fn any_replay() -> impl Strategy<Value = Replay> {
    vec((0..400u32, any_command()), 0..120)
        .prop_map(|commands| commands.into_iter().map(|(frame, command)| TimedCommand::new(frame, command)).collect())
}

/// All that can be seen of a game, in a form that compares.
pub fn visible_state(game: &Game) -> (u32, Vec<Lemming>, u32, u64) {
    (game.frame(), game.lemmings().collect(), game.terrain().solid().count(), game.state_hash())
}

/// A game that is observed takes no short cut.
pub struct Listener;

impl Observer for Listener {}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_commands_on_any_terrain_keep_the_count_of_lemmings(game in any_game(), replay in any_replay()) {
        let mut playback = Playback::new(game);
        for _ in 0..600 {
            playback.advance(&replay, &mut Vec::new());
        }
        let (game, status) = (playback.game(), playback.game().status());
        prop_assert_eq!(game.lemmings_in_play().count() as u32, status.in_play);
        prop_assert!(status.in_play + status.saved <= status.released && status.released <= status.total);
    }

    #[test]
    fn a_run_ends_alike_whether_each_frame_is_visited_or_not(game in any_game(), replay in any_replay()) {
        let (mut visited, mut unvisited) = (Playback::new(game.clone()), Playback::new(game));
        let outcome = visited.run_with(&replay, Stop::AtEnd, |_, _| Ok::<_, ()>(()));
        prop_assert_eq!(outcome, Ok(unvisited.run(&replay, Stop::AtEnd)));
        prop_assert_eq!(visible_state(visited.game()), visible_state(unvisited.game()));
    }

    #[test]
    fn a_clone_plays_on_identically_whether_observed_or_not(game in any_game(), replay in any_replay(), fork in 0..400) {
        let mut original = Playback::new(game);
        for _ in 0..fork {
            original.advance(&replay, &mut Vec::new());
        }
        let mut clone = original.clone();
        let (mut events, mut clone_events) = (Vec::new(), Vec::new());
        for _ in 0..200 {
            original.advance(&replay, &mut events);
        }
        for _ in 0..200 {
            clone.advance_observed(&replay, &mut clone_events, &mut Listener);
        }
        prop_assert_eq!(visible_state(clone.game()), visible_state(original.game()));
        prop_assert_eq!(clone_events, events);
    }
}
