//! An installation, a pack or some styles, as one of the library's games.

use std::collections::BTreeMap;
use std::sync::Arc;

use lemmus_files::names::{join, stem};
use lemmus_files::{Error, Files, Result};
use lemmus_library::{
    AtHand, Collection, ListedAs, Listing, Loan, ProgressPlace, folder_title, limits, read_side_by_side,
};

use crate::installation::{self, Installation, LEVELS_FOLDER};
use crate::packs::{self, LevelGroup};
use crate::place::NeoPlace;
use crate::source::{LevelHeader, TITLE};
use crate::superlemmix;
use crate::survey::StyleSurvey;
use crate::syntax::quoted;
use crate::user_data::UserData;

pub const ID: &str = "neo";

/// How many of the levels that need a missing style are named.
const LEVELS_NAMED: usize = 10;

#[derive(Debug)]
pub struct NeoCollection {
    files: Files,
    contents: FolderContents,
    installation: Option<Installation>,
}

#[derive(Debug, PartialEq, Eq)]
enum FolderContents {
    /// It is laid out as NeoLemmix is, with packs in `levels/`.
    Packs,
    OnePack,
    OnlyStyles,
}

impl NeoCollection {
    pub fn at(folder: &Files) -> Option<Self> {
        let own = || Some(Installation::at(folder.clone()));
        let (contents, installation) = if installation::has_packs(folder) {
            (FolderContents::Packs, own())
        } else if installation::is_pack(folder) {
            (FolderContents::OnePack, Installation::around(folder))
        } else if installation::has_styles(folder) {
            (FolderContents::OnlyStyles, own())
        } else {
            return None;
        };
        Some(Self { files: folder.clone(), contents, installation })
    }

    fn is_superlemmix(&self) -> bool {
        self.installation.as_ref().is_some_and(|around| around.files.contains(superlemmix::PROGRAM))
    }

    /// The folder that holds its groups, and the path to that from `levels/`.
    fn levels_folder(&self) -> Option<(Files, String)> {
        match self.contents {
            FolderContents::Packs => Some((self.files.within(LEVELS_FOLDER)?, String::new())),
            FolderContents::OnePack => {
                let path = self.installation.as_ref().and_then(|around| around.path_below_levels(&self.files));
                Some((self.files.clone(), path.unwrap_or_else(|| folder_title(&self.files))))
            }
            FolderContents::OnlyStyles => None,
        }
    }
}

impl Collection for NeoCollection {
    fn files(&self) -> &Files {
        &self.files
    }

    fn part(&self) -> String {
        ID.to_owned()
    }

    fn id_and_title(&self) -> Option<(&'static str, &'static str)> {
        (self.contents == FolderContents::Packs && self.files.contains("styles/default")).then_some((ID, TITLE))
    }

    fn takes_whole_folder(&self) -> bool {
        self.contents != FolderContents::OnlyStyles
    }

    fn lends(&self) -> Option<Loan> {
        Some(Arc::new(self.installation.clone().filter(|_| !self.is_superlemmix())?))
    }

    fn progress_place(&self) -> Option<ProgressPlace> {
        let installation = self.installation.as_ref().filter(|_| !self.is_superlemmix())?;
        Some(ProgressPlace { format: &UserData, folder: installation.files.clone() })
    }

    fn list(&self, game: &str, at_hand: &AtHand, listing: &mut Listing) {
        if self.is_superlemmix() {
            return listing.push(Err(Error::new(&self.files, superlemmix::refusal("copy"))));
        }
        let Some((files, prefix)) = self.levels_folder() else { return };
        let mut groups = Vec::new();
        for group in packs::groups_in(&files, self.contents == FolderContents::OnePack && !prefix.is_empty()) {
            match group {
                Ok(group) => groups.push(group),
                Err(problem) => listing.push(Err(problem)),
            }
        }
        let styles = Installation::styles(self.installation.as_ref(), &at_hand.lenders);
        let paths: Vec<_> = groups.iter().flat_map(|group| &group.paths).take(limits::LEVELS).collect();
        let mut headers = read_side_by_side(&paths, |paths| {
            let mut survey = StyleSurvey::new(styles.clone());
            paths.iter().map(|path| files.parse(path, |bytes| LevelHeader::read(path, bytes, &mut survey))).collect()
        });
        let mut in_need: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for group in &groups {
            for (place, (path, header)) in in_order(group, &mut headers, listing) {
                let id = format!("{ID}/{}", join(&prefix, stem(&path)));
                for style in &header.summary.missing_styles {
                    in_need.entry(style.clone()).or_default().push(id.clone());
                }
                let listed_as =
                    ListedAs { game: game.to_owned(), id, rank: group.info.rank.clone(), number: place + 1 };
                let (turn, installation) = (group.start + place - group.info.rotation_start, self.installation.clone());
                let place = NeoPlace { files: files.clone(), path, installation, group: group.info.clone(), turn };
                listing.push(Ok(header.into_entry(listed_as, place)));
            }
        }
        for (style, levels) in &in_need {
            listing.problems.push(Error::new(&self.files, missing_style(style, levels)));
        }
    }
}

/// A group's own levels, each with its place there. One that cannot be read keeps its place in an ordered group.
fn in_order(
    group: &LevelGroup,
    headers: impl Iterator<Item = Result<LevelHeader>>,
    listing: &mut Listing,
) -> Vec<(usize, (String, LevelHeader))> {
    let mut levels = Vec::new();
    for ((place, path), header) in group.paths.iter().enumerate().zip(headers) {
        match header {
            Ok(header) => levels.push((place, (path.clone(), header))),
            Err(problem) => listing.push(Err(problem)),
        }
    }
    if !group.is_ordered {
        levels.sort_by(|(_, (_, one)), (_, (_, other))| one.title.cmp(&other.title));
        levels = levels.into_iter().map(|(_, level)| level).enumerate().collect();
    }
    levels
}

fn missing_style(style: &str, levels: &[String]) -> String {
    let mut names = levels[..levels.len().min(LEVELS_NAMED)].join(", ");
    if levels.len() > LEVELS_NAMED {
        names += &format!(" and {} more", levels.len() - LEVELS_NAMED);
    }
    format!("the NeoLemmix style {} is missing; it is needed by {names}", quoted(style))
}
