//! The order of a frame.

use lemmus_engine::{Event, Observer};

use crate::activity::{self, bomber, tumbler};
use crate::effort::Chore;
use crate::gadgets::Marks;
use crate::game::LixGame;
use crate::lix::{Blocked, Others};
use crate::roster::Pass;
use crate::stroll::Stroll;
use crate::turn::Turn;
use crate::{Bomb, FIRST_RELEASE_FRAME, HATCH_FRAME, START_FRAME, surroundings};

impl LixGame {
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
            self.lixes[self.out.clone()].iter_mut().for_each(|lix| lix.blocked = Blocked::default());
        }
    }

    #[inline]
    fn renew_roster(&mut self) {
        if std::mem::take(&mut self.world.is_roster_stale) {
            self.out.start += self.lixes[self.out.clone()].iter().take_while(|lix| !lix.is_in_play()).count();
            self.roster.draw_up(&self.lixes[self.out.clone()]);
            self.world.effort.spend(Chore::Sort, self.out.len());
        }
    }

    /// Flingers and blockers each look at everybody else.
    #[inline]
    fn count_effort(&mut self) {
        let lookers = self.roster.members(Pass::Flingers).len() + self.roster.members(Pass::Blockers).len();
        self.world.effort.spend(Chore::Test, lookers * self.out.len());
        self.world.effort.spend(Chore::Stroll, self.out.len());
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
        let (lixes, mut stroll) = (&mut self.lixes[..], Stroll::through(&self.world));
        for id in self.roster.members(Pass::Others) {
            let lix = &mut lixes[id.index()];
            if observer.is_listening() || stroll.take(lix).is_none() {
                take_turn(&mut Turn { lix, world: &mut self.world, events, observer }, Pass::Others, Others::default());
                stroll = Stroll::through(&self.world);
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
                turn.lix.touched = Marks::NONE;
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
    turn.world.effort.spend(Chore::Turn, 1);
    turn.begin();
    match pass {
        Pass::Flingers => bomber::begin_if_primed(turn),
        _ if turn.lix.blocked.turned => turn.explain(format_args!("was turned by a blocker")),
        _ => {}
    }
    activity::act(turn, others);
    surroundings::check(turn);
    turn.end();
}
