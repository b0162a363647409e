//! Numbers and names as a player reads them.

use std::fmt::Display;
use std::time::Duration;

use lemmus_engine::{Game, Lemming, LemmingId, Nature, TeamId};

/// Minutes and seconds.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "1 skill", "3 skills".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With a capital letter and a full stop.
pub fn sentence(clause: impl Display) -> String {
    capitalised(&format!("{clause}."))
}

/// What sets a lemming apart: "zombie", "climbs".
pub fn traits(lemming: &Lemming) -> impl Iterator<Item = &'static str> + use<> {
    let nature = match lemming.extras.nature {
        Nature::Normal => None,
        Nature::Neutral => Some("neutral"),
        Nature::Zombie => Some("zombie"),
    };
    nature.into_iter().chain(lemming.abilities.verbs())
}

/// Its players' names, or its colour's if they have none.
pub fn team_name(game: &Game, team: TeamId) -> String {
    let Some(lineup) = game.lineup() else { return String::new() };
    let names: Vec<_> = lineup.players_of(team).map(|player| &*player.name).filter(|name| !name.is_empty()).collect();
    if names.is_empty() {
        lineup.colours()[team.index()].title().into()
    } else {
        names.join(", ").replace(char::is_control, " ")
    }
}

/// "3", or in a battle, "red 3".
pub fn lemming_name(game: &Game, lemming: LemmingId) -> String {
    match game.lineup().filter(|_| game.team_count() > 1).and_then(|it| it.colours().get(lemming.team().index())) {
        Some(colour) => format!("{} {}", colour.name(), lemming.number()),
        None => lemming.to_string(),
    }
}
