//! The dialog that makes the file for players.

use eframe::egui::Ui;
use lemmus_library::{Error, PackManifest};
use lemmus_pack::{Container, PackFolder, Publication, Verdicts};
use lemmus_words::{say, translate};

use crate::Shell;
use crate::platform::FileRequest;
use crate::shell::OrWarn;
use crate::theme::{BODY, Button, RED, SMALL, TEXT, widgets};
use crate::words::sentence;

pub struct Publishing {
    manifest: PackManifest,
    /// Or else all that must be mended first.
    summary: Result<PackSummary, Vec<Error>>,
    with_solutions: bool,
}

struct PackSummary {
    words: String,
    warnings: Vec<String>,
    has_solutions: bool,
    game_file: Option<&'static str>,
}

impl Publishing {
    pub fn new(folder: &PackFolder, manifest: PackManifest, verdicts: &Verdicts) -> Self {
        let summary = Publication::new(folder, &manifest, verdicts).and_then(|publication| {
            let (_, mut warnings) = publication.write(Container::Zip).map_err(|fault| vec![fault])?;
            let unsolved = publication.unsolved(verdicts) as u32;
            warnings.extend((unsolved > 0).then(|| say!("pack-unsolved", count = unsolved)));
            let levels = publication.contents.levels().count();
            Ok(PackSummary {
                words: say!("pack-summary", count = levels, game = publication.layout.game()),
                warnings,
                has_solutions: publication.solutions() > 0,
                game_file: publication.layout.file_extension(),
            })
        });
        Self { manifest, summary, with_solutions: true }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, folder: &PackFolder, verdicts: &Verdicts, shell: &mut Shell) -> bool {
        let (chosen, is_closed) = widgets::dialog(ui, "publish", 520.0, |ui| {
            let chosen = match &self.summary {
                Ok(summary) => show_summary(ui, summary, &mut self.with_solutions),
                Err(faults) => {
                    widgets::text(ui, say!("pack-mend-first"), BODY, RED);
                    show_list(ui, faults.iter().map(translate));
                    None
                }
            };
            (chosen, Button::new(say!("common-close")).wide(ui).clicked())
        });
        if let Some(container) = chosen {
            self.offer(container, folder, verdicts, shell).or_warn(shell);
        }
        chosen.is_none() && !is_closed
    }

    fn offer(
        &self,
        container: Container,
        folder: &PackFolder,
        verdicts: &Verdicts,
        shell: &mut Shell,
    ) -> Result<(), Error> {
        let mut publication =
            Publication::new(folder, &self.manifest, verdicts).map_err(|mut faults| faults.remove(0))?;
        if !self.with_solutions {
            publication.leave_out_solutions();
        }
        let (bytes, warnings) = publication.write(container)?;
        for warning in warnings.iter().filter(|it| !self.summary.iter().any(|summary| summary.warnings.contains(it))) {
            shell.notices.warn(sentence(warning));
        }
        shell.platform.dialogs.ask(FileRequest::Save { name: publication.file_name(container), bytes });
        Ok(())
    }
}

fn show_summary(ui: &mut Ui, summary: &PackSummary, with_solutions: &mut bool) -> Option<Container> {
    widgets::heading(ui, say!("pack-publish-heading"));
    widgets::text(ui, &summary.words, SMALL, TEXT);
    show_list(ui, summary.warnings.iter().map(sentence));
    if summary.has_solutions {
        widgets::switch(ui, say!("pack-include-solutions"), with_solutions);
    }
    let zip = Button::new(say!("pack-save-zip")).primary().wide(ui).clicked();
    let own =
        summary.game_file.is_some_and(|kind| Button::new(say!("pack-save-one", extension = kind)).wide(ui).clicked());
    zip.then_some(Container::Zip).or(own.then_some(Container::GameFile))
}

fn show_list(ui: &mut Ui, lines: impl Iterator<Item = String>) {
    widgets::short_list(ui, "remarks", ui.ctx().content_rect().height() / 4.0, |ui| {
        for line in lines {
            widgets::note(ui, line);
        }
    });
}
