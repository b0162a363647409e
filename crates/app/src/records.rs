//! Storing the player's wins, and finding their best again.

use lemmus_library::{Error, OpenedReplay, ReplayFile};
use lemmus_play::Win;

use crate::storage::Record;
use crate::{Shell, Stage};

pub fn keep_win(shell: &mut Shell, stage: &Stage, win: &Win) {
    if stage.is_playtest {
        shell.playtest_win = Some(win.replay.clone());
        return;
    }
    let text = stage.level.replay_text(&win.replay);
    if !win.carries_on {
        shell.win_replays.begin_attempt();
    }
    let holds_it =
        |name: &String| shell.win_replays.read(&*shell.store, name).ok().flatten().as_deref() == Some(text.as_bytes());
    let best = shell.progress.value.best(stage.fingerprint()).map(|best| best.replay.clone());
    let replay =
        best.filter(holds_it).unwrap_or_else(|| shell.win_replays.add(&*shell.store, &stage.file_stem(), text));
    shell.progress.value.add(stage.fingerprint(), Record { title: stage.title().into(), score: win.score, replay });
    shell.save_all();
}

/// The replay of the player's best win on a level.
pub fn best_replay(shell: &Shell, stage: &Stage) -> Result<OpenedReplay, Error> {
    let missing = |name: &str| Error::new(name, "the replay is no longer there");
    let name = &shell.progress.value.best(stage.fingerprint()).ok_or_else(|| missing(stage.title()))?.replay;
    let bytes = shell.win_replays.read(&*shell.store, name).map_err(|error| Error::new(name, error))?;
    ReplayFile::from_bytes(shell.catalogue.library().lineages(), name, &bytes.ok_or_else(|| missing(name))?)?
        .on_level(stage.level.clone())
}
