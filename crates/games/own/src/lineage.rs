//! Our own levels as the library and the editor see them.

use std::any::Any;
use std::sync::Arc;

use lemmus_engine::{Game, RuleSet};
use lemmus_files::names::{has_extension, split};
use lemmus_files::{Files, Result, text};
use lemmus_library::document::Document;
use lemmus_library::{
    Collection, DocumentFormat, EditableFile, Lenders, LevelEntry, LevelReader, Lineage, ListedAs, PackLayout,
};

use crate::campaign::Campaign;
use crate::format::{EXTENSION, OwnFormat};
use crate::pack_layout::OwnLayout;
use crate::physics::Physics;
use crate::rules::all_quirks_of;
use crate::source;

#[derive(Debug)]
pub struct Own;

impl Lineage for Own {
    fn title(&self) -> &'static str {
        "Lemmus"
    }

    fn rules(&self) -> RuleSet {
        all_quirks_of(Physics::Dos)
    }

    fn start_packed(&self, packed: &[u8]) -> Game {
        let (setup, quirks) = postcard::from_bytes(packed).expect("both sides are the same build");
        lemmus_dos_rules::start(&setup, quirks)
    }

    fn built_in(&self) -> Option<Arc<dyn Collection>> {
        Some(Arc::new(Campaign::new()))
    }

    fn pack_layout(&self) -> Option<&'static dyn PackLayout> {
        Some(&OwnLayout)
    }

    fn level_reader(&self, folder: &Files, _: &Lenders) -> Option<Box<dyn LevelReader>> {
        Some(Box::new(OwnReader(folder.clone())))
    }

    fn document_formats(&self, _: Option<&Files>, _: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        vec![Arc::new(OwnFormat)]
    }

    fn editable(&self, source: &dyn Any, _: &Lenders) -> Option<Result<EditableFile>> {
        let source::OwnSource { files, path, draft, .. } = source.downcast_ref()?;
        if let Some(document) = draft {
            let document = Document::clone(document).self_contained();
            return Some(Ok(EditableFile { format: Arc::new(OwnFormat), bytes: OwnFormat.write(&document), document }));
        }
        let folder = files.within(split(path).0);
        Some(files.parse(path, |bytes| EditableFile::read(Arc::new(OwnFormat), bytes.to_vec(), folder.as_ref())))
    }
}

struct OwnReader(Files);

impl LevelReader for OwnReader {
    fn extension(&self) -> &'static str {
        EXTENSION
    }

    fn is_level(&self, path: &str, bytes: &[u8]) -> bool {
        let has_key = |keys: &[&str]| {
            text::any_line(bytes, |line| {
                let key = line.split('=').next().unwrap_or_default().trim_matches(['[', ']', ' ', '\t']);
                keys.iter().any(|known| known.eq_ignore_ascii_case(key))
            })
        };
        // Notes may well have a line that says "Lemmings", so a file of another name must show more.
        let is_toml = has_extension(path, EXTENSION) || text::any_line(bytes, is_version_line);
        is_toml && has_key(&["lemmings", "required", "terrain", "skills"])
    }

    fn entry(&mut self, listed_as: ListedAs, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
        source::entry(None, listed_as, &self.0, path, bytes)
    }
}

fn is_version_line(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("version"))
}
