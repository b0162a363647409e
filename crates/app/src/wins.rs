//! Where a win goes, and finding the player's best again.

use lemmus_library::{Error, OpenedReplay};
use lemmus_play::Win;

use crate::{Shell, Stage};

pub fn keep_win(shell: &mut Shell, stage: &Stage, win: &Win) {
    if let Some(for_editor) = &stage.playtest {
        return for_editor.set(Some(win.replay.clone()));
    }
    // What several have done, or one with a handicap, is no record.
    if stage.level.rules().lineup.is_some() {
        return;
    }
    if !win.carries_on {
        shell.records.end_attempt(None);
    }
    shell.records.add_win(&stage.level, &win.replay, win.score, &win.talismans);
    shell.settings.save();
}

/// The replay of the player's win that saves the most on a level.
pub fn best_replay(shell: &Shell, stage: &Stage) -> Result<OpenedReplay, Error> {
    let record = shell.records.best(stage.fingerprint()).ok_or_else(|| Error::new(stage.title(), "it is not won"))?;
    shell.records.replay(&record.replay, &stage.level, shell.catalogue.library().lineages())
}
