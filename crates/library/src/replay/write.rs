//! Writing a replay in any format that can hold it.

use lemmus_engine::Replay;
use lemmus_formats::dos::lrb;
use lemmus_formats::{lix, replay};

use crate::level::Origin;
use crate::{Error, Level, ReplayFormat, Result, RuleSet, Source};

impl Level {
    /// The file for a replay that is played on this level, by its present rules. Lemmix lacks some of our quirks, so
    /// its file may play otherwise.
    pub fn write_replay(&self, replay: &Replay, format: ReplayFormat) -> Result<Vec<u8>> {
        let blame = |error: lemmus_formats::Error| Error::new(&self.entry.id, error);
        match (format, &self.source, &self.entry.origin, self.rules()) {
            (ReplayFormat::Lemmus, ..) => Ok(self.replay_text(replay).into_bytes()),
            (ReplayFormat::Lemmix, Source::Dos(source), _, RuleSet::Dos(quirks)) => {
                let level = &source.scene.level;
                let header = lrb::Header { quirks, level_hash: Some(level.hash()), title: level.raw_title() };
                lrb::write(&header, self.start(), replay).map_err(blame)
            }
            (ReplayFormat::Lix, Source::Lix(source), Origin::Lix(origin), _) => {
                let level_path = Some(origin.replay_path());
                let file = lix::ReplayFile { level_path, player: "Lemmus".to_owned(), replay: replay.clone() };
                file.write(Some(&source.level)).map(String::into_bytes).map_err(blame)
            }
            _ => {
                let (extension, ours) = (format.extension(), ReplayFormat::Lemmus.extension());
                let kind = if format == ReplayFormat::Lix { "Lix" } else { "DOS" };
                let cause = format!("only a {kind} level's replay can be a .{extension} file; use .{ours}");
                Err(Error::new(&self.entry.id, cause))
            }
        }
    }

    /// A replay in our own format, which holds any.
    pub fn replay_text(&self, replay: &Replay) -> String {
        let file = replay::ReplayFile {
            title: self.entry.title.clone(),
            id: Some(self.entry.id.clone()),
            content: Some(self.entry.fingerprint.0),
            rules: Some(self.rules()),
            replay: replay.clone(),
        };
        file.to_string()
    }
}
