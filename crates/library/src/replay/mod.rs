//! Replays in all three formats: reading them, finding their levels, and writing them.

mod open;
mod place;
mod write;

use std::path::Path;

use lemmus_engine::Replay;
use lemmus_formats::dos::{RawTitle, lrb, readable_title};
use lemmus_formats::{lix, neolemmix, replay};
pub use open::{OpenedReplay, ReplayOpener};
pub use place::ReplayPlace;

use crate::{Error, Files, Fingerprint, Result, RuleSet, own, read_file};
use lemmus_files::names::has_extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayFormat {
    Lemmus,
    Lemmix,
    Lix,
}

impl ReplayFormat {
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Lemmus => replay::EXTENSION,
            Self::Lemmix => "lrb",
            Self::Lix => "txt",
        }
    }

    /// The format that a file's extension stands for.
    pub fn of_name(name: &str) -> Option<Self> {
        [Self::Lemmus, Self::Lemmix, Self::Lix].into_iter().find(|format| has_extension(name, format.extension()))
    }

    /// The format in which to write a file.
    pub fn for_output(path: &Path) -> Result<Self> {
        let cause = "the extension must be .lemmus, .lrb (for Lemmix) or .txt (for Lix)";
        Self::of_name(&path.to_string_lossy()).ok_or_else(|| Error::new(path.display(), cause))
    }

    /// By a file's contents, or failing that by an extension that only replays have.
    fn of_file(name: &str, bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(lrb::SIGNATURE) {
            Some(Self::Lemmix)
        } else if replay::ReplayFile::is_replay(bytes) {
            Some(Self::Lemmus)
        } else {
            let by_name = Self::of_name(name).filter(|&format| format != Self::Lix);
            let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
            let is_text = is_utf16 || !bytes.iter().take(1024).any(|&byte| byte == 0);
            by_name.or_else(|| (is_text && lix::ReplayFile::is_replay(bytes)).then_some(Self::Lix))
        }
    }
}

/// A replay that has been read, and has yet to find its level.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    /// How messages name it.
    pub name: String,
    pub replay: Replay,
    rules: Option<RuleSet>,
    wanted: Wanted,
    warning: Option<String>,
    /// Where it lies. Its level may lie there too.
    folder: Option<Files>,
    /// The whole of a Lix replay, for the copy of its level that it may hold.
    lix_bytes: Vec<u8>,
}

/// What a replay says of its level.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Wanted {
    Described { content: Option<Fingerprint>, title: String, id: Option<String> },
    Dos { hash: Option<Fingerprint>, title: RawTitle },
    LixPath(Option<String>),
}

impl ReplayFile {
    /// Whether a file is a replay, as against a level, a game or anything else. A damaged replay is still one.
    pub fn is_replay(name: &str, bytes: &[u8]) -> bool {
        ReplayFormat::of_file(name, bytes).is_some()
    }

    pub fn from_path(path: &Path) -> Result<Self> {
        let file = Self::from_bytes(&path.display().to_string(), &read_file(path)?)?;
        Ok(Self { folder: Some(Files::around(path).0), ..file })
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::parse(name, bytes).map_err(|error| Error::new(name, error))
    }

    /// Sorting by this brings together the replays of one level, which a [`ReplayOpener`] then loads once.
    pub fn level_key(&self) -> impl Ord + Send + Sync + use<> {
        self.wanted.clone()
    }

    fn parse(name: &str, bytes: &[u8]) -> lemmus_formats::Result<Self> {
        let new = |replay, rules, wanted| Self {
            name: name.into(),
            replay,
            rules,
            wanted,
            warning: None,
            folder: None,
            lix_bytes: Vec::new(),
        };
        match ReplayFormat::of_file(name, bytes) {
            Some(ReplayFormat::Lemmus) => {
                let replay::ReplayFile { title, id, content, rules, replay } = replay::ReplayFile::read(bytes)?;
                Ok(new(replay, rules, Wanted::Described { content: content.map(Fingerprint), title, id }))
            }
            Some(ReplayFormat::Lemmix) => {
                let lrb::Lrb { header, replay, unreached } = lrb::read(bytes)?;
                let wanted = Wanted::Dos { hash: header.level_hash.map(Fingerprint), title: header.title };
                let warning = unreached.map(|error| error.to_string());
                Ok(Self { warning, ..new(replay, Some(RuleSet::Dos(header.quirks)), wanted) })
            }
            Some(ReplayFormat::Lix) => {
                let lix::ReplayFile { level_path, replay, .. } = lix::ReplayFile::read(bytes)?;
                Ok(Self { lix_bytes: bytes.to_vec(), ..new(replay, Some(RuleSet::Lix), Wanted::LixPath(level_path)) })
            }
            None => {
                neolemmix::refuse(bytes)?;
                let is_level =
                    has_extension(name, "lvl") || own::looks_like_level(bytes) || crate::lix::looks_like_level(bytes);
                Err(lemmus_formats::Error::new(match is_level {
                    true => "this is a level, not a replay",
                    false => "this is not a replay of Lemmus (.lemmus), Lemmix (.lrb) or Lix (.txt)",
                }))
            }
        }
    }
}

impl std::fmt::Display for Wanted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Described { title, .. } => write!(f, "its level \"{title}\""),
            Self::Dos { title, .. } => write!(f, "its DOS level \"{}\"", readable_title(title)),
            Self::LixPath(Some(path)) => write!(f, "its Lix level {path}"),
            Self::LixPath(None) => write!(f, "its Lix level, which it does not name,"),
        }
    }
}
