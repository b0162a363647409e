//! A game in progress, and the order of a frame.

use std::ops::Range;
use std::sync::Arc;

use lemmus_engine::{
    Departure, Direction, Event, Fate, Frame, LemmingId, Lineup, Observer, Refusal, Skill, TeamId, Unobserved,
};

use crate::actions::{self, bomber, tumbler, walker};
use crate::crowd::Crowd;
use crate::effort::Operation;
use crate::gadgets::{Gadgets, Marks};
use crate::lix::{Blocked, Lix};
use crate::quick_step::QuickStep;
use crate::roster::{Others, Pass, Roster};
use crate::schedule::Schedule;
use crate::seats::TeamSet;
use crate::teams::Teams;
use crate::timing::{FIRST_NUKE_FRAME, FIRST_RELEASE_FRAME, HATCH_FRAME, START_FRAME};
use crate::turn::Turn;
use crate::world::World;
use crate::{Bomb, Setup, commands, surroundings};

#[derive(Clone)]
pub struct LixGame {
    pub world: World,
    /// All of the level's lixes in order of release, those still in the hatches too. Those in the crowd are out of date,
    /// so only [`LixGame::lix`] knows where a lix is.
    lixes: Box<[Lix]>,
    /// Every lix before these has left play, and those after them have not come out.
    pub out: Range<usize>,
    roster: Roster,
    crowd: Crowd,
    pub required: u32,
    pub schedule: Arc<Schedule>,
    pub lineup: Option<Arc<Lineup>>,
    first_release: Frame,
    /// `None` once the hatches are empty. The nuke empties them.
    pub next_release: Option<Frame>,
    has_nuke_begun: bool,
}

impl LixGame {
    pub fn new(setup: &Setup) -> Self {
        let gadgets = Gadgets::new(&setup.gadgets, setup.terrain.topology(), setup.seats());
        let (schedule, lixes) = Schedule::draw_up(setup, &gadgets);
        let teams = Teams::new(setup, &schedule);
        Self {
            required: if teams.is_battle() { 0 } else { setup.required.into() },
            world: World::new(setup, gadgets, teams),
            out: 0..0,
            roster: Roster::with_room_for(lixes.len()),
            crowd: Crowd::default(),
            lixes,
            first_release: FIRST_RELEASE_FRAME,
            next_release: schedule.wait(0).map(|wait| FIRST_RELEASE_FRAME.saturating_add(wait)),
            schedule: schedule.into(),
            lineup: setup.lineup.clone(),
            has_nuke_begun: false,
        }
    }

    pub fn delay_releases(&mut self, frames: Frame) {
        self.first_release = self.first_release.saturating_add(frames);
        self.next_release = self.next_release.map(|frame| frame.saturating_add(frames));
    }

    /// How many of a team's lixes are still to come.
    pub fn waiting(&self, team: TeamId) -> u32 {
        self.next_release.map_or(0, |_| self.schedule.total_of(team) - self.schedule.share_of(team, self.out.end))
    }

    #[inline]
    pub fn lix(&self, place: usize) -> Lix {
        self.crowd.lix(&self.lixes, place, self.world.frame)
    }

    /// It has no other effect.
    pub fn remove_from_play(&mut self, place: usize) {
        self.prepare_to_change(place);
        self.lixes[place].departure.get_or_insert(Departure { frame: self.world.frame, fate: Fate::LeftTheMap });
    }

    fn prepare_to_change(&mut self, place: usize) {
        self.crowd.send_back(place, &mut self.lixes, &mut self.roster, self.world.frame);
        self.world.is_roster_stale = true;
    }

    /// `None` unless she has been released.
    #[inline]
    pub fn place_of(&self, id: LemmingId) -> Option<usize> {
        self.schedule.place_of(id).filter(|&place| place < self.out.end)
    }

    /// They may be out of date in where they are, but not in what they do.
    pub fn in_play(&self) -> impl Iterator<Item = &Lix> {
        self.lixes[self.out.clone()].iter().filter(|lix| lix.is_in_play())
    }

    /// The place of a lix who would take a skill from a player of this team.
    pub fn check_assignment(
        &self,
        team: TeamId,
        id: LemmingId,
        skill: Skill,
        facing: Option<Direction>,
    ) -> Result<usize, Refusal> {
        let teams = &self.world.teams;
        match self.place_of(id).map(|place| (place, self.lix(place))) {
            _ if skill == Skill::Bomber => Err(Refusal::Unsupported),
            _ if !teams.takes_orders(team, self.world.frame + 1) => Err(Refusal::Nuked),
            None => Err(Refusal::NotReleased),
            Some((_, lix)) if lix.team != team => Err(Refusal::OtherTeam),
            Some(_) if teams[team].panel.stock(skill).is_empty() => Err(Refusal::NoneLeft),
            Some((_, lix)) if lix.is_alive() && facing == Some(lix.facing.opposite()) => Err(Refusal::FacesOtherWay),
            Some((place, lix)) => commands::priority(&lix, skill).map(|_| place),
        }
    }

    /// She must be one who takes the skill.
    pub fn assign(&mut self, place: usize, skill: Skill, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.prepare_to_change(place);
        let (lix, world) = (&mut self.lixes[place], &mut self.world);
        world.teams[lix.team].panel.spend(skill)?;
        events.push(Event::Assigned(lix.id, skill));
        commands::assign(&mut Turn { lix, world, events, observer: &mut Unobserved }, skill);
        // A cuber is lost from the start.
        if !lix.is_alive() {
            world.teams.lose_a_lix(lix.team, world.frame + 1);
        }
        Ok(())
    }

    /// The nuke command.
    pub fn vote(&mut self, team: TeamId, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let coming_frame = self.world.frame + 1;
        let is_one_player = self.lineup.as_ref().is_none_or(|lineup| lineup.players().len() <= 1);
        if !self.world.teams.takes_orders(team, coming_frame) {
            return Err(Refusal::Nuked);
        } else if is_one_player && coming_frame < FIRST_NUKE_FRAME {
            return Err(Refusal::NotReleased);
        }
        self.world.teams.vote(team, coming_frame);
        if self.world.teams.is_nuke_on(coming_frame) {
            self.begin_nuke(events);
        }
        Ok(())
    }

    /// The players' commands for this frame have been carried out already.
    #[inline(always)]
    pub fn update(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.gather_or_break_up_crowd(observer.is_listening());
        self.world.frame += 1;
        self.announce(events);
        let is_nuke_on = self.world.teams.is_nuke_on(self.world.frame);
        if is_nuke_on {
            self.begin_nuke(events);
            self.prime_for_nuke();
        }
        if self.world.teams.is_battle() {
            self.burn_fuses();
        }
        while self.next_release == Some(self.world.frame) {
            self.release();
        }
        let had_blockers = self.roster.has_anybody_in(Pass::Blockers);
        if self.world.is_roster_stale {
            self.renew_roster();
        }
        // Bombs and bats reach only those on the roster.
        if !self.crowd.is_empty() && (is_nuke_on || self.roster.has_anybody_in(Pass::Flingers)) {
            self.crowd.break_up(&mut self.lixes, &mut self.roster, self.world.frame - 1);
            self.renew_roster();
        }
        if had_blockers {
            self.forget_blockers();
        }
        self.world.effort.spend(Operation::QuickStep, self.out.len());

        if self.roster.has_anybody_before(Pass::Others) {
            self.run_workers(events, observer);
        }
        if !self.crowd.is_empty() {
            self.crowd.step(&mut self.lixes, &mut self.roster, &mut self.world);
            self.run(Pass::Others, events, observer);
        } else if self.roster.has_anybody_in(Pass::Others) {
            self.run_others(events, observer);
        }

        if self.world.teams.does_overtime_start(self.world.frame) && !self.world.teams.is_nuke_on(self.world.frame) {
            events.push(Event::OvertimeStarts);
        }
    }

    /// A game that is observed has no crowd, nor has one without a table of known steps.
    #[inline(always)]
    fn gather_or_break_up_crowd(&mut self, is_observed: bool) {
        if is_observed || !self.world.known_steps.has_table() {
            if !self.crowd.is_empty() {
                self.crowd.break_up(&mut self.lixes, &mut self.roster, self.world.frame);
            }
            if !is_observed {
                self.world.known_steps.count_turns(self.roster.count(Pass::Others));
            }
        } else if !self.roster.has_anybody_in(Pass::Flingers) {
            // Where one flinger has just acted more tend to follow, and each would break the crowd up again.
            self.crowd.gather(&self.lixes, &mut self.roster, &self.world);
        }
    }

    #[inline(always)]
    fn run_workers(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        // Flingers and blockers each look at everybody else.
        let lookers = self.roster.count(Pass::Flingers) + self.roster.count(Pass::Blockers);
        self.world.effort.spend(Operation::Test, lookers * self.out.len());
        if self.roster.has_anybody_in(Pass::Flingers) {
            self.run(Pass::Flingers, events, observer);
            self.launch_the_hit(events, observer);
            apply_edits(&mut self.world, observer);
        }
        self.run(Pass::Blockers, events, observer);
        self.run(Pass::Removers, events, observer);
        apply_edits(&mut self.world, observer);
        self.run(Pass::Adders, events, observer);
        apply_edits(&mut self.world, observer);
    }

    #[inline]
    fn announce(&self, events: &mut Vec<Event>) {
        let first = || if self.world.teams.is_battle() { 1 } else { START_FRAME + 1 };
        match self.world.frame {
            frame if frame > FIRST_RELEASE_FRAME => {}
            frame if frame == first() => events.push(Event::LetsGo),
            HATCH_FRAME => events.push(Event::HatchesOpen),
            FIRST_RELEASE_FRAME => events.push(Event::MusicStarts),
            _ => {}
        }
    }

    fn begin_nuke(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.has_nuke_begun, true) {
            for team in self.world.teams.ids() {
                self.world.teams[team].left -= self.waiting(team);
            }
            self.next_release = None;
            events.push(Event::Nuked);
        }
    }

    /// The nuke takes one lix a frame from each team, and always with the bomb that flings.
    fn prime_for_nuke(&mut self) {
        let (mut served, has_fuse) = (TeamSet::default(), self.world.teams.is_battle());
        for lix in &mut self.lixes[self.out.clone()] {
            if !served.contains(lix.team) && lix.is_alive() && lix.primed.is_none() {
                served.add(TeamSet::only(lix.team));
                lix.prime(Bomb::Exploder, has_fuse);
                self.world.is_roster_stale = true;
            }
        }
    }

    fn burn_fuses(&mut self) {
        for lix in self.lixes[self.out.clone()].iter_mut().filter(|lix| lix.fuse > 0) {
            lix.fuse -= 1;
            self.world.is_roster_stale |= lix.fuse == 0;
        }
    }

    fn release(&mut self) {
        let lix = &mut self.lixes[self.out.end];
        lix.touched = self.world.gadgets.marks_at(lix.position);
        self.roster.add(lix.id, self.out.end as u16);
        self.out.end += 1;
        self.next_release = self.schedule.wait(self.out.end).map(|wait| self.first_release.saturating_add(wait));
        // She is the last to act, unless there are later teams.
        self.world.is_roster_stale |= self.world.teams.is_battle();
    }

    /// What the last frame's blockers did has held until now, so also while commands were carried out.
    #[inline]
    fn forget_blockers(&mut self) {
        self.world.known_steps.forget_blockers();
        for place in self.roster.everybody() {
            self.lixes[place].blocked = Blocked::default();
        }
    }

    fn renew_roster(&mut self) {
        self.out.start += self.lixes[self.out.clone()].iter().take_while(|lix| !lix.is_in_play()).count();
        self.roster.renew(&self.lixes);
        self.world.is_roster_stale = false;
        self.world.effort.spend(Operation::Sort, self.out.len());
    }

    #[inline(always)]
    fn run(&mut self, pass: Pass, events: &mut Vec<Event>, observer: &mut impl Observer) {
        for place in self.roster.members(pass) {
            let (lix, others) = match pass {
                Pass::Flingers | Pass::Blockers => self.roster.split(&mut self.lixes, place),
                _ => (&mut self.lixes[place], Others::default()),
            };
            take_turn(&mut Turn { lix, world: &mut self.world, events, observer }, pass, others);
        }
    }

    /// Nobody in this pass touches another, and most only walk on.
    #[inline(always)]
    fn run_others(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        let (lixes, mut quick_step) = (&mut self.lixes[..], QuickStep::new(&self.world));
        for place in self.roster.members(Pass::Others) {
            let lix = &mut lixes[place];
            if observer.is_listening() || quick_step.take(lix).is_none() {
                take_turn(&mut Turn { lix, world: &mut self.world, events, observer }, Pass::Others, Others::default());
                quick_step = QuickStep::new(&self.world);
            }
        }
    }

    /// Those who are launched before they have acted still act, as what they have become.
    #[inline(never)]
    fn launch_the_hit(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        for lix in &mut self.lixes[self.out.clone()] {
            if let Some(pending) = lix.pending_fling.take().filter(|_| lix.is_alive()) {
                let turn = &mut Turn { lix, world: &mut self.world, events, observer };
                turn.begin();
                // Where she stood does not count if the launch moves her.
                turn.lix.touched = Marks::empty();
                tumbler::launch(turn, pending.speed);
                turn.touch(turn.lix.position);
                turn.end();
            }
        }
        self.roster.revise_after_flingers(&self.lixes);
    }
}

#[inline(always)]
fn apply_edits(world: &mut World, observer: &mut impl Observer) {
    if !world.edits.is_empty() {
        world.known_steps.forget(world.edits.areas().map(walker::within_sight_of), world.terrain.topology());
        world.edits.apply(&mut world.terrain, world.teams.is_battle(), observer);
    }
}

#[inline(never)]
fn take_turn(turn: &mut Turn<impl Observer>, pass: Pass, others: Others) {
    turn.world.effort.spend(Operation::Turn, 1);
    let may_be_lost = turn.world.teams.is_battle() && turn.lix.is_alive();
    turn.begin();
    match pass {
        Pass::Flingers => bomber::begin_if_due(turn),
        _ if turn.lix.blocked.turned => turn.explain(format_args!("was turned by a blocker")),
        _ => {}
    }
    actions::act(turn, others);
    surroundings::check(turn);
    if may_be_lost && !turn.lix.is_alive() {
        turn.world.teams.lose_a_lix(turn.lix.team, turn.world.frame);
    }
    turn.end();
}
