//! Numbers, and the names of things, as a player reads them.

use std::borrow::Borrow;
use std::fmt::Display;
use std::time::Duration;

use lemmus_engine::{
    Action, Game, Lemming, LemmingId, Misfit, MisfitCause, Nature, Refusal, Skill, Talisman, TeamColour, TeamId,
};
use lemmus_files::names::slug;
use lemmus_library::document::TileRole;
use lemmus_library::{Level, LevelEntry};
use lemmus_play::lab::{Lesson, Switch};
use lemmus_words::{lookup, message, say, translate};

/// The id of the game whose levels are translated.
const CAMPAIGN: &str = "lemmus";

/// Minutes and seconds.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A cause from a crate that knows no language, translated, with a capital letter and a full stop.
pub fn sentence(cause: impl Display) -> String {
    capitalised(&translate(cause)) + "."
}

/// A word of a format, such as `splat-pad`, as a label.
pub fn term(word: &str) -> String {
    capitalised(&translate(word.replace('-', " ")))
}

/// Whether each word of a search is in one of the texts.
pub fn fits_search(search: &str, texts: &[&str]) -> bool {
    let all = texts.join(" ").to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| all.contains(word))
}

/// "a, b and c"
pub fn all_of(items: &[impl Borrow<str>]) -> String {
    list(items, |others, last| say!("list-and", others = others, last = last))
}

/// "a, b or c"
pub fn any_of(items: &[impl Borrow<str>]) -> String {
    list(items, |others, last| say!("list-or", others = others, last = last))
}

fn list(items: &[impl Borrow<str>], end: impl Fn(String, &str) -> String) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => end(others.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// "Builder"
pub fn skill_name(skill: Skill) -> String {
    message(&format!("skill-{}", skill.name()), &[])
}

/// "3 builders"
pub fn skill_count(skill: Skill, count: u32) -> String {
    message(&format!("skills-{}", skill.name()), &[("count", count.into())])
}

/// What a lemming is doing: "Builder", "Faller".
pub fn activity_name(action: Action) -> String {
    Skill::from_name(action.name).map_or_else(|| message(&format!("activity-{}", slug(action.name)), &[]), skill_name)
}

/// "Locked exit"
pub fn role_name(role: TileRole) -> String {
    message(&format!("gadget-{}", slug(role.name())), &[])
}

/// A label that the physics view draws into the level, such as `EXIT` or `HATCH>`.
pub fn zone_label(english: &str) -> String {
    let word = english.trim_matches(['<', '>']);
    lookup(&format!("zone-{}", slug(word)), &[]).map_or(english.into(), |label| english.replace(word, &label))
}

/// "Red"
pub fn colour_name(colour: TeamColour) -> String {
    message(&format!("colour-{}", colour.name()), &[])
}

/// What sets a lemming apart: "zombie", "climbs".
pub fn traits(lemming: &Lemming) -> impl Iterator<Item = String> + use<> {
    let nature = match lemming.extras.nature {
        Nature::Normal => None,
        Nature::Neutral => Some("neutral"),
        Nature::Zombie => Some("zombie"),
    };
    nature.into_iter().chain(lemming.abilities.verbs()).map(|name| message(&format!("trait-{name}"), &[]))
}

/// "Steel is in the way", with no full stop.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotReleased => say!("refusal-not-released"),
        Refusal::NoneLeft => say!("refusal-none-left"),
        Refusal::Busy => say!("refusal-busy"),
        Refusal::AlreadyHas => say!("refusal-already-has"),
        Refusal::FacesOtherWay => say!("refusal-faces-other-way"),
        Refusal::OtherTeam => say!("refusal-other-team"),
        Refusal::Steel => say!("refusal-steel"),
        Refusal::OneWayWall => say!("refusal-one-way-wall"),
        Refusal::NearBlocker => say!("refusal-near-blocker"),
        Refusal::TooHigh => say!("refusal-too-high"),
        Refusal::Nuked => say!("refusal-nuked"),
        Refusal::SecondInFrame => say!("refusal-second-in-frame"),
        Refusal::TakesNoOrders => say!("refusal-takes-no-orders"),
        Refusal::InTransit => say!("refusal-in-transit"),
        Refusal::NoRoomToBuild => say!("refusal-no-room-to-build"),
        Refusal::NoCeiling => say!("refusal-no-ceiling"),
        Refusal::RateNotAllowed => say!("refusal-rate-not-allowed"),
        Refusal::Unsupported => say!("refusal-unsupported"),
    }
}

/// Where and why a replay stops fitting its level, in whole sentences.
pub fn misfit(misfit: Misfit) -> String {
    let (frame, lemming) = (misfit.frame, misfit.lemming.0);
    match misfit.cause {
        MisfitCause::Refused(skill, why) => {
            say!("misfit-refused", frame = frame, lemming = lemming, skill = skill_name(skill), reason = refusal(why))
        }
        MisfitCause::NotReleased => say!("misfit-not-released", frame = frame, lemming = lemming),
        MisfitCause::Elsewhere { expected, found } => {
            let (expected, found) = (expected.to_string(), found.to_string());
            say!("misfit-elsewhere", frame = frame, lemming = lemming, expected = expected, found = found)
        }
    }
}

/// Its players' names, or its colour's if they have none.
pub fn team_name(game: &Game, team: TeamId) -> String {
    let Some(lineup) = game.lineup() else { return String::new() };
    let names: Vec<_> = lineup.players_of(team).map(|player| &*player.name).filter(|name| !name.is_empty()).collect();
    if names.is_empty() {
        colour_name(lineup.colours()[team.index()])
    } else {
        names.join(", ").replace(char::is_control, " ")
    }
}

/// "3", or in a battle, "Red 3".
pub fn lemming_name(game: &Game, lemming: LemmingId) -> String {
    match game.lineup().filter(|_| game.team_count() > 1).and_then(|it| it.colours().get(lemming.team().index())) {
        Some(&colour) => say!("common-team-lemming", colour = colour_name(colour), number = lemming.number()),
        None => lemming.to_string(),
    }
}

/// `part` is "title", "summary" or "explanation".
pub fn of_lesson(lesson: &Lesson, part: &str) -> String {
    message(&format!("lesson-{}-{part}", slug(lesson.title)), &[])
}

pub fn switch_name(switch: Switch) -> String {
    message(&format!("lesson-switch-{}", slug(switch.name)), &[])
}

pub fn level_title(level: &LevelEntry) -> String {
    translated(level, || format!("title_{}", slug(&level.title)), &level.title)
}

pub fn rank_name(level: &LevelEntry) -> String {
    translated(level, || format!("rank_{}", slug(&level.rank)), &level.rank)
}

/// Without the folders that it lies in.
pub fn short_rank_name(level: &LevelEntry) -> Option<String> {
    rank_name(level).rsplit('/').next().filter(|rank| !rank.is_empty()).map(Into::into)
}

pub fn level_hint(level: &Level) -> Option<String> {
    Some(translated(&level.entry, || format!("hint_{}", slug(&level.entry.title)), level.hint.as_ref()?))
}

pub fn challenge_title(level: &LevelEntry, challenge: &Talisman) -> String {
    translated(level, || format!("challenge_{}_{}", slug(&level.title), slug(&challenge.title)), &challenge.title)
}

/// The campaign's files hold the English. Other levels keep their authors' words, even if they share a title with ours.
fn translated(level: &LevelEntry, id: impl FnOnce() -> String, written: &str) -> String {
    (level.game == CAMPAIGN).then(|| lookup(&id(), &[])).flatten().unwrap_or_else(|| written.into())
}
