//! One lix with the world at her disposal: how she moves, and how she changes activity.

use std::fmt;

use lemmus_engine::{Departure, Event, Fate, Observer, Point, Topology};

use crate::activity::Activity;
use crate::effort::Chore;
use crate::lix::Lix;
use crate::roster::Pass;
use crate::world::World;

/// How far a step goes.
pub const STEP: i32 = 2;

pub struct Turn<'a, O> {
    pub lix: &'a mut Lix,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    pub observer: &'a mut O,
}

impl<O: Observer> Turn<'_, O> {
    #[inline]
    pub fn begin(&mut self) {
        if self.observer.is_listening() {
            self.observer.turn_begins(&self.lix.as_lemming());
            self.observer.trigger_probe(self.lix.position, self.lix.touched.foremost());
        }
    }

    #[inline]
    pub fn end(&mut self) {
        if self.observer.is_listening() {
            self.observer.turn_ends(&self.lix.as_lemming());
        }
    }

    #[inline]
    pub fn explain(&mut self, reason: fmt::Arguments) {
        self.observer.reason(reason);
    }

    #[inline]
    pub fn map(&self) -> Topology {
        self.world.terrain.topology()
    }

    pub fn turn_round(&mut self) {
        self.lix.facing = self.lix.facing.opposite();
    }

    /// No move looks at the terrain.
    #[inline(always)]
    pub fn step(&mut self) {
        self.move_sideways(STEP * self.lix.facing.sign());
    }

    pub fn step_back(&mut self) {
        self.move_sideways(-STEP * self.lix.facing.sign());
    }

    #[inline]
    pub fn move_up(&mut self, pixels: i32) {
        (0..pixels).for_each(|_| self.move_by(0, -1));
    }

    #[inline]
    pub fn move_down(&mut self, pixels: i32) {
        (0..pixels).for_each(|_| self.move_by(0, 1));
    }

    #[inline(always)]
    fn move_sideways(&mut self, dx: i32) {
        if self.lix.blocked.is_pinned() {
            self.explain(format_args!("stands between two blockers, so cannot step"));
        } else {
            self.move_by(dx, 0);
        }
    }

    #[inline(always)]
    fn move_by(&mut self, dx: i32, dy: i32) {
        let to = self.lix.position.offset(dx, dy);
        self.lix.position = to;
        if self.observer.is_listening() || !self.world.gadgets.is_surely_clear(to) {
            self.wrap_and_touch();
        }
    }

    #[cold]
    fn wrap_and_touch(&mut self) {
        self.lix.position = self.map().wrap(self.lix.position);
        self.touch(self.lix.position);
    }

    pub fn touch(&mut self, at: Point) {
        self.world.effort.spend(Chore::Test, self.world.gadgets.all().len());
        let marks = self.world.gadgets.marks_at(at);
        self.lix.touched |= marks;
        if self.observer.is_listening() {
            self.observer.trigger_probe(at, marks.foremost());
        }
    }

    /// Goes on to the next pose, or from the last back to the one that the loop starts with.
    #[inline]
    pub fn advance_in_loop(&mut self, last: i8, again: i8) -> i8 {
        let pose = if self.lix.pose == last { again } else { self.lix.pose + 1 };
        self.lix.pose = pose;
        pose
    }

    /// Goes on to the next pose, or after the last one to whatever follows.
    pub fn advance_until(&mut self, last: i8, then: impl FnOnce(&mut Self)) {
        if self.lix.pose == last {
            then(self);
        } else {
            self.lix.pose += 1;
        }
    }

    /// Changes her activity. Most activities have a `begin` that must be used instead.
    pub fn switch(&mut self, activity: Activity, pose: i8) {
        self.refund_queue();
        let pass = Pass::of(self.lix);
        (self.lix.activity, self.lix.pose) = (activity, pose);
        self.world.is_roster_stale |= Pass::of(self.lix) != pass;
    }

    /// Says what will become of her, which may take some frames yet.
    pub fn seal(&mut self, fate: Fate) {
        self.events.push(Event::Fated(self.lix.id, fate));
    }

    pub fn leave(&mut self, fate: Fate) {
        self.refund_queue();
        self.lix.departure = Some(Departure { frame: self.world.frame, fate });
        self.world.is_roster_stale = true;
    }

    pub fn leave_at_once(&mut self, fate: Fate) {
        self.seal(fate);
        self.leave(fate);
    }

    fn refund_queue(&mut self) {
        if let Some((bricks, skill)) = self.lix.activity.bricks().zip(self.lix.activity.skill()) {
            self.world.restock(skill, bricks.queued().into());
        }
    }
}
