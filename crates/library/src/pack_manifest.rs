//! `lemmus-pack.toml`: a pack's title and author, and its levels in their ranks.

use std::collections::{BTreeMap, HashMap, HashSet};

use lemmus_files::{Files, FormatError, FormatResult, Result, text};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::limits;
use crate::title_names::folder_title;

/// The keys that are the same for every game. A game may add its own.
const KEYS: [&str; 4] = ["version", "title", "author", "ranks"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackManifest {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// Without any, the pack has all the levels in its folder, as they lie.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ranks: Vec<ManifestRank>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ManifestRank {
    /// It may be empty. A `/` puts one rank inside another.
    pub name: String,
    /// Paths from the pack's folder. `PATH#3` is the third level of a file that holds several.
    pub levels: Vec<String>,
}

impl PackManifest {
    pub const FILE: &str = "lemmus-pack.toml";
    pub const VERSION: u32 = 2;

    /// `None` for a file of version 1 that only has a game's own settings, and so makes no pack of its folder.
    pub fn read(bytes: &[u8]) -> FormatResult<Option<Self>> {
        let text = text::decode(bytes)?;
        // In version 1 nothing depends on letter case.
        let version = text::toml_version(&text.to_lowercase()).map_err(|error| match &*error.cause {
            "missing field `version`" => FormatError::new(format!("start the file with `version = {}`", Self::VERSION)),
            _ => error,
        })?;
        text::check_version(version, Self::VERSION)?;
        let manifest: Self = text::from_toml(&text)?;
        manifest.check()?;
        Ok(Some(manifest).filter(|manifest| version > 1 || *manifest != Self::default()))
    }

    /// That of the pack which a folder is.
    pub fn of(folder: &Files) -> Result<Option<Self>> {
        if folder.contains(Self::FILE) { folder.parse(Self::FILE, Self::read) } else { Ok(None) }
    }

    /// The same, where a fault is for another to report.
    pub fn sound_one_of(folder: &Files) -> Option<Self> {
        Self::of(folder).ok().flatten()
    }

    /// The top of the pack that a folder is or belongs to, and the path from there to the folder.
    pub fn around(folder: &Files) -> Option<(Files, String)> {
        if Self::sound_one_of(folder).is_some() {
            return Some((folder.clone(), String::new()));
        }
        let (manifest, top) =
            folder.ancestors().into_iter().skip(1).find_map(|it| Some((Self::sound_one_of(&it)?, it)))?;
        let path = folder.identity().strip_prefix(top.identity()).ok()?.to_string_lossy().replace('\\', "/");
        manifest.claims(path.split('/').next()?).then_some((top, path))
    }

    /// Whether a folder at the pack's top belongs to it. One in which it names no level does not, since a pack may
    /// have been unpacked among other games.
    pub fn claims(&self, folder: &str) -> bool {
        let start = ManifestRank::key(folder) + "/";
        let mut names = self.ranks.iter().flat_map(|rank| &rank.levels);
        self.ranks.is_empty() || names.any(|name| ManifestRank::key(name).starts_with(&start))
    }

    /// Refuses a key that is neither one of ours nor one of these.
    pub fn check_keys(bytes: &[u8], games_keys: &[&str]) -> FormatResult<()> {
        let text = text::decode(bytes)?;
        let keys: BTreeMap<Spanned<String>, IgnoredAny> = text::from_toml(&text)?;
        let is_known = |key: &str| {
            KEYS.contains(&key) || games_keys.iter().chain(&KEYS[..1]).any(|known| known.eq_ignore_ascii_case(key))
        };
        let Some(key) = keys.keys().find(|key| !is_known(key.get_ref())) else { return Ok(()) };
        let advice = match text::nearest(key.get_ref(), KEYS.iter().chain(games_keys).copied()) {
            Some(known) => format!("did you mean `{known}`?"),
            None => "a pack has `title`, `author` and `[[ranks]]`".to_owned(),
        };
        let cause = format!("unknown key `{:.40}`; {advice}", text::one_line(key.get_ref()));
        Err(FormatError::at_line(text::line_at(text.as_bytes(), key.span().start), cause))
    }

    /// A pack that has no title is named after its folder or zip.
    pub fn title_in(&self, folder: &Files) -> String {
        self.name_in(folder).unwrap_or_else(|| "Levels".into())
    }

    /// The same, or `None` if its folder has no name either.
    pub(crate) fn name_in(&self, folder: &Files) -> Option<String> {
        [self.title.trim().to_owned(), folder_title(folder)].into_iter().find(|title| !title.is_empty())
    }

    /// The rank and the place in it of each level that is named, by [`ManifestRank::key`].
    pub fn positions(&self) -> HashMap<String, (usize, usize)> {
        let mut positions = HashMap::new();
        for (rank, ManifestRank { levels, .. }) in self.ranks.iter().enumerate() {
            positions.extend(levels.iter().enumerate().map(|(place, name)| (ManifestRank::key(name), (rank, place))));
        }
        positions
    }

    pub fn to_text(&self) -> String {
        format!("version = {}\n{}", Self::VERSION, toml::to_string_pretty(self).expect("a manifest is plain text"))
    }

    fn check(&self) -> FormatResult<()> {
        let (mut ranks, mut levels) = (HashSet::new(), HashSet::new());
        let twice =
            |what, name: &str| FormatError::new(format!("it has the {what} `{:.80}` twice", text::one_line(name)));
        for rank in &self.ranks {
            if !ranks.insert(text::folded(&rank.name)) {
                return Err(twice("rank", &rank.name));
            } else if let Some(name) = rank.levels.iter().find(|name| !levels.insert(ManifestRank::key(name))) {
                return Err(twice("level", name));
            } else if ranks.len() + levels.len() > limits::LEVELS {
                return Err(FormatError::new(format!("a pack has at most {} levels and ranks", limits::LEVELS)));
            }
        }
        Ok(())
    }
}

impl ManifestRank {
    /// What a pack calls one level of a file.
    pub fn level_name(path: &str, part: Option<usize>) -> String {
        part.map_or_else(|| path.to_owned(), |part| format!("{path}#{part}"))
    }

    /// The file that a level's name stands for.
    pub fn file_of(name: &str) -> &str {
        name.trim().rsplit_once('#').filter(|(_, part)| part.parse::<usize>().is_ok()).map_or(name.trim(), |it| it.0)
    }

    /// The same for all ways to type one level's name.
    pub fn key(name: &str) -> String {
        name.trim().to_lowercase().replace('\\', "/").trim_start_matches("./").to_owned()
    }
}
