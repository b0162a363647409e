//! Where a win goes, and finding the player's best again.

use lemmus_library::{Error, OpenedReplay, ReplayFile};
use lemmus_play::Win;

use crate::{Shell, Stage};

pub fn keep_win(shell: &mut Shell, stage: &Stage, win: &Win) {
    if let Some(for_editor) = &stage.playtest {
        return for_editor.set(Some(win.replay.clone()));
    }
    if !win.carries_on {
        shell.records.begin_attempt();
    }
    shell.records.add_win(&stage.level, &stage.file_stem(), &win.replay, win.score, &win.talismans);
    shell.settings.save();
}

/// The replay of the player's best win on a level.
pub fn best_replay(shell: &Shell, stage: &Stage) -> Result<OpenedReplay, Error> {
    let (name, bytes) = shell.records.best_replay_file(&stage.level)?;
    ReplayFile::from_bytes(shell.catalogue.library().lineages(), name, &bytes)?.on_level(stage.level.clone())
}
