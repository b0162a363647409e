//! A short cut for games with many lixes. Walkers leave the roster for the crowd, where each is only a spot that moves by
//! [known steps](crate::known_steps), and come back when anything else happens to them.
//!
//! It is no rule of its own: each step is learned from the walker's rule. A game that is observed has no crowd, and the
//! property tests hold the two against each other.

use lemmus_engine::{Abilities, Frame, Unobserved};

use crate::actions::{blocker, walker};
use crate::activity::Activity;
use crate::effort::Operation;
use crate::known_steps::KnownSteps;
use crate::lix::{Blocked, Lix};
use crate::roster::{Pass, Roster};
use crate::spot::Spot;
use crate::turn::Turn;
use crate::world::World;

/// The position, facing, pose and [`Blocked`] of a member's own [`Lix`] are out of date.
#[derive(Clone, Default)]
pub struct Crowd {
    members: Vec<Member>,
    /// By place, where each lix last was among the members.
    indices: Vec<u16>,
}

#[derive(Clone, Copy)]
struct Member {
    spot: Spot,
    place: u16,
    climbs: bool,
    /// Her pose when she joined, and the frame after which that was.
    pose: i8,
    since: Frame,
}

impl Member {
    /// A climber may climb where the others turn. The first test settles nearly every step.
    #[inline]
    fn may_take(self, to: Spot) -> bool {
        !to.is_turned_by_wall() || !self.climbs && to != Spot::NONE
    }

    /// Makes her what she is after a frame.
    #[inline]
    fn bring_up_to_date(self, lix: &mut Lix, frame: Frame) {
        self.spot.put(lix);
        lix.pose = walker::pose_after(self.pose, frame - self.since);
    }
}

impl Crowd {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The lix at a place as she is after the present frame, whether or not she is a member.
    #[inline]
    pub fn lix(&self, lixes: &[Lix], place: usize, frame: Frame) -> Lix {
        let mut lix = lixes[place];
        if let Some(index) = self.index_of(place) {
            self.members[index].bring_up_to_date(&mut lix, frame);
        }
        lix
    }

    /// Between frames, takes the walkers off the roster.
    #[inline]
    pub fn gather(&mut self, lixes: &[Lix], roster: &mut Roster, world: &World) {
        if !roster.members(Pass::Others).any(|place| matches!(lixes[place].activity, Activity::Walker)) {
            return;
        }
        self.indices.resize(lixes.len(), 0);
        roster.remove_others(|place| {
            let lix = &lixes[usize::from(place)];
            if !is_only_walking(lix, world) || lix.pose < 0 || lix.primed.is_some() || !lix.is_in_play() {
                return false;
            }
            let Some(spot) = Spot::of(lix, false) else { return false };
            self.indices[usize::from(place)] = self.members.len() as u16;
            self.members.push(Member { spot, place, climbs: lix.abilities.climbs, pose: lix.pose, since: world.frame });
            true
        });
    }

    /// Puts a lix back on the roster as she is after a frame, if she is a member. The roster must then be sorted.
    pub fn send_back(&mut self, place: usize, lixes: &mut [Lix], roster: &mut Roster, frame: Frame) {
        let Some(index) = self.index_of(place) else { return };
        self.members.swap_remove(index).bring_up_to_date(&mut lixes[place], frame);
        if let Some(moved) = self.members.get(index) {
            self.indices[usize::from(moved.place)] = index as u16;
        }
        roster.add(lixes[place].id, place as u16);
    }

    pub fn break_up(&mut self, lixes: &mut [Lix], roster: &mut Roster, frame: Frame) {
        while let Some(last) = self.members.last() {
            self.send_back(last.place.into(), lixes, roster, frame);
        }
        roster.sort_others();
    }

    /// Just before the last pass, moves everybody on. Those who need a turn in that pass go back on the roster.
    #[inline(always)]
    pub fn step(&mut self, lixes: &mut [Lix], roster: &mut Roster, world: &mut World) {
        world.known_steps.review_blockers(blocker::REACH, world.terrain.topology());
        let (mut next, count) = (0, self.members.len());
        loop {
            next += take_known_steps(&mut self.members[next..], &world.known_steps);
            let Some(member) = self.members.get_mut(next) else { break };
            let place = usize::from(member.place);
            let to = world.known_steps.step_from(member.spot);
            let to = to.unwrap_or_else(|| learn_step(member.spot, &lixes[place], world));
            if member.may_take(to) {
                member.spot = to;
                next += 1;
            } else {
                self.send_back(place, lixes, roster, world.frame - 1);
                meet_blockers(&mut lixes[place], world);
            }
        }
        if self.members.len() < count {
            roster.sort_others();
        }
    }

    #[inline]
    fn index_of(&self, place: usize) -> Option<usize> {
        let index = usize::from(*self.indices.get(place)?);
        (usize::from(self.members.get(index)?.place) == place).then_some(index)
    }
}

#[inline]
fn is_only_walking(lix: &Lix, world: &World) -> bool {
    let is_on_map = || world.terrain.topology().bounds().contains(lix.position);
    matches!(lix.activity, Activity::Walker) && lix.touched.is_empty() && is_on_map()
}

/// Stops at the first who has no known step to take, and says how many came before her.
#[inline(never)]
fn take_known_steps(members: &mut [Member], known: &KnownSteps) -> usize {
    for (count, member) in members.iter_mut().enumerate() {
        match known.step_from(member.spot) {
            Some(to) if member.may_take(to) => member.spot = to,
            _ => return count,
        }
    }
    members.len()
}

/// Tries a member's turn on a copy of her.
#[inline(never)]
fn learn_step(from: Spot, member: &Lix, world: &mut World) -> Spot {
    world.effort.spend(Operation::Turn, 1);
    let lix = &mut Lix { abilities: Abilities::default(), ..*member };
    from.put(lix);
    meet_blockers(lix, world);
    let facing = lix.facing;
    walker::walk(&mut Turn { lix, world, events: &mut Vec::new(), observer: &mut Unobserved });
    let to = Spot::of(lix, lix.facing != facing).filter(|_| is_only_walking(lix, world)).unwrap_or(Spot::NONE);
    world.known_steps.learn(from, to);
    to
}

/// This frame's blockers have passed her by, as she was not on the roster.
#[inline]
fn meet_blockers(lix: &mut Lix, world: &World) {
    lix.blocked = Blocked::default();
    for &blocker in world.known_steps.blockers() {
        blocker::turn_away(lix, blocker, world.terrain.topology());
    }
}
