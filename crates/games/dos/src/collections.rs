//! The levels of the DOS games and of custom packs.

use std::collections::HashMap;
use std::sync::Arc;

use lemmus_files::names::{has_extension, join, slug, split, stem};
use lemmus_files::{Entry, Files, Result};
use lemmus_library::{AtHand, Collection, Fingerprint, LevelEntry, ListedAs, Listing, Loan, NativeName, PackManifest};

use crate::folder::{Folder, MAIN_DAT, ODD_TABLE};
use crate::level::exact_title;
use crate::source::{DosSource, Numbering};
use crate::{DosLevel, MadeFor, PackChoices, PackSettings, Release, Slot, dat, lrb};

const SETTINGS_FILE: &str = PackManifest::FILE;
const CUSTLEMM_FILE: &str = "LEVELPAK.DAT";

/// One of the games that were sold or given away.
#[derive(Debug)]
struct PublishedGame {
    folder: Arc<Folder>,
    release: Release,
}

/// Level files that belong to none of those.
#[derive(Debug)]
pub(crate) struct Pack {
    folder: Arc<Folder>,
    level_files: Vec<String>,
    /// These go before the pack's own settings.
    chosen: PackSettings,
}

/// The game in a folder, if any, and then its other levels as a pack.
pub(crate) fn in_folder(files: &Files, entries: &[Entry], chosen: &PackSettings) -> Vec<Arc<dyn Collection>> {
    let paths = own_files(files, entries);
    let names = || paths.iter();
    let packed = names().filter(|name| has_extension(name, "dat") && !is_without_levels(split(name).1));
    let mut level_files: Vec<_> = packed.chain(names().filter(|name| has_extension(name, "lvl"))).cloned().collect();
    if level_files.is_empty() {
        return Vec::new();
    }
    let folder = Folder::open(files);
    let mut found: Vec<Arc<dyn Collection>> = Vec::new();
    if let Some(release) = folder.release.filter(|release| release.is_mostly_in(files)) {
        let games: Vec<_> = release.slots().map(|slot| release.level_file(slot.file)).collect();
        level_files.retain(|name| !games.contains(&name.to_ascii_uppercase()));
        found.push(Arc::new(PublishedGame { folder: folder.clone(), release }));
    }
    level_files.retain(|name| is_named_as_levels(split(name).1) || starts_with_level(files, name));
    if !level_files.is_empty() {
        found.push(Arc::new(Pack::new(folder, level_files, chosen)));
    }
    found
}

/// Those at a folder's top, and in the folders that its manifest claims.
fn own_files(files: &Files, entries: &[Entry]) -> Vec<String> {
    let (manifest, mut paths) = (PackManifest::sound_one_of(files), Vec::new());
    for Entry { name, is_folder } in entries {
        if !is_folder {
            paths.push(name.clone());
        } else if manifest.as_ref().is_some_and(|manifest| manifest.claims(name)) {
            let inner = files.within(name).map(|folder| folder.walk(|_, _| ())).unwrap_or_default();
            paths.extend(inner.iter().flatten().map(|path| join(name, path)));
        }
    }
    paths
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
    files.parse(name, |file| DosLevel::read(&dat::unpack(file, 0)?)).is_ok()
}

impl Collection for PublishedGame {
    fn files(&self) -> &Files {
        &self.folder.files
    }

    fn part(&self) -> String {
        String::new()
    }

    fn id_and_title(&self) -> Option<(&'static str, &'static str)> {
        Some((self.release.id(), self.release.title()))
    }

    fn lends(&self) -> Option<Loan> {
        Some(self.folder.clone())
    }

    fn list(&self, game: &str, _: &AtHand, listing: &mut Listing) {
        let (files, release) = (self.files(), self.release);
        let mut contents: HashMap<String, Result<Arc<[u8]>>> = HashMap::new();
        let mut read =
            |name: &str| contents.entry(name.into()).or_insert_with(|| files.read(name).map(Arc::from)).clone();
        let mut level_in = |slot: Slot| {
            let name = release.level_file(slot.file);
            let level = dat::unpack(&read(&name)?, slot.section).and_then(|bytes| DosLevel::read(&bytes));
            let level = level.map_err(|error| files.blame(&name, error))?;
            let Some(record) = slot.odd_record else { return Ok(level) };
            level.with_odd_record(&read(ODD_TABLE)?, record).map_err(|error| files.blame(ODD_TABLE, error))
        };
        for (index, slot) in release.slots().enumerate() {
            let (rank, number) =
                (release.ranks()[index / release.levels_in_rank()], index % release.levels_in_rank() + 1);
            let id = format!("{game}/{}/{number}", slug(rank));
            let listed_as = ListedAs { game: game.to_owned(), id, rank: rank.to_owned(), number };
            listing.push(level_in(slot).map(|level| {
                let (folder, in_game) = (self.folder.clone(), Some((release, index)));
                let (numbering, rules) = (Numbering::Own(release), MadeFor::Game(release));
                entry(listed_as, DosSource { folder, level, numbering, rules, file: None, in_game })
            }));
        }
    }
}

impl Collection for Pack {
    fn files(&self) -> &Files {
        &self.folder.files
    }

    fn part(&self) -> String {
        self.level_files.join("/")
    }

    fn lends(&self) -> Option<Loan> {
        Some(self.folder.clone())
    }

    fn list(&self, game: &str, _: &AtHand, listing: &mut Listing) {
        let stored = match self.stored_settings() {
            Ok(stored) => stored,
            Err(problem) => return listing.push(Err(problem)),
        };
        let (usual, mut loose_levels) = (self.usual_rules_and_graphics(), HashMap::new());
        for name in &self.level_files {
            let choices = self.chosen.for_file(name).or(stored.for_file(name));
            let id = format!("{game}/{}", slug(stem(name)));
            for (number, level) in (1..).zip(self.levels_in(name)) {
                let part = Some(number).filter(|_| !has_extension(name, "lvl"));
                let listed_as = if part.is_none() {
                    let rank = split(name).0;
                    let number = *loose_levels.entry(rank).and_modify(|count| *count += 1).or_insert(1);
                    ListedAs { game: game.to_owned(), id: id.clone(), rank: rank.to_owned(), number }
                } else {
                    ListedAs { game: game.to_owned(), id: format!("{id}/{number}"), rank: stem(name).into(), number }
                };
                listing.push(level.map(|level| self.entry(listed_as, level, (name.clone(), part), choices, usual)));
            }
            if listing.is_full() {
                return;
            }
        }
    }
}

impl Pack {
    /// Levels in one of a pack's folders have the settings and the graphics that lie at its top.
    pub fn new(folder: Arc<Folder>, level_files: Vec<String>, chosen: &PackSettings) -> Self {
        let around = PackManifest::around(&folder.files).filter(|(_, path)| !path.is_empty());
        let (folder, path) = around.map_or((folder, String::new()), |(top, path)| (Folder::open(&top), path));
        Self { folder, level_files: level_files.iter().map(|name| join(&path, name)).collect(), chosen: chosen.clone() }
    }

    /// Where a level that is added to it finds its graphics, what its set's number means, and its rules.
    pub fn for_new_levels(self) -> (Arc<Folder>, Numbering, MadeFor) {
        let choices = self.chosen.whole.or(self.stored_settings().unwrap_or_default().whole);
        let (numbering, rules) = decided(choices, self.usual_rules_and_graphics());
        (self.folder, numbering, rules)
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

    fn levels_in(&self, name: &str) -> Vec<Result<DosLevel>> {
        let files = &self.folder.files;
        let levels = match files.read(name) {
            Err(error) => return vec![Err(error)],
            Ok(file) if file.is_empty() || has_extension(name, "lvl") => vec![DosLevel::read(&file)],
            Ok(file) => dat::sections(&file).map(|section| DosLevel::read(&section?.unpack()?)).collect(),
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

    fn entry(
        &self,
        listed_as: ListedAs,
        level: DosLevel,
        file: (String, Option<usize>),
        choices: PackChoices,
        usual: (MadeFor, MadeFor),
    ) -> LevelEntry {
        let (folder, (numbering, rules)) = (self.folder.clone(), decided(choices, usual));
        entry(listed_as, DosSource { folder, level, numbering, rules, file: Some(file), in_game: None })
    }
}

fn decided(choices: PackChoices, (rules, graphics): (MadeFor, MadeFor)) -> (Numbering, MadeFor) {
    let (graphics, offset) = (choices.graphics.unwrap_or(graphics), choices.set_offset.unwrap_or(0));
    (Numbering::Custom { graphics, offset }, choices.rules.unwrap_or(rules))
}

pub(crate) fn entry(listed_as: ListedAs, source: DosSource) -> LevelEntry {
    let ListedAs { game, id, rank, number } = listed_as;
    let rules = source.rules;
    let numbers = source.level.numbers(rules.quirks());
    LevelEntry {
        id,
        title: source.level.title(),
        author: String::new(),
        game,
        rank,
        number,
        rules: rules.quirks().into(),
        lemmings: numbers.lemmings.into(),
        required: numbers.required.into(),
        fingerprint: Fingerprint(source.level.hash()),
        native_name: Some(NativeName {
            extension: lrb::EXTENSION,
            name: exact_title(&source.level.raw_title()),
            precedence: source.in_game.map_or(u8::MAX, |(release, _)| release as u8),
        }),
        source: Arc::new(source),
    }
}
