//! What all screens share.

use std::fmt::Display;
use std::path::Path;

use eframe::egui;
use lemmus_audio::{Cue, Sounds};
use lemmus_engine::Event;
use lemmus_library::records::Records;
use lemmus_library::stored::{Report, Stored};
use lemmus_library::{Error, Level, ProgressFile};
use lemmus_words::{say, translate};

use crate::Catalogue;
use crate::learned::Learned;
use crate::notices::Notices;
use crate::platform::Platform;
use crate::settings::Settings;

pub struct Shell {
    pub platform: Platform,
    pub catalogue: Catalogue,
    pub settings: Stored<Settings>,
    pub records: Records,
    pub(crate) learned: Stored<Learned>,
    pub notices: Notices,
    /// The ids of the games that were added last, until the level browser has offered their progress.
    pub(crate) just_added: Vec<String>,
    /// The files of progress that the player has chosen before adding all of their levels.
    pub(crate) early_progress: Vec<ProgressFile>,
    /// The games' damaged sound files that the player has been told of.
    sound_problems: Vec<Error>,
}

impl Shell {
    pub fn new(platform: Platform, catalogue: Catalogue) -> Self {
        let (settings, records) = (Stored::load(platform.store.clone()), Records::load(platform.store.clone()));
        let learned = Stored::load(platform.store.clone());
        let (notices, just_added, early_progress, sound_problems) = Default::default();
        Self { platform, catalogue, settings, records, learned, notices, just_added, early_progress, sound_problems }
    }

    pub fn add_own_levels(&mut self) {
        if let Some(folder) = self.platform.disk.as_ref().and_then(|disk| disk.levels_folder()) {
            self.catalogue.add_own_folder(folder);
        }
    }

    /// Since the last call about this file.
    pub(crate) fn has_changed(&mut self, file: &Path) -> bool {
        self.platform.disk.as_mut().is_some_and(|disk| disk.has_changed(file))
    }

    /// What holds until the player chooses in the settings.
    pub fn system_reduces_motion(&self) -> bool {
        self.platform.page.as_ref().is_some_and(|page| page.prefers_reduced_motion())
    }

    /// Lets the player hear how loud the effects are.
    pub fn sound_sample(&mut self) {
        self.set_volume();
        self.platform.speaker.play_cues(&Sounds::MENU, &[Cue::Event(Event::LetsGo)]);
    }

    /// A level's sound as the settings have it. The player is told of each damaged file once.
    pub fn sounds_of(&mut self, level: &Level) -> Sounds {
        if self.settings.value.own_sounds {
            return Sounds::own_for(level);
        }
        let (sounds, mut problems) = Sounds::of(level);
        problems.retain(|problem| !self.sound_problems.contains(problem));
        if let Some(first) = problems.first() {
            self.notices.warn(say!("notice-other-sound", cause = translate(first)));
        }
        self.sound_problems.extend(problems);
        sounds
    }

    pub(crate) fn finish_frame(&mut self, context: &egui::Context, tune: Option<Sounds>) {
        self.set_volume();
        self.platform.speaker.play_tune(tune.as_ref());
        self.settings.save_if_changed();
        self.learned.save_if_changed();
        // At worst a prompt shows again, which is not worth a warning.
        self.learned.take_reports();
        for report in self.settings.take_reports().into_iter().chain(self.records.take_reports()) {
            match report {
                Report::SetAside { message } => self.notices.warn(message),
                Report::NotSaved { name, message } => self.notices.warn_about(name, message),
                Report::Saved { name } => self.notices.resolve(name),
            }
        }
        self.notices.show(context);
    }

    /// Also tries again whatever failed before.
    pub(crate) fn save_all(&mut self) {
        self.records.save();
        self.settings.save();
        self.learned.save();
    }

    fn set_volume(&mut self) {
        let [effects, music] = self.settings.value.volumes();
        self.platform.speaker.set_volume(effects, music);
    }
}

pub(crate) trait OrWarn<T> {
    /// Tells the player of an error.
    fn or_warn(self, shell: &mut Shell) -> Option<T>;
}

impl<T, Problem: Display> OrWarn<T> for Result<T, Problem> {
    fn or_warn(self, shell: &mut Shell) -> Option<T> {
        self.map_err(|problem| shell.notices.warn(problem)).ok()
    }
}
