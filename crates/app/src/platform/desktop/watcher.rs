//! Noticing that a file has changed, without waking the window until it has.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use eframe::egui;

const INTERVAL: Duration = Duration::from_millis(250);

/// Its thread ends when it is dropped.
pub struct Watcher {
    file: PathBuf,
    has_changed: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(file: &Path, context: egui::Context) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, watched) = (Arc::downgrade(&has_changed), file.to_owned());
        let mut reported = state_of(file);
        thread::spawn(move || {
            let mut previous = reported;
            while let Some(flag) = flag.upgrade() {
                thread::sleep(INTERVAL);
                let now = state_of(&watched);
                // An editor may save in steps, so the file must be there and have come to rest.
                if now == std::mem::replace(&mut previous, now) && now.is_some() && now != reported {
                    reported = now;
                    flag.store(true, Ordering::Relaxed);
                    context.request_repaint();
                }
            }
        });
        Self { file: file.into(), has_changed }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

fn state_of(file: &Path) -> Option<(SystemTime, u64)> {
    let about = fs::metadata(file).ok()?;
    Some((about.modified().ok()?, about.len()))
}
