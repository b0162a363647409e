//! Taking a plan's steps as their cues are met.

use lemmus_engine::{ActionKind, Command, Event, Frame, Lemming, Point, Profile};

use super::{LONGEST_WAIT, LOOK_INTERVAL, Rollout};
use crate::cast::CastKind;
use crate::plan::{Cue, Step, Who, is_ability};
use crate::setting::Setting;
use crate::works::Work;

/// A step, or one member's share of a step for everyone, that has yet to be taken.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub step: Step,
    /// `None` for anyone.
    pub member: Option<usize>,
    pub wake: Frame,
}

impl Rollout {
    pub(super) fn take_due_steps(&mut self, now: Frame, setting: &Setting, events: &mut Vec<Event>) {
        while let Some((_, rate)) = self.rates.pop_if(|&mut (frame, _)| frame <= now) {
            if self.game.give(Command::SetRate(rate), events).is_ok() {
                self.done.rates.push((now, rate));
            }
        }
        self.next_wake = self.rates.last().map_or(Frame::MAX, |&(frame, _)| frame);

        let mut index = 0;
        while let Some(&waiting) = self.waiting.get(index) {
            // Each lemming takes its own steps in order, and so does "anyone".
            let is_behind = |earlier: &Waiting| earlier.step.who == waiting.step.who;
            let wake = if waiting.wake > now {
                Some(waiting.wake)
            } else if !waiting.step.who.is_everyone() && self.waiting[..index].iter().any(is_behind) {
                index += 1;
                continue;
            } else {
                self.try_step(waiting, now, setting, events).map(|frames| now + frames)
            };
            match wake {
                Some(wake) => {
                    self.waiting[index].wake = wake;
                    self.next_wake = self.next_wake.min(wake);
                    index += 1;
                }
                None => _ = self.waiting.remove(index),
            }
        }
    }

    /// Returns how many frames to wait before trying again, or `None` if the step is taken or never will be.
    fn try_step(&mut self, waiting: Waiting, now: Frame, setting: &Setting, events: &mut Vec<Event>) -> Option<Frame> {
        let (step, members) = (waiting.step, &setting.cast.members);
        let mut shortest_wait = None;
        for member in waiting.member.map_or(0..members.len(), |member| member..member + 1) {
            if self.progress[member].is_finished() || step.who == Who::Anyone && !members[member].acts {
                continue;
            }
            self.effort += 1;
            let lemming = self.game.lemming(members[member].id);
            let wait = lemming
                .map_or(LOOK_INTERVAL, |lemming| frames_until(step.cue_for(lemming.id), &lemming, &setting.profile));
            match lemming {
                Some(lemming) if wait == 0 => {
                    let is_taken = self.take(step, member, &lemming, setting, events);
                    if is_taken || step.cue == Cue::AtOnce || step.who.is_everyone() {
                        return None;
                    }
                    shortest_wait = Some(1);
                }
                _ => shortest_wait = Some(wait.min(shortest_wait.unwrap_or(wait))),
            }
        }
        shortest_wait.filter(|_| now < self.last_step + LONGEST_WAIT)
    }

    fn take(
        &mut self,
        step: Step,
        member: usize,
        lemming: &Lemming,
        setting: &Setting,
        events: &mut Vec<Event>,
    ) -> bool {
        // Whoever stands for many must leave enough of the skill for them all.
        let spent = if step.who.is_everyone() {
            setting.cast.members[member].weight.clamp(1, setting.needed_in_all)
        } else {
            1
        };
        let is_allowed = lemming.is_in_play() && setting.allowance.left(step.skill, &self.used) >= spent;
        if !is_allowed || self.game.give(Command::assign(lemming.id, step.skill), events).is_err() {
            return false;
        }
        self.used[step.skill] += spent;
        self.last_step = self.game.frame();
        if !is_ability(step.skill) {
            let work = Work::begun(step.skill, lemming.position).filter(|_| setting.credits_works);
            let work = work.map(|work| self.index_for(work, self.progress[member].work, setting));
            self.progress[member].begin_job(work);
        }
        if !step.who.is_everyone() || setting.cast.kind == CastKind::Whole {
            let cue = Cue::describing(lemming, step.skill);
            self.done.add(Step { frame: self.last_step, who: Who::Only(lemming.id), skill: step.skill, cue });
        } else if !self.done.steps.contains(&step) {
            // It stays a step for everyone, for the sake of those who are not in the cast.
            self.done.add(step);
        }
        true
    }

    /// Work that carries on from a lemming's last is counted as part of that.
    fn index_for(&mut self, work: Work, last: Option<u16>, setting: &Setting) -> u16 {
        last.filter(|&last| self.works[usize::from(last)].is_continued_by(&work, setting.profile.stride))
            .unwrap_or_else(|| {
                self.works.push(work);
                self.works.len() as u16 - 1
            })
    }
}

/// A bound on how soon the lemming can meet the cue; 0 if it does now.
fn frames_until(cue: Cue, lemming: &Lemming, profile: &Profile) -> Frame {
    let (at, kind) = (lemming.position, lemming.action.kind);
    let approach = |place: Point| ((place.x - at.x).abs() / (3 * profile.stride)).clamp(1, 24) as Frame;
    match cue {
        Cue::AtOnce => 0,
        Cue::Pausing if kind == ActionKind::Pausing => 0,
        Cue::Pausing => 4,
        Cue::At(place) if at == place => 0,
        Cue::Passing(place, direction)
            if (at.x, lemming.direction, kind) == (place.x, direction, ActionKind::Walking)
                && (at.y - place.y).abs() <= profile.body_height =>
        {
            0
        }
        Cue::At(place) | Cue::Passing(place, _) => approach(place),
    }
}
