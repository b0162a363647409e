//! The levels of the six DOS games and of custom packs.

use std::collections::HashMap;
use std::sync::Arc;

use lemmus_formats::dos::pack::SETTINGS_FILE;
use lemmus_formats::dos::{Level, Release, Slot, dat};

use super::folder::{MAIN_DAT, ODD_TABLE};
use super::{Folder, Numbering, Origin};
use crate::discovery::{Collection, slug};
use crate::level::{self, Position};
use crate::library::Listing;
use crate::{Files, Fingerprint, LevelEntry, MadeFor, PackChoices, PackSettings, Result, RuleSet};
use lemmus_files::Entry;
use lemmus_files::names::{has_extension, stem};

const CUSTLEMM_FILE: &str = "LEVELPAK.DAT";

/// Level files that belong to none of the six games.
#[derive(Clone, Debug)]
pub(crate) struct Pack {
    pub folder: Arc<Folder>,
    pub level_files: Vec<String>,
}

/// The game in a folder, if any, and then its other levels as a pack.
pub(crate) fn collections(files: &Files, entries: &[Entry]) -> Vec<Collection> {
    let names = || entries.iter().filter(|entry| !entry.is_folder).map(|entry| &entry.name);
    let packed = names().filter(|name| has_extension(name, "dat") && !is_without_levels(name));
    let mut level_files: Vec<_> = packed.chain(names().filter(|name| has_extension(name, "lvl"))).cloned().collect();
    if level_files.is_empty() {
        return Vec::new();
    }
    let folder = Folder::open(files);
    let mut found = Vec::new();
    if let Some(release) = folder.release {
        let games: Vec<_> = release.slots().map(|slot| release.level_file(slot.file)).collect();
        level_files.retain(|name| !games.contains(&name.to_ascii_uppercase()));
        found.push(Collection::Release(folder.clone(), release));
    }
    level_files.retain(|name| is_named_as_levels(name) || starts_with_level(files, name));
    found.extend((!level_files.is_empty()).then_some(Collection::Pack(Pack { folder, level_files })));
    found
}

/// Whether a file's name is that of graphics, a table or settings.
pub(crate) fn is_without_levels(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_numbered = |start: &str| name.starts_with(start) && name.contains(char::is_numeric);
    has_extension(&name, "dat") && ["ground", "vgagr", "vgaspec"].into_iter().any(is_numbered)
        || [MAIN_DAT, ODD_TABLE, SETTINGS_FILE].iter().any(|known| known.eq_ignore_ascii_case(&name))
}

/// A file with such a name is reported if it is damaged. Other DAT files count only if they prove to hold levels.
fn is_named_as_levels(name: &str) -> bool {
    ["lev", "dlvel", ".lvl"].iter().any(|part| name.to_ascii_lowercase().contains(part))
}

pub(crate) fn starts_with_level(files: &Files, name: &str) -> bool {
    files.parse(name, |file| Level::read(&dat::unpack(file, 0)?)).is_ok()
}

pub(crate) fn list_release(game: &str, folder: &Arc<Folder>, release: Release, listing: &mut Listing) {
    let files = &folder.files;
    let mut contents: HashMap<String, Result<Arc<[u8]>>> = HashMap::new();
    let mut read = |name: &str| contents.entry(name.into()).or_insert_with(|| files.read(name).map(Arc::from)).clone();
    let mut level_in = |slot: Slot| {
        let name = release.level_file(slot.file);
        let level = dat::unpack(&read(&name)?, slot.section).and_then(|bytes| Level::read(&bytes));
        let level = level.map_err(|error| files.blame(&name, error))?;
        let Some(record) = slot.odd_record else { return Ok(level) };
        level.with_odd_record(&read(ODD_TABLE)?, record).map_err(|error| files.blame(ODD_TABLE, error))
    };
    for (index, slot) in release.slots().enumerate() {
        let (rank, number) = (release.ranks()[index / release.levels_in_rank()], index % release.levels_in_rank() + 1);
        let id = format!("{game}/{}/{number}", slug(rank));
        let position = Position { game: game.to_owned(), id, rank: rank.to_owned(), number };
        listing.push(level_in(slot).map(|level| {
            let origin = Origin { folder: folder.clone(), level, numbering: Numbering::Own(release) };
            entry(position, origin, MadeFor::Game(release))
        }));
    }
}

impl Pack {
    /// `chosen` goes before the pack's own settings.
    pub fn list(&self, game: &str, chosen: &PackSettings, listing: &mut Listing) {
        let stored = match self.stored_settings() {
            Ok(stored) => stored,
            Err(problem) => return listing.push(Err(problem)),
        };
        let (usual, mut loose_levels) = (self.usual_rules_and_graphics(), 0);
        for name in &self.level_files {
            let choices = chosen.for_file(name).or(stored.for_file(name));
            let id = format!("{game}/{}", slug(stem(name)));
            for (number, level) in (1..).zip(self.levels_in(name)) {
                let position = if has_extension(name, "lvl") {
                    loose_levels += 1;
                    Position { game: game.to_owned(), id: id.clone(), rank: String::new(), number: loose_levels }
                } else {
                    Position { game: game.to_owned(), id: format!("{id}/{number}"), rank: stem(name).into(), number }
                };
                listing.push(level.map(|level| self.entry(position, level, choices, usual)));
            }
            if listing.is_full() {
                return;
            }
        }
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.level_files.iter().any(|own| own.to_lowercase() == name)
    }

    fn stored_settings(&self) -> Result<PackSettings> {
        let files = &self.folder.files;
        if !files.contains(SETTINGS_FILE) {
            return Ok(PackSettings::default());
        }
        let settings = files.parse(SETTINGS_FILE, PackSettings::read)?;
        match settings.files.keys().find(|name| !files.contains(name)) {
            Some(name) => Err(files.blame(SETTINGS_FILE, format!("it names `{name}`, which is not in its folder"))),
            None => Ok(settings),
        }
    }

    fn levels_in(&self, name: &str) -> Vec<Result<Level>> {
        let files = &self.folder.files;
        let levels = match files.read(name) {
            Err(error) => return vec![Err(error)],
            Ok(file) if file.is_empty() || has_extension(name, "lvl") => vec![Level::read(&file)],
            Ok(file) => dat::sections(&file).map(|section| Level::read(&section?.unpack()?)).collect(),
        };
        levels.into_iter().map(|level| level.map_err(|error| files.blame(name, error))).collect()
    }

    fn usual_rules_and_graphics(&self) -> (MadeFor, MadeFor) {
        match self.folder.release.map(MadeFor::Game) {
            _ if self.folder.files.contains(CUSTLEMM_FILE) => (MadeFor::CustLemm, MadeFor::CustLemm),
            Some(game) => (game, game),
            None => (MadeFor::Game(Release::OhNo), MadeFor::CustLemm),
        }
    }

    fn entry(&self, position: Position, level: Level, choices: PackChoices, usual: (MadeFor, MadeFor)) -> LevelEntry {
        let (rules, graphics) = usual;
        let numbering = Numbering::Custom {
            graphics: choices.graphics.unwrap_or(graphics),
            offset: choices.set_offset.unwrap_or(0),
        };
        entry(position, Origin { folder: self.folder.clone(), level, numbering }, choices.rules.unwrap_or(rules))
    }
}

fn entry(position: Position, origin: Origin, rules: MadeFor) -> LevelEntry {
    let Position { game, id, rank, number } = position;
    LevelEntry {
        id,
        title: origin.level.title(),
        author: String::new(),
        game,
        rank,
        number,
        rules: RuleSet::Dos(rules.quirks().as_in_dos()),
        lemmings: origin.level.lemmings().into(),
        required: origin.level.required().into(),
        fingerprint: Fingerprint(origin.level.hash()),
        origin: level::Origin::Dos(origin),
    }
}
