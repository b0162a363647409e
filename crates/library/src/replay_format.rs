//! What a game must provide to have its own replays read.

use std::fmt;

use lemmus_engine::{Replay, RuleSet};
use lemmus_files::FormatResult;

use crate::level::{Fingerprint, Level, LevelDetails, LevelEntry};

pub trait ReplayFormat: fmt::Debug + Send + Sync {
    fn extension(&self) -> &'static str;

    /// The name of the program that writes such files.
    fn program(&self) -> &'static str;

    /// Whether files that are not replays have the extension too.
    fn shares_extension(&self) -> bool {
        false
    }

    /// A damaged replay is still one.
    fn is_replay(&self, bytes: &[u8]) -> bool;

    /// `known_rules` are for a format that can name any rule set. Each has every quirk on.
    fn read(&self, bytes: &[u8], known_rules: &[RuleSet]) -> FormatResult<ParsedReplay>;

    /// Fails on a name that marks a file as another program's, whatever it holds.
    fn check_name(&self, _name: &str) -> FormatResult<()> {
        Ok(())
    }

    /// Completes what [`ReplayFormat::read`] gave, for a format whose commands only the level can make sense of.
    fn fit_to_level(&self, _bytes: &[u8], _level: &Level, _parsed: &mut ParsedReplay) {}

    /// The copy of its level that a replay's file may carry.
    fn level_within(&self, _name: &str, _bytes: &[u8]) -> Option<LevelEntry> {
        None
    }

    /// The same, for a format that can carry the file of any game's level.
    fn file_within(&self, _bytes: &[u8]) -> Option<Vec<u8>> {
        None
    }
}

/// What a replay's file says.
#[derive(Clone, Debug)]
pub struct ParsedReplay {
    pub replay: Replay,
    /// Without them it plays by its level's.
    pub rules: Option<RuleSet>,
    pub level: LevelReference,
    pub warning: Option<String>,
}

/// How a replay names its level.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelReference {
    pub content: Option<Fingerprint>,
    pub title: Option<String>,
    pub id: Option<String>,
    /// As in [`crate::NativeName`].
    pub native_name: Option<String>,
    /// They only choose among levels that match already.
    pub details: Option<LevelDetails>,
}

impl fmt::Display for LevelReference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let known_title = self.details.as_ref().map(|details| &details.title).filter(|title| !title.is_empty());
        match (&self.title, &self.native_name) {
            (None, Some(name)) if let Some(title) = known_title => write!(f, "its level \"{title}\" ({name})"),
            (Some(title), _) => write!(f, "its level \"{title}\""),
            (None, Some(path)) => write!(f, "its level {path}"),
            (None, None) => write!(f, "its level, which it does not name,"),
        }
    }
}
