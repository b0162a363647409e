//! Searches, run by a second copy of this module in a Web Worker so that the game stays smooth.
//!
//! The page sends only the level's physics, which are small, so the worker needs none of the player's games.

use lemmus_library::{Level, Lineages};
use lemmus_play::job::{Findings, Job, JobState, NEWS_INTERVAL, Request, Searcher, wire};
use lemmus_render::Art;
use lemmus_video::Video;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::recorder::PageRecording;
use crate::platform::{Filming, Workers};

#[wasm_bindgen(raw_module = "./job.js")]
extern "C" {
    #[wasm_bindgen(js_name = Job)]
    type PageJob;

    #[wasm_bindgen(constructor, js_class = Job)]
    fn new(order: Vec<u8>) -> PageJob;

    #[wasm_bindgen(method, catch, js_name = takeNews)]
    fn take_news(this: &PageJob) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method)]
    fn stop(this: &PageJob);
}

/// Ends its worker when it is dropped.
struct Running(PageJob);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Running {
    fn update(&self, findings: &mut Findings) {
        match self.0.take_news() {
            Ok(Some(news)) => *findings = wire::read_news(&news),
            Ok(None) => {}
            Err(error) => findings.state = JobState::Failed(error.message().into()),
        }
    }
}

pub struct WebWorkers;

impl Workers for WebWorkers {
    fn search(&mut self, level: &Level, request: Request) -> Job {
        let running = Running(PageJob::new(wire::write_order(&level.pack(), &request)));
        Job::new(move |findings| running.update(findings))
    }

    fn record(&mut self, video: Video, art: Art) -> Box<dyn Filming> {
        Box::new(PageRecording::start(video, art))
    }
}

/// The worker's side, which `web/game/worker.js` drives.
#[wasm_bindgen]
pub struct Search {
    searcher: Searcher,
    findings: Findings,
    began: Instant,
}

impl Search {
    pub fn new(lineages: &Lineages, order: &[u8]) -> Self {
        let (began, (packed, request)) = (Instant::now(), wire::read_order::<Vec<u8>>(order));
        Self { searcher: Searcher::new(lineages.start_packed(&packed), &request), findings: Findings::default(), began }
    }
}

#[wasm_bindgen]
impl Search {
    /// Searches for a moment, and gives the news for the page. There is none once the last has been given.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        let (resumed, was_running) = (Instant::now(), self.findings.is_running());
        while self.findings.is_running() && resumed.elapsed() < NEWS_INTERVAL {
            self.searcher.advance();
            self.searcher.pool(&mut self.findings, self.began.elapsed());
        }
        was_running.then(|| wire::write_news(&self.findings))
    }
}
