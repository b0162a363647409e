//! Distances on one map of moves, each measured when it is first needed.

use std::sync::Arc;

use lemmus_engine::Point;
use rustc_hash::FxHashMap;

use crate::distance::{Distances, Journey};
use crate::graph::MoveGraph;
use crate::halt::Halt;
use crate::problem::Problem;

pub struct Atlas {
    pub graph: Arc<MoveGraph>,
    dead_ends: Vec<Point>,
    known: FxHashMap<Journey, Arc<Distances>>,
    most_known: usize,
    halt: Halt,
}

impl Atlas {
    /// Journeys through `dead_ends` count as longer. It fills up to a sixteenth of the problem's memory.
    pub fn new(graph: Arc<MoveGraph>, dead_ends: &[Point], problem: &Problem) -> Self {
        let most_known = problem.memory / 16 / (8 * graph.grid.cells().len()).max(1);
        Self {
            graph,
            dead_ends: dead_ends.to_vec(),
            known: FxHashMap::default(),
            most_known,
            halt: problem.halt.clone(),
        }
    }

    /// Adds to `steps` if it has to measure.
    pub fn distances(&mut self, journey: Journey, steps: &mut u64) -> Arc<Distances> {
        if self.known.len() > self.most_known {
            self.known.clear();
        }
        let measure = |journey: &Journey| {
            *steps += self.graph.leaving.total() as u64 / 4 * (2 + u64::from(journey.values_passages));
            Arc::new(Distances::measure(&self.graph, journey, &self.dead_ends, &self.halt))
        };
        self.known.entry(journey).or_insert_with_key(measure).clone()
    }

    pub fn most_known(&self) -> usize {
        self.most_known
    }
}

/// The atlas of the level as it is at the start, which is made when first needed.
#[derive(Default)]
pub struct SharedAtlas(Option<Atlas>);

impl SharedAtlas {
    pub fn get(&mut self, problem: &Problem) -> &mut Atlas {
        self.0.get_or_insert_with(|| Atlas::new(problem.graph().clone(), &[], problem))
    }
}
