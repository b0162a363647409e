//! A close look at one plan's rollout: where its lemmings went, and the moments at which a skill might matter.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Direction, Frame, LemmingId, Point};

use crate::config::StageConfig;
use crate::moves::Distance;
use crate::plan::Plan;
use crate::progress::MemberState;
use crate::rollout::Rollout;

const CHECKPOINT_INTERVAL: Frame = 64;
const MOST_TRACKS: usize = 4;

pub struct Survey {
    pub end: Rollout,
    pub tracks: Vec<Track>,
    /// By frame, from the start.
    checkpoints: Vec<Rollout>,
}

/// One lemming, frame by frame.
pub struct Track {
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
    BeforeDeath,
}

impl Survey {
    pub fn of(plan: &Plan, config: &StageConfig, rng: &mut Rng) -> Self {
        let mut end = Rollout::new(config).following(plan, config);
        let mut checkpoints = vec![end.clone()];
        let (mut events, mut interval) = (Vec::new(), CHECKPOINT_INTERVAL);
        let assignable = || (0..).zip(&config.group.members).filter(|(_, member)| member.is_assignable);
        let mut tracks: Vec<Track> = assignable().map(|(place, member)| Track::new(place, member.id)).collect();
        // A big group has too many to follow, so a first run finds out which of them matter.
        if tracks.len() > 3 * MOST_TRACKS {
            let mut preview = end.clone();
            preview.finish(config);
            end.effort += preview.effort;
            keep_most_useful(&mut tracks, &preview, config, rng);
        }
        loop {
            let now = end.game.frame();
            for track in tracks.iter_mut().filter(|track| !end.progress[track.member].is_finished()) {
                let Some(lemming) = end.game.lemming(track.id) else { break };
                let (position, direction, kind) = (lemming.position, lemming.direction, lemming.action.kind);
                track.extend(
                    now,
                    Moment {
                        position,
                        direction,
                        kind,
                        distance: config.assignable_distances.from(position, direction),
                    },
                );
                end.effort += 2;
            }
            if !end.advance(config, &mut events) {
                break;
            }
            if (now + 1).is_multiple_of(interval) {
                checkpoints.push(end.clone());
                end.effort += 100;
                if checkpoints.len() > config.most_checkpoints {
                    checkpoints = checkpoints.into_iter().step_by(2).collect();
                    interval *= 2;
                }
            }
        }
        tracks.retain(|track| !track.moments.is_empty());
        keep_most_useful(&mut tracks, &end, config, rng);
        for track in tracks.iter_mut().filter(|track| end.progress[track.member].state == MemberState::Lost) {
            let on_its_feet = track.moments.iter().rposition(|moment| moment.kind == ActionKind::Walking);
            if let Some(index) = on_its_feet {
                track.landmarks.push((index, Landmark::BeforeDeath));
            }
        }
        Self { end, tracks, checkpoints }
    }

    /// The latest checkpoint from which a change at this frame can be played.
    pub fn checkpoint_for(&self, frame: Frame) -> &Rollout {
        &self.checkpoints[self.checkpoints.partition_point(|checkpoint| checkpoint.game.frame() <= frame).max(1) - 1]
    }
}

/// Keeps the first to die, the best placed of those not saved, a blocker or worker, and any other.
fn keep_most_useful(tracks: &mut Vec<Track>, end: &Rollout, config: &StageConfig, rng: &mut Rng) {
    if tracks.len() <= MOST_TRACKS {
        return;
    }
    rng.shuffle(tracks);
    let progress = |track: &&Track| end.progress[track.member];
    let counts = |track: &&Track| config.group.members[track.member].weight > 0;
    let with = |state| tracks.iter().filter(move |track| progress(track).state == state);
    let is_worker = |track: &&Track| end.done.last_frame_of(track.id).is_some();
    let useful = [
        with(MemberState::Lost).filter(|track| !is_worker(track)).min_by_key(|track| progress(track).seen_at),
        with(MemberState::Free)
            .chain(with(MemberState::Lost))
            .filter(counts)
            .min_by_key(|track| progress(track).nearest),
        with(MemberState::Blocking).next().filter(|_| rng.bool()).or(tracks.iter().find(is_worker)),
    ]
    .map(|track| track.map(|track| track.member));
    tracks.sort_by_key(|track| !useful.contains(&Some(track.member)));
    tracks.truncate(MOST_TRACKS);
}

impl Track {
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
