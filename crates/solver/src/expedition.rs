//! One explorer after another, and the trial of their wins on the whole crowd.

use lemmus_engine::LemmingId;

use crate::SLICE;
use crate::attempt::{Attempt, AttemptStatus};
use crate::context::SearchContext;
use crate::explorer::Explorer;
use crate::plan::Plan;
use crate::script::Script;
use crate::strategy::Strategy;

/// The steps of the shortest exploration. Every second is twice as long, every fourth four times, and so on.
const SHORTEST: u64 = 50 * SLICE;
const MOST_WITNESSES: usize = 7;

#[derive(Default)]
pub struct Expedition {
    explorer: Option<Explorer>,
    /// How many explorations have come to their end, and the steps that the present one has had.
    ended: u32,
    steps: u64,
    /// Lemmings who were lost where a team without them had won.
    witnesses: Vec<LemmingId>,
    /// It tries to fit the crowd to such a plan.
    repair: Option<Attempt>,
    exploring_steps: u64,
    repairing_steps: u64,
}

impl Expedition {
    /// Returns a plan with which the whole crowd has won, if it finds one.
    pub fn take_turn(&mut self, context: &mut SearchContext) -> Option<Plan> {
        let before = context.steps;
        if let Some(mut repair) = self.repair.take() {
            match repair.take_turn(context) {
                AttemptStatus::Running => self.repair = Some(repair),
                AttemptStatus::Failed => {}
                AttemptStatus::Won(plan) => return Some(plan),
            }
            self.repairing_steps += context.steps - before;
            return None;
        }
        let explorer = self.explorer.get_or_insert_with(|| Explorer::new(self.witnesses.clone(), context));
        let steps = explorer.take_turn(&context.crowd, &mut context.rng);
        context.steps += steps.unwrap_or(0);
        self.steps += context.steps - before;
        self.exploring_steps += context.steps - before;
        if let Some(plan) = explorer.win.take() {
            return self.try_on_crowd(plan, context);
        }
        let is_out_of_time = self.steps > SHORTEST << (self.ended + 1).trailing_zeros().min(8);
        if steps.is_none() || is_out_of_time || explorer.bytes() > context.problem.memory / 8 {
            if let Some(best) = explorer.best() {
                context.remember(best, &Script::default());
            }
            (self.explorer, self.ended, self.steps) = (None, self.ended + 1, 0);
            self.witnesses.drain(..self.witnesses.len() / 2);
        }
        None
    }

    fn try_on_crowd(&mut self, plan: Plan, context: &mut SearchContext) -> Option<Plan> {
        let guidance = context.guidance(Strategy::PLAIN);
        let trial = context.trial(&plan, &guidance);
        if trial.saved >= context.crowd.needed {
            return Some(trial.plan);
        }
        if 2 * self.repairing_steps <= self.exploring_steps {
            let strategy = Strategy::for_relay(&mut context.rng, false);
            self.repair = Some(Attempt::along(std::slice::from_ref(&plan), true, strategy, context));
        }
        let is_news = |id: &&LemmingId| plan.last_frame_of(**id).is_none() && !self.witnesses.contains(id);
        let spare = context.crowd.ids.len().saturating_sub(context.crowd.needed as usize);
        let first_not_spared = trial.stranded.iter().filter(is_news).take(spare + 1).last();
        if let Some(&witness) = first_not_spared.filter(|_| self.witnesses.len() < MOST_WITNESSES) {
            // Plans that have seemed better than they are would keep others out, so only this one's beginnings stay.
            self.witnesses.push(witness);
            let explorer = self.explorer.insert(Explorer::new(self.witnesses.clone(), context));
            for length in (1..=plan.steps.len()).take_while(|_| !context.problem.halt.is_set()) {
                let beginning = Plan { steps: plan.steps[..length].to_vec(), ..plan.clone() };
                context.steps += explorer.add_plan(&beginning, &context.crowd);
            }
            (explorer.win, self.steps) = (None, 0);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Terms;
    use crate::problem::Problem;

    /// One climber must turn another, who mines back to the crowd. Nothing before that brings the crowd any nearer.
    #[test]
    fn it_finds_work_by_several_that_gains_nothing_until_the_end() {
        let level = "version = 1
            width = 320
            lemmings = 10
            required = 8
            skills = { climber = 2, blocker = 1, bomber = 1, miner = 1 }
            terrain = [
                { rect = [100, 80, 120, 40] },
                { rect = [0, 0, 16, 160], material = 'steel' },
                { rect = [0, 40, 30, 8], material = 'steel' },
                { rect = [0, 120, 320, 40], material = 'steel' },
            ]
            objects = [{ hatch = [50, 90] }, { exit = [280, 120] }]";
        let start = lemmus_own::start(&lemmus_own::parse(level.as_bytes()).unwrap());
        let mut context = SearchContext::new(Problem::new(start, &Terms::default(), 256 << 20, 1), 0);
        let (mut expedition, mut win) = (Expedition::default(), None);
        while win.is_none() && context.steps < 200 * SLICE {
            win = expedition.take_turn(&mut context);
        }
        assert!(context.problem.judge(win.unwrap().to_replay()).is_some());
    }
}
