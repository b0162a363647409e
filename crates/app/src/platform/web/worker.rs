//! Long work, done by a second copy of this module in a Web Worker so that the game stays smooth.
//!
//! A job is any function that this module exports, takes byte arrays, and returns bytes or an error.

use eframe::egui;
use js_sys::{Array, Uint8Array};
use lemmus_library::{Library, ReplayFile};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./job.js")]
extern "C" {
    #[wasm_bindgen(js_name = Job)]
    type PageJob;

    #[wasm_bindgen(constructor, js_class = Job)]
    fn new(function: &str, arguments: Array, on_finish: JsValue) -> PageJob;

    #[wasm_bindgen(method, catch)]
    fn answer(this: &PageJob) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method)]
    fn stop(this: &PageJob);
}

/// A call that is running in its own worker. Dropping it stops the work.
pub struct Job(PageJob);

impl Job {
    /// Calls the exported function of this name, and asks for a repaint when it has finished.
    pub fn start(function: &str, arguments: &[&[u8]], context: egui::Context) -> Self {
        let arguments = arguments.iter().map(|&bytes| Uint8Array::from(bytes)).collect();
        Self(PageJob::new(function, arguments, Closure::once_into_js(move || context.request_repaint())))
    }

    /// `None` while the work goes on.
    pub fn answer(&self) -> std::io::Result<Option<Vec<u8>>> {
        self.0.answer().map_err(super::io_error)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// The job that gives what `lemmus trace` prints, for a replay of the campaign or, if `zip` is not empty, of its game.
/// Browser tests compare the two.
#[wasm_bindgen]
pub fn trace(replay: &[u8], zip: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut library = Library::built_in();
    if !zip.is_empty() {
        library.add_bytes("game.zip", zip)?;
    }
    let opened = library.open_replay(ReplayFile::from_bytes("the replay", replay)?)?;
    let mut trace = Vec::new();
    lemmus_engine::write_trace(opened.level.start(), &opened.replay, &mut trace)?;
    Ok(trace)
}
