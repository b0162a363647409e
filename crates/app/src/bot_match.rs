//! Starting a match against bots, which needs no server.

use lemmus_library::Level;
use lemmus_play::Opponents;
use lemmus_words::say;

use crate::screen::Route;
use crate::shell::OrWarn;
use crate::{Shell, match_replays, staging};

/// A bot plays each team but the first. If it cannot be started, the player has been told why.
pub fn route(shell: &mut Shell, level: &Level) -> Option<Route> {
    // The bots' ideas differ from one match to the next.
    let seed = match_replays::count(shell).into();
    let lineup = Opponents::lineup(level.entry.rules.team_count(), &say!("matches-you"), "Bot");
    let level = level.clone().for_lineup(lineup).or_warn(shell)?;
    let stage = staging::stage_of(shell, level, None)?;
    let opponents = Opponents::new(&stage.start, seed);
    Some(Route::Match(stage, Some(Opponents::PERSON), Box::new(opponents)))
}
