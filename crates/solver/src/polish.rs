//! Making a win better by small changes, with the whole crowd in play.

use lemmus_engine::{Category, Command, Frame, Replay, TimedCommand};

use crate::Solution;
use crate::context::SearchContext;
use crate::plan::Plan;
use crate::replays::{as_carried_out, strip};
use crate::stage::SearchStage;

/// No nuke takes longer than this to stop the rescues.
const LONGEST_NUKE: Frame = 256;

pub struct Polisher {
    category: Category,
    stage: SearchStage,
    /// The cost of the stage's best plan when that was last played as a replay.
    judged_cost: u32,
    best: Solution,
    is_finished: bool,
}

impl Polisher {
    pub fn new(win: Solution, category: Category, context: &mut SearchContext) -> Self {
        let start = &context.problem.start;
        let plan = Plan::from_replay(&as_carried_out(start, &win.replay), start);
        let stage = context.polishing_stage(category, win.score, &plan);
        Self { category, stage, judged_cost: u32::MAX, best: win, is_finished: false }
    }

    pub fn best(&self) -> &Solution {
        &self.best
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn take_turn(&mut self, context: &mut SearchContext) {
        // Time can be gained a little at a time for much longer than lemmings or skills can.
        let patience = match self.category {
            Category::Saved => 1,
            Category::Skills => 8,
            Category::Time => 48,
        };
        if self.stage.has_succeeded() && self.stage.best.cost < self.judged_cost {
            self.judged_cost = self.stage.best.cost;
            let replay = self.stage.best.plan.to_replay();
            if self.category == Category::Time {
                self.try_nukes(&replay, context);
            }
            self.offer(replay, context);
        } else if !self.stage.has_stalled_for(patience) && self.stage.bytes() < context.problem.memory / 2 {
            context.steps += self.stage.take_turn(&mut context.rng);
        } else {
            let halt = context.problem.halt.clone();
            strip(self.best.replay.clone(), &halt, |shorter| self.offer(shorter.clone(), context));
            self.is_finished = true;
        }
    }

    /// Takes the replay if it is at least as good as the best.
    fn offer(&mut self, replay: Replay, context: &mut SearchContext) -> bool {
        context.steps += self.best.steps();
        let Some(win) = context.problem.judge(replay) else { return false };
        self.keep_if_as_good(win)
    }

    fn keep_if_as_good(&mut self, win: Solution) -> bool {
        let is_as_good = !self.best.score.beats_in(win.score, self.category);
        if is_as_good {
            self.best = win;
        }
        is_as_good
    }

    /// A win's time is that of its last rescue, so those who are not needed had better not get home. This looks for
    /// the earliest nuke that still lets enough through.
    fn try_nukes(&mut self, replay: &Replay, context: &mut SearchContext) {
        let done = self.stage.best.finished_at;
        let (mut too_early, mut late_enough) =
            (done.saturating_sub(LONGEST_NUKE).max(context.problem.start.frame()), done);
        while too_early + 1 < late_enough && !context.problem.halt.is_set() {
            let (frame, mut nuked) = (too_early.midpoint(late_enough), replay.clone());
            nuked.insert(TimedCommand::new(frame, Command::Nuke));
            context.steps += self.best.steps();
            match context.problem.judge(nuked).filter(|win| win.score.saved >= context.problem.target) {
                Some(win) => {
                    self.keep_if_as_good(win);
                    late_enough = frame;
                }
                None => too_early = frame,
            }
        }
    }
}
