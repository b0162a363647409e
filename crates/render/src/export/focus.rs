//! Where the action is in each frame of a replay.

use std::ops::{ControlFlow, RangeInclusive};

use lemmus_engine::{
    ActionKind, Command, Frame, Game, Lemming, LemmingId, Playback, Point, Replay, Skill, Stop, TeamId, ZoneKind,
};

use super::error::ExportError;

/// The camera turns to a lemming this many frames before it is given a skill, and stays at least as long after.
const FRAMES_ON_ASSIGNMENT: Frame = 24;
/// How many of the latest assignments are looked through for a lemming that is still at work.
const RECENT_ASSIGNMENTS: usize = 8;
/// How many frames are shown after the last thing happens: enough for confetti to settle.
const FRAMES_AT_END: Frame = 40;

pub struct FocusTrack {
    first_frame: Frame,
    /// A point for each frame from the first. On a wrapping map it runs on past the edge, and so never jumps.
    pub focus: Vec<Point>,
    pub closing_frame: Frame,
}

impl FocusTrack {
    pub fn of(start: &Game, replay: &Replay) -> Self {
        let assignments = assignments(replay);
        let topology = start.terrain().topology();
        let hatch = start.zones().into_iter().find(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        let mut at = hatch.map_or(topology.bounds().centre(), |hatch| hatch.area.corner());
        let (mut focus, mut progress, mut last_change) = (Vec::new(), None, 0);
        play(start, replay, |game| {
            if let Some(lemming) = lemming_to_watch(game, &assignments, topology.wrap(at)) {
                let step = topology.offset(topology.wrap(at), lemming.position);
                at = at.offset(step.x, step.y);
            }
            focus.push(at);
            let count = |(released, in_play), team| {
                let status = game.status_of(TeamId(team));
                (released + status.released, in_play + status.in_play)
            };
            let now = Some(((0..game.team_count()).fold((0, 0), count), game.terrain().fingerprint()));
            if now != progress || assignments.binary_search_by_key(&game.frame(), |&(frame, _)| frame).is_ok() {
                (progress, last_change) = (now, game.frame());
            }
            ControlFlow::Continue(())
        });
        let last_frame = start.frame() + focus.len() as Frame - 1;
        Self { first_frame: start.frame(), focus, closing_frame: last_frame.min(last_change + FRAMES_AT_END) }
    }

    /// A frame's place in [`FocusTrack::focus`], or the nearest that there is.
    pub fn index_of(&self, frame: Frame) -> usize {
        (frame.saturating_sub(self.first_frame) as usize).min(self.focus.len() - 1)
    }

    /// The frames of a range that are played. It is an error if there are none.
    pub fn frames_between(&self, first: Frame, last: Option<Frame>) -> Result<RangeInclusive<Frame>, ExportError> {
        let end = self.first_frame + self.focus.len() as Frame - 1;
        if first > end {
            return Err(ExportError::PastTheEnd { wanted: first, last: end });
        }
        let first = first.max(self.first_frame);
        let usual_last = if first < self.closing_frame { self.closing_frame } else { end };
        Ok(first..=last.unwrap_or(usual_last).clamp(first, end))
    }
}

/// Shows `visit` the start and each later frame, until it has seen enough or play ends.
pub fn play(start: &Game, replay: &Replay, mut visit: impl FnMut(&Game) -> ControlFlow<()>) {
    if visit(start).is_continue() {
        let visit = |game: &Game, _| visit(game).continue_value().ok_or(());
        // Both ways of ending are as good as each other.
        let _ = Playback::new(start.clone()).run_with(replay, Stop::AtEnd, visit);
    }
}

fn assignments(replay: &Replay) -> Vec<(Frame, LemmingId)> {
    let commands = replay.commands().iter();
    commands
        .filter_map(|timed| match timed.command {
            Command::Assign { lemming, .. } => Some((timed.frame, lemming)),
            _ => None,
        })
        .collect()
}

/// The lemming to watch: one about to be given a skill, one using a skill, the next to get one, or failing all
/// those the nearest that is going anywhere.
fn lemming_to_watch(game: &Game, assignments: &[(Frame, LemmingId)], focus: Point) -> Option<Lemming> {
    let now = game.frame();
    let (past, future) = assignments.split_at(assignments.partition_point(|&(frame, _)| frame < now));
    // One that has just left is still worth watching, for its blast.
    let is_present =
        |lemming: &Lemming| lemming.departure.is_none_or(|departure| now <= departure.frame + FRAMES_ON_ASSIGNMENT);
    let present = |&(frame, id): &(Frame, LemmingId)| Some((frame, game.lemming(id).filter(is_present)?));
    let next = future.first().and_then(present);
    let mut recent = past.iter().rev().take(RECENT_ASSIGNMENTS).filter_map(present);
    let chosen = next
        .filter(|(frame, _)| frame - now <= FRAMES_ON_ASSIGNMENT)
        .or_else(|| recent.find(|(frame, lemming)| now - frame <= FRAMES_ON_ASSIGNMENT || is_busy(lemming)))
        .or(next);
    chosen.map(|(_, lemming)| lemming).or_else(|| {
        game.lemmings_in_play().min_by_key(|lemming| {
            let way = game.terrain().topology().offset(focus, lemming.position);
            (is_blocker(lemming), way.x.abs() + way.y.abs())
        })
    })
}

fn is_busy(lemming: &Lemming) -> bool {
    lemming.fuse.is_some() || matches!(lemming.action.kind, ActionKind::Working(_)) && !is_blocker(lemming)
}

fn is_blocker(lemming: &Lemming) -> bool {
    lemming.action.kind == ActionKind::Working(Skill::Blocker)
}
