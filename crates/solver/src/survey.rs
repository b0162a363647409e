//! A close look at one plan's rollout, from which changes to the plan are tried.

use fastrand::Rng;
use lemmus_engine::Frame;

use crate::config::StageConfig;
use crate::group::Member;
use crate::plan::Plan;
use crate::progress::MemberState;
use crate::rollout::Rollout;
use crate::track::Track;

const CHECKPOINT_INTERVAL: Frame = 64;
const MOST_TRACKS: usize = 4;

pub struct Survey {
    pub end: Rollout,
    pub tracks: Vec<Track>,
    /// By frame, from the start.
    checkpoints: Vec<Rollout>,
}

impl Survey {
    /// It follows the `notable` members, and others by chance.
    pub fn of(plan: &Plan, notable: Notable, config: &StageConfig, rng: &mut Rng) -> Self {
        let mut end = Rollout::new(config).following(plan, config);
        let mut checkpoints = vec![end.clone()];
        let (mut events, mut interval) = (Vec::new(), CHECKPOINT_INTERVAL);
        let members = (0..).zip(&config.group.members);
        let is_there = |member: &Member| {
            member.is_assignable && (plan.steps.is_empty() || plan.clones.in_game(member.id).is_some())
        };
        let mut tracks: Vec<_> =
            members.filter(|(_, it)| is_there(it)).map(|(place, it)| Track::new(place, it.id)).collect();
        rng.shuffle(&mut tracks);
        let mut workers: Vec<_> = plan.workers().collect();
        workers.sort_unstable();
        workers.dedup();
        let any_worker = rng.choice(workers);
        tracks.sort_by_key(|track| {
            (
                !notable.members.contains(&Some(track.member)) && Some(track.id) != any_worker,
                track.member >= notable.out,
            )
        });
        tracks.truncate(MOST_TRACKS);
        loop {
            let now = end.game.frame();
            for track in tracks.iter_mut().filter(|track| !end.progress[track.member].is_finished()) {
                let Some(lemming) = end.lemming(track.id) else { continue };
                track.extend(now, &lemming);
                end.effort += 2;
            }
            if !end.advance(1, config, &mut events) {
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
        for track in tracks.iter_mut().filter(|track| end.progress[track.member].state == MemberState::Lost) {
            track.end_in_death();
        }
        Self { end, tracks, checkpoints }
    }

    /// The latest checkpoint from which a change at this frame can be played.
    pub fn checkpoint_for(&self, frame: Frame) -> &Rollout {
        &self.checkpoints[self.checkpoints.partition_point(|checkpoint| checkpoint.game.frame() <= frame).max(1) - 1]
    }
}

/// The members of a rollout that are most worth following.
#[derive(Clone, Copy, Default)]
pub struct Notable {
    /// The first to die of those with no work, and the best placed of those not saved.
    members: [Option<usize>; 2],
    /// How many members came out.
    out: usize,
}

impl Notable {
    pub fn just(member: Option<usize>) -> Self {
        Self { members: [member, None], out: usize::MAX }
    }

    pub fn of(end: &Rollout, config: &StageConfig) -> Self {
        let members = &config.group.members;
        let with = |state| {
            end.progress
                .iter()
                .enumerate()
                .filter(move |&(place, it)| it.state == state && members[place].is_assignable)
        };
        let unsaved =
            with(MemberState::Free).chain(with(MemberState::Lost)).filter(|&(place, _)| members[place].weight > 0);
        let notable = [
            with(MemberState::Lost).filter(|(_, it)| it.worked_at.is_none()).min_by_key(|(_, it)| it.seen_at),
            unsaved.min_by_key(|(_, it)| it.nearest),
        ];
        Self {
            members: notable.map(|it| it.map(|(place, _)| place)),
            out: end.progress.iter().rposition(|it| it.state != MemberState::Waiting).map_or(0, |last| last + 1),
        }
    }
}
