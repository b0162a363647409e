//! Packs of our own levels: each file where it lay, with its pictures inside it and its solution beside it.

use lemmus_files::names::{join, slug, stem};
use lemmus_files::{Error, Result};
use lemmus_library::{
    LevelEntry, ManifestRank, PackContents, PackFiles, PackLayout, PackManifest, PackRank, PlaceInPack, replay_text,
};

use crate::source::OwnSource;

#[derive(Debug)]
pub(crate) struct OwnLayout;

impl PackLayout for OwnLayout {
    fn game(&self) -> &'static str {
        "Lemmus"
    }

    fn takes(&self, level: &LevelEntry) -> bool {
        level.source_as::<OwnSource>().is_some()
    }

    fn identify(&self, level: &mut LevelEntry, place: &PlaceInPack) {
        level.id = join(&slug(place.title), stem(place.path));
    }

    fn keeps_solutions(&self) -> bool {
        true
    }

    fn lay_out(&self, pack: &PackContents, files: &mut PackFiles) -> Result<()> {
        for level in pack.levels() {
            let file = level.entry.source.load(&level.entry, &pack.lenders)?.whole_file();
            files.add(level.name.clone(), file.ok_or_else(|| Error::new(&level.name, "it cannot be one file"))?)?;
            if let Some(solution) = &level.solution {
                files.add(format!("{}.{}", stem(&level.name), replay_text::EXTENSION), solution.clone())?;
            }
        }
        let rank = |PackRank { name, levels }: &PackRank| ManifestRank {
            name: name.clone(),
            levels: levels.iter().map(|level| level.name.clone()).collect(),
        };
        files.add(PackManifest::FILE.into(), pack.manifest(pack.ranks.iter().map(rank).collect()))
    }
}
