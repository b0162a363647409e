//! Which of an explorer's plans has the next turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::novelty::Spending;

/// Every plan, and every class, is treated as if it had had so many steps already.
const PLANS_FIRST_STEPS: u64 = 40_000;
const CLASSES_FIRST_STEPS: u64 = 200_000;

/// Plans get steps in proportion to their promise. Those that have spent the same skills form a class, and share its
/// steps, so that the many ways to use up every skill do not crowd out the few ways to begin.
#[derive(Default)]
pub struct Agenda {
    classes: Vec<Class>,
    places: FxHashMap<Spending, usize>,
}

#[derive(Default)]
struct Class {
    /// The steps that each plan has had for its promise, and its number. A positive float's bits sort as it does.
    plans: BinaryHeap<Reverse<(u32, usize)>>,
    steps: u64,
}

impl Class {
    fn priority(&self) -> Option<u32> {
        let Reverse((bits, _)) = self.plans.peek()?;
        Some((f32::from_bits(*bits) * (self.steps + CLASSES_FIRST_STEPS) as f32).to_bits())
    }
}

impl Agenda {
    /// `steps` are those that the plan has had so far. One with no promise is left out.
    pub fn add(&mut self, plan: usize, spending: Spending, promise: f32, steps: u64) {
        if promise > 0.0 {
            let priority = (steps + PLANS_FIRST_STEPS) as f32 / promise;
            self.class(spending).plans.push(Reverse((priority.to_bits(), plan)));
        }
    }

    pub fn charge(&mut self, spending: Spending, steps: u64) {
        self.class(spending).steps += steps;
    }

    /// Takes it off the agenda.
    pub fn next(&mut self) -> Option<usize> {
        let waiting = self.classes.iter_mut().filter(|class| !class.plans.is_empty());
        let Reverse((_, plan)) = waiting.min_by_key(|class| class.priority())?.plans.pop()?;
        Some(plan)
    }

    fn class(&mut self, spending: Spending) -> &mut Class {
        let place = self.places.entry(spending).or_insert_with(|| {
            self.classes.push(Class::default());
            self.classes.len() - 1
        });
        &mut self.classes[*place]
    }
}
