//! A run as text, one fact a line, so that two engines can be compared byte for byte. `docs/traces.md` has the format.

use std::io::{self, Write};

use crate::{Direction, Fate, Frame, Game, Outcome, Playback, Replay, Stop, TeamId};

const KEY_FRAME_INTERVAL: Frame = 100;

pub fn write_trace(game: Game, replay: &Replay, out: &mut impl Write) -> io::Result<Outcome> {
    let terrain = game.terrain();
    let mut tracer =
        Tracer { lemmings: Vec::new(), fingerprint: terrain.fingerprint(), solid: terrain.solid().count(), crc: None };
    // The start is frame 0 in a trace, whatever its rule set calls it.
    tracer.write_frame(0, &game, true, out)?;
    let outcome = Playback::new(game).run_with(replay, Stop::ByDeadline, |game, is_last| {
        tracer.write_frame(game.frame(), game, is_last || game.frame().is_multiple_of(KEY_FRAME_INTERVAL), out)
    })?;
    if outcome.broken_off.is_none() {
        let result = if outcome.won { "won" } else { "lost" };
        writeln!(out, "end {} saved {} required {} {result}", outcome.frames, outcome.saved, outcome.required)?;
    }
    Ok(outcome)
}

/// What the trace has said so far.
struct Tracer {
    lemmings: Vec<Seen>,
    fingerprint: u64,
    solid: u32,
    /// Kept until the terrain changes, as a large map takes milliseconds.
    crc: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Never,
    Doing(&'static str, Direction),
    Gone,
}

impl Tracer {
    fn write_frame(&mut self, frame: Frame, game: &Game, is_key: bool, out: &mut impl Write) -> io::Result<()> {
        let released = (0..game.team_count()).map(|team| game.status_of(TeamId(team)).released as usize);
        self.lemmings.resize(released.sum(), Seen::Never);
        for (lemming, seen) in game.lemmings().zip(&mut self.lemmings) {
            let (id, at) = (lemming.id, lemming.position);
            let now = if lemming.is_in_play() {
                Seen::Doing(lemming.action.trace_name, lemming.direction)
            } else {
                Seen::Gone
            };
            let has_changed = std::mem::replace(seen, now) != now;
            match lemming.departure {
                None if has_changed || is_key => {
                    let (action, direction) = (lemming.action.trace_name, lemming.direction.name());
                    writeln!(out, "{frame} lemming {id} {action} {} {} {direction}", at.x, at.y)?;
                }
                Some(departure) if has_changed => {
                    writeln!(
                        out,
                        "{frame} gone {id} {}",
                        if departure.fate == Fate::Saved { "saved" } else { "lost" }
                    )?;
                }
                _ => {}
            }
        }

        let terrain = game.terrain();
        if std::mem::replace(&mut self.fingerprint, terrain.fingerprint()) != terrain.fingerprint() {
            self.crc = None;
            let solid = terrain.solid().count();
            if std::mem::replace(&mut self.solid, solid) != solid {
                writeln!(out, "{frame} terrain {solid}")?;
            }
        }
        if is_key {
            let crc = *self.crc.get_or_insert_with(|| terrain.solid().crc32());
            writeln!(out, "{frame} key {} {crc:08x}", self.solid)?;
        }
        Ok(())
    }
}
