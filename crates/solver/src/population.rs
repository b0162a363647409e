//! All the lemmings of a level, and the groups that are chosen from them.

use lemmus_engine::{Abilities, ActionKind, Fate, Lemming, LemmingId, Nature, ZoneKind};

use crate::census::{self, Hatch};
use crate::errands::errands;
use crate::group::{Group, GroupKind, Member};
use crate::plan::Plan;
use crate::problem::Problem;
use crate::skills::{Role, SkillTable};

/// A follower weighs so much that saving scouts can never make up for losing it.
const FOLLOWER_WEIGHT: u32 = 1000;
/// A plan makes no more clones than this, unless the level needs them.
const MOST_CLONES: u32 = 10;
/// If no more than this are out already, a sample has them all.
const FEW_IN_PLAY: usize = 6;

/// Everyone whose fate is still open, and who can be saved.
pub struct Population {
    /// Ascending, as are the other lists. Clones are not among them.
    pub ids: Vec<LemmingId>,
    /// Those of them that can be given skills.
    pub workers: Vec<LemmingId>,
    /// Those that are out already.
    pub in_play: Vec<LemmingId>,
    /// Those whom no group can leave out: they are at work, or may press a button on their way.
    pub busy: Vec<LemmingId>,
    /// Those that a plan may make.
    pub clones: Vec<LemmingId>,
    pub hatches: Vec<Hatch>,
    pub has_zombies_to_come: bool,
    pub needed: u32,
    /// With those who are saved already.
    pub most_to_save: u32,
}

impl Population {
    pub fn of(problem: &Problem, skills: &SkillTable) -> Self {
        let game = &problem.start;
        let is_saved = |lemming: &Lemming| match lemming.departure {
            Some(departure) => departure.fate == Fate::Saved,
            None => lemming.action.kind == ActionKind::Exiting,
        };
        let is_open = |lemming: &Lemming| {
            lemming.extras.nature != Nature::Zombie
                && !matches!(lemming.action.kind, ActionKind::Dying | ActionKind::Exiting)
        };
        let open: Vec<_> = game.lemmings_in_play().filter(is_open).collect();
        let (zombies, hatches): (Vec<_>, Vec<_>) =
            census::hatches(game, &problem.halt).into_iter().partition(|hatch| hatch.nature == Nature::Zombie);
        let those = |fits: fn(Nature) -> bool| {
            let out = open.iter().filter(|lemming| fits(lemming.extras.nature)).map(|lemming| lemming.id);
            sorted(out.chain(hatches.iter().filter(|hatch| fits(hatch.nature)).flat_map(Hatch::ids)))
        };
        let (ids, workers) = (those(|_| true), those(|nature| nature == Nature::Normal));

        let has_buttons = errands(game).iter().any(|zone| zone.kind == ZoneKind::Button);
        let is_busy = |lemming: &&Lemming| {
            matches!(lemming.action.kind, ActionKind::Working(_))
                || lemming.fuse.is_some()
                || has_buttons && open.len() <= FEW_IN_PLAY
        };
        let firsts = hatches.iter().filter(|_| has_buttons).filter_map(|hatch| hatch.ids().next());
        let saved = game.lemmings().filter(is_saved).count() as u32;
        let needed = problem.target.saturating_sub(saved);
        let cloners = problem.allowance.stock_for(Role::Cloning, skills);
        let clones =
            (game.status().total..).take(cloners.min(MOST_CLONES + needed.saturating_sub(ids.len() as u32)) as usize);
        Self {
            most_to_save: saved + ids.len() as u32 + cloners,
            in_play: open.iter().map(|lemming| lemming.id).collect(),
            busy: sorted(open.iter().filter(is_busy).map(|lemming| lemming.id).chain(firsts)),
            clones: clones.map_while(|id| id.try_into().ok()).map(LemmingId).collect(),
            has_zombies_to_come: !zombies.is_empty(),
            ids,
            workers,
            hatches,
            needed,
        }
    }

    /// Whether a skill can still make a difference.
    pub fn can_be_helped(&self) -> bool {
        !self.workers.is_empty() && (1..=self.ids.len() + self.clones.len()).contains(&(self.needed as usize))
    }

    /// What lemmings of any hatch can do when they come out.
    pub fn abilities(&self) -> Abilities {
        let any = |has: fn(Abilities) -> bool| self.hatches.iter().any(|hatch| has(hatch.abilities));
        let (climbs, swims) = (any(|it| it.climbs), any(|it| it.swims));
        Abilities { climbs, swims, floats: any(|it| it.floats || it.glides), ..Abilities::default() }
    }

    pub fn hatch_of(&self, id: LemmingId) -> Option<&Hatch> {
        self.hatches.iter().find(|hatch| hatch.has(id))
    }

    pub fn whole(&self) -> Group {
        let members = self.ids.iter().chain(&self.clones).map(|&id| self.member(id, 1)).collect();
        Group { members, needed: self.needed, kind: GroupKind::Whole }
    }

    /// Scouts of whom one must get home, among whoever the plan needs.
    pub fn scouts(&self, scouts: &[LemmingId], plan: &Plan) -> Group {
        let clones = self.clones.iter().take(1).copied();
        let ids = sorted(self.needed_by(plan).chain(scouts.iter().copied()).chain(clones));
        let counts =
            |id| scouts.contains(&id) || self.clones.contains(&id) && !plan.workers().any(|worker| worker == id);
        let members = ids.into_iter().map(|id| self.member(id, counts(id).into())).collect();
        Group { members, needed: 1, kind: GroupKind::Scouts }
    }

    /// Scouts, and after them a follower from their own hatch, or from each if they came from none. `None` if too few
    /// are left to come out.
    pub fn followed_scouts(&self, scouts: &[LemmingId], plan: &Plan) -> Option<Group> {
        let mut members = self.scouts(scouts, plan).members;
        let last = members.iter().rfind(|member| !self.clones.contains(&member.id))?.id;
        let own = self.hatch_of(scouts[0]);
        let hatches = own.map_or(&self.hatches[..], std::slice::from_ref);
        let followers = sorted(hatches.iter().filter_map(|hatch| hatch.ids().find(|&id| id > last)));
        let first = *followers.first().filter(|_| self.needed >= 2)?;
        members.extend(followers.iter().map(|&id| Member { id, weight: FOLLOWER_WEIGHT, is_assignable: false }));
        members.sort_by_key(|member| member.id);
        let count = followers.len() as u32;
        let needed = (self.needed * count).div_ceil(self.ids.len() as u32).min(count) * FOLLOWER_WEIGHT;
        Some(Group { members, needed, kind: GroupKind::Followed(first) })
    }

    /// The first few, to do the work, and some stand-ins spread through the rest of each hatch.
    /// Those in `failures` get stand-ins of their own, and one of them may be given skills. The `witnesses` stand
    /// only for themselves.
    pub fn sample(
        &self,
        assignable: usize,
        stand_ins: usize,
        plan: &Plan,
        failures: &[LemmingId],
        witnesses: &[LemmingId],
    ) -> Group {
        let hatches = self.hatches.len().max(1);
        if self.ids.len() <= 3 * (assignable + stand_ins + 2 * (hatches - 1)) / 2 {
            return self.whole();
        }
        let firsts = self.workers.iter().take(assignable + hatches - 1);
        let few_in_play = self.in_play.iter().filter(|_| self.in_play.len() <= FEW_IN_PLAY);
        let chosen = firsts.chain(few_in_play).chain(failures.first()).chain(&self.clones).copied();
        let chosen = sorted(chosen.chain(self.needed_by(plan)));
        let mut members: Vec<_> = chosen.iter().map(|&id| self.member(id, 1)).collect();
        let witnesses = sorted(witnesses.iter().copied().filter(|id| chosen.binary_search(id).is_err()));
        members.extend(witnesses.iter().map(|&id| Member { id, weight: 1, is_assignable: false }));
        let chosen = sorted(chosen.into_iter().chain(witnesses));
        let (failures, spare) = (sorted(failures.iter().copied()), self.ids.len().saturating_sub(self.needed as usize));
        for ids in self.by_origin() {
            let rest = ids.into_iter().filter(|id| chosen.binary_search(id).is_err());
            let (failed, others): (Vec<_>, Vec<_>) = rest.partition(|id| failures.binary_search(id).is_ok());
            // Most often it is the first few who die, so the one to watch is the first who cannot be spared.
            let spared = (spare * others.len() / self.ids.len()).saturating_sub(assignable.div_ceil(hatches));
            let (spared, needed) = others.split_at(if spared < 4 { 0 } else { spared.min(others.len()) });
            let batches = |ids: &'_ [LemmingId]| ids.len().div_ceil(stand_ins.div_ceil(hatches)).max(1);
            let mut add = |batch: &[LemmingId], place: usize| {
                members.extend(batch.get(place).map(|&id| Member {
                    id,
                    weight: batch.len() as u32,
                    is_assignable: false,
                }));
            };
            add(spared, spared.len() * 2 / 3);
            for batch in failed.chunks(batches(&failed)) {
                add(batch, batch.len() / 2);
            }
            for (number, batch) in needed.chunks(batches(needed)).enumerate() {
                add(batch, if number == 0 { 0 } else { batch.len() * 3 / 4 });
            }
        }
        members.sort_by_key(|member| member.id);
        Group { members, needed: self.needed, kind: GroupKind::Sample }
    }

    /// The fewest who can show what a plan does: its workers, and perhaps a newcomer who may join them. One lemming
    /// stands in for the rest of each hatch, together with any of the `witnesses` who come from there.
    pub fn team(&self, plan: &Plan, newcomer: Option<LemmingId>, witnesses: &[LemmingId]) -> Group {
        /// A later stand-in would take too long to come out.
        const MOST_SPARED: usize = 12;
        let chosen = sorted(self.needed_by(plan).chain(newcomer).chain(self.clones.iter().copied()));
        let mut members: Vec<_> = chosen.iter().map(|&id| self.member(id, 1)).collect();
        let spare = self.ids.len().saturating_sub(self.needed as usize);
        for mut rest in self.by_origin() {
            rest.retain(|id| chosen.binary_search(id).is_err());
            let first_not_spared =
                rest.iter().take(1 + (spare * rest.len() / self.ids.len()).min(MOST_SPARED)).next_back();
            let stand_ins = sorted(witnesses.iter().filter(|id| rest.contains(id)).chain(first_not_spared).copied());
            for (number, &id) in stand_ins.iter().enumerate() {
                let weight = ((rest.len() + number) / stand_ins.len()) as u32;
                members.push(Member { id, weight, is_assignable: false });
            }
        }
        members.sort_by_key(|member| member.id);
        Group { members, needed: self.needed, kind: GroupKind::Sample }
    }

    /// Those of each hatch, and then those who are out already.
    fn by_origin(&self) -> impl Iterator<Item = Vec<LemmingId>> {
        self.hatches.iter().map(|hatch| hatch.ids().collect()).chain([self.in_play.clone()])
    }

    fn member(&self, id: LemmingId, weight: u32) -> Member {
        Member { id, weight, is_assignable: self.workers.binary_search(&id).is_ok() || self.clones.contains(&id) }
    }

    fn needed_by(&self, plan: &Plan) -> impl Iterator<Item = LemmingId> {
        self.busy.iter().copied().chain(plan.workers())
    }
}

/// Ascending, each once.
fn sorted(ids: impl Iterator<Item = LemmingId>) -> Vec<LemmingId> {
    let mut ids: Vec<_> = ids.collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}
