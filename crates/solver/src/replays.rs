//! Rewriting replays.

use lemmus_engine::{Command, Game, Playback, Replay, TimedCommand};

use crate::halt::Halt;

/// Takes out one command after another for as long as what is left `will_do`.
pub fn strip(mut replay: Replay, halt: &Halt, mut will_do: impl FnMut(&Replay) -> bool) -> Replay {
    loop {
        let before = replay.commands().len();
        for index in (0..before).rev().take_while(|_| !halt.is_set()) {
            let mut shorter = replay.clone();
            shorter.remove(index);
            if will_do(&shorter) {
                replay = shorter;
            }
        }
        if replay.commands().len() == before {
            return replay;
        }
    }
}

/// Only the commands that the rules accept, with no checks and no held buttons. It plays as the replay does.
pub fn as_carried_out(start: &Game, replay: &Replay) -> Replay {
    let (mut playback, mut events, mut accepted) = (Playback::new(start.clone()), Vec::new(), Replay::default());
    while Some(playback.game().frame()) <= replay.last_frame() && !playback.game().is_over() {
        while let Some((timed, answer)) = playback.give_next_due(replay, &mut events) {
            if answer.is_ok() {
                accepted.insert(TimedCommand { check: None, ..timed });
            }
        }
        playback.advance(replay, &mut events);
        events.clear();
    }
    let holds_a_button = accepted.commands().iter().any(|timed| matches!(timed.command, Command::HoldRate(_)));
    if holds_a_button { as_a_hand_plays_it(start, &accepted) } else { accepted }
}

/// A hand cannot hold a button from one exact frame to another, nor set a rate that the level forbids. So this sets
/// each rate that the replay really led to.
pub fn as_a_hand_plays_it(start: &Game, known: &Replay) -> Replay {
    let is_rate = |timed: &TimedCommand| matches!(timed.command, Command::SetRate(_) | Command::HoldRate(_));
    let Some(last) = known.commands().iter().copied().rfind(is_rate) else { return known.clone() };
    let rate = |playback: &Playback| playback.game().status().release_rate.map(|rate| rate.now);
    let mut replay: Replay = known.commands().iter().copied().filter(|timed| !is_rate(timed)).collect();
    let mut playback = Playback::new(start.clone());
    while !playback.game().is_over() {
        let (frame, before) = (playback.game().frame(), rate(&playback));
        playback.advance(known, &mut Vec::new());
        match rate(&playback) {
            Some(now) if Some(now) != before => _ = replay.insert(TimedCommand::new(frame, Command::SetRate(now))),
            _ if frame > last.frame => break,
            _ => {}
        }
    }
    replay
}
