//! A draft's file.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, Local, Utc};
use lemmus_library::Library;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::checksum::Checksum;
use crate::format::{EditorFormat, as_text};

const VERSION: u32 = 2;
/// Each bracket or dot can open a table, which takes over a kilobyte once parsed.
const MOST_OPENINGS: usize = 500_000;

/// A level that is not saved. It holds the level once, so it is little larger than the level's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Draft {
    pub(crate) version: u32,
    pub title: String,
    /// The id of the level's format. Without one it is the first.
    pub(crate) format: Option<String>,
    /// In microseconds since 1970. Drafts of version 1 had no time.
    pub(crate) changed: Option<i64>,
    /// The level's file, if it has one.
    pub path: Option<String>,
    /// What that file held when it was last read or written.
    pub(crate) saved_level: Option<Checksum>,
    pub(crate) saved_solution: Option<String>,
    /// For a level with no file: each version that was opened or downloaded.
    #[serde(default)]
    pub(crate) known_as: Vec<Checksum>,
    /// Whether it was downloaded just as it is.
    #[serde(default)]
    pub is_downloaded: bool,
    /// Replays, as their files.
    pub(crate) solution: Option<String>,
    pub(crate) other_win: Option<String>,
    /// The level as its file would be, comments included.
    pub(crate) level: String,
    /// Whether that file is no UTF-8, and is given in Base64.
    #[serde(default)]
    pub(crate) is_base64: bool,
    /// If the level names pictures' files: the same with the pictures inside it, in case those files go.
    pub(crate) with_pictures: Option<String>,
}

#[derive(Clone, Debug)]
pub struct StoredDraft {
    pub name: String,
    /// An error says, as a clause, why it cannot be read.
    pub draft: Result<Draft, String>,
}

impl Draft {
    pub(crate) fn new(title: &str, format: &EditorFormat, file: Vec<u8>) -> Self {
        let (changed, format) = (Some(Utc::now().timestamp_micros()), Some(format.documents.id().into()));
        let text = as_text(&file);
        let (is_base64, level) = (text.is_none(), text.map_or_else(|| BASE64_STANDARD.encode(&file), Into::into));
        Self { version: VERSION, title: title.into(), format, changed, level, is_base64, ..Self::default() }
    }

    /// An error is a clause for the user.
    pub fn format(&self, library: &Library) -> Result<EditorFormat, &'static str> {
        let formats = EditorFormat::all(library, self.path.as_deref().map(Path::new));
        formats.into_iter().find(|format| self.is_in(format)).ok_or("the game that it is made for has not been added")
    }

    pub(crate) fn is_in(&self, format: &EditorFormat) -> bool {
        self.format.as_ref().is_none_or(|id| id == format.documents.id())
    }

    pub(crate) fn level_file(&self) -> Result<Vec<u8>, String> {
        if !self.is_base64 {
            return Ok(self.level.clone().into());
        }
        BASE64_STANDARD.decode(&self.level).map_err(|_| "it is damaged".into())
    }

    /// When it was last changed, by the user's own clock, in figures that suit any language.
    pub fn date(&self) -> Option<String> {
        let time = DateTime::from_timestamp_micros(self.changed?)?;
        Some(time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string())
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, String> {
        parse_version(bytes, VERSION)
    }
}

/// Drafts may be larger than any other TOML that the program reads. An error is a clause for the user.
pub(super) fn parse_version<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<T, String> {
    let damaged = || "it is damaged".to_owned();
    let text =
        lemmus_files::text::decode(bytes).ok().filter(|text| text.matches(['{', '[', '.']).count() <= MOST_OPENINGS);
    let table: toml::Table = text.and_then(|text| text.parse().ok()).ok_or_else(damaged)?;
    match table.get("version").and_then(toml::Value::as_integer) {
        Some(found) if found == i64::from(version) => table.try_into().map_err(|_| damaged()),
        Some(found) if found > i64::from(VERSION) => Err("it is from a newer version of Lemmus".into()),
        _ => Err(damaged()),
    }
}
