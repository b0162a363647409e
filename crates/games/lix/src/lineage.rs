//! Lix as the library sees it.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::names::join;
use lemmus_files::{Entry, Files, FormatResult, Result, text};
use lemmus_library::{
    AtHand, Availability, Collection, DocumentFormat, EditableFile, Lenders, Level, LevelEntry, LevelFolder,
    LevelReader, LevelReference, Lineage, ListedAs, Listing, Loan, PackLayout, ParsedReplay, Price, ProgressFormat,
    ProgressPlace, ReplayFormat, Scope,
};

use crate::editing::LixFormat;
use crate::folder::{LEVELS_FOLDER, ORDER_FILE, is_hidden, sort_folder};
use crate::installation::{Installation, is_installation};
use crate::pack_layout::LixLayout;
use crate::source::{ID, LixSource, RULES, TITLE};
use crate::trophies::Trophies;
use crate::{LixLevel, LixReplay, replay};

#[derive(Debug)]
pub struct Lix;

impl Lineage for Lix {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn rules(&self) -> RuleSet {
        RULES
    }

    fn start_packed(&self, packed: &[u8]) -> Game {
        lemmus_lix_rules::start(&postcard::from_bytes(packed).expect("both sides are the same build"))
    }

    fn availability(&self) -> Option<Availability> {
        Some(Availability {
            price: Price::Free,
            page: Some("https://www.lixgame.com/"),
            name_parts: &["lix"],
            signs: &[&["data", "images", "levels"]],
        })
    }

    fn games_in(&self, folder: &Files, _: &[Entry]) -> Vec<Arc<dyn Collection>> {
        let Some(files) = folder.within(LEVELS_FOLDER).filter(|_| is_installation(folder)) else { return Vec::new() };
        let installation = Installation::of(vec![folder.clone()]);
        vec![Arc::new(WholeLix { levels: LevelFolder { files, scope: Scope::Tree }, installation })]
    }

    fn game_title(&self, id: &str) -> Option<&'static str> {
        (id == ID).then_some(TITLE)
    }

    fn level_reader(&self, folder: &Files, lenders: &Lenders) -> Option<Box<dyn LevelReader>> {
        let own = Installation::around(folder, lenders);
        Some(Box::new(LixReader {
            files: folder.clone(),
            path_in_lix: own.as_ref().and_then(|lix| lix.path_to(folder)),
            tiles_from: Installation::completed(own.as_ref(), lenders),
            own,
            has_picture: HashMap::new(),
        }))
    }

    fn progress_format(&self) -> Option<&'static dyn ProgressFormat> {
        Some(&Trophies)
    }

    fn pack_layout(&self) -> Option<&'static dyn PackLayout> {
        Some(&LixLayout)
    }

    fn document_formats(&self, folder: Option<&Files>, lenders: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        vec![Arc::new(LixFormat::new(folder.and_then(|folder| Installation::around(folder, lenders)), lenders))]
    }

    fn editable(&self, source: &dyn Any, lenders: &Lenders) -> Option<Result<EditableFile>> {
        let LixSource { files, path, installation, .. } = source.downcast_ref()?;
        let format = Arc::new(LixFormat::new(installation.clone(), lenders));
        Some(files.parse(path, |bytes| EditableFile::read(format, bytes.to_vec(), None)))
    }

    fn replay_format(&self) -> Option<&'static dyn ReplayFormat> {
        Some(&LixReplays)
    }
}

#[derive(Debug)]
struct WholeLix {
    levels: LevelFolder,
    installation: Installation,
}

impl Collection for WholeLix {
    fn files(&self) -> &Files {
        &self.levels.files
    }

    fn part(&self) -> String {
        self.levels.part()
    }

    fn id_and_title(&self) -> Option<(&'static str, &'static str)> {
        Some((ID, TITLE))
    }

    fn takes_whole_folder(&self) -> bool {
        true
    }

    fn lends(&self) -> Option<Loan> {
        Some(Arc::new(self.installation.clone()))
    }

    fn progress_place(&self) -> Option<ProgressPlace> {
        Some(ProgressPlace { format: &Trophies, folder: self.installation.files().clone() })
    }

    fn list(&self, game: &str, at_hand: &AtHand, listing: &mut Listing) {
        self.levels.list(game, at_hand, listing);
        // A second Lix has an id of its own.
        for level in &mut listing.levels {
            if let Some(path) = level.id.strip_prefix(ID).and_then(|rest| rest.strip_prefix('/')) {
                level.id = join(game, path);
            }
        }
    }

    /// Nothing is listed, so the level does not know its number.
    fn load_named(&self, game: &str, extension: &str, name: &str, lenders: &Lenders) -> Option<Result<Level>> {
        let path = self.files().spelling(name).filter(|_| extension == replay::EXTENSION)?;
        let (listed_as, installation) = (LevelFolder::listed_as(game, &path, 1), Some(self.installation.clone()));
        let source = LixSource { files: self.files().clone(), replay_path: path.clone(), path, installation };
        Some(source.read().and_then(|level| source.build(source.clone().entry(listed_as, &level), level, lenders)))
    }
}

struct LixReader {
    files: Files,
    /// The Lix or pack that the folder lies in, and the path from its level folder.
    own: Option<Installation>,
    path_in_lix: Option<String>,
    tiles_from: Option<Installation>,
    /// By path, so that each tile is asked after once.
    has_picture: HashMap<String, bool>,
}

impl LevelReader for LixReader {
    fn extension(&self) -> &'static str {
        "txt"
    }

    fn is_level(&self, _: &str, bytes: &[u8]) -> bool {
        // Some of Lix's own levels are replays that carry their level.
        LixLevel::is_level(bytes) && (self.path_in_lix.is_some() || !LixReplay::is_replay(bytes))
    }

    fn arrange(&self, folder: &Files, entries: &mut Vec<Entry>) {
        let order = folder.read(ORDER_FILE).unwrap_or_default();
        // A Lix further down is a game of its own.
        entries.retain(|Entry { name, is_folder }| match is_folder {
            true => !folder.within(name).is_some_and(|inner| is_installation(&inner)),
            false => !is_hidden(name),
        });
        sort_folder(entries, &order, |entry| (&entry.name, entry.is_folder));
    }

    /// Here Lix ends lines as Unicode does.
    fn as_received(&self, bytes: &[u8]) -> Vec<u8> {
        let line_ends = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
        str::from_utf8(bytes).map_or(bytes.to_vec(), |text| text.replace("\r\n", "\n").replace(line_ends, "\n").into())
    }

    fn entry(&mut self, mut listed_as: ListedAs, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
        let level = LixLevel::read(bytes).map_err(|error| self.files.blame(path, error))?;
        if !level.has_tiles() {
            return Err(self.files.blame(path, "this is no Lix level, or one without any tile"));
        }
        if let Some(lix) = &self.tiles_from {
            let exists = |picture: &str| match self.has_picture.get(picture) {
                Some(&exists) => exists,
                None => *self.has_picture.entry(picture.to_owned()).or_insert(lix.contains(picture)),
            };
            level.check_tiles(exists).map_err(|error| self.files.blame(path, error))?;
        }
        let source = LixSource {
            files: self.files.clone(),
            path: path.to_owned(),
            replay_path: join(self.path_in_lix.as_deref().unwrap_or_default(), path),
            installation: self.own.clone(),
        };
        if self.path_in_lix.is_some() {
            listed_as.id = LixSource::id_at(&source.replay_path);
        }
        Ok(source.entry(listed_as, &level))
    }
}

#[derive(Debug)]
struct LixReplays;

impl ReplayFormat for LixReplays {
    fn extension(&self) -> &'static str {
        replay::EXTENSION
    }

    fn program(&self) -> &'static str {
        TITLE
    }

    fn shares_extension(&self) -> bool {
        true
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        let is_text = !text::lossy(&bytes[..bytes.len().min(1024)]).contains('\0');
        is_text && LixReplay::is_replay(bytes)
    }

    fn read(&self, bytes: &[u8], _: &[RuleSet]) -> FormatResult<ParsedReplay> {
        let LixReplay { level_path, replay, lineup, .. } = LixReplay::read(bytes)?;
        let id = level_path.as_deref().map(LixSource::id_at);
        let level = LevelReference { id, native_name: level_path, ..LevelReference::default() };
        Ok(ParsedReplay { replay, rules: Some(RuleSet { lineup, ..RULES }), level, warning: None })
    }

    fn level_within(&self, name: &str, bytes: &[u8]) -> Option<LevelEntry> {
        let level = LixLevel::embedded_in(bytes)?;
        // On Windows the name has a drive and backslashes, which no path within a tree may have.
        let (folder, path) = name.rsplit_once(std::path::is_separator).unwrap_or(("", name));
        let files = Files::in_memory(folder, [(path.to_owned(), bytes.into())]);
        let source = LixSource { files, path: path.to_owned(), replay_path: path.to_owned(), installation: None };
        Some(source.entry(LevelFolder::listed_as("embedded", path, 1), &level))
    }
}
