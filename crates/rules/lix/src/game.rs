//! A game in progress, and the order of a frame.

use std::ops::Range;

use lemmus_engine::{Direction, Event, Frame, LemmingId, Observer, Refusal, Skill};

use crate::actions::{self, bomber, tumbler};
use crate::effort::Operation;
use crate::gadgets::Marks;
use crate::lix::{Blocked, Lix, Others};
use crate::quick_step::QuickStep;
use crate::roster::{Pass, Roster};
use crate::timing::{FIRST_RELEASE_FRAME, HATCH_FRAME, START_FRAME};
use crate::turn::Turn;
use crate::world::World;
use crate::{Bomb, Setup, commands, surroundings};

#[derive(Clone)]
pub struct LixGame {
    pub world: World,
    /// All of the level's lixes, those still in the hatches too.
    pub lixes: Box<[Lix]>,
    /// Every lix before these has left play, and those after them have not come out.
    pub out: Range<usize>,
    pub roster: Roster,
    pub required: u32,
    pub first_release: Frame,
    spawn_interval: u32,
}

impl LixGame {
    pub fn new(setup: &Setup) -> Self {
        let world = World::new(setup);
        let hatches: Vec<_> = world.gadgets.hatches().collect();
        let lixes = (0..setup.lixes).zip(hatches.iter().cycle());
        Self {
            lixes: lixes.map(|(id, &(at, facing))| Lix::in_hatch(LemmingId(id), at, facing)).collect(),
            world,
            out: 0..0,
            roster: Roster::with_room_for(setup.lixes),
            required: setup.required.into(),
            first_release: FIRST_RELEASE_FRAME,
            spawn_interval: setup.spawn_interval.max(1),
        }
    }

    /// `None` once the hatches are empty. The nuke empties them.
    #[inline]
    pub fn next_release(&self) -> Option<Frame> {
        (self.out.end < self.lixes.len() && self.world.nuked_from.is_none())
            .then(|| self.first_release.saturating_add(self.spawn_interval.saturating_mul(self.out.end as u32)))
    }

    pub fn released(&self) -> &[Lix] {
        &self.lixes[..self.out.end]
    }

    pub fn in_play(&self) -> impl Iterator<Item = &Lix> {
        self.lixes[self.out.clone()].iter().filter(|lix| lix.is_in_play())
    }

    pub fn check_assignment(&self, id: LemmingId, skill: Skill, facing: Option<Direction>) -> Result<(), Refusal> {
        match self.released().get(id.index()) {
            _ if skill == Skill::Bomber => Err(Refusal::Unsupported),
            _ if self.world.nuked_from.is_some() => Err(Refusal::Nuked),
            None => Err(Refusal::NotReleased),
            Some(_) if self.world.panel.stock(skill).is_empty() => Err(Refusal::NoneLeft),
            Some(lix) if lix.is_alive() && facing == Some(lix.facing.opposite()) => Err(Refusal::FacesOtherWay),
            Some(lix) => commands::priority(lix, skill).map(|_| ()),
        }
    }

    /// The player's commands for this frame have been carried out already.
    pub fn update(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.world.frame += 1;
        self.announce(events);
        self.prime_for_nuke();
        self.release();
        self.forget_blockers();
        self.renew_roster();
        self.count_effort();

        if self.roster.has_anybody_in(Pass::Flingers) {
            self.run(Pass::Flingers, events, observer);
            self.launch_the_hit(events, observer);
            self.apply_edits(observer);
        }
        self.run(Pass::Blockers, events, observer);
        self.run(Pass::Removers, events, observer);
        self.apply_edits(observer);
        self.run(Pass::Adders, events, observer);
        self.apply_edits(observer);
        self.run_others(events, observer);
    }

    fn announce(&self, events: &mut Vec<Event>) {
        match self.world.frame {
            frame if frame == START_FRAME + 1 => events.push(Event::LetsGo),
            HATCH_FRAME => events.push(Event::HatchesOpen),
            FIRST_RELEASE_FRAME => events.push(Event::MusicStarts),
            _ => {}
        }
    }

    /// The nuke takes one lix a frame, and always with the bomb that flings.
    #[inline]
    fn prime_for_nuke(&mut self) {
        if self.world.nuked_from.is_some()
            && let Some(lix) =
                self.lixes[self.out.clone()].iter_mut().find(|lix| lix.is_alive() && lix.primed.is_none())
        {
            lix.primed = Some(Bomb::Exploder);
            self.world.is_roster_stale = true;
        }
    }

    #[inline]
    fn release(&mut self) {
        if self.next_release() == Some(self.world.frame) {
            let lix = &mut self.lixes[self.out.end];
            lix.touched = self.world.gadgets.marks_at(lix.position);
            self.out.end += 1;
            self.world.is_roster_stale = true;
        }
    }

    /// What the last frame's blockers did has held until now, so also while commands were carried out.
    #[inline]
    fn forget_blockers(&mut self) {
        if self.roster.has_anybody_in(Pass::Blockers) {
            for lix in &mut self.lixes[self.out.clone()] {
                lix.blocked = Blocked::default();
            }
        }
    }

    #[inline]
    fn renew_roster(&mut self) {
        if std::mem::take(&mut self.world.is_roster_stale) {
            self.out.start += self.lixes[self.out.clone()].iter().take_while(|lix| !lix.is_in_play()).count();
            self.roster.draw_up(&self.lixes[self.out.clone()]);
            self.world.effort.spend(Operation::Sort, self.out.len());
        }
    }

    /// Flingers and blockers each look at everybody else.
    #[inline]
    fn count_effort(&mut self) {
        let lookers = self.roster.members(Pass::Flingers).len() + self.roster.members(Pass::Blockers).len();
        self.world.effort.spend(Operation::Test, lookers * self.out.len());
        self.world.effort.spend(Operation::QuickStep, self.out.len());
    }

    #[inline(always)]
    fn run(&mut self, pass: Pass, events: &mut Vec<Event>, observer: &mut impl Observer) {
        for id in self.roster.members(pass) {
            let (lix, others) = Others::split(&mut self.lixes[self.out.clone()], id.index() - self.out.start);
            take_turn(&mut Turn { lix, world: &mut self.world, events, observer }, pass, others);
        }
    }

    /// Nobody in this pass touches another, and most only walk on.
    #[inline(always)]
    fn run_others(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        let (lixes, mut quick_step) = (&mut self.lixes[..], QuickStep::new(&self.world));
        for id in self.roster.members(Pass::Others) {
            let lix = &mut lixes[id.index()];
            if observer.is_listening() || quick_step.take(lix).is_none() {
                take_turn(&mut Turn { lix, world: &mut self.world, events, observer }, Pass::Others, Others::default());
                quick_step = QuickStep::new(&self.world);
            }
        }
    }

    /// Those who are launched before they have acted still act, as what they have become.
    fn launch_the_hit(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        for lix in &mut self.lixes[self.out.clone()] {
            if let Some(speed) = lix.pending_fling.take().filter(|_| lix.is_alive()) {
                let turn = &mut Turn { lix, world: &mut self.world, events, observer };
                turn.begin();
                // Where she stood does not count if the launch moves her.
                turn.lix.touched = Marks::empty();
                tumbler::launch(turn, speed);
                turn.touch(turn.lix.position);
                turn.end();
            }
        }
        self.roster.revise_after_flingers(&self.lixes);
    }

    #[inline]
    fn apply_edits(&mut self, observer: &mut impl Observer) {
        if !self.world.edits.is_empty() {
            self.world.edits.apply(&mut self.world.terrain, observer);
        }
    }
}

#[inline(never)]
fn take_turn(turn: &mut Turn<impl Observer>, pass: Pass, others: Others) {
    turn.world.effort.spend(Operation::Turn, 1);
    turn.begin();
    match pass {
        Pass::Flingers => bomber::begin_if_primed(turn),
        _ if turn.lix.blocked.turned => turn.explain(format_args!("was turned by a blocker")),
        _ => {}
    }
    actions::act(turn, others);
    surroundings::check(turn);
    turn.end();
}
