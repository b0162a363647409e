//! Taking in the wins that another program has recorded, when the player asks for that.

use lemmus_library::{Error, Files, LevelEntry, Lineages, ProgressFile, SavedProgress, has_extension};
use lemmus_words::say;

use crate::Shell;
use crate::platform::FileSource;

/// What the files of progress at hand could add for some games.
#[derive(Default)]
pub struct ProgressOffer {
    program: &'static str,
    saved: SavedProgress,
    /// On how many levels it would add something.
    pub news: usize,
    /// What is wrong with these games' own files.
    pub problems: Vec<Error>,
}

impl ProgressOffer {
    /// A pack's wins are in the file of the program that it was played in, so every game's file is asked.
    pub fn for_games(games: &[String], shell: &Shell) -> Self {
        let levels: Vec<_> = shell.catalogue.levels().filter(|level| games.contains(&level.game)).cloned().collect();
        let data_folders = shell.platform.disk.as_ref().map(|disk| disk.data_folders()).unwrap_or_default();
        let mut offer = Self::default();
        for game in shell.catalogue.games() {
            for file in game.progress_place().map(|place| place.files(&data_folders)).unwrap_or_default() {
                let problem = file.and_then(|file| offer.add(&file, &levels)).err();
                offer.problems.extend(problem.filter(|_| games.contains(&game.id)));
            }
        }
        for file in &shell.early_progress {
            // Its faults were told when it came.
            offer.add(file, &levels).ok();
        }
        Self { news: shell.records.news_in(&offer.saved), ..offer }
    }

    /// Takes what can be read, and returns the first fault.
    fn add(&mut self, file: &ProgressFile, levels: &[LevelEntry]) -> Result<(), Error> {
        let SavedProgress { wins, damage, .. } = file.read(levels)?;
        if !wins.is_empty() {
            self.program = file.format.program();
            self.saved.wins.extend(wins);
        }
        damage.first().map_or(Ok(()), |damage| Err(file.blame(damage)))
    }

    pub fn question(&self) -> String {
        say!("import-offer", program = self.program, count = self.news)
    }

    pub fn accept(self, shell: &mut Shell) {
        let news = shell.records.import_progress(&self.saved);
        tell(self.program, news, shell);
    }
}

/// `None` for a folder, a zip or a file of another kind.
pub fn file_of(source: &FileSource, lineages: &Lineages) -> Option<ProgressFile> {
    match source {
        FileSource::Path(_) => ProgressFile::of(lineages.progress_formats(), &source.name(), &source.read().ok()?),
        FileSource::Bytes { name, bytes } => ProgressFile::of(lineages.progress_formats(), name, bytes),
    }
}

/// Those of a game's folder or zip.
pub fn files_within(source: &FileSource, lineages: &Lineages) -> Vec<Result<ProgressFile, Error>> {
    match source {
        FileSource::Path(path) => ProgressFile::at_path(lineages.progress_formats(), path),
        FileSource::Bytes { name, bytes } if has_extension(name, "zip") => Files::zip(name, bytes.clone())
            .map_or(Vec::new(), |zip| ProgressFile::within(lineages.progress_formats(), &zip)),
        FileSource::Bytes { .. } => Vec::new(),
    }
}

/// Imports a file that the player has chosen. What it has for games that are added later is offered then.
pub fn import(file: ProgressFile, shell: &mut Shell) -> Result<(), Error> {
    let (saved, program) = (file.read(shell.catalogue.library().levels())?, file.format.program());
    if saved.wins.is_empty() && saved.not_won == 0 && saved.absent > 0 {
        shell.notices.warn(say!("import-needs-game", program = program));
    } else {
        let news = shell.records.import_progress(&saved);
        tell(program, news, shell);
        if saved.absent > 0 {
            shell.notices.also_tell(say!("import-absent", count = saved.absent));
        }
    }
    if let Some(damage) = saved.damage.first() {
        shell.notices.warn(file.blame(damage));
    }
    shell.early_progress.retain(|known| known.name != file.name);
    shell.early_progress.extend((saved.absent > 0).then_some(file));
    Ok(())
}

fn tell(program: &str, news: usize, shell: &mut Shell) {
    shell.notices.tell(match news {
        0 => say!("import-nothing-new"),
        _ => say!("import-done", program = program, count = news),
    });
}
