//! What the program needs to know of a family of games. Each crate under `games/` implements [`Lineage`].

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::{Entry, Files, Result};

use crate::availability::Availability;
use crate::document_format::{DocumentFormat, EditableFile};
use crate::lenders::{Lenders, Loan};
use crate::level::{Level, LevelEntry, ListedAs};
use crate::listing::Listing;
use crate::pack_layout::PackLayout;
use crate::progress_format::{ProgressFormat, ProgressPlace};
use crate::replay_format::ReplayFormat;

/// A family of games that share their kinds of file and their rule set.
pub trait Lineage: Debug + Send + Sync {
    /// As messages name it.
    fn title(&self) -> &'static str;

    /// Its rule set, with every quirk that a replay may name.
    fn rules(&self) -> RuleSet;

    /// Starts a game from what [`crate::LoadedLevel::pack`] gave.
    fn start_packed(&self, packed: &[u8]) -> Game;

    /// The levels that come with the program.
    fn built_in(&self) -> Option<Arc<dyn Collection>> {
        None
    }

    /// `None` if it has no games to get or to look for.
    fn availability(&self) -> Option<Availability> {
        None
    }

    /// The games and packs that a folder is. `entries` are what is at its top.
    fn games_in(&self, _folder: &Files, _entries: &[Entry]) -> Vec<Arc<dyn Collection>> {
        Vec::new()
    }

    /// The pack that one file is, or why this file of its games is none.
    fn pack_in(&self, _folder: &Files, _name: &str) -> Option<Result<Arc<dyn Collection>>> {
        None
    }

    /// The title of one of its games by its id, whether or not it is at hand.
    fn game_title(&self, _id: &str) -> Option<&'static str> {
        None
    }

    /// Reads the levels of a folder, if its levels are files that may lie anywhere, among those of other lineages.
    fn level_reader(&self, _folder: &Files, _lenders: &Lenders) -> Option<Box<dyn LevelReader>> {
        None
    }

    fn replay_format(&self) -> Option<&'static dyn ReplayFormat> {
        None
    }

    fn progress_format(&self) -> Option<&'static dyn ProgressFormat> {
        None
    }

    fn pack_layout(&self) -> Option<&'static dyn PackLayout> {
        None
    }

    /// The formats in which its levels can be made, for a file in `folder` or in none. Of those with one extension, the
    /// first reads such a file.
    fn document_formats(&self, _folder: Option<&Files>, _lenders: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        Vec::new()
    }

    /// A level as a file of its own, if the source is one of this lineage's.
    fn editable(&self, _source: &dyn Any, _lenders: &Lenders) -> Option<Result<EditableFile>> {
        None
    }
}

/// A game, a pack, or a folder of levels.
pub trait Collection: Debug + Send + Sync {
    fn files(&self) -> &Files;

    /// Tells it from the other collections in the same files.
    fn part(&self) -> String;

    /// The id and title of a game that has its own. Any other is named after its folder.
    fn id_and_title(&self) -> Option<(&'static str, &'static str)> {
        None
    }

    /// Whether all that is below the folder in which it was found belongs to it.
    fn takes_whole_folder(&self) -> bool {
        false
    }

    /// That of a plain folder, whose levels are named by their paths.
    fn scope(&self) -> Option<&Scope> {
        None
    }

    fn lends(&self) -> Option<Loan> {
        None
    }

    fn progress_place(&self) -> Option<ProgressPlace> {
        None
    }

    /// `game` is the id that it was given.
    fn list(&self, game: &str, at_hand: &AtHand, listing: &mut Listing);

    /// The level of this [`crate::NativeName`], if it can be found with no listing.
    fn load_named(&self, _game: &str, _extension: &str, _name: &str, _lenders: &Lenders) -> Option<Result<Level>> {
        None
    }
}

/// Which of a folder's files are taken.
#[derive(Clone, Debug)]
pub enum Scope {
    File(String),
    Top,
    Tree,
}

/// Reads one folder's levels of one lineage. Paths start at that folder.
pub trait LevelReader {
    fn extension(&self) -> &'static str;

    /// That of a kindred program's levels, which [`LevelReader::entry`] refuses by name.
    fn refused_extension(&self) -> Option<&'static str> {
        None
    }

    /// Notes, replays and other programs' settings lie among levels. A damaged level still looks like one.
    fn is_level(&self, path: &str, bytes: &[u8]) -> bool;

    /// May drop and reorder the entries of a folder, which come with folders first and then by name.
    fn arrange(&self, _folder: &Files, _entries: &mut Vec<Entry>) {}

    /// What its game makes of a level's file that has come over the network.
    fn as_received(&self, bytes: &[u8]) -> Vec<u8> {
        bytes.to_vec()
    }

    fn entry(&mut self, listed_as: ListedAs, path: &str, bytes: &[u8]) -> Result<LevelEntry>;
}

/// What a collection may use beside its own files.
#[derive(Clone, Debug)]
pub struct AtHand {
    pub lineages: Lineages,
    pub lenders: Lenders,
}

/// All the lineages that a program has. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Lineages(Arc<[Box<dyn Lineage>]>);

impl Lineages {
    pub fn new(lineages: Vec<Box<dyn Lineage>>) -> Self {
        Self(lineages.into())
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Lineage> {
        self.0.iter().map(|lineage| &**lineage)
    }

    /// Each rule set, with every quirk that it has.
    pub fn rules(&self) -> Vec<RuleSet> {
        self.iter().map(Lineage::rules).collect()
    }

    pub fn replay_formats(&self) -> impl Iterator<Item = &'static dyn ReplayFormat> {
        self.iter().filter_map(Lineage::replay_format)
    }

    pub fn progress_formats(&self) -> impl Iterator<Item = &'static dyn ProgressFormat> {
        self.iter().filter_map(Lineage::progress_format)
    }

    /// The keys that the games add to a pack's manifest.
    pub fn manifest_keys(&self) -> Vec<&'static str> {
        self.iter().filter_map(Lineage::pack_layout).flat_map(|layout| layout.manifest_keys()).copied().collect()
    }

    pub fn pack_layout_of(&self, level: &LevelEntry) -> Option<&'static dyn PackLayout> {
        self.iter().filter_map(Lineage::pack_layout).find(|layout| layout.takes(level))
    }

    pub fn level_readers(&self, folder: &Files, lenders: &Lenders) -> Vec<Box<dyn LevelReader>> {
        self.iter().filter_map(|lineage| lineage.level_reader(folder, lenders)).collect()
    }

    /// Those of [`Lineage::document_formats`], in the lineages' order.
    pub fn document_formats(&self, folder: Option<&Files>, lenders: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        self.iter().flat_map(|lineage| lineage.document_formats(folder, lenders)).collect()
    }

    /// Starts a game from what [`Level::pack`] gave in a copy of the same build.
    pub fn start_packed(&self, packed: &[u8]) -> Game {
        let start = |lineage: &dyn Lineage| {
            Some(lineage.start_packed(packed.strip_prefix(lineage.rules().name.as_bytes())?.strip_prefix(&[0])?))
        };
        self.iter().find_map(start).expect("both sides are the same build")
    }
}
