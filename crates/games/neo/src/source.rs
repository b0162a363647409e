//! Where a NeoLemmix level is, and loading it.

use std::sync::Arc;

use lemmus_engine::{RuleSet, Talisman};
use lemmus_files::names::{has_extension, split, stem};
use lemmus_files::{FormatError, FormatResult, Result};
use lemmus_library::{
    Fingerprint, Lenders, Level, LevelDetails, LevelEntry, LevelPlace, LevelSource, ListedAs, NativeName,
};

use crate::fingerprint::fingerprint;
use crate::installation::Installation;
use crate::layout::Layout;
use crate::level::NeoLevel;
use crate::loaded::LoadedNeo;
use crate::place::NeoPlace;
use crate::styles::Styles;
use crate::survey::{StyleSurvey, Summary};
use crate::syntax::quoted;
use crate::{replay, superlemmix};

pub const TITLE: &str = "NeoLemmix";
pub const RULES: RuleSet = RuleSet::plain("neo");

/// What a list keeps of a level's file.
pub struct LevelHeader {
    pub title: String,
    author: String,
    id: u64,
    version: u64,
    fingerprint: Fingerprint,
    pub summary: Summary,
}

fn read_level(path: &str, bytes: &[u8]) -> FormatResult<NeoLevel> {
    if has_extension(path, superlemmix::LEVEL_EXTENSION) {
        Err(superlemmix::refusal("level"))
    } else {
        NeoLevel::read(bytes)
    }
}

impl LevelHeader {
    pub fn read(path: &str, bytes: &[u8], survey: &mut StyleSurvey) -> FormatResult<Self> {
        let level = read_level(path, bytes)?;
        let (fingerprint, summary) = (Fingerprint(fingerprint(&level)), survey.summary(&level));
        let NeoLevel { title, author, id, version, .. } = level;
        Ok(Self { title, author, id, version, fingerprint, summary })
    }

    pub fn into_entry(self, ListedAs { game, id, rank, number }: ListedAs, place: NeoPlace) -> LevelEntry {
        let Summary { lemmings, required, talismans, missing_styles } = self.summary;
        let details = replay::details(&place.group.pack, &self.title, Some(self.version));
        LevelEntry {
            id,
            title: if self.title.is_empty() { stem(split(&place.path).1).to_owned() } else { self.title },
            author: self.author,
            game,
            rank,
            number,
            rules: RULES,
            lemmings,
            required,
            fingerprint: self.fingerprint,
            native_name: Some(NativeName { extension: replay::EXTENSION, name: replay::hex(self.id), precedence: 0 }),
            source: Arc::new(NeoSource { place, details, talismans, missing_styles: Vec::from_iter(missing_styles) }),
        }
    }
}

#[derive(Debug)]
pub(crate) struct NeoSource {
    pub place: NeoPlace,
    details: LevelDetails,
    talismans: Vec<Talisman>,
    missing_styles: Vec<String>,
}

impl LevelSource for NeoSource {
    fn load(&self, entry: &LevelEntry, lenders: &Lenders) -> Result<Level> {
        let NeoPlace { files, path, installation, .. } = &self.place;
        let styles = Installation::styles(installation.as_ref(), lenders);
        files.parse(path, |bytes| build(entry.clone(), read_level(path, bytes)?, styles, &self.place))
    }

    fn place(&self) -> Option<LevelPlace> {
        Some(LevelPlace::of_file(&self.place.files, &self.place.path))
    }

    fn missing_files(&self, _: &Lenders) -> Vec<String> {
        self.missing_styles.iter().map(|style| format!("styles/{style}")).collect()
    }

    fn details(&self) -> Option<&LevelDetails> {
        Some(&self.details)
    }

    fn talismans(&self) -> &[Talisman] {
        &self.talismans
    }
}

pub fn build(entry: LevelEntry, file: NeoLevel, styles: Arc<Styles>, place: &NeoPlace) -> FormatResult<Level> {
    let layout = Layout::of(&file, &styles).map_err(|error| {
        let missing = StyleSurvey::new(styles.clone()).missing_styles(&file);
        if missing.is_empty() { error } else { lacks_styles(missing.iter()) }
    })?;
    let start_view = file.start_view.or_else(|| layout.automatic_start());
    let loaded = LoadedNeo { file, layout, styles, place: place.clone(), number: entry.number };
    let mut level = Level::new(entry, loaded);
    level.start_view = start_view;
    Ok(level)
}

fn lacks_styles<'a>(styles: impl ExactSizeIterator<Item = &'a String>) -> FormatError {
    let (noun, pronoun) = if styles.len() == 1 { ("style", "it") } else { ("styles", "them") };
    let names = styles.take(20).map(|style| quoted(style)).collect::<Vec<_>>().join(", ");
    FormatError::new(format!("it needs the {noun} {names}; add a NeoLemmix that has {pronoun}, as a folder or a zip"))
}
