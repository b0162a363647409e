//! Driving searches with threads and a clock, which the searches themselves know nothing of.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use lemmus_engine::{Game, Replay};

use crate::{Backroute, BackrouteSearch, SLICE, Search, SkillCounts, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Time(Duration),
    /// Spent by one thread, so that the same seed gives the same result on any machine.
    Steps(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub budget: Budget,
    pub threads: usize,
    /// Bytes, for all threads together.
    pub memory: usize,
    pub seed: u64,
}

/// What a thread says of its search between slices.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    /// From 0 to 1.
    pub budget_spent: f64,
    /// For a solution, the most lemmings saved so far; for backroutes, how many have been found.
    pub best: u32,
}

/// Races a search on each thread. `goes_on` hears of their progress, and can stop them.
pub fn solve(start: &Game, effort: Effort, goes_on: &(impl Fn(Report) -> bool + Sync)) -> Option<Solution> {
    let solution = Mutex::new(None);
    effort.on_threads(|share| {
        let mut search = Search::new(start.clone(), share.seed).with_memory(share.memory);
        while share.goes_on(search.steps(), search.most_saved(), goes_on) {
            if let Some(found) = search.advance(SLICE) {
                solution.lock().expect("no holder panics").get_or_insert_with(|| found.clone());
                share.all_stop.store(true, Relaxed);
            }
        }
    });
    solution.into_inner().expect("no holder panics")
}

/// The skills that the intended replay spends, and the backroutes found. `None` if that replay does not win.
pub fn find_backroutes(
    start: &Game,
    intended: &Replay,
    effort: Effort,
    goes_on: &(impl Fn(Report) -> bool + Sync),
) -> Option<(SkillCounts, Vec<Backroute>)> {
    let pooled = Mutex::new(BackrouteSearch::new(start.clone(), intended, 0, 0)?);
    effort.on_threads(|share| {
        let Some(mut search) = BackrouteSearch::new(start.clone(), intended, share.seed, share.memory) else { return };
        let mut steps = 0;
        while share.goes_on(steps, search.found().len() as u32, goes_on) && search.advance(SLICE) {
            steps += SLICE;
        }
        let mut pooled = pooled.lock().expect("no holder panics");
        for backroute in search.found() {
            pooled.add(backroute.solution.clone());
        }
    });
    let pooled = pooled.into_inner().expect("no holder panics");
    Some((pooled.intended(), pooled.found().to_vec()))
}

/// One thread's share of an effort.
struct ThreadShare<'a> {
    seed: u64,
    memory: usize,
    budget: Budget,
    began: Instant,
    all_stop: &'a AtomicBool,
}

/// What a thread needs beside its plans: distances, tracks and checkpoints.
const THREAD_OVERHEAD: usize = 48 << 20;

impl Effort {
    fn on_threads(self, work: impl Fn(ThreadShare) + Sync) {
        let threads = match self.budget {
            Budget::Time(_) => self.threads.min(self.memory / (THREAD_OVERHEAD + (16 << 20))).max(1),
            Budget::Steps(_) => 1,
        };
        let memory = (self.memory / threads).saturating_sub(THREAD_OVERHEAD).max(1 << 20);
        let (began, all_stop) = (Instant::now(), &AtomicBool::new(false));
        std::thread::scope(|scope| {
            for thread in 0..threads as u64 {
                let (work, seed) = (&work, self.seed.wrapping_add(thread << 32));
                scope.spawn(move || work(ThreadShare { seed, memory, budget: self.budget, began, all_stop }));
            }
        });
    }
}

impl ThreadShare<'_> {
    fn goes_on(&self, steps: u64, best: u32, caller_goes_on: impl Fn(Report) -> bool) -> bool {
        let budget_spent = match self.budget {
            Budget::Time(time) => self.began.elapsed().div_duration_f64(time),
            Budget::Steps(most) => steps as f64 / most as f64,
        };
        budget_spent < 1.0 && !self.all_stop.load(Relaxed) && caller_goes_on(Report { budget_spent, best })
    }
}
