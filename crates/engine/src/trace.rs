//! A run as text, one fact a line, so that two engines can be compared byte for byte. `docs/traces.md` has the format.

use std::io::{self, Write};

use crate::{Battle, Direction, Fate, Frame, Game, Lemming, Outcome, Playback, Replay, Stop, TeamId};

const KEY_FRAME_INTERVAL: Frame = 100;

pub fn write_trace(game: Game, replay: &Replay, out: &mut impl Write) -> io::Result<Outcome> {
    let terrain = game.terrain();
    let mut tracer = Tracer {
        lemmings: vec![Vec::new(); game.team_count().into()],
        battle: game.battle(),
        fingerprint: terrain.fingerprint(),
        solid: terrain.solid().count(),
        crc: None,
    };
    // The start is frame 0 in a trace, whatever its rule set calls it.
    tracer.write_frame(0, &game, true, out)?;
    let outcome = Playback::new(game).run_with(replay, Stop::ByDeadline, |game, is_last| {
        tracer.write_frame(game.frame(), game, is_last || game.frame().is_multiple_of(KEY_FRAME_INTERVAL), out)
    })?;
    if outcome.broken_off.is_some() {
        return Ok(outcome);
    }
    write!(out, "end {}", outcome.frames)?;
    if let Some(battle) = tracer.battle {
        battle.ranking().iter().try_for_each(|team| write!(out, " {} {}", team.colour.name(), team.score()))?;
    } else {
        let result = if outcome.won { "won" } else { "lost" };
        write!(out, " saved {} required {} {result}", outcome.saved, outcome.required)?;
    }
    writeln!(out).map(|()| outcome)
}

/// What the trace has said so far.
struct Tracer {
    /// By team.
    lemmings: Vec<Vec<Seen>>,
    battle: Option<Battle>,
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

impl Seen {
    fn of(lemming: &Lemming) -> Self {
        if lemming.is_in_play() { Self::Doing(lemming.action.trace_name, lemming.direction) } else { Self::Gone }
    }
}

impl Tracer {
    fn write_frame(&mut self, frame: Frame, game: &Game, is_key: bool, out: &mut impl Write) -> io::Result<()> {
        for team in (0..game.team_count()).map(TeamId) {
            self.write_lemmings(frame, game, team, is_key, out)?;
        }
        if let Some((before, now)) = self.battle.as_mut().zip(game.battle()) {
            write_battle(frame, before, &now, out)?;
            *before = now;
        }
        self.write_terrain(frame, game, is_key, out)
    }

    fn write_lemmings(
        &mut self,
        frame: Frame,
        game: &Game,
        team: TeamId,
        is_key: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let colour = self.battle.as_ref().map(|battle| battle.teams[team.index()].colour.name());
        let (colour, colon) = colour.map_or(("", ""), |colour| (colour, ":"));
        let all_seen = &mut self.lemmings[team.index()];
        all_seen.resize(game.status_of(team).released as usize, Seen::Never);
        for (number, (lemming, seen)) in game.lemmings_of(team).zip(all_seen).enumerate() {
            let has_changed = std::mem::replace(seen, Seen::of(&lemming)) != *seen;
            match lemming.departure {
                None if has_changed || is_key => {
                    let (action, at, way) = (lemming.action.trace_name, lemming.position, lemming.direction.name());
                    writeln!(out, "{frame} lemming {colour}{colon}{number} {action} {} {} {way}", at.x, at.y)?;
                }
                Some(departure) if has_changed => {
                    let fate = if departure.fate == Fate::Saved { "saved" } else { "lost" };
                    writeln!(out, "{frame} gone {colour}{colon}{number} {fate}")?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn write_terrain(&mut self, frame: Frame, game: &Game, is_key: bool, out: &mut impl Write) -> io::Result<()> {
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

fn write_battle(frame: Frame, before: &Battle, now: &Battle, out: &mut impl Write) -> io::Result<()> {
    let teams = || before.teams.iter().zip(&now.teams);
    for (_, team) in teams().filter(|(before, now)| before.points != now.points) {
        writeln!(out, "{frame} score {} {}", team.colour.name(), team.points)?;
    }
    for (_, team) in teams().filter(|(before, now)| before.is_done != now.is_done) {
        writeln!(out, "{frame} done {}", team.colour.name())?;
    }
    match now.overtime {
        Some(left) if before.overtime.is_none() || now.is_nuke_on() != before.is_nuke_on() => {
            writeln!(out, "{frame} overtime {left}")
        }
        _ => Ok(()),
    }
}
