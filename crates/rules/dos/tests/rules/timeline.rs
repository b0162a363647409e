//! The engine's timeline, which needs a real rule set to be tested on.

use lemmus_engine::{Command, Playback, Recording, Replay, TimedCommand, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::properties::{any_command, any_game, seeded, visible_state};

#[derive(Clone, Debug)]
enum Move {
    Seek(u32),
    Give(Command, Recording),
    Delete(usize),
    Shift(usize, i32),
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        3 => (0..400u32).prop_map(Move::Seek),
        1 => any_command().prop_map(|command| Move::Give(command, Recording::Overwrite)),
        4 => any_command().prop_map(|command| Move::Give(command, Recording::Insert)),
        1 => (0..6usize).prop_map(Move::Delete),
        1 => (0..6usize, -70..70).prop_map(|(index, frames)| Move::Shift(index, frames)),
    ]
}

fn make(timeline: &mut Timeline, next: Move) {
    match next {
        Move::Seek(frame) => timeline.seek(frame),
        Move::Give(command, recording) => _ = timeline.give(command, recording, &mut Vec::new()),
        Move::Delete(index) => _ = timeline.edit(|replay| replay.remove(index)),
        Move::Shift(index, frames) => timeline.edit(|replay| {
            if let Some(timed) = replay.remove(index) {
                replay.insert(TimedCommand { frame: timed.frame.saturating_add_signed(frames), ..timed });
            }
        }),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_present_is_always_a_fresh_run_of_the_replay(game in any_game(), moves in vec(any_move(), 1..40)) {
        let mut timeline = Timeline::new(game.clone(), Replay::default());
        for next in moves {
            make(&mut timeline, next);
            let mut fresh = Playback::new(game.clone());
            while fresh.game().frame() < timeline.frame() {
                fresh.advance(timeline.replay(), &mut Vec::new());
            }
            fresh.give_due(timeline.replay(), &mut Vec::new());
            prop_assert_eq!(visible_state(timeline.game()), visible_state(fresh.game()));
        }
    }
}
