//! Noticing that a file has changed, without waking the window until it has.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use eframe::egui;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// An editor may save in steps, so a change counts only when the file has been left alone for this long.
const QUIET_TIME: Duration = Duration::from_millis(150);

pub struct Watcher {
    file: PathBuf,
    /// The time of the last change that has not been taken.
    changed: Arc<Mutex<Option<Instant>>>,
    context: egui::Context,
    /// It stops when it is dropped. There is none if the file's folder cannot be watched.
    _source: Option<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(file: &Path, context: egui::Context) -> Self {
        let changed = Arc::new(Mutex::new(None));
        let (time, waker) = (changed.clone(), context.clone());
        let on_change = move || {
            *time.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
            waker.request_repaint();
        };
        Self { file: file.into(), changed, context, _source: watch(file, on_change).ok() }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn take_change(&self) -> bool {
        let mut changed = self.changed.lock().unwrap_or_else(PoisonError::into_inner);
        let is_over = changed.take_if(|time| time.elapsed() >= QUIET_TIME).is_some();
        if changed.is_some() {
            self.context.request_repaint_after(QUIET_TIME);
        }
        is_over && self.file.exists()
    }
}

/// Watches the file's folder, since many editors save by putting another file in its place.
fn watch(file: &Path, on_change: impl Fn() + Send + 'static) -> notify::Result<RecommendedWatcher> {
    let file = file.canonicalize()?;
    let folder = file.parent().unwrap_or(&file).to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.contains(&file)) {
            on_change();
        }
    })?;
    watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    Ok(watcher)
}
