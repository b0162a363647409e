//! One lix with the world at her disposal: how she senses it, moves, and changes activity.

use std::fmt;

use lemmus_engine::{Departure, Event, Fate, Mask, Observer, Plane, Point, Topology};

use crate::activity::Activity;
use crate::bricks::Bricks;
use crate::column::{Column, FLOOR, Probe};
use crate::edits::Edit;
use crate::effort::Operation;
use crate::gadgets::{MARGIN, Mark};
use crate::ground;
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
            self.observer.trigger_probe(self.lix.position, self.lix.touched.iter().next().map(Mark::zone_kind));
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
        self.move_vertically(-1, pixels);
    }

    #[inline]
    pub fn move_down(&mut self, pixels: i32) {
        self.move_vertically(1, pixels);
    }

    /// She touches the gadgets at every pixel on her way.
    #[inline(always)]
    fn move_vertically(&mut self, sign: i32, pixels: i32) {
        let is_clear = pixels <= MARGIN && self.world.gadgets.index().is_clear_all_round(self.lix.position);
        if is_clear && !self.observer.is_listening() {
            self.lix.position.y += sign * pixels.max(0);
        } else {
            self.move_pixel_by_pixel(sign, pixels);
        }
    }

    #[inline(never)]
    fn move_pixel_by_pixel(&mut self, sign: i32, pixels: i32) {
        for _ in 0..pixels {
            self.move_by(0, sign);
        }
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
    pub fn move_by(&mut self, dx: i32, dy: i32) {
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
        self.world.effort.spend(Operation::Test, self.world.gadgets.all().len());
        let marks = self.world.gadgets.marks_at(at);
        self.lix.touched |= marks;
        if self.observer.is_listening() {
            self.observer.trigger_probe(at, marks.iter().next().map(Mark::zone_kind));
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
            self.world.teams[self.lix.team].panel.add(skill, bricks.queued().into());
        }
    }

    /// The edit is placed by where she is now.
    pub fn queue(&mut self, edit: Edit) {
        self.world.effort.spend(Operation::Edit, 1);
        self.world.edits.push(self.lix.id, self.lix.position, edit);
    }

    pub fn use_brick(&mut self, bricks: &mut Bricks) {
        bricks.take_one();
        self.explain(format_args!("laid a brick, and has {} left", bricks.total()));
        if bricks.are_running_out() {
            self.events.push(Event::BricksRunningOut(self.lix.id));
        }
    }

    /// Valid until she moves up or down.
    #[inline(always)]
    pub fn column(&self, ahead: i32) -> Column {
        Column::at(&self.world.terrain, self.lix.position.offset(ahead * self.lix.facing.sign(), 0))
    }

    #[inline]
    pub fn is_solid(&mut self, ahead: i32, row: i32) -> bool {
        self.column(ahead).is_solid(self, row)
    }

    #[inline]
    pub fn is_grounded(&mut self) -> bool {
        self.is_solid(0, FLOOR)
    }

    /// See [`Column::drop`].
    #[inline]
    pub fn drop(&mut self, most: i32) -> i32 {
        self.column(0).drop(self, most)
    }

    /// Tests a single pixel, at an offset that takes no account of her facing.
    pub fn is_steel(&mut self, dx: i32, dy: i32) -> bool {
        let at = self.lix.position.offset(dx, dy);
        self.report(at);
        ground::steel_column(&self.world.terrain, at) & 1 != 0
    }

    /// Whether any single pixel under a mask is steel.
    pub fn strikes_steel(&mut self, mask: &Mask) -> bool {
        mask.columns(self.lix.position).any(|(top, pixels)| {
            let steel = ground::steel_column(&self.world.terrain, top) & pixels;
            if self.observer.is_listening() {
                let tested = (0..Plane::WINDOW).take(steel.trailing_zeros() as usize + 1);
                for row in tested.filter(|row| pixels >> row & 1 != 0) {
                    self.report(top.offset(0, row));
                }
            }
            steel != 0
        })
    }
}

impl<O: Observer> Probe for Turn<'_, O> {
    #[inline]
    fn is_listening(&self) -> bool {
        self.observer.is_listening()
    }

    #[inline]
    fn report(&mut self, at: Point) {
        if self.observer.is_listening() {
            self.observer.probe(self.map().wrap(at), ground::material(&self.world.terrain, at));
        }
    }
}
