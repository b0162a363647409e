//! A close look at one plan's rollout, from which changes to the plan are tried.

use fastrand::Rng;
use lemmus_engine::Frame;

use crate::config::StageConfig;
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
                let Some(lemming) = end.lemming(track.id) else { continue };
                track.extend(now, &lemming);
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
            track.end_in_death();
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
