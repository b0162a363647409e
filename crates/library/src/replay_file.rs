//! Replays in every format: finding their files, and reading them.

use std::path::Path;
use std::sync::Arc;

use lemmus_engine::{Replay, RuleSet};
use lemmus_files::names::{has_extension, split};
use lemmus_files::{Error, Files, FormatError, FormatResult, Result, foreign, read_file, text};

use crate::lenders::Lenders;
use crate::level::{Fingerprint, Level, LevelEntry};
use crate::lineage::Lineages;
use crate::replay_format::{LevelReference, ParsedReplay, ReplayFormat};
use crate::replay_place::ReplayPlace;
use crate::replay_text::{self, ReplayText};

/// A replay that has been read, and has yet to find its level.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    /// How messages name it.
    pub name: String,
    pub parsed: ParsedReplay,
    pub(crate) format: &'static dyn ReplayFormat,
    /// Where it lies. Its level may lie there too.
    pub(crate) folder: Option<Files>,
    bytes: Arc<[u8]>,
}

/// A replay with its level, which starts by the replay's rules.
#[derive(Clone, Debug)]
pub struct OpenedReplay {
    pub level: Level,
    pub replay: Replay,
    /// What its user should know, such as that the level has changed since.
    pub warnings: Vec<String>,
}

impl OpenedReplay {
    /// For judging whether it wins. The rules of any of a game's own programs will do, but a level that has chosen its
    /// own rules is won only by those.
    pub fn by_fair_rules(self) -> Self {
        let entry = &self.level.entry;
        if entry.native_name.is_none()
            && let Ok(level) = self.level.clone().with_rules(entry.rules.clone())
        {
            return Self { level, ..self };
        }
        self
    }
}

impl ReplayFile {
    /// Whether a file is a replay, as against a level, a game or anything else. A damaged replay is still one.
    pub fn is_replay(lineages: &Lineages, name: &str, bytes: &[u8]) -> bool {
        format_of(lineages, name, bytes).is_some()
    }

    pub fn from_path(lineages: &Lineages, path: &Path) -> Result<Self> {
        let file = Self::from_bytes(lineages, &path.display().to_string(), &read_file(path)?)?;
        Ok(Self { folder: Some(Files::around(path).0), ..file })
    }

    pub fn from_place(lineages: &Lineages, place: &ReplayPlace) -> Result<Self> {
        let file = Self::from_bytes(lineages, &place.name(), &place.files.read(&place.path)?)?;
        Ok(Self { folder: place.files.within(split(&place.path).0), ..file })
    }

    pub fn from_bytes(lineages: &Lineages, name: &str, bytes: &[u8]) -> Result<Self> {
        let format =
            format_of(lineages, name, bytes).ok_or_else(|| Error::new(name, not_a_replay(lineages, name, bytes)))?;
        let parsed = format.check_name(name).and_then(|()| format.read(bytes, &lineages.rules()));
        let parsed = parsed.map_err(|error| Error::new(name, error))?;
        Ok(Self { name: name.into(), parsed, format, folder: None, bytes: bytes.into() })
    }

    /// Of its file, in bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Pairs the replay with a level of the caller's choice.
    pub fn on_level(mut self, level: Level) -> Result<OpenedReplay> {
        self.format.fit_to_level(&self.bytes, &level, &mut self.parsed);
        let ParsedReplay { replay, rules, warning, .. } = self.parsed;
        let rules = rules.unwrap_or_else(|| level.rules_of_bare_replay());
        let mut warnings = Vec::from_iter(warning);
        // A game's own replays bring their rules as a matter of course. Any other level has chosen its own.
        if level.entry.native_name.is_none() && rules.without_lineup() != level.entry.rules.without_lineup() {
            warnings.push("it is played by its own rules, which are not its level's".to_owned());
        }
        let level = level.with_rules(rules).map_err(|error| Error::new(&self.name, error))?;
        Ok(OpenedReplay { level, replay, warnings })
    }

    /// The copy of its level that it carries.
    pub(crate) fn level_within(&self) -> Option<LevelEntry> {
        self.format.level_within(&self.name, &self.bytes)
    }

    pub(crate) fn file_within(&self) -> Option<Vec<u8>> {
        self.format.file_within(&self.bytes)
    }
}

/// The file at a path, or all replays in the folder or zip there, with an error for what cannot be searched.
pub fn replays_at(lineages: &Lineages, path: &Path) -> Vec<Result<ReplayPlace>> {
    let (folder, name) = Files::around(path);
    let files = match std::fs::metadata(path) {
        Err(error) => Err(Error::io(path, &error)),
        Ok(about) if about.is_dir() => Ok(Files::folder(path)),
        Ok(_) if has_extension(&name, "zip") => folder.unzip(&name),
        Ok(_) => return vec![Ok(ReplayPlace { files: folder, path: name })],
    };
    files.map_or_else(|error| vec![Err(error)], |files| replays_in(lineages, &files))
}

/// All replays in a tree of files.
pub fn replays_in(lineages: &Lineages, files: &Files) -> Vec<Result<ReplayPlace>> {
    let paths = files.walk(|folder, entries| {
        entries.retain(|entry| match format_by_name(lineages, &entry.name) {
            _ if entry.is_folder => true,
            Some(format) if format.shares_extension() => {
                folder.read(&entry.name).map_or(true, |bytes| ReplayFile::is_replay(lineages, &entry.name, &bytes))
            }
            format => format.is_some(),
        });
    });
    if paths.is_empty() {
        return vec![Err(Error::new(files, "no replays were found here"))];
    }
    paths.into_iter().map(|path| Ok(ReplayPlace { files: files.clone(), path: path? })).collect()
}

/// The extension of the format in which to write a replay to this path.
pub fn replay_extension(lineages: &Lineages, path: &Path) -> Result<&'static str> {
    let format = format_by_name(lineages, &path.to_string_lossy());
    let unknown = || Error::new(path.display(), format!("the extension must be that of {}", all_formats(lineages)));
    format.map(ReplayFormat::extension).ok_or_else(unknown)
}

fn formats(lineages: &Lineages) -> impl Iterator<Item = &'static dyn ReplayFormat> {
    [&OurFormat as &dyn ReplayFormat].into_iter().chain(lineages.replay_formats())
}

fn format_by_name(lineages: &Lineages, name: &str) -> Option<&'static dyn ReplayFormat> {
    formats(lineages).find(|format| has_extension(name, format.extension()))
}

/// By a file's contents, or failing that by an extension that only replays have.
fn format_of(lineages: &Lineages, name: &str, bytes: &[u8]) -> Option<&'static dyn ReplayFormat> {
    let by_name = format_by_name(lineages, name);
    let by_content = by_name.into_iter().chain(formats(lineages)).find(|format| format.is_replay(bytes));
    by_content.or(by_name.filter(|format| !format.shares_extension()))
}

fn all_formats(lineages: &Lineages) -> String {
    let names: Vec<_> = formats(lineages).map(|it| format!("{} (.{})", it.program(), it.extension())).collect();
    text::one_of(&names)
}

fn not_a_replay(lineages: &Lineages, name: &str, bytes: &[u8]) -> FormatError {
    let nowhere = Files::in_memory("", []);
    let is_level = lineages.level_readers(&nowhere, &Lenders::default()).iter().any(|it| it.is_level(name, bytes))
        || lineages.iter().any(|lineage| matches!(lineage.pack_in(&nowhere, name), Some(Ok(_))));
    match foreign::refuse(bytes) {
        Err(what_it_is) => what_it_is,
        Ok(()) if is_level => FormatError::new("this is a level, not a replay"),
        Ok(()) => FormatError::new(format!("this is not a replay of {}", all_formats(lineages))),
    }
}

#[derive(Debug)]
struct OurFormat;

impl ReplayFormat for OurFormat {
    fn extension(&self) -> &'static str {
        replay_text::EXTENSION
    }

    fn program(&self) -> &'static str {
        "Lemmus"
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        replay_text::is_replay(bytes)
    }

    fn read(&self, bytes: &[u8], known_rules: &[RuleSet]) -> FormatResult<ParsedReplay> {
        let ReplayText { title, id, content, rules, replay, .. } = replay_text::parse(bytes, known_rules)?;
        let level =
            LevelReference { content: content.map(Fingerprint), title: Some(title), id, ..LevelReference::default() };
        Ok(ParsedReplay { replay, rules, level, warning: None })
    }

    fn file_within(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        replay_text::copy_of_level(&text::lossy(bytes)).map(String::into_bytes)
    }
}
