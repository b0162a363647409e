//! Folders that are laid out as NeoLemmix is: the program itself, a pack's zip, or some styles.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use lemmus_files::names::has_extension;
use lemmus_files::{Entry, Files};
use lemmus_library::Lenders;

use crate::level;
use crate::styles::Styles;

pub const LEVELS_FOLDER: &str = "levels";

/// Copies share the pieces that have been read.
#[derive(Clone, Debug)]
pub struct Installation {
    pub files: Files,
    identity: PathBuf,
    styles: Arc<Mutex<Option<KnownStyles>>>,
}

/// With the identities of the folders that they come from, which change as games are added.
type KnownStyles = (Vec<PathBuf>, Arc<Styles>);

impl Installation {
    pub fn at(files: Files) -> Self {
        Self { identity: files.identity(), files, styles: Arc::default() }
    }

    /// The one that a folder lies in.
    pub fn around(folder: &Files) -> Option<Self> {
        let holds_it = |outer: &Files| has_styles(outer) || path_below_levels(outer, folder).is_some();
        folder.ancestors().into_iter().find(holds_it).map(Self::at)
    }

    /// The styles for a level of this installation, or of none: its own, and then those of the others at hand.
    pub fn styles(own: Option<&Self>, lenders: &Lenders) -> Arc<Styles> {
        let lent = || lenders.all::<Self>();
        // One that is lent has read pieces already.
        let own = own.map(|own| lent().find(|other| other.identity == own.identity).unwrap_or(own));
        let Some(first) = own.or_else(|| lent().next()) else { return Arc::new(Styles::new(Vec::new())) };
        let all = || [first].into_iter().chain(lent().filter(|other| other.identity != first.identity));
        let mut known = first.styles.lock().unwrap_or_else(PoisonError::into_inner);
        known.take_if(|(identities, _)| !identities.iter().eq(all().map(|it| &it.identity)));
        let fresh = || {
            let (identities, folders) = all().map(|it| (it.identity.clone(), it.files.clone())).unzip();
            (identities, Arc::new(Styles::new(folders)))
        };
        known.get_or_insert_with(fresh).1.clone()
    }

    pub fn path_below_levels(&self, folder: &Files) -> Option<String> {
        path_below_levels(&self.files, folder)
    }
}

fn path_below_levels(installation: &Files, folder: &Files) -> Option<String> {
    let (levels, folder) = (installation.within(LEVELS_FOLDER)?.identity(), folder.identity());
    Some(folder.strip_prefix(levels).ok()?.to_string_lossy().replace('\\', "/"))
}

/// Many projects have a folder named `styles`, so one of them must look like a style.
pub fn has_styles(files: &Files) -> bool {
    let is_style = |style: Files| ["terrain", "objects", "lemmings", "theme.nxtm"].iter().any(|it| style.contains(it));
    files.within("styles").is_some_and(|styles| styles.contains("default/alias.nxmi") || folders(&styles).any(is_style))
}

/// Whether `levels/` is NeoLemmix's. With no styles beside it, it must show a pack.
pub fn has_packs(files: &Files) -> bool {
    let is_ours = |Entry { name, .. }: &Entry| has_extension(name, "nxmi") || level::is_named_as_level(name);
    let shows_pack = |folder: &Files| folder.list().is_ok_and(|entries| entries.iter().any(is_ours));
    let is_pack = |pack: Files| shows_pack(&pack) || folders(&pack).any(|group| shows_pack(&group));
    files.within(LEVELS_FOLDER).is_some_and(|levels| has_styles(files) || folders(&levels).any(is_pack))
}

pub fn is_pack(files: &Files) -> bool {
    files.contains("levels.nxmi") || files.contains("info.nxmi")
}

fn folders(files: &Files) -> impl Iterator<Item = Files> {
    let entries = files.list().unwrap_or_default().into_iter();
    entries.filter(|entry| entry.is_folder).filter_map(|entry| files.within(&entry.name))
}
