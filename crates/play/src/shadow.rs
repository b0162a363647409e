//! What an assignment would do, found by trying it on a copy of the game.

use std::collections::BTreeMap;

use lemmus_engine::{
    ActionKind, Change, Command, Fate, Game, LemmingId, Observer, Point, Recording, Rect, Skill, TimedCommand,
};

use crate::session::{Session, Stamp};

/// The look ahead is as long as this many lemming updates allow, so that a crowd cannot slow the game.
const UPDATE_BUDGET: u32 = 20_000;
/// Enough for a whole staircase.
const FEWEST_FRAMES: u32 = 220;
const MOST_FRAMES: u32 = 900;
/// How long the lemming is followed once it walks again.
const WALKING_OFF: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shadow {
    /// The lemming's effective coordinate in each frame.
    pub path: Vec<Point>,
    /// Strips of terrain, one pixel wide, that it would add or remove.
    pub changes: Vec<(Rect, Change)>,
    /// How it would leave play at the end of the path.
    pub fate: Option<Fate>,
}

impl Shadow {
    /// `to_come` are later commands that would still be given.
    pub fn cast(game: &Game, command: Command, mut to_come: &[TimedCommand]) -> Option<Self> {
        let Command::Assign { lemming: id, .. } = command else { return None };
        let (mut game, mut events) = (game.clone(), Vec::new());
        let team = game.lemming(id)?.team;
        let next_id = LemmingId(LemmingId::of(team, 0).0 + game.status_of(team).released as u16);
        let player = game.player_for(team);
        game.give_as(player, command, &mut events).ok()?;
        // Where the skill makes a new lemming, that is the one whose future is in question.
        let id = game.lemming(next_id).map_or(id, |clone| clone.id);

        let mut shadow = Self::default();
        let mut edits = ChangeListener { by: id, pixels: BTreeMap::new() };
        let mut walked_since_work = None;
        let crowd = game.lemmings_in_play().count().max(1) as u32;
        for _ in 0..(UPDATE_BUDGET / crowd).clamp(FEWEST_FRAMES, MOST_FRAMES) {
            events.clear();
            game.advance_observed(&mut events, &mut edits);
            while let Some((timed, rest)) = to_come.split_first().filter(|(timed, _)| timed.frame <= game.frame()) {
                game.give_as(timed.player, timed.command, &mut events).ok();
                to_come = rest;
            }
            let lemming = game.lemming(id)?;
            shadow.path.push(lemming.position);
            shadow.fate = lemming.departure.map(|departure| departure.fate);
            walked_since_work = match lemming.action.kind {
                ActionKind::Walking => walked_since_work.map(|frames| frames + 1),
                _ => Some(0),
            };
            let is_settled = lemming.action.kind == ActionKind::Working(Skill::Blocker)
                || walked_since_work
                    .map_or(shadow.path.len() >= FEWEST_FRAMES as usize, |frames| frames >= WALKING_OFF);
            if shadow.fate.is_some() || game.is_over() || (is_settled && lemming.fuse.is_none()) {
                break;
            }
        }
        shadow.changes = edits.strips();
        Some(shadow)
    }
}

/// Keeps a shadow for as long as the game and the command stay the same.
#[derive(Default)]
pub(crate) struct ShadowCache {
    cast_for: Option<(Stamp, Command, Recording)>,
    shadow: Option<Shadow>,
}

impl ShadowCache {
    pub fn get(&self) -> Option<&Shadow> {
        self.shadow.as_ref()
    }

    pub fn cast(&mut self, session: &Session, command: Option<Command>) {
        let cast_for = command.map(|command| (session.stamp(), command, session.recording));
        if cast_for != self.cast_for {
            let to_come = if session.recording == Recording::Insert { session.to_come() } else { &[] };
            let shadow = command.and_then(|command| Shadow::cast(session.game(), command, to_come));
            *self = Self { cast_for, shadow };
        }
    }
}

/// Listens for one lemming's changes to the terrain.
struct ChangeListener {
    by: LemmingId,
    /// In order of column, then row.
    pixels: BTreeMap<Point, Change>,
}

impl ChangeListener {
    fn strips(self) -> Vec<(Rect, Change)> {
        let pixels: Vec<_> = self.pixels.into_iter().collect();
        let runs = pixels.chunk_by(|&(above, kind), &below| below == (above.offset(0, 1), kind));
        runs.map(|run| (Rect::new(run[0].0.x, run[0].0.y, 1, run.len() as i32), run[0].1)).collect()
    }
}

impl Observer for ChangeListener {
    fn edit(&mut self, by: LemmingId, at: Point, change: Change) {
        if by == self.by {
            self.pixels.insert(at, change);
        }
    }
}
