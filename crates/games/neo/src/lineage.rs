//! NeoLemmix as the library sees it.

use std::any::Any;
use std::sync::Arc;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::names::{has_extension, join, split, stem};
use lemmus_files::{Entry, Files, FormatResult, Result};
use lemmus_library::{
    Availability, Collection, DocumentFormat, EditableFile, Lenders, Level, LevelEntry, LevelReader, LevelReference,
    Lineage, ListedAs, PackLayout, ParsedReplay, Price, ProgressFormat, ReplayFormat,
};

use crate::collection::{ID, NeoCollection};
use crate::editing::NeoFormat;
use crate::installation::{self, Installation};
use crate::loaded::LoadedNeo;
use crate::pack_layout::NeoLayout;
use crate::place::NeoPlace;
use crate::replay::{self, NeoReplay};
use crate::source::{LevelHeader, NeoSource, RULES, TITLE};
use crate::survey::StyleSurvey;
use crate::syntax::{self, Section};
use crate::user_data::UserData;
use crate::{level, superlemmix};

#[derive(Debug)]
pub struct Neo;

impl Lineage for Neo {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn rules(&self) -> RuleSet {
        RULES
    }

    fn start_packed(&self, packed: &[u8]) -> Game {
        lemmus_neo_rules::start(&postcard::from_bytes(packed).expect("both sides are the same build"))
    }

    fn availability(&self) -> Option<Availability> {
        Some(Availability {
            price: Price::Free,
            page: Some("https://www.neolemmix.com/"),
            name_parts: &["neolem", "nlce"],
            signs: &[&["levels", "styles"]],
        })
    }

    fn games_in(&self, folder: &Files, _: &[Entry]) -> Vec<Arc<dyn Collection>> {
        Vec::from_iter(NeoCollection::at(folder).map(|collection| Arc::new(collection) as _))
    }

    fn game_title(&self, id: &str) -> Option<&'static str> {
        (id == ID).then_some(TITLE)
    }

    fn level_reader(&self, folder: &Files, lenders: &Lenders) -> Option<Box<dyn LevelReader>> {
        Some(Box::new(LooseLevels { files: folder.clone(), lenders: lenders.clone(), last: None }))
    }

    fn progress_format(&self) -> Option<&'static dyn ProgressFormat> {
        Some(&UserData)
    }

    fn pack_layout(&self) -> Option<&'static dyn PackLayout> {
        Some(&NeoLayout)
    }

    fn document_formats(&self, folder: Option<&Files>, lenders: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        vec![Arc::new(NeoFormat::new(folder.and_then(Installation::around), lenders))]
    }

    fn editable(&self, source: &dyn Any, lenders: &Lenders) -> Option<Result<EditableFile>> {
        let NeoPlace { files, path, installation, .. } = &source.downcast_ref::<NeoSource>()?.place;
        let format = Arc::new(NeoFormat::new(installation.clone(), lenders));
        Some(files.parse(path, |bytes| EditableFile::read(format, bytes.to_vec(), None)))
    }

    fn replay_format(&self) -> Option<&'static dyn ReplayFormat> {
        Some(&NeoReplays)
    }
}

/// Reads levels that are given outside any pack.
struct LooseLevels {
    files: Files,
    lenders: Lenders,
    last: Option<FolderFacts>,
}

/// What the levels of one folder share.
struct FolderFacts {
    folder: String,
    installation: Option<Installation>,
    path_below_levels: Option<String>,
    survey: StyleSurvey,
}

impl LevelReader for LooseLevels {
    fn extension(&self) -> &'static str {
        level::EXTENSION
    }

    fn refused_extension(&self) -> Option<&'static str> {
        Some(superlemmix::LEVEL_EXTENSION)
    }

    fn is_level(&self, path: &str, bytes: &[u8]) -> bool {
        let has_parts = |top: Section| {
            let parts = ["SKILLSET", "TERRAIN", "GADGET", "OBJECT"];
            Ok(top.has("WIDTH") && parts.iter().any(|name| top.section(name).is_some()))
        };
        level::is_named_as_level(path) && !replay::is_replay(bytes) || syntax::parse(bytes, has_parts).unwrap_or(false)
    }

    fn arrange(&self, folder: &Files, entries: &mut Vec<Entry>) {
        // An installation or a pack further down is a game of its own.
        let is_game = |inner: Files| installation::has_packs(&inner) || installation::is_pack(&inner);
        entries.retain(|entry| !entry.is_folder || !folder.within(&entry.name).is_some_and(is_game));
    }

    fn entry(&mut self, mut listed_as: ListedAs, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
        let (folder, name) = split(path);
        self.last.take_if(|last| last.folder != folder);
        let around = self.last.get_or_insert_with(|| {
            let files = self.files.within(folder).unwrap_or_else(|| self.files.clone());
            let installation = Installation::around(&files);
            FolderFacts {
                folder: folder.to_owned(),
                path_below_levels: installation.as_ref().and_then(|it| it.path_below_levels(&files)),
                survey: StyleSurvey::new(Installation::styles(installation.as_ref(), &self.lenders)),
                installation,
            }
        });
        if let Some(below) = &around.path_below_levels {
            listed_as.id = format!("{ID}/{}", join(below, stem(name)));
        }
        let header =
            LevelHeader::read(path, bytes, &mut around.survey).map_err(|error| self.files.blame(path, error))?;
        let (files, installation, turn) = (self.files.clone(), around.installation.clone(), listed_as.number - 1);
        let place = NeoPlace { files, path: path.to_owned(), installation, group: Arc::default(), turn };
        Ok(header.into_entry(listed_as, place))
    }
}

#[derive(Debug)]
struct NeoReplays;

impl ReplayFormat for NeoReplays {
    fn extension(&self) -> &'static str {
        replay::EXTENSION
    }

    fn program(&self) -> &'static str {
        TITLE
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        replay::is_replay(bytes)
    }

    fn read(&self, bytes: &[u8], _: &[RuleSet]) -> FormatResult<ParsedReplay> {
        let file = NeoReplay::read(bytes)?;
        let mut level = LevelReference { details: Some(file.details.clone()), ..LevelReference::default() };
        // Levels that were never given an ID all have 0.
        if file.level_id == 0 && !file.details.title.is_empty() {
            level.title = Some(file.details.title.clone());
        } else {
            level.native_name = Some(replay::hex(file.level_id));
        }
        Ok(ParsedReplay { replay: file.by_numbers(), rules: Some(RULES), level, warning: None })
    }

    fn check_name(&self, name: &str) -> FormatResult<()> {
        if has_extension(name, "sxrp") { Err(superlemmix::refusal("replay")) } else { Ok(()) }
    }

    fn fit_to_level(&self, bytes: &[u8], level: &Level, parsed: &mut ParsedReplay) {
        let (Ok(file), Some(loaded)) = (NeoReplay::read(bytes), level.loaded::<LoadedNeo>()) else { return };
        if file.level_id != loaded.file.id {
            parsed.warning = Some(format!("it was made on a level with another ID than that of {}", level.entry.id));
        } else if file.details.version.is_some_and(|version| version != loaded.file.version) {
            parsed.warning = Some(format!("it was made on another version of {}", level.entry.id));
        }
        parsed.replay = file.on_level(loaded.setup());
    }
}
