//! The steps of a route that the crowd could follow. Plans for the crowd are held to it, and take up what they lack.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Direction, Frame, Point, Profile};

use crate::chance::weighted;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::skills::SkillTable;
use crate::track::Track;

/// In strides. A job counts as done if its skill was given within this of its place.
const SAME_JOB: i32 = 16;

#[derive(Clone, Default)]
pub struct Script {
    steps: Vec<PlanStep>,
    /// The steps that change the level, by their indices, each with its place.
    jobs: Vec<(usize, Point)>,
}

impl Script {
    pub fn new(steps: impl Iterator<Item = PlanStep>, skills: &SkillTable) -> Self {
        let steps: Vec<_> = steps.filter(|step| !step.who.is_everyone()).collect();
        let jobs = steps.iter().enumerate().filter(|(_, step)| !skills.role(step.skill).is_quick());
        Self { jobs: jobs.filter_map(|(index, step)| Some((index, step.cue.place()?))).collect(), steps }
    }

    pub fn job_count(&self) -> usize {
        self.jobs.len()
    }

    /// The indices of the jobs that a plan has not carried out.
    pub fn undone(&self, done: &Plan, stride: i32) -> impl Iterator<Item = usize> + Clone {
        let is_undone = move |&&(index, place): &&(usize, Point)| {
            let is_near = |at: Point| (at.x - place.x).abs() + (at.y - place.y).abs() <= SAME_JOB * stride;
            let is_it =
                |step: &PlanStep| step.skill == self.steps[index].skill && step.cue.place().is_some_and(is_near);
            !done.steps.iter().any(is_it)
        };
        self.jobs.iter().filter(is_undone).map(|&(index, _)| index)
    }

    /// Steps by which a tracked lemming would do what one of the workers has left undone. They all have the same frame.
    pub fn take_up(
        &self,
        done: &Plan,
        track: &Track,
        skills: &SkillTable,
        profile: &Profile,
        rng: &mut Rng,
    ) -> Option<Vec<PlanStep>> {
        let undone = self.undone(done, profile.stride);
        let worker = self.steps[weighted(rng, undone.clone().map(|index| (index, 1)))?].who;
        let first = undone.clone().find(|&index| self.steps[index].who == worker)?;
        let own = |steps: &'_ [PlanStep]| Vec::from_iter(steps.iter().copied().filter(|step| step.who == worker));
        let (earlier, mut later) = (own(&self.steps[..first]), own(&self.steps[first..]));

        let place = later[0].cue.place()?;
        let facing = match (later[0].cue, earlier.last().and_then(|step| step.cue.place())) {
            (Cue::Passing(_, facing), _) => facing,
            (_, Some(before)) if before.x > place.x => Direction::Left,
            _ => Direction::Right,
        };
        let passes = (0..).zip(&track.moments).filter(|(_, it)| {
            (it.position.x, it.direction) == (place.x, facing)
                && matches!(it.kind, ActionKind::Walking | ActionKind::Pausing)
                && (it.position.y - place.y).abs() <= profile.body_height
        });
        let personal = earlier.into_iter().filter(|step| skills.role(step.skill).is_quick());
        let (frame, steps): (Frame, Vec<_>) = match weighted(rng, passes.map(|(index, _)| (index, 1))) {
            Some(index) => {
                let job = PlanStep { cue: Cue::AtOnce, ..later.remove(0) };
                let abilities = personal.filter(|step| skills.role(step.skill).is_ability());
                (track.first_frame + index, [job].into_iter().chain(abilities).chain(later).collect())
            }
            // It may get there as the worker did, by climbing or jumping.
            None if personal.clone().next().is_some() => {
                (track.first_frame + rng.u32(..track.moments.len() as Frame), personal.chain(later).collect())
            }
            None => return None,
        };
        Some(steps.into_iter().map(|step| PlanStep { frame, who: Who::Only(track.id), ..step }).collect())
    }
}
