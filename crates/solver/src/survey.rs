//! A close look at one plan's rollout: where its lemmings went, and the moments at which a skill might matter.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Direction, Frame, LemmingId, Point};

use crate::distance::Distance;
use crate::plan::Plan;
use crate::progress::Standing;
use crate::rollout::Rollout;
use crate::setting::Setting;

const CHECKPOINT_INTERVAL: Frame = 64;
const MOST_TRAILS: usize = 4;

pub struct Survey {
    pub end: Rollout,
    pub trails: Vec<Trail>,
    /// By frame, from the start.
    checkpoints: Vec<Rollout>,
}

/// One lemming, frame by frame.
pub struct Trail {
    pub member: usize,
    pub id: LemmingId,
    pub first_frame: Frame,
    pub moments: Vec<Moment>,
    /// By moment.
    pub landmarks: Vec<(usize, Landmark)>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub position: Point,
    pub direction: Direction,
    pub kind: ActionKind,
    pub distance: Distance,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    /// The last moment before a fall.
    Edge,
    /// The last moment before turning or climbing.
    Wall,
    JobEnd,
    Landing,
    /// The last moment on its feet before it is lost.
    Doom,
}

impl Survey {
    pub fn of(plan: &Plan, setting: &Setting, rng: &mut Rng) -> Self {
        let mut end = Rollout::new(setting).following(plan, setting);
        let mut checkpoints = vec![end.clone()];
        let mut events = Vec::new();
        let actors = || (0..).zip(&setting.cast.members).filter(|(_, member)| member.acts);
        let mut trails: Vec<Trail> = actors().map(|(place, member)| Trail::new(place, member.id)).collect();
        // A big cast has too many to follow, and which of them matter is known only at the end.
        if trails.len() > 3 * MOST_TRAILS {
            let mut preview = end.clone();
            preview.finish(setting);
            end.effort += preview.effort;
            keep_most_telling(&mut trails, &preview, setting, rng);
        }
        loop {
            let now = end.game.frame();
            for trail in trails.iter_mut().filter(|trail| !end.progress[trail.member].is_finished()) {
                let Some(lemming) = end.game.lemming(trail.id) else { break };
                let (position, direction, kind) = (lemming.position, lemming.direction, lemming.action.kind);
                trail.extend(
                    now,
                    Moment { position, direction, kind, distance: setting.actors_distances.from(position, direction) },
                );
                end.effort += 2;
            }
            if !end.advance(setting, &mut events) {
                break;
            }
            if (now + 1).is_multiple_of(CHECKPOINT_INTERVAL) {
                checkpoints.push(end.clone());
                end.effort += 100;
            }
        }
        trails.retain(|trail| !trail.moments.is_empty());
        keep_most_telling(&mut trails, &end, setting, rng);
        for trail in trails.iter_mut().filter(|trail| end.progress[trail.member].standing == Standing::Lost) {
            let on_its_feet = trail.moments.iter().rposition(|moment| moment.kind == ActionKind::Walking);
            trail.landmarks.extend(on_its_feet.map(|index| (index, Landmark::Doom)));
        }
        Self { end, trails, checkpoints }
    }

    /// The latest checkpoint from which a change at this frame can be played.
    pub fn checkpoint_for(&self, frame: Frame) -> &Rollout {
        &self.checkpoints[self.checkpoints.partition_point(|checkpoint| checkpoint.game.frame() <= frame).max(1) - 1]
    }
}

/// Keeps the first to die, the best placed of those not saved, a blocker or worker, and any other.
fn keep_most_telling(trails: &mut Vec<Trail>, end: &Rollout, setting: &Setting, rng: &mut Rng) {
    if trails.len() <= MOST_TRAILS {
        return;
    }
    rng.shuffle(trails);
    let progress = |trail: &&Trail| end.progress[trail.member];
    let counts = |trail: &&Trail| setting.cast.members[trail.member].weight > 0;
    let with = |standing| trails.iter().filter(move |trail| progress(trail).standing == standing);
    let is_worker = |trail: &&Trail| end.done.last_frame_of(trail.id).is_some();
    let telling = [
        with(Standing::Lost).filter(|trail| !is_worker(trail)).min_by_key(|trail| progress(trail).seen_at),
        with(Standing::Roaming).chain(with(Standing::Lost)).filter(counts).min_by_key(|trail| progress(trail).nearest),
        with(Standing::Blocking).next().filter(|_| rng.bool()).or(trails.iter().find(is_worker)),
    ]
    .map(|trail| trail.map(|trail| trail.member));
    trails.sort_by_key(|trail| !telling.contains(&Some(trail.member)));
    trails.truncate(MOST_TRAILS);
}

impl Trail {
    fn new(member: usize, id: LemmingId) -> Self {
        Self { member, id, first_frame: 0, moments: Vec::new(), landmarks: Vec::new() }
    }

    #[inline]
    fn extend(&mut self, frame: Frame, now: Moment) {
        let index = self.moments.len();
        match self.moments.last() {
            None => self.first_frame = frame,
            Some(before) if (before.kind, before.direction) == (now.kind, now.direction) => {}
            Some(before) => self.landmarks.extend(match (before.kind, now.kind) {
                (ActionKind::Walking, ActionKind::Airborne) => Some((index - 1, Landmark::Edge)),
                (ActionKind::Walking, ActionKind::Walking | ActionKind::Climbing) => Some((index - 1, Landmark::Wall)),
                (ActionKind::Working(_), ActionKind::Walking | ActionKind::Pausing) => Some((index, Landmark::JobEnd)),
                (ActionKind::Airborne | ActionKind::Climbing, ActionKind::Walking | ActionKind::Pausing) => {
                    Some((index, Landmark::Landing))
                }
                _ => None,
            }),
        }
        self.moments.push(now);
    }

    /// The moment that falls in a frame, or the nearest.
    pub fn index_of(&self, frame: Frame) -> usize {
        (frame.saturating_sub(self.first_frame) as usize).min(self.moments.len() - 1)
    }
}
