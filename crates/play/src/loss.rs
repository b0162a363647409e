//! What went wrong in a game that is not won, from what really happened in it.

use std::collections::HashSet;

use lemmus_engine::{
    ActionKind, Command, Event, Fate, Frame, Game, Lemming, LemmingId, Nature, Playback, Point, SkillEffect,
    TimedCommand, ZoneKind,
};

use crate::session::Session;

/// A rewind leaves the player this long to do something about it.
const WARNING_SECONDS: u32 = 2;
/// How far back a lemming's last foothold is looked for.
const LONGEST_FALL_SECONDS: u32 = 20;

/// Why a lemming did not get home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    Fell,
    Drowned,
    Burned,
    Caught,
    LeftTheLevel,
    TurnedZombie,
    /// It was given a skill that costs its life.
    Sacrificed,
    /// It was alive, or still to come, when the nuke was set off.
    Nuked,
    /// It was alive, or still to come, when time ran out.
    TooLate,
    LeftBehind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// How many more had to get home.
    pub missing: u32,
    /// How many each cause took, in the order in which they first did.
    pub tolls: Vec<(LossCause, u32)>,
    /// The one that took the first lemming that could not be spared.
    pub cause: LossCause,
    /// `None` if it came about at no one moment, as when time runs out.
    pub mishap: Option<Mishap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub frame: Frame,
    /// A moment before it, when there was still time to act.
    pub rewind_to: Frame,
    pub place: Point,
}

#[derive(Clone, Copy)]
struct Casualty {
    cause: LossCause,
    lemming: LemmingId,
    frame: Frame,
    place: Point,
}

impl Loss {
    /// As the game stands, unless it is won or a battle. This plays it again from its start.
    pub fn of(session: &Session) -> Option<Self> {
        let (game, status) = (session.game(), session.game().status());
        if game.is_won() || game.team_count() > 1 {
            return None;
        }
        let (casualties, ending) = casualties(session);
        let gone: HashSet<_> = casualties.iter().map(|casualty| casualty.lemming).collect();
        let is_home = |lemming: &Lemming| lemming.departure.is_some_and(|departure| departure.fate == Fate::Saved);
        let others = game.lemmings().filter(|it| !gone.contains(&it.id) && !is_home(it) && !is_zombie(it)).count();
        let others = others + status.total.saturating_sub(status.released) as usize;
        let causes: Vec<_> = casualties.iter().map(|it| it.cause).chain(std::iter::repeat_n(ending, others)).collect();

        let missing = status.required.saturating_sub(status.saved).max(1);
        let deciding = causes.len().saturating_sub(missing as usize);
        let cause = causes.get(deciding).copied().unwrap_or(ending);
        let mishap = match cause {
            LossCause::Nuked => nuke(session),
            // Those before it may well have been part of the plan.
            LossCause::Sacrificed => sacrifice(session, casualties[deciding]),
            _ => casualties.iter().find(|it| it.cause == cause).map(|&first| accident(session, first)),
        };
        let mut tolls: Vec<(LossCause, u32)> = Vec::new();
        for cause in causes {
            match tolls.iter_mut().find(|(known, _)| *known == cause) {
                Some((_, count)) => *count += 1,
                None => tolls.push((cause, 1)),
            }
        }
        Some(Self { missing, tolls, cause, mishap })
    }
}

/// Whether too few are alive to win, with no way to make more.
pub fn has_too_few_left(game: &Game) -> bool {
    let status = game.status();
    let is_to_be_had =
        |skill| !game.stock(skill).is_empty() || game.zones().iter().any(|zone| zone.kind == ZoneKind::Pickup(skill));
    game.team_count() == 1
        && status.has_too_few_left()
        && !status.nuked
        && !game.skill_table().iter().any(|&(skill, effect)| effect == SkillEffect::Clones && is_to_be_had(skill))
}

/// Those that were lost while the game was still open, in order, and what became of the others.
fn casualties(session: &Session) -> (Vec<Casualty>, LossCause) {
    let (mut playback, mut events) = (Playback::new(session.timeline().start().clone()), Vec::new());
    let (mut casualties, mut gone) = (Vec::new(), HashSet::new());
    while playback.game().frame() < session.frame() {
        playback.advance(session.replay(), &mut events);
        let game = playback.game();
        for event in events.drain(..) {
            let (id, cause) = match event {
                Event::Nuked => return (casualties, LossCause::Nuked),
                Event::TimeUp => return (casualties, LossCause::TooLate),
                Event::Became(id, Nature::Zombie) => (id, Some(LossCause::TurnedZombie)),
                Event::Fated(id, fate) => (id, cause_of(fate)),
                _ => continue,
            };
            // A zombie's end is no loss.
            if let Some((cause, lemming)) = cause.zip(game.lemming(id))
                && (cause == LossCause::TurnedZombie || !is_zombie(&lemming))
                && gone.insert(id)
            {
                casualties.push(Casualty { cause, lemming: id, frame: game.frame(), place: lemming.position });
            }
        }
    }
    let ending = match session.game().status() {
        status if status.nuked => LossCause::Nuked,
        status if status.seconds_left == Some(0) => LossCause::TooLate,
        _ => LossCause::LeftBehind,
    };
    (casualties, ending)
}

fn cause_of(fate: Fate) -> Option<LossCause> {
    Some(match fate {
        Fate::Saved => return None,
        Fate::Splatted => LossCause::Fell,
        Fate::Drowned => LossCause::Drowned,
        Fate::Burned => LossCause::Burned,
        Fate::Trapped => LossCause::Caught,
        Fate::LeftTheMap => LossCause::LeftTheLevel,
        Fate::Exploded | Fate::Imploded | Fate::Cubed | Fate::Petrified => LossCause::Sacrificed,
    })
}

fn is_zombie(lemming: &Lemming) -> bool {
    lemming.extras.nature == Nature::Zombie
}

/// A fall begins at the ledge, so the rewind goes to before the lemming last had a foothold.
fn accident(session: &Session, Casualty { lemming, frame, place, .. }: Casualty) -> Mishap {
    let (start, replay) = (session.timeline().start(), session.replay());
    let earliest = frame.saturating_sub(session.frames_in(LONGEST_FALL_SECONDS));
    let (mut playback, mut events, mut foothold) = (Playback::new(start.clone()), Vec::new(), None);
    while playback.game().frame() < frame {
        let game = playback.game();
        if let Some(seen) = game.lemming(lemming).filter(|_| game.frame() >= earliest)
            && (foothold.is_none() || seen.action.kind != ActionKind::Airborne)
        {
            foothold = Some((game.frame(), seen.position));
        }
        events.clear();
        playback.advance(replay, &mut events);
    }
    let (last_safe, place) = foothold.unwrap_or((frame, place));
    Mishap { frame, rewind_to: with_warning(session, last_safe), place }
}

fn sacrifice(session: &Session, Casualty { lemming, frame, place, .. }: Casualty) -> Option<Mishap> {
    let is_its = |timed: &&TimedCommand| matches!(timed.command, Command::Assign { lemming: it, .. } if it == lemming);
    let order = session.replay().commands_through(frame).iter().rfind(is_its)?;
    Some(Mishap { frame, rewind_to: with_warning(session, order.frame), place })
}

fn nuke(session: &Session) -> Option<Mishap> {
    let frame = session.replay().commands().iter().find(|timed| timed.command == Command::Nuke)?.frame;
    let place = session.timeline().game_at(frame)?.lemmings_in_play().next()?.position;
    Some(Mishap { frame, rewind_to: with_warning(session, frame), place })
}

fn with_warning(session: &Session, frame: Frame) -> Frame {
    frame.saturating_sub(session.frames_in(WARNING_SECONDS)).max(session.timeline().start().frame())
}
