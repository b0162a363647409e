//! All the lemmings of a level, and the casts that are chosen from them.

use lemmus_engine::{ActionKind, Fate, Game, Lemming, LemmingId, ZoneKind};

use crate::cast::{Cast, CastKind, Member};
use crate::plan::Plan;

/// So heavy that no number of workers can stand in for a follower.
const FOLLOWER_WEIGHT: u32 = 1000;

/// Everyone whose fate is still open.
pub struct Crowd {
    pub ids: Vec<LemmingId>,
    /// Those already at work, whom no cast can leave out.
    busy: Vec<LemmingId>,
    pub needed: u32,
    pub hatches: usize,
    released: u16,
}

impl Crowd {
    pub fn of(game: &Game) -> Self {
        let status = game.status();
        let is_saved = |lemming: &Lemming| match lemming.departure {
            Some(departure) => departure.fate == Fate::Saved,
            None => lemming.action.kind == ActionKind::Exiting,
        };
        let open = || {
            game.lemmings_in_play()
                .filter(|lemming| !matches!(lemming.action.kind, ActionKind::Dying | ActionKind::Exiting))
        };
        let is_busy =
            |lemming: &Lemming| matches!(lemming.action.kind, ActionKind::Working(_)) || lemming.fuse.is_some();
        let unreleased = (status.released..status.total).filter(|_| !status.nuked).map(|id| LemmingId(id as u16));
        Self {
            ids: open().map(|lemming| lemming.id).chain(unreleased).collect(),
            busy: open().filter(is_busy).map(|lemming| lemming.id).collect(),
            needed: status.required.saturating_sub(game.lemmings().filter(is_saved).count() as u32),
            hatches: game.zones().iter().filter(|zone| matches!(zone.kind, ZoneKind::Hatch(_))).count().max(1),
            released: status.released as u16,
        }
    }

    /// Whether a skill can still make a difference.
    pub fn can_be_helped(&self) -> bool {
        !self.ids.is_empty() && self.needed > 0
    }

    pub fn whole(&self) -> Cast {
        let members = self.ids.iter().map(|&id| Member { id, weight: 1, acts: true }).collect();
        Cast { members, needed: self.needed, kind: CastKind::Whole }
    }

    /// A team of which one must get home, among whoever the plan needs.
    pub fn team(&self, team: &[LemmingId], plan: &Plan) -> Cast {
        let member = |&id| {
            let weight = u32::from(team.contains(&id));
            (weight > 0 || self.is_needed(id, plan)).then_some(Member { id, weight, acts: true })
        };
        Cast { members: self.ids.iter().filter_map(member).collect(), needed: 1, kind: CastKind::Team }
    }

    /// A team, and after it a follower from each hatch, or just from the team's. `None` if too few are left to come out.
    pub fn followed_team(&self, team: &[LemmingId], plan: &Plan, from_all_hatches: bool) -> Option<Cast> {
        let mut members = self.team(team, plan).members;
        let earliest = LemmingId((members.last()?.id.0 + 1).max(self.released));
        // Under every rule set, hatches take their turns in a round whose length divides this.
        let round = if self.hatches == 1 || from_all_hatches {
            1
        } else {
            (4..).step_by(4).find(|round| round % self.hatches == 0)?
        };
        let may_follow = |id: &&LemmingId| **id >= earliest && id.index() % round == team[0].index() % round;
        let count = if from_all_hatches { self.hatches } else { 1 };
        let followers: Vec<_> = self.ids.iter().filter(may_follow).take(count).copied().collect();
        if followers.len() < count || self.needed < 2 {
            return None;
        }
        members.extend(followers.iter().map(|&id| Member { id, weight: FOLLOWER_WEIGHT, acts: false }));
        let needed = (self.needed * count as u32).div_ceil(self.ids.len() as u32) * FOLLOWER_WEIGHT;
        Some(Cast { members, needed, kind: CastKind::Followed(followers[0]) })
    }

    /// The first few to do the work, and some extras spread through the rest to stand for them.
    /// Those in `failures` get extras of their own, and one of them acts.
    pub fn sample(&self, actors: usize, extras: usize, plan: &Plan, failures: &[LemmingId]) -> Cast {
        if self.ids.len() <= 3 * (actors + extras) / 2 {
            return self.whole();
        }
        let acts = |id: &LemmingId| *id < self.ids[actors] || self.is_needed(*id, plan) || failures.first() == Some(id);
        let (acting, rest): (Vec<_>, Vec<_>) = self.ids.iter().copied().partition(acts);
        let mut members: Vec<_> = acting.into_iter().map(|id| Member { id, weight: 1, acts: true }).collect();
        let (failed, others): (Vec<_>, Vec<_>) = rest.into_iter().partition(|id| failures.contains(id));
        for ids in [failed, others] {
            // Groups of odd size do not fall into step with the turns of two or four hatches.
            for group in ids.chunks(ids.len().div_ceil(extras) | 1) {
                members.push(Member { id: group[group.len() * 2 / 3], weight: group.len() as u32, acts: false });
            }
        }
        members.sort_by_key(|member| member.id);
        Cast { members, needed: self.needed, kind: CastKind::Sample }
    }

    fn is_needed(&self, id: LemmingId, plan: &Plan) -> bool {
        self.busy.contains(&id) || plan.workers().any(|worker| worker == id)
    }
}
