//! Work on threads of its own.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use eframe::egui;
use lemmus_engine::Game;
use lemmus_library::Level;
use lemmus_play::job::{Findings, Job, JobState, Request, Searcher};
use lemmus_render::Art;
use lemmus_video::Video;
use lemmus_words::Language;

use super::recorder::Ffmpeg;
use crate::platform::{Filming, Workers};

/// Each thread has its own memory for plans, which more of them would not repay.
const MOST_THREADS: usize = 4;

pub struct Threads;

impl Workers for Threads {
    fn search(&mut self, level: &Level, request: Request) -> Job {
        start(&level.start(), &request)
    }

    fn record(&mut self, video: Video, art: Art) -> Box<dyn Filming> {
        Box::new(Ffmpeg::start(video, art))
    }

    fn run(&self, context: &egui::Context, work: Box<dyn FnOnce() + Send>) {
        let (context, language) = (context.clone(), Language::current());
        let work = move || {
            language.choose();
            work();
            context.request_repaint();
        };
        // Without a thread the work is dropped, which whoever waits for it can tell.
        let _ = thread::Builder::new().name("background".into()).spawn(work);
    }
}

/// Races the same search with different seeds, and leaves a core for the game.
fn start(game: &Game, request: &Request) -> Job {
    let count = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, MOST_THREADS));
    let pooled = Arc::new(Mutex::new(Findings::default()));
    let spawn = |number: u64| {
        let request = Request { seed: request.seed.wrapping_add(number << 32), ..request.clone() };
        let (game, pooled) = (game.clone(), Arc::downgrade(&pooled));
        thread::Builder::new().name("search".into()).spawn(move || search(game, &request, &pooled)).ok()
    };
    let threads: Vec<_> = (0..count as u64).filter_map(spawn).collect();
    Job::new(move |findings| {
        let has_ended = threads.iter().all(JoinHandle::is_finished);
        findings.clone_from(&pooled.lock().unwrap_or_else(PoisonError::into_inner));
        if has_ended && findings.is_running() {
            findings.state = JobState::Failed("the search broke off".into());
        }
    })
}

/// Ends when the findings are final, or nobody holds them any more.
fn search(game: Game, request: &Request, pooled: &Weak<Mutex<Findings>>) {
    let began = Instant::now();
    let mut searcher = Searcher::new(game, request);
    loop {
        searcher.advance();
        let Some(pooled) = pooled.upgrade() else { return };
        let Ok(mut findings) = pooled.lock() else { return };
        searcher.pool(&mut findings, began.elapsed());
        if !findings.is_running() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use lemmus_library::Library;

    use super::*;
    use lemmus_play::job::Task;

    #[test]
    fn a_thread_ends_once_its_job_is_dropped() {
        let library = Library::built_in(lemmus_library::Lineages::new(vec![Box::new(lemmus_own::Own)]));
        let level = library.load(library.levels().iter().rfind(|level| !level.rules.is_battle()).unwrap()).unwrap();
        let task = Task::Backroutes { intended: level.solution.clone().unwrap() };
        let request = Request { task, time: Duration::MAX, seed: 0 };
        let pooled = Arc::new(Mutex::new(Findings::default()));
        let (game, weak) = (level.start(), Arc::downgrade(&pooled));
        let thread = thread::spawn(move || search(game, &request, &weak));
        while pooled.lock().unwrap().intended.total() == 0 {
            thread::sleep(Duration::from_millis(10));
        }
        assert!(!thread.is_finished());
        drop(pooled);
        thread.join().unwrap();
    }
}
