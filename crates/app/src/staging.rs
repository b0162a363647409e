//! Making levels ready to show, and keeping them up with their files.

use std::path::PathBuf;
use std::rc::Rc;

use lemmus_engine::RuleSet;
use lemmus_library::{Level, LevelEntry};
use lemmus_words::say;

use crate::shell::OrWarn;
use crate::{Shell, Stage};

/// Makes a level ready to show, or tells the player why it cannot be.
pub fn stage(shell: &mut Shell, entry: &LevelEntry) -> Option<Rc<Stage>> {
    let level = shell.catalogue.library().load(entry).or_warn(shell)?;
    stage_of(shell, level, None)
}

/// `file` is needed only for a level that is in no game.
pub fn stage_of(shell: &mut Shell, level: Level, file: Option<PathBuf>) -> Option<Rc<Stage>> {
    shell.records.remeasure(&level, shell.catalogue.library().lineages());
    shell.records.save();
    let file = file.or_else(|| level.entry.source.file());
    let stage = Stage::new(level).or_warn(shell)?;
    Some(Rc::new(Stage { file, edition: shell.catalogue.edition().into(), ..stage }))
}

/// The level anew, if its file has just changed and is sound.
pub fn reloaded(shell: &mut Shell, stage: &Stage) -> Option<Rc<Stage>> {
    // While the editor is open, it is the one that hears of changes.
    let was_edited = stage.edition.replace(shell.catalogue.edition()) != shell.catalogue.edition();
    let file = stage.file.clone().filter(|file| shell.has_changed(file) || was_edited)?;
    let library = shell.catalogue.library();
    let level = library.find(&file.to_string_lossy()).and_then(|entry| library.load(&entry));
    let mut level = level.or_warn(shell)?;
    // A replay's players stay, and so does a replay's lack of them.
    let rules = RuleSet { lineup: stage.level.rules().lineup.clone(), ..level.rules().clone() };
    if stage.level.rules().lineup != stage.level.entry.rules.lineup {
        level = level.with_rules(rules).or_warn(shell)?;
    }
    let (new, old) = (&mut level.entry, stage.level.entry.clone());
    (new.id, new.game, new.rank, new.number) = (old.id, old.game, old.rank, old.number);
    let stage = stage_of(shell, level, Some(file))?;
    if !was_edited {
        shell.notices.tell(say!("notice-reloaded"));
    }
    Some(stage)
}
