//! A game in progress, and the order of a frame.

use enumset::EnumSet;
use lemmus_engine::{Direction, Event, Frame, LemmingId, Observer, Refusal, Skill, Unobserved};

use crate::action::Action;
use crate::effort::Operation;
use crate::hatches::Hatches;
use crate::lemming::{GadgetNumber, Lemming};
use crate::numbers::{Numbers, order_of_release};
use crate::setup::{Ability, GadgetKind, MOST_LEMMINGS, PlacedLemming, Setup, Traits};
use crate::timing::{HATCHES_OPEN, LETS_GO, MUSIC_STARTS};
use crate::turn::Turn;
use crate::world::{Nuke, World};
use crate::{actions, assign, quick_step};

const NUKE_FUSE: u8 = 84;

#[derive(Clone, Debug)]
pub struct NeoGame {
    pub world: World,
    pub hatches: Hatches,
    /// By ascending number.
    pub in_play: Vec<LemmingId>,
    /// Those in play that are neither zombies nor asleep.
    pub headcount: u32,
    /// Whether a skill has been given since the last frame.
    pub has_assigned: bool,
    /// As it was after the last frame. A nuke that ends play does so only after the next.
    pub is_over: bool,
}

impl NeoGame {
    pub fn new(setup: &Setup) -> Self {
        let releases = order_of_release(setup);
        let mut game = Self {
            world: World::new(setup, Numbers::with_releases(setup, &releases).required),
            hatches: Hatches::new(setup, releases),
            in_play: Vec::new(),
            headcount: 0,
            has_assigned: false,
            is_over: false,
        };
        for placed in setup.placed.iter().take(MOST_LEMMINGS.into()) {
            game.place(placed);
        }
        game.recount();
        game.is_over = game.has_ended();
        game
    }

    fn next_id(&self) -> LemmingId {
        LemmingId(self.world.lemmings.len() as u16)
    }

    fn add(&mut self, lemming: Lemming, events: &mut Vec<Event>) {
        self.in_play.push(lemming.id);
        self.world.lemmings.push(lemming);
        if lemming.is_zombie {
            self.world.note_loss_or_rescue(events);
        } else {
            self.headcount += 1;
        }
    }

    fn place(&mut self, placed: &PlacedLemming) {
        let (lemming, events) = (Lemming::new(self.next_id(), placed.position, placed.traits), &mut Vec::new());
        self.add(lemming, events);
        let mut turn = Turn { lemming, world: &mut self.world, events, observer: &mut Unobserved };
        if placed.is_shimmier && turn.is_solid(0, -9) {
            turn.change_to(Action::Shimmier);
        } else if placed.is_blocker && turn.is_grounded() && turn.has_room_for_field() {
            turn.change_to(Action::Blocker);
        } else {
            turn.change_to(Action::Walker);
        }
        turn.finish();
    }

    #[inline]
    pub fn run_frame(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.world.frame += 1;
        if self.is_over {
            return;
        }
        self.has_assigned = false;
        self.world.linger = self.world.linger.saturating_sub(1);
        self.announce_time(events);
        if let Some(hatch) = self.hatches.advance(self.world.frame) {
            self.release(hatch, events);
        }
        self.take_turns(events, observer);
        if !self.world.zombie_areas.is_empty() {
            self.spread_infection(events);
        }
        if self.world.needs_recount {
            self.recount();
        }
        if self.world.nuke.is_some_and(|nuke| nuke.is_sweeping) {
            self.light_next_fuse();
        }
        let World { gadgets, frame, lemmings, work, .. } = &mut self.world;
        gadgets.advance(*frame, lemmings, work);
        self.is_over = self.has_ended();
    }

    #[inline]
    fn announce_time(&self, events: &mut Vec<Event>) {
        match self.world.frame {
            LETS_GO => events.push(Event::LetsGo),
            HATCHES_OPEN => events.push(Event::HatchesOpen),
            MUSIC_STARTS => events.push(Event::MusicStarts),
            _ => {}
        }
        if self.world.time_up == Some(self.world.frame) {
            events.push(Event::TimeUp);
        }
    }

    fn traits_from(&self, hatch: GadgetNumber) -> Traits {
        let GadgetKind::Hatch { gives, .. } = self.world.gadgets.gadget(hatch).kind else { return Traits::default() };
        let dropped = if gives.abilities.contains(Ability::Float) { Ability::Glide.into() } else { EnumSet::empty() };
        Traits { abilities: gives.abilities - dropped, ..gives }
    }

    fn release(&mut self, hatch: GadgetNumber, events: &mut Vec<Event>) {
        let at = self.world.gadgets.gadget(hatch).area.corner();
        self.add(Lemming::new(self.next_id(), at, self.traits_from(hatch)), events);
        if !self.hatches.to_come().contains(&hatch) {
            self.world.gadgets.state_mut(hatch).fired_at = Some(self.world.frame);
            events.push(Event::GadgetExhausted(hatch as usize));
        }
    }

    #[inline]
    fn take_turns(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.world.work.spend(Operation::QuickStep, self.in_play.len() + 1);
        let mut waiting = &self.in_play[..];
        loop {
            if !observer.is_listening() {
                waiting = &waiting[quick_step::take_turns(&mut self.world, waiting)..];
            }
            let Some(id) = waiting.split_off_first() else { return };
            take_full_turn(*id, &mut self.world, events, observer);
        }
    }

    /// It reaches even those that are dying or in transit.
    fn spread_infection(&mut self, events: &mut Vec<Event>) {
        for &id in &self.in_play {
            let lemming = &self.world.lemmings[id.index()];
            if !lemming.is_zombie && lemming.action != Action::Exiter && self.world.is_near_zombie(lemming.position()) {
                self.world.infect(id, events);
            }
        }
        self.world.zombie_areas.clear();
    }

    pub fn recount(&mut self) {
        let lemmings = &self.world.lemmings;
        self.in_play.retain(|id| lemmings[id.index()].is_in_play());
        self.headcount = self.in_play.iter().filter(|id| lemmings[id.index()].is_in_headcount()).count() as u32;
        self.world.needs_recount = false;
    }

    /// The nuke's sweep reaches one lemming in a frame.
    fn light_next_fuse(&mut self) {
        let from = self.world.nuke.map_or(0, |nuke| nuke.next);
        let Some(&id) = self.in_play.get(self.in_play.partition_point(|id| id.0 < from)) else {
            self.world.nuke = Some(Nuke { next: self.next_id().0, is_sweeping: false });
            return;
        };
        let lemming = &mut self.world.lemmings[id.index()];
        if lemming.fuse == 0 && !matches!(lemming.action, Action::Splatter | Action::Exploder) {
            lemming.fuse = NUKE_FUSE;
        }
        self.world.nuke = Some(Nuke { next: id.0 + 1, is_sweeping: true });
    }

    #[inline]
    fn has_ended(&self) -> bool {
        if self.headcount > 0 || self.world.linger > 0 {
            return false;
        }
        let next_hatch = self.hatches.to_come().first();
        if self.world.nuke.is_none() {
            return next_hatch.is_none();
        }
        // NeoLemmix waits for a zombie that is next in line, although it will never come.
        !self.in_play.iter().any(|id| self.world.lemmings[id.index()].is_zombie)
            && !next_hatch.is_some_and(|&hatch| self.traits_from(hatch).is_zombie)
    }

    /// A second nuke starts the sweep again, for clones made since it stopped.
    pub fn nuke(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match &mut self.world.nuke {
            Some(nuke) if nuke.is_sweeping => return Err(Refusal::Nuked),
            Some(nuke) => nuke.is_sweeping = true,
            None => {
                self.world.nuke = Some(Nuke { next: 0, is_sweeping: true });
                self.hatches.close();
                events.push(Event::Nuked);
            }
        }
        Ok(())
    }

    pub fn check_assignment(&self, id: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let lemming = self.open_lemming(id)?;
        self.check_panel(skill, assign::would_take(&self.world, &lemming, skill))
    }

    fn open_lemming(&self, id: LemmingId) -> Result<Lemming, Refusal> {
        let lemming = self.world.lemmings.get(id.index()).ok_or(Refusal::NotReleased)?;
        assign::check_lemming(lemming).map(|()| *lemming)
    }

    /// `answer` is the lemming's own.
    fn check_panel(&self, skill: Skill, answer: Result<(), Refusal>) -> Result<(), Refusal> {
        let is_full = self.world.lemmings.len() + self.hatches.waiting() >= u16::MAX.into();
        if self.world.panel.stock(skill).is_empty() || skill == Skill::Cloner && is_full {
            return Err(Refusal::NoneLeft);
        }
        answer?;
        if self.has_assigned { Err(Refusal::SecondInFrame) } else { Ok(()) }
    }

    pub fn assign(
        &mut self,
        id: LemmingId,
        skill: Skill,
        facing: Option<Direction>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut lemming = self.open_lemming(id)?;
        if facing.is_some_and(|facing| facing != lemming.direction) {
            return Err(Refusal::FacesOtherWay);
        }
        let observer = &mut Unobserved;
        let answer = assign::check_skill(&mut Turn { lemming, world: &mut self.world, events, observer }, skill);
        self.check_panel(skill, answer)?;
        self.world.panel.spend(skill)?;
        self.has_assigned = true;
        events.push(Event::Assigned(id, skill));

        if skill == Skill::Cloner {
            lemming.id = self.next_id();
            self.add(lemming, events);
        }
        let mut turn = Turn { lemming, world: &mut self.world, events, observer };
        assign::apply(&mut turn, skill);
        turn.finish();
        Ok(())
    }

    /// Frames until time is up, if there is a limit.
    pub fn frames_left(&self) -> Option<Frame> {
        self.world.time_up.map(|first| first.saturating_sub(self.world.frame))
    }
}

/// Kept out of line, so that the loop of quick steps stays small.
#[inline(never)]
fn take_full_turn(id: LemmingId, world: &mut World, events: &mut Vec<Event>, observer: &mut impl Observer) {
    world.work.spend(Operation::Turn, 1);
    let mut turn = Turn { lemming: world.lemmings[id.index()], world, events, observer };
    if turn.observer.is_listening() {
        turn.observer.turn_begins(&turn.lemming.view());
    }
    actions::take_turn(&mut turn);
    if turn.observer.is_listening() {
        turn.observer.turn_ends(&turn.lemming.view());
    }
    turn.finish();
}
