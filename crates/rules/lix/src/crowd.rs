//! A short cut for a run of frames that nobody looks at. Walkers leave the roster for the crowd, where each is only a
//! spot that moves by [known steps](crate::known_steps), and come back when anything else happens to them.
//!
//! It is no rule of its own: each step is learned from the walker's rule. The property tests hold a run against single
//! frames.

use lemmus_engine::{Abilities, Frame, Unobserved};

use crate::actions::{blocker, walker};
use crate::activity::Activity;
use crate::known_steps::KnownSteps;
use crate::lix::{Blocked, Lix};
use crate::roster::{Pass, Roster};
use crate::spot::Spot;
use crate::turn::Turn;
use crate::world::World;

#[derive(Default)]
pub struct Crowd(Vec<Member>);

/// Her [`Lix`] is out of date.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Member {
    spot: Spot,
    place: u16,
    climbs: bool,
    /// Her pose, and the frame after which she had it.
    pose: i8,
    since: Frame,
}

impl Member {
    /// A climber may climb where the others turn.
    #[inline]
    fn may_take(self, to: Spot) -> bool {
        !to.is_turned_by_wall() || !self.climbs
    }

    /// Makes her what she is after a frame.
    fn restore(self, lixes: &mut [Lix], frame: Frame) -> &mut Lix {
        let lix = &mut lixes[usize::from(self.place)];
        self.spot.put(lix);
        lix.pose = walker::pose_after(self.pose, frame - self.since);
        lix
    }
}

impl Crowd {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Between frames, takes the walkers off the roster.
    #[inline]
    pub fn gather(&mut self, lixes: &[Lix], roster: &mut Roster, world: &World) {
        if !roster.members(Pass::Others).any(|place| matches!(lixes[place].activity, Activity::Walker)) {
            return;
        }
        roster.remove_others(|place| {
            let lix = &lixes[usize::from(place)];
            if !is_only_walking(lix, world) || lix.pose < 0 || lix.primed.is_some() || !lix.is_in_play() {
                return false;
            }
            let Some(spot) = Spot::of(lix, false) else { return false };
            self.0.push(Member { spot, place, climbs: lix.abilities.climbs, pose: lix.pose, since: world.frame });
            true
        });
    }

    /// Puts everybody back on the roster, as they are after a frame.
    pub fn break_up(&mut self, lixes: &mut [Lix], roster: &mut Roster, frame: Frame) {
        for member in self.0.drain(..) {
            roster.add(member.restore(lixes, frame).id, member.place);
        }
        roster.sort_others();
    }

    /// Just before the last pass, moves everybody on. Those who need a turn in that pass go back on the roster.
    #[inline(always)]
    pub fn step(&mut self, lixes: &mut [Lix], roster: &mut Roster, world: &mut World) {
        world.known_steps.review_blockers(blocker::REACH, world.terrain.topology());
        let (mut next, count) = (0, self.0.len());
        loop {
            next += take_known_steps(&mut self.0[next..], &world.known_steps);
            let Some(member) = self.0.get_mut(next) else { break };
            if let Some(spot) = learn_step(*member, lixes, world) {
                member.spot = spot;
                next += 1;
            } else {
                let lix = member.restore(lixes, world.frame - 1);
                meet_blockers(lix, world);
                roster.add(lix.id, member.place);
                self.0.swap_remove(next);
            }
        }
        if self.0.len() < count {
            roster.sort_others();
        }
    }
}

#[inline]
fn is_only_walking(lix: &Lix, world: &World) -> bool {
    matches!(lix.activity, Activity::Walker)
        && lix.touched.is_empty()
        && world.terrain.topology().bounds().contains(lix.position)
}

/// Stops at the first whose step is not known, and says how many came before her.
#[inline(never)]
fn take_known_steps(members: &mut [Member], known: &KnownSteps) -> usize {
    let mut rest = members.iter_mut();
    let count = rest.len();
    while let Some(member) = rest.next() {
        match known.step_from(member.spot) {
            Some(spot) if member.may_take(spot) => member.spot = spot,
            _ => return count - rest.len() - 1,
        }
    }
    count
}

/// Tries her turn on a copy. `None` if there is more to it than a step.
#[inline(never)]
fn learn_step(member: Member, lixes: &[Lix], world: &mut World) -> Option<Spot> {
    let lix = &mut Lix { abilities: Abilities::default(), ..lixes[usize::from(member.place)] };
    member.spot.put(lix);
    meet_blockers(lix, world);
    let facing = lix.facing;
    walker::walk(&mut Turn { lix, world, events: &mut Vec::new(), observer: &mut Unobserved });
    let to = Spot::of(lix, lix.facing != facing).filter(|_| is_only_walking(lix, world))?;
    world.known_steps.learn(member.spot, to);
    member.may_take(to).then_some(to)
}

/// The blockers have passed her by, as she was not on the roster.
#[inline]
fn meet_blockers(lix: &mut Lix, world: &World) {
    lix.blocked = Blocked::default();
    for &blocker in world.known_steps.blockers() {
        blocker::turn_away(lix, blocker, world.terrain.topology());
    }
}
