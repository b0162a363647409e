//! Storing a pack's manifest as it changes.

use std::time::Duration;

use eframe::egui;
use lemmus_files::names::stem;
use lemmus_library::{Error, PackManifest};
use lemmus_pack::PackFolder;
use lemmus_words::{say, translate};

use crate::Shell;
use crate::platform::{Arrival, FileSource};

/// How long a change waits for the next, in seconds.
const QUIET: f64 = 1.0;
const TOPIC: &str = "pack";

pub struct ManifestSaver {
    /// What the folder's own file stands for. In a zip that never changes.
    base: PackManifest,
    /// What was last stored.
    kept: PackManifest,
    due: Option<f64>,
    /// For a pack that came in a zip: what the catalogue has, and what the platform has in its place.
    listed: Option<FileSource>,
    stored: Option<FileSource>,
    has_stored: bool,
}

impl ManifestSaver {
    pub fn new(folder: &PackFolder, manifest: PackManifest, shell: &Shell) -> Self {
        let listed = shell.catalogue.source_of(folder.files()).cloned();
        Self { base: manifest.clone(), kept: manifest, due: None, stored: listed.clone(), listed, has_stored: false }
    }

    /// Each version of a zip is a file of its own on a disk, so there it waits until the screen is left.
    pub fn note_change(&mut self, context: &egui::Context, folder: &PackFolder, shell: &Shell) {
        if folder.is_on_disk() || shell.platform.disk.is_none() {
            self.due = Some(context.time() + QUIET);
            context.request_repaint();
        }
    }

    pub fn has(&self, manifest: &PackManifest) -> bool {
        self.kept == *manifest
    }

    pub fn is_due(&self, context: &egui::Context) -> bool {
        let Some(wait) = self.due.map(|due| due - context.time()) else { return false };
        crate::screen::wake_after(context, Duration::from_secs_f64(wait.max(0.0)));
        wait <= 0.0
    }

    pub fn store(&mut self, folder: &PackFolder, manifest: PackManifest, shell: &mut Shell) {
        self.due = None;
        if self.has(&manifest) {
            return;
        }
        match folder.save(&self.base, &manifest) {
            Err(problem) => {
                return shell.notices.warn_about(TOPIC, say!("pack-not-saved", cause = translate(&problem)));
            }
            Ok(Some(zip)) => self.replace_zip(zip, &manifest.title_in(folder.files()), shell),
            Ok(None) => self.base = manifest.clone(),
        }
        shell.notices.resolve(TOPIC);
        (self.kept, self.has_stored) = (manifest, true);
    }

    /// Has the lists of levels show what was stored.
    pub fn tell_catalogue(&mut self, shell: &mut Shell) -> Result<(), Error> {
        if !std::mem::take(&mut self.has_stored) {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.listed, self.stored.clone());
        shell.catalogue.reload(old.as_ref(), self.stored.as_ref())
    }

    /// The old one is forgotten only once the new one is safe.
    fn replace_zip(&mut self, bytes: Vec<u8>, title: &str, shell: &mut Shell) {
        let name =
            self.stored.as_ref().map_or(lemmus_library::portable_name(title), |old| stem(&old.file_name()).into());
        let new = FileSource::Bytes { name: format!("{name}.zip"), bytes: bytes.into() };
        let (old, inbox) = (self.stored.replace(new.clone()).filter(|old| *old != new), shell.platform.inbox.clone());
        let done = move |result| match result {
            Ok(()) => inbox.send_all(old.map(Arrival::Replaced)),
            Err(error) => inbox.send(Arrival::Problem(say!("pack-not-remembered", cause = translate(&error)))),
        };
        shell.platform.games.remember(&new, Box::new(done));
    }
}
