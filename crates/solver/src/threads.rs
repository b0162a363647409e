//! Driving searches with threads and a clock, which the searches themselves know nothing of.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use lemmus_engine::{Category, Game, Replay};

use crate::halt::Halt;
use crate::problem::Problem;
use crate::{Backroute, BackrouteSearch, RecordSearch, SLICE, Search, SkillCounts, Solution, Terms};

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

/// What to look for.
#[derive(Clone, Debug, Default)]
pub struct Hunt {
    pub terms: Terms,
    /// With none, the first win ends the search.
    pub best: Option<Category>,
    /// A replay to improve or to mend. Any of its commands may be changed.
    pub from: Option<Replay>,
}

/// How a search is getting on.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    /// From 0 to 1.
    pub budget_spent: f64,
    /// For a solution, the most lemmings saved so far; for backroutes, how many have been found.
    pub best: u32,
}

/// Any win. `goes_on` hears of the progress, and can stop the search.
pub fn solve(start: &Game, effort: Effort, goes_on: &impl Fn(Report) -> bool) -> Option<Solution> {
    hunt(start, &Hunt::default(), effort, |report, _| goes_on(report))
}

/// Runs a search on each thread, and returns the best win of any. `goes_on` is called on this thread many times a
/// second, and can stop them. It is shown a win whenever there is a better one than it has seen, and the last always.
pub fn hunt(
    start: &Game,
    hunt: &Hunt,
    effort: Effort,
    mut goes_on: impl FnMut(Report, Option<&Solution>) -> bool,
) -> Option<Solution> {
    let run = Run::new(start, &hunt.terms, effort);
    let known = hunt.from.clone().and_then(|replay| run.problem.judge(replay));
    let (best, mut shown) = (Mutex::new(known), None);
    let work = |seed| match hunt.best {
        Some(category) => {
            let mut search = RecordSearch::of(run.problem.clone(), category, seed);
            if let Some(replay) = &hunt.from {
                search.add_replay(replay);
            }
            while run.goes_on(search.steps(), search.most_saved()) {
                let may_improve = search.advance(SLICE);
                let others = share(&mut lock(&best), search.best(), category);
                match others {
                    Some(win) => search.add(win),
                    None if !may_improve => run.problem.halt.set(),
                    None => {}
                }
            }
        }
        None => {
            let mut search = Search::of(run.problem.clone(), seed);
            if let Some(replay) = &hunt.from {
                search = search.building_on(replay);
            }
            while lock(&best).is_none() && run.goes_on(search.steps(), search.most_saved()) {
                if let Some(found) = search.advance(SLICE) {
                    lock(&best).get_or_insert_with(|| found.clone());
                }
            }
            run.problem.halt.set();
        }
    };
    run.on_threads(work, |report| {
        let news = lock(&best).clone().filter(|best| Some(best) != shown.as_ref());
        let goes_on = goes_on(report, news.as_ref());
        shown = news.or(shown.take());
        goes_on
    });
    shown
}

/// Puts a thread's best win in the pool if it is the better, and returns the pool's if that is.
fn share(pooled: &mut Option<Solution>, own: Option<&Solution>, category: Category) -> Option<Solution> {
    match (&*pooled, own) {
        (Some(best), own) if own.is_none_or(|own| best.score.beats_in(own.score, category)) => Some(best.clone()),
        (best, Some(own)) if best.as_ref().is_none_or(|best| own.outdoes(best, category)) => {
            *pooled = Some(own.clone());
            None
        }
        _ => None,
    }
}

/// The skills that the intended replay spends, and the backroutes found. `None` if that replay does not win.
pub fn find_backroutes(
    start: &Game,
    intended: &Replay,
    effort: Effort,
    goes_on: &impl Fn(Report) -> bool,
) -> Option<(SkillCounts, Vec<Backroute>)> {
    let run = Run::new(start, &Terms::default(), effort);
    let pooled = Mutex::new(None::<BackrouteSearch>);
    let work = |seed| {
        let Some(mut search) = BackrouteSearch::of(run.problem.clone(), intended, seed) else { return };
        let mut steps = 0;
        while run.goes_on(steps, search.found().len() as u32) && search.advance(SLICE) {
            steps += SLICE;
        }
        match &mut *lock(&pooled) {
            Some(pooled) => search.found().iter().for_each(|backroute| pooled.add(backroute.solution.clone())),
            empty => *empty = Some(search),
        }
    };
    run.on_threads(work, goes_on);
    let pooled = lock(&pooled).take()?;
    Some((pooled.intended(), pooled.found().to_vec()))
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no holder panics")
}

/// What the threads of one effort share.
struct Run {
    problem: Problem,
    effort: Effort,
    threads: usize,
    began: Instant,
    steps: AtomicU64,
    best: AtomicU32,
}

/// What the program and its level take before any search.
const MEMORY_IN_USE: usize = 32 << 20;
/// A thread is not worth having with less.
const LEAST_MEMORY: usize = 32 << 20;
const REPORT_INTERVAL: Duration = Duration::from_millis(20);

impl Run {
    fn new(start: &Game, terms: &Terms, effort: Effort) -> Self {
        let memory = effort.memory.saturating_sub(MEMORY_IN_USE).max(LEAST_MEMORY / 2);
        let threads = match effort.budget {
            Budget::Time(_) => effort.threads.min(memory / LEAST_MEMORY).max(1),
            Budget::Steps(_) => 1,
        };
        let (began, problem) = (Instant::now(), Problem::new(start.clone(), terms, memory, threads));
        Self { problem, effort, threads, began, steps: 0.into(), best: 0.into() }
    }

    /// Gives each thread its seed, and keeps the time on this one.
    fn on_threads(&self, work: impl Fn(u64) + Sync, mut goes_on: impl FnMut(Report) -> bool) {
        // Nothing is sent. The channel closes when the last thread has ended.
        let (is_working, all_ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let _halts_even_on_a_panic = HaltOnDrop(&self.problem.halt);
            for thread in 0..self.threads as u64 {
                let (work, is_working) = (&work, is_working.clone());
                scope.spawn(move || {
                    work(self.effort.seed.wrapping_add(thread << 32));
                    drop(is_working);
                });
            }
            drop(is_working);
            while self.report().budget_spent < 1.0 || matches!(self.effort.budget, Budget::Steps(_)) {
                if !goes_on(self.report()) || all_ended.recv_timeout(self.wait()) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        });
        goes_on(self.report());
    }

    fn wait(&self) -> Duration {
        match self.effort.budget {
            Budget::Time(time) => time.saturating_sub(self.began.elapsed()).min(REPORT_INTERVAL),
            Budget::Steps(_) => REPORT_INTERVAL,
        }
    }

    fn report(&self) -> Report {
        let budget_spent = match self.effort.budget {
            Budget::Time(time) => self.began.elapsed().div_duration_f64(time),
            Budget::Steps(most) => self.steps.load(Relaxed) as f64 / most as f64,
        };
        Report { budget_spent: budget_spent.min(1.0), best: self.best.load(Relaxed) }
    }

    /// For a thread, between slices.
    fn goes_on(&self, steps: u64, best: u32) -> bool {
        self.steps.store(steps, Relaxed);
        self.best.fetch_max(best, Relaxed);
        !self.problem.halt.is_set() && !matches!(self.effort.budget, Budget::Steps(most) if steps >= most)
    }
}

struct HaltOnDrop<'a>(&'a Halt);

impl Drop for HaltOnDrop<'_> {
    fn drop(&mut self) {
        self.0.set();
    }
}
