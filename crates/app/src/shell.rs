//! What all screens share.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui;
use lemmus_engine::{Event, Replay};
use lemmus_library::store::Store;
use lemmus_library::{Level, LevelEntry, replay_text};

use crate::notices::Notices;
use crate::platform::{Arrival, Platform};
use crate::storage::{Progress, Settings, Stored, WinReplays};
use crate::{Catalogue, Stage, link};

/// Firefox opens no longer address than a megabyte, and Chromium none of over two.
const LONGEST_LINK: usize = 1 << 20;

pub struct Shell {
    pub platform: Platform,
    pub store: Rc<dyn Store>,
    pub catalogue: Catalogue,
    pub settings: Stored<Settings>,
    pub progress: Stored<Progress>,
    /// A win in a playtest, until the editor takes it.
    pub playtest_win: Option<Replay>,
    pub notices: Notices,
    /// The tune that the screen wants. It must say so in every frame.
    pub tune: Option<usize>,
    pub win_replays: WinReplays,
}

impl Shell {
    pub fn new(platform: Platform, catalogue: Catalogue) -> Self {
        let store = platform.store.clone();
        let mut notices = Notices::default();
        let (settings, progress) = (Stored::load(&*store, &mut notices), Stored::load(&*store, &mut notices));
        Self {
            platform,
            store,
            catalogue,
            settings,
            progress,
            playtest_win: None,
            notices,
            tune: None,
            win_replays: WinReplays::default(),
        }
    }

    /// Makes a level ready to show, or tells the player why it cannot be.
    pub fn stage(&mut self, entry: &LevelEntry) -> Option<Rc<Stage>> {
        let level = self.catalogue.library().load(entry).map_err(|problem| self.notices.warn(problem)).ok()?;
        self.stage_of(level, None)
    }

    /// `file` is needed only for a level that is in no game.
    pub fn stage_of(&mut self, level: Level, file: Option<PathBuf>) -> Option<Rc<Stage>> {
        let file = file.or_else(|| level.entry.source.file());
        Stage::new(level)
            .map(|stage| Rc::new(Stage { file, edition: self.catalogue.edition().into(), ..stage }))
            .map_err(|problem| self.notices.warn(problem))
            .ok()
    }

    /// The level anew, if its file has just changed and is sound.
    pub fn reloaded(&mut self, stage: &Stage) -> Option<Rc<Stage>> {
        // While the editor is open, it is the one that hears of changes.
        let was_edited = stage.edition.replace(self.catalogue.edition()) != self.catalogue.edition();
        let file = stage.file.clone().filter(|file| self.platform.has_changed(file) || was_edited)?;
        let library = self.catalogue.library();
        let level = library.find(&file.to_string_lossy()).and_then(|entry| library.load(&entry));
        let mut level = level.map_err(|problem| self.notices.warn(problem)).ok()?;
        let (new, old) = (&mut level.entry, stage.level.entry.clone());
        (new.id, new.game, new.rank, new.number) = (old.id, old.game, old.rank, old.number);
        let stage = self.stage_of(level, Some(file))?;
        if !was_edited {
            self.notices.tell("The level's file has changed, and was loaded again.");
        }
        Some(stage)
    }

    pub fn add_own_levels(&mut self) {
        if let Some(folder) = self.platform.levels_folder() {
            self.catalogue.add_own_folder(folder);
        }
    }

    pub fn copy_link(&mut self, context: &egui::Context, stage: &Stage, replay: &Replay) {
        let base = self.platform.links.base();
        let link = link::write(&base, &stage.level, replay);
        if link.len() > LONGEST_LINK {
            return self.notices.warn("This level is too large for a link that browsers open. Send its file instead.");
        }
        let news = match base.is_empty() {
            true => "Link copied. Paste it into Lemmus, or after the address of any Lemmus site.",
            false => "Link copied.",
        };
        let inbox = self.platform.inbox.clone();
        // After a failure the platform shows the link itself.
        let done = move |result: io::Result<()>| inbox.send_all(result.map(|()| Arrival::News(news.into())));
        self.platform.links.copy(context, link, Box::new(done));
    }

    pub fn offer_replay(&mut self, stage: &Stage, replay: &Replay) {
        let name = format!("{}.{}", stage.file_stem(), replay_text::EXTENSION);
        self.platform.offer_file(&name, stage.level.replay_text(replay).into_bytes());
    }

    /// Lets the player hear how loud the effects are.
    pub fn sound_sample(&mut self) {
        self.set_volume();
        self.platform.speaker().play_events(&[Event::LetsGo]);
    }

    pub(crate) fn finish_frame(&mut self, context: &egui::Context) {
        self.set_volume();
        self.platform.speaker().play_tune(self.tune);
        self.settings.save_if_changed(&*self.store, &mut self.notices);
        self.notices.show(context);
    }

    /// Also tries again whatever failed before.
    pub(crate) fn save_all(&mut self) {
        self.win_replays.save(&*self.store, &mut self.notices);
        self.progress.save(&*self.store, &mut self.notices);
        self.settings.save(&*self.store, &mut self.notices);
    }

    fn set_volume(&mut self) {
        let [effects, music] = self.settings.value.volumes();
        self.platform.speaker().set_volume(effects, music);
    }
}
