//! A game in progress, and the order of a frame.

use std::time::Duration;

use lemmus_engine::{Direction, Event, Frame, LemmingId, Observer, Panel, Point, Refusal, Skill, Stock, Unobserved};

use crate::clock::{self, Clock};
use crate::crowd::Crowd;
use crate::hatches::Hatches;
use crate::lemming::{LINGERING_FRAMES, Lemming};
use crate::quick_step::QuickStep;
use crate::turn::Turn;
use crate::world::World;
use crate::{Action, HATCHES_OPEN, Quirk, Quirks, SKILLS, Setup, actions, assign};

const LETS_GO: Frame = 15;
const MUSIC_STARTS: Frame = 55;
/// In Lemmix, a level cannot end until the confetti of its last explosion has flown for this long.
const CONFETTI_FRAMES: Frame = 52;
/// Fewer turns than this are quicker one by one.
const FEWEST_TURNS_FOR_CROWD: u32 = 48;

#[derive(Clone, Debug)]
pub struct DosGame {
    pub world: World,
    /// In order of release. Those that have left play stay, since a replay can still name them.
    pub lemmings: Vec<Lemming>,
    /// Those still in play, in order of release.
    pub in_play: Vec<LemmingId>,
    pub hatches: Hatches,
    pub clock: Clock,
    pub panel: Panel,
    pub total: u32,
    pub required: u32,
    /// The score for saving everyone.
    pub full_marks: u32,
    pub frame_time: Duration,
    /// Whether it is won, once [`Quirk::LastFrame`] has been played. That frame's commands come too late to count.
    pub verdict: Option<bool>,
    crowd: KeptCrowd,
}

/// It is kept for what it has learned. That is not worth copying, so a clone starts with none.
#[derive(Debug)]
struct KeptCrowd(Option<Box<Crowd>>);

impl Clone for KeptCrowd {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl DosGame {
    pub fn new(setup: &Setup, quirks: Quirks) -> Self {
        let total = setup.placed.len() + usize::from(setup.lemmings);
        let mut game = Self {
            world: World::new(setup, quirks),
            lemmings: Vec::with_capacity(total),
            in_play: Vec::with_capacity(total),
            hatches: Hatches::new(setup, quirks),
            clock: Clock { limit: setup.seconds, credit: quirks.pause_credit().into() },
            panel: Panel::new(SKILLS.into_iter().zip(setup.skills.map(|count| Stock::Limited(count.into())))),
            total: total as u32,
            required: setup.required.into(),
            full_marks: if setup.scores_in_percent { 100 } else { total as u32 },
            frame_time: clock::frame_time(setup.is_fast, quirks),
            verdict: None,
            crowd: KeptCrowd(None),
        };
        let mut events = Vec::new();
        for placed in &setup.placed {
            let id = game.add_lemming(placed.position, placed.direction);
            for &skill in &placed.skills {
                if assign::check(&game.lemmings[id.index()], skill, &game.world).is_ok() {
                    assign::carry_out(&mut game.turn(id, &mut events, &mut Unobserved), skill);
                }
            }
        }
        game
    }

    #[inline(always)]
    pub fn run_frame(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        let quirks = self.world.quirks;
        let is_last = quirks.has(Quirk::LastFrame) && self.verdict.is_none() && self.is_time_to_end();
        self.world.frame += 1;
        self.run_hatches(events);
        if quirks.has(Quirk::WorkersFirst) {
            self.update_workers_first(events, observer);
        } else {
            self.update_in_order(events, observer, |_| true);
        }
        self.forget_the_gone();
        if let Some(nuke) = &mut self.world.nuke {
            nuke.visit_next(&mut self.lemmings, self.world.frame, quirks);
        }
        if is_last {
            self.verdict = Some(self.score_reaches_target());
        }
        if self.world.frame <= MUSIC_STARTS {
            self.announce_start(events);
        }
    }

    /// Runs at least one frame, and on until `last` or the end of play, by whatever short cut fits.
    #[inline]
    pub fn run_until(&mut self, last: Frame, events: &mut Vec<Event>) {
        let last_with_time = last.min(self.clock.last_frame());
        loop {
            // The short cuts know only the hatches and the lemmings' turns.
            let is_plain = self.world.frame >= MUSIC_STARTS && self.world.nuke.is_none();
            let frames = if is_plain { last_with_time.saturating_sub(self.world.frame) } else { 0 };
            if frames > 2 && frames.saturating_mul(self.in_play.len() as u32) >= FEWEST_TURNS_FOR_CROWD {
                self.run_as_crowd(last_with_time, events);
            } else {
                if self.in_play.len() == 1 && frames > 1 {
                    self.walk_alone(last_with_time - 1);
                }
                self.run_frame(events, &mut Unobserved);
            }
            if self.world.frame >= last || self.has_ended() {
                return;
            }
        }
    }

    /// Stops early once nobody is left, as play may end there.
    #[inline(never)]
    fn run_as_crowd(&mut self, last: Frame, events: &mut Vec<Event>) {
        let mut crowd = self.crowd.0.take().unwrap_or_else(|| Box::new(Crowd::new()));
        crowd.gather(&self.lemmings, &self.in_play, &mut self.world);
        while self.world.frame < last && !self.is_deserted() {
            self.world.frame += 1;
            if let Some(id) = self.run_hatches(events) {
                crowd.add(&self.lemmings[id.index()], &self.world);
            }
            crowd.take_turns(&mut self.lemmings, &mut self.world, events);
            self.forget_the_gone();
        }
        crowd.disband(&mut self.lemmings);
        self.crowd.0 = Some(crowd);
    }

    /// Runs frames that are one quick step and nothing else, as a search's often are.
    #[inline]
    fn walk_alone(&mut self, last: Frame) {
        let (lemming, quick_step) = (&mut self.lemmings[self.in_play[0].index()], QuickStep::new(&self.world));
        let frames = self.world.frame..last.min(self.hatches.still_until());
        self.world.frame += frames.take_while(|_| quick_step.take(lemming).is_some()).count() as Frame;
    }

    /// Says who has come out, if anyone has.
    #[inline(always)]
    fn run_hatches(&mut self, events: &mut Vec<Event>) -> Option<LemmingId> {
        self.hatches.apply_held_button();
        let at = self.hatches.release(self.world.frame)?;
        let id = self.add_lemming(at, Direction::Right);
        self.turn(id, events, &mut Unobserved).change_to(Action::Faller);
        Some(id)
    }

    #[inline]
    fn forget_the_gone(&mut self) {
        if std::mem::take(&mut self.world.somebody_left) {
            self.in_play.retain(|id| self.lemmings[id.index()].is_in_play());
        }
    }

    fn announce_start(&self, events: &mut Vec<Event>) {
        let hatches_creak = HATCHES_OPEN - Frame::from(!self.world.quirks.has(Quirk::ProgramSounds));
        match self.world.frame {
            LETS_GO => events.push(Event::LetsGo),
            frame if frame == hatches_creak => events.push(Event::HatchesOpen),
            MUSIC_STARTS => events.push(Event::MusicStarts),
            _ => {}
        }
    }

    /// Whatever one lemming changes is seen by the next.
    #[inline(always)]
    fn update_in_order(
        &mut self,
        events: &mut Vec<Event>,
        observer: &mut impl Observer,
        mut takes_turn: impl FnMut(&mut Lemming) -> bool,
    ) {
        let (lemmings, mut waiting) = (&mut self.lemmings[..], self.in_play.iter());
        loop {
            let quick_step = QuickStep::new(&self.world);
            let lemming = loop {
                let Some(id) = waiting.next() else { return };
                let lemming = &mut lemmings[id.index()];
                if takes_turn(lemming) && (observer.is_listening() || quick_step.take(lemming).is_none()) {
                    break lemming;
                }
            };
            // A whole turn may change the world, so the short cut must look afresh.
            actions::take_turn(&mut Turn { lemming, world: &mut self.world, events, observer });
        }
    }

    #[inline(never)]
    fn update_workers_first(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.update_in_order(events, observer, |lemming| {
            lemming.has_had_turn = lemming.action.changes_terrain();
            lemming.has_had_turn
        });
        self.update_in_order(events, observer, |lemming| !lemming.has_had_turn);
    }

    pub fn check_assignment(&self, id: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let lemming = self.lemmings.get(id.index()).ok_or(Refusal::NotReleased)?;
        if self.panel.stock(skill).is_empty() {
            return Err(Refusal::NoneLeft);
        }
        assign::check(lemming, skill, &self.world)
    }

    pub fn assign(
        &mut self,
        id: LemmingId,
        skill: Skill,
        facing: Option<Direction>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_assignment(id, skill)?;
        if facing.is_some_and(|facing| facing != self.lemmings[id.index()].direction) {
            return Err(Refusal::FacesOtherWay);
        }
        self.panel.spend(skill)?;
        assign::carry_out(&mut self.turn(id, events, &mut Unobserved), skill);
        events.push(Event::Assigned(id, skill));
        Ok(())
    }

    fn add_lemming(&mut self, at: Point, direction: Direction) -> LemmingId {
        let id = LemmingId(self.lemmings.len() as u16);
        self.lemmings.push(Lemming::walker(id, at, direction));
        self.in_play.push(id);
        id
    }

    fn turn<'a, O>(&'a mut self, id: LemmingId, events: &'a mut Vec<Event>, observer: &'a mut O) -> Turn<'a, O> {
        Turn { lemming: &mut self.lemmings[id.index()], world: &mut self.world, events, observer }
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        if self.world.quirks.has(Quirk::LastFrame) {
            self.verdict.is_some()
        } else {
            self.is_time_to_end() && !self.has_exploded_within(CONFETTI_FRAMES)
        }
    }

    #[inline]
    fn is_time_to_end(&self) -> bool {
        let nobody_is_left = self.is_deserted() && self.lingering().next().is_none();
        (nobody_is_left || self.clock.seconds_left(self.world.frame) == Some(0)) && self.world.frame > 0
    }

    fn is_deserted(&self) -> bool {
        self.in_play.is_empty() && self.hatches.is_empty()
    }

    fn has_exploded_within(&self, frames: Frame) -> bool {
        self.world.last_explosion.is_some_and(|frame| self.world.frame < frame + frames)
    }

    pub fn lingering(&self) -> impl Iterator<Item = &Lemming> {
        let candidates = if self.has_exploded_within(LINGERING_FRAMES) { &self.lemmings[..] } else { &[] };
        candidates.iter().filter(|lemming| lemming.lingers(self.world.frame, self.world.quirks))
    }

    /// Scores are rounded down, so where they are percentages, one lemming too few of a big crowd can still win.
    pub fn score_reaches_target(&self) -> bool {
        let score = |count: u32, of: u32| (self.full_marks * count).checked_div(of);
        let counts_only_released = self.world.nuke.is_some() && self.world.quirks.has(Quirk::NukeGlitch);
        let counted = if counts_only_released { self.lemmings.len() as u32 } else { self.total };
        score(self.required, self.total).is_some_and(|target| score(self.world.saved, counted).unwrap_or(0) >= target)
    }
}
