//! What custom levels cannot say of themselves: their rules, and what their graphic sets' numbers mean.

use std::collections::BTreeMap;
use std::str::FromStr;

use lemmus_dos_rules::Quirks;
use lemmus_files::{FormatError, FormatResult, text};
use lemmus_library::PackManifest;
use serde::Deserialize;
use serde::de::IgnoredAny;
use strum::VariantArray;

use crate::Release;

/// The program that levels were made for, which gives them a numbering of graphic sets or a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum MadeFor {
    CustLemm,
    Game(Release),
}

impl MadeFor {
    /// Those of new play. CustLemm's own program has not been compared with Lemmix.
    pub fn quirks(self) -> Quirks {
        self.release().map_or(Quirks::CUSTLEMM.with_described_quirks(), Release::quirks)
    }

    /// As a pack's settings have it.
    pub fn name(self) -> &'static str {
        self.release().map_or("custlemm", Release::id)
    }

    /// A demo's levels are made for its full game.
    pub(crate) fn full_game(self) -> Self {
        self.release().map_or(self, |release| Self::Game(release.full_game()))
    }

    pub fn release(self) -> Option<Release> {
        match self {
            Self::CustLemm => None,
            Self::Game(release) => Some(release),
        }
    }
}

impl FromStr for MadeFor {
    type Err = FormatError;

    fn from_str(name: &str) -> FormatResult<Self> {
        let games = Release::VARIANTS.iter().filter(|release| !release.is_demo()).map(|&it| (it.id(), Self::Game(it)));
        let known: Vec<_> = [("custlemm", Self::CustLemm)].into_iter().chain(games).collect();
        known.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, it)| it).ok_or_else(|| {
            let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
            FormatError::new(format!("`{name:.40}` is none of {}", names.join(", ")))
        })
    }
}

impl TryFrom<String> for MadeFor {
    type Error = FormatError;

    fn try_from(name: String) -> FormatResult<Self> {
        name.parse()
    }
}

/// Choices for a whole pack or for one of its files. What is not chosen is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PackChoices {
    pub rules: Option<MadeFor>,
    pub graphics: Option<MadeFor>,
    /// Added to the number of each level's graphic set.
    pub set_offset: Option<u8>,
}

impl PackChoices {
    pub fn or(self, other: Self) -> Self {
        Self {
            rules: self.rules.or(other.rules),
            graphics: self.graphics.or(other.graphics),
            set_offset: self.set_offset.or(other.set_offset),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackSettings {
    pub whole: PackChoices,
    /// By the file's path in lower case.
    pub files: BTreeMap<String, PackChoices>,
}

/// Flattening [`PackChoices`] into this would lose the place of a mistake.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Stored {
    #[serde(rename = "version")]
    _version: u32,
    // These are the same for every game, and the library reads them.
    #[serde(rename = "title")]
    _title: Option<IgnoredAny>,
    #[serde(rename = "author")]
    _author: Option<IgnoredAny>,
    #[serde(rename = "ranks")]
    _ranks: Option<IgnoredAny>,
    rules: Option<MadeFor>,
    graphics: Option<MadeFor>,
    set_offset: Option<u8>,
    #[serde(default)]
    files: BTreeMap<String, PackChoices>,
}

impl PackSettings {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        // Nothing in the file depends on letter case.
        let text = text::decode(bytes)?.to_lowercase();
        text::check_version(text::toml_version(&text)?, PackManifest::VERSION)?;
        let Stored { rules, graphics, set_offset, files, .. } = text::from_toml(&text)?;
        Ok(Self { whole: PackChoices { rules, graphics, set_offset }, files })
    }

    pub fn for_file(&self, name: &str) -> PackChoices {
        self.files.get(&name.to_lowercase()).map_or(self.whole, |choices| choices.or(self.whole))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every later version must read this.
    const VERSION_1: &str = "version = 1\nrules = \"Original\"\n\n[files.\"Level000.dat\"]\nset-offset = 10\n";

    #[test]
    fn a_file_adds_its_choices_to_the_packs() {
        let settings = PackSettings::read(VERSION_1.as_bytes()).unwrap();
        let whole = PackChoices { rules: Some(MadeFor::Game(Release::Original)), ..PackChoices::default() };
        assert_eq!(settings.for_file("LEVEL001.DAT"), whole);
        assert_eq!(settings.for_file("LEVEL000.DAT"), PackChoices { set_offset: Some(10), ..whole });
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let error =
            |right, wrong| PackSettings::read(VERSION_1.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(error("Original", "amiga").starts_with("line 2: `amiga` is none of custlemm, original"));
        assert!(error("set-offset", "offset").starts_with("line 5: unknown field `offset`"));
        assert!(error("version = 1", "version = 3\nnew = 1").contains("newer Lemmus"));
    }
}
