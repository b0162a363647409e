//! All the lemmings of a level, and the groups that are chosen from them.

use lemmus_engine::{ActionKind, Fate, Game, Lemming, LemmingId, Nature, ZoneKind};

use crate::group::{Group, GroupKind, Member};
use crate::plan::Plan;

/// A follower weighs so much that saving scouts can never make up for losing it.
const FOLLOWER_WEIGHT: u32 = 1000;

/// Everyone whose fate is still open.
pub struct Population {
    pub ids: Vec<LemmingId>,
    /// Those already at work, whom no group can leave out.
    busy: Vec<LemmingId>,
    pub needed: u32,
    /// With those who are saved already.
    pub most_to_save: u32,
    pub hatches: usize,
    released: u16,
}

impl Population {
    pub fn of(game: &Game, target: u32) -> Self {
        let status = game.status();
        let is_saved = |lemming: &Lemming| match lemming.departure {
            Some(departure) => departure.fate == Fate::Saved,
            None => lemming.action.kind == ActionKind::Exiting,
        };
        let open = || {
            game.lemmings_in_play()
                .filter(|lemming| lemming.extras.nature != Nature::Zombie)
                .filter(|lemming| !matches!(lemming.action.kind, ActionKind::Dying | ActionKind::Exiting))
        };
        let is_busy =
            |lemming: &Lemming| matches!(lemming.action.kind, ActionKind::Working(_)) || lemming.fuse.is_some();
        let unreleased = (status.released..status.released + status.waiting).map(|id| LemmingId(id as u16));
        let ids: Vec<_> = open().map(|lemming| lemming.id).chain(unreleased).collect();
        let saved = game.lemmings().filter(is_saved).count() as u32;
        Self {
            most_to_save: saved + ids.len() as u32,
            ids,
            busy: open().filter(is_busy).map(|lemming| lemming.id).collect(),
            needed: target.saturating_sub(saved),
            hatches: game.zones().iter().filter(|zone| matches!(zone.kind, ZoneKind::Hatch(_))).count().max(1),
            released: status.released as u16,
        }
    }

    /// Whether a skill can still make a difference.
    pub fn can_be_helped(&self) -> bool {
        !self.ids.is_empty() && self.needed > 0
    }

    pub fn whole(&self) -> Group {
        let members = self.ids.iter().map(|&id| Member { id, weight: 1, is_assignable: true }).collect();
        Group { members, needed: self.needed, kind: GroupKind::Whole }
    }

    /// Scouts of whom one must get home, among whoever the plan needs.
    pub fn scouts(&self, scouts: &[LemmingId], plan: &Plan) -> Group {
        let member = |&id| {
            let weight = u32::from(scouts.contains(&id));
            (weight > 0 || self.is_needed(id, plan)).then_some(Member { id, weight, is_assignable: true })
        };
        Group { members: self.ids.iter().filter_map(member).collect(), needed: 1, kind: GroupKind::Scouts }
    }

    /// Scouts, and after them a follower from each hatch, or just from their own. `None` if too few are left to come
    /// out.
    pub fn followed_scouts(&self, scouts: &[LemmingId], plan: &Plan, from_all_hatches: bool) -> Option<Group> {
        let mut members = self.scouts(scouts, plan).members;
        let earliest = LemmingId((members.last()?.id.0 + 1).max(self.released));
        // Under every rule set, hatches take their turns in a round whose length divides this.
        let round = if self.hatches == 1 || from_all_hatches {
            1
        } else {
            (4..).step_by(4).find(|round| round % self.hatches == 0)?
        };
        let may_follow = |id: &&LemmingId| **id >= earliest && id.index() % round == scouts[0].index() % round;
        let count = if from_all_hatches { self.hatches } else { 1 };
        let followers: Vec<_> = self.ids.iter().filter(may_follow).take(count).copied().collect();
        if followers.len() < count || self.needed < 2 {
            return None;
        }
        members.extend(followers.iter().map(|&id| Member { id, weight: FOLLOWER_WEIGHT, is_assignable: false }));
        let needed = (self.needed * count as u32).div_ceil(self.ids.len() as u32) * FOLLOWER_WEIGHT;
        Some(Group { members, needed, kind: GroupKind::Followed(followers[0]) })
    }

    /// The first few, to do the work, and some stand-ins spread through the rest.
    /// Those in `failures` get stand-ins of their own, and one of them may be given skills.
    pub fn sample(&self, assignable: usize, stand_ins: usize, plan: &Plan, failures: &[LemmingId]) -> Group {
        if self.ids.len() <= 3 * (assignable + stand_ins) / 2 {
            return self.whole();
        }
        let is_assignable =
            |id: &LemmingId| *id < self.ids[assignable] || self.is_needed(*id, plan) || failures.first() == Some(id);
        let (chosen, rest): (Vec<_>, Vec<_>) = self.ids.iter().copied().partition(is_assignable);
        let mut members: Vec<_> = chosen.into_iter().map(|id| Member { id, weight: 1, is_assignable: true }).collect();
        let (failed, others): (Vec<_>, Vec<_>) = rest.into_iter().partition(|id| failures.contains(id));
        for ids in [failed, others] {
            // Batches of odd size do not fall into step with the turns of two or four hatches.
            for batch in ids.chunks(ids.len().div_ceil(stand_ins) | 1) {
                members.push(Member {
                    id: batch[batch.len() * 2 / 3],
                    weight: batch.len() as u32,
                    is_assignable: false,
                });
            }
        }
        members.sort_by_key(|member| member.id);
        Group { members, needed: self.needed, kind: GroupKind::Sample }
    }

    fn is_needed(&self, id: LemmingId, plan: &Plan) -> bool {
        self.busy.contains(&id) || plan.workers().any(|worker| worker == id)
    }
}
