//! The dialog that makes the file for players.

use eframe::egui::Ui;
use lemmus_library::{Error, PackManifest};
use lemmus_pack::{Container, PackFolder, Publication, Verdicts};
use lemmus_words::say;

use crate::Shell;
use crate::platform::FileRequest;
use crate::theme::{BODY, Button, FAINT, GOLD, RED, SMALL, TEXT, widgets};
use crate::words::sentence;

pub struct Publishing {
    manifest: PackManifest,
    /// Or else all that must be mended first.
    outlook: Result<Outlook, Vec<Error>>,
    with_solutions: bool,
}

struct Outlook {
    summary: String,
    warnings: Vec<String>,
    has_solutions: bool,
    game_file: Option<&'static str>,
}

impl Publishing {
    pub fn new(folder: &PackFolder, manifest: PackManifest, verdicts: &Verdicts) -> Self {
        let outlook = Publication::new(folder, &manifest, verdicts).and_then(|publication| {
            let (_, mut warnings) = publication.write(Container::Zip).map_err(|fault| vec![fault])?;
            let unsolved = publication.unsolved(verdicts) as u32;
            warnings.extend((unsolved > 0).then(|| say!("pack-unsolved", count = unsolved)));
            let levels = publication.contents.levels().count();
            Ok(Outlook {
                summary: say!("pack-summary", count = levels, game = publication.layout.game()),
                warnings,
                has_solutions: publication.solutions() > 0,
                game_file: publication.layout.file_extension(),
            })
        });
        Self { manifest, outlook, with_solutions: true }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, folder: &PackFolder, verdicts: &Verdicts, shell: &mut Shell) -> bool {
        let (chosen, is_closed) = widgets::dialog(ui, "publish", 520.0, |ui| {
            let chosen = match &self.outlook {
                Ok(outlook) => show_outlook(ui, outlook, &mut self.with_solutions),
                Err(faults) => {
                    widgets::text(ui, say!("pack-mend-first"), BODY, RED);
                    show_list(ui, faults.iter().map(Error::to_string));
                    None
                }
            };
            (chosen, Button::new(say!("common-close")).wide(ui).clicked())
        });
        if let Some(container) = chosen
            && let Err(problem) = self.offer(container, folder, verdicts, shell)
        {
            shell.notices.warn(problem);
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
        for warning in warnings.iter().filter(|it| !self.outlook.iter().any(|outlook| outlook.warnings.contains(it))) {
            shell.notices.warn(sentence(warning));
        }
        shell.platform.dialogs.ask(FileRequest::Save { name: publication.file_name(container), bytes });
        Ok(())
    }
}

fn show_outlook(ui: &mut Ui, outlook: &Outlook, with_solutions: &mut bool) -> Option<Container> {
    widgets::text(ui, say!("pack-publish-heading"), BODY, GOLD);
    widgets::text(ui, &outlook.summary, SMALL, TEXT);
    show_list(ui, outlook.warnings.iter().map(sentence));
    if outlook.has_solutions {
        widgets::switch(ui, say!("pack-include-solutions"), with_solutions);
    }
    let zip = Button::new(say!("pack-save-zip")).primary().wide(ui).clicked();
    let own =
        outlook.game_file.is_some_and(|kind| Button::new(say!("pack-save-one", extension = kind)).wide(ui).clicked());
    zip.then_some(Container::Zip).or(own.then_some(Container::GameFile))
}

fn show_list(ui: &mut Ui, lines: impl Iterator<Item = String>) {
    let room = widgets::scrolling("remarks").max_height(ui.ctx().content_rect().height() / 4.0);
    room.auto_shrink([false, true]).show(ui, |ui| {
        for line in lines {
            widgets::text(ui, line, SMALL, FAINT);
        }
    });
}
