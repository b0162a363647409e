//! When each control is worth teaching.

use std::collections::BTreeSet;

use lemmus_engine::{Fate, Game, Point, Rect, ZoneKind};

use super::prompt::{Control, Subject};
use crate::aim::body_centre;
use crate::playthrough::Playthrough;

/// What the coach needs to know of the player, besides their game.
pub struct Pupil<'a> {
    /// The [ids](super::Topic::id) of the topics that need no more teaching.
    pub learned: &'a mut BTreeSet<String>,
    pub levels_won: usize,
    /// The part of the map that they see.
    pub view: Rect,
}

/// What to point at, if this is a good moment to teach a control.
pub fn subject_of(control: Control, playthrough: &Playthrough, pupil: &Pupil) -> Option<Subject> {
    let (session, game, status) = (playthrough.session(), playthrough.game(), playthrough.game().status());
    let (in_hand, is_running) = (playthrough.hand().aim().skill, !session.is_paused());
    let is_of_use = match control {
        Control::GiveSkill => {
            let skill = in_hand.filter(|_| playthrough.may_assign())?;
            let takers = game.lemmings_in_play().filter(|lemming| game.can_assign(lemming.id, skill).is_ok());
            let mut places = takers.map(|lemming| body_centre(game, &lemming));
            return places.find(|&place| sees(game, pupil.view, place)).map(Subject::Lemming);
        }
        Control::ChooseSkill => {
            let mut others = game.panel().skills().iter().copied().filter(|&skill| Some(skill) != in_hand);
            return others.find(|&skill| !game.stock(skill).is_empty()).map(Subject::SkillButton);
        }
        Control::Rewind => {
            playthrough.has_aids() && (has_had_accident(game) || pupil.levels_won >= 3 && status.skills_used > 0)
        }
        Control::Scroll => {
            let mut exits = game.zones();
            exits.retain(|zone| matches!(zone.kind, ZoneKind::Exit | ZoneKind::LockedExit));
            status.in_play > 0 && !exits.is_empty() && !exits.iter().any(|it| sees(game, pupil.view, it.area.centre()))
        }
        Control::Pause => pupil.levels_won >= 1 && status.in_play > 0 && is_running,
        Control::ReleaseRate => {
            let can_rise = status.release_rate.is_some_and(|rate| rate.now < rate.most);
            pupil.levels_won >= 2 && can_rise && status.waiting >= 3 && status.skills_used > 0
        }
        Control::SpeedUp => {
            let last = session.replay().commands_through(session.frame()).last();
            is_running && last.is_some_and(|last| session.frame() >= last.frame + session.frames_in(3))
        }
    };
    is_of_use.then_some(Subject::Control(control))
}

pub fn has_had_accident(game: &Game) -> bool {
    use Fate::*;
    let mut departures = game.lemmings().filter_map(|lemming| lemming.departure);
    departures.any(|it| matches!(it.fate, Splatted | Drowned | Burned | Trapped | LeftTheMap))
}

/// On a map that wraps, the view may run past an edge.
pub fn sees(game: &Game, view: Rect, place: Point) -> bool {
    let offset = game.terrain().topology().offset(view.centre(), place);
    2 * offset.x.abs() < view.width && 2 * offset.y.abs() < view.height
}
