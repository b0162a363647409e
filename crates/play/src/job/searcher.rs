//! One of the searches, behind the two steps that every platform repeats.

use std::time::Duration;

use lemmus_engine::{Category, Game, Score};
use lemmus_solver::{BackrouteSearch, HintSearch, RecordSearch, SLICE, Search, Solution, Terms};

use super::task::{Findings, JobState, Request, Task};

/// Bytes for each searcher: little enough for a phone.
const MEMORY: usize = 128 << 20;

pub struct Searcher {
    kind: SearchKind,
    time: Duration,
    state: JobState,
}

enum SearchKind {
    Hint(HintSearch),
    Solve(Box<Search>, Option<Solution>),
    Backroutes(Box<BackrouteSearch>),
    /// With the score to beat.
    Improve(Box<RecordSearch>, Category, Score),
    /// With the cause.
    Refused(&'static str),
}

impl Searcher {
    /// This plays replays through, so it belongs in the background too.
    pub fn new(start: Game, &Request { ref task, time, seed }: &Request) -> Self {
        let kind = match task {
            Task::Hint { played, now, known } => SearchKind::Hint(HintSearch::new(&start, played, *now, known, seed)),
            Task::Solve => SearchKind::Solve(Box::new(Search::new(start, &Terms::default(), seed, MEMORY)), None),
            &Task::Improve { ref win, category } => {
                let mut search = Box::new(RecordSearch::new(start, category, &Terms::default(), seed, MEMORY));
                search.add_replay(win);
                match search.best().map(|win| win.score) {
                    Some(score) => SearchKind::Improve(search, category, score),
                    None => SearchKind::Refused("the replay does not win"),
                }
            }
            Task::Backroutes { intended } => BackrouteSearch::new(start, intended, seed, MEMORY)
                .map_or(SearchKind::Refused("the intended solution does not win"), |search| {
                    SearchKind::Backroutes(Box::new(search))
                }),
        };
        Self { kind, time, state: JobState::Running }
    }

    /// Searches for about a hundredth of a second.
    pub fn advance(&mut self) {
        let state_if = |goes_on| if goes_on { JobState::Running } else { JobState::Finished };
        self.state = match &mut self.kind {
            SearchKind::Hint(search) => state_if(search.advance(SLICE)),
            SearchKind::Solve(search, solution) => {
                *solution = search.advance(SLICE).cloned();
                state_if(solution.is_none())
            }
            SearchKind::Backroutes(search) => state_if(search.advance(SLICE)),
            SearchKind::Improve(search, ..) => state_if(search.advance(SLICE)),
            SearchKind::Refused(cause) => JobState::Failed((*cause).into()),
        };
    }

    /// Adds what it knows to findings that other searchers may share, unless those are final.
    pub fn pool(&mut self, findings: &mut Findings, elapsed: Duration) {
        if !findings.is_running() {
            return;
        }
        match &mut self.kind {
            SearchKind::Hint(search) => {
                if search.best().map(|hint| hint.frame) > findings.hint.as_ref().map(|hint| hint.frame) {
                    findings.hint = search.best().cloned();
                }
            }
            SearchKind::Solve(search, solution) => {
                findings.most_saved = findings.most_saved.max(search.most_saved());
                findings.solution = solution.clone();
            }
            SearchKind::Backroutes(search) => {
                for backroute in findings.backroutes.drain(..) {
                    search.add(backroute.solution);
                }
                (findings.intended, findings.backroutes) = (search.intended(), search.found().to_vec());
            }
            SearchKind::Improve(search, category, to_beat) => {
                if let Some(pooled) = findings.solution.clone() {
                    search.add(pooled);
                }
                findings.solution = search.best().filter(|best| best.score.beats_in(*to_beat, *category)).cloned();
            }
            SearchKind::Refused(_) => {}
        }
        findings.progress = elapsed.div_duration_f32(self.time).min(1.0);
        findings.state = match &self.state {
            JobState::Running if elapsed >= self.time => JobState::Finished,
            state => state.clone(),
        };
    }
}
