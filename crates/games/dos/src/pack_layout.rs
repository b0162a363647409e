//! Packs as Lemmix and CustLemm open them: level files, and any graphics of their own.

use lemmus_files::names::{join, slug, stem};
use lemmus_files::{Error, Result};
use lemmus_library::{
    LevelEntry, ManifestRank, PackContents, PackFiles, PackLayout, PackLevel, PackManifest, PlaceInPack,
};

use crate::dat::MAX_SECTIONS;
use crate::folder::{MAIN_DAT, ground_file, pictures_file, special_file};
use crate::source::DosSource;
use crate::{MadeFor, Release, dat_writer};

/// What a folder of level files gets when nothing is said.
const USUAL: Assumed = Assumed { rules: MadeFor::Game(Release::OhNo), graphics: MadeFor::CustLemm, offset: 0 };

#[derive(Debug)]
pub(crate) struct DosLayout;

/// What a level needs and its file cannot say.
#[derive(Clone, Copy, PartialEq)]
struct Assumed {
    rules: MadeFor,
    graphics: MadeFor,
    offset: u8,
}

impl PackLayout for DosLayout {
    fn game(&self) -> &'static str {
        "DOS Lemmings"
    }

    fn takes(&self, level: &LevelEntry) -> bool {
        level.source_as::<DosSource>().is_some()
    }

    fn manifest_keys(&self) -> &'static [&'static str] {
        &["rules", "graphics", "set-offset", "files"]
    }

    /// A level file has no names in it, so levels go by rank and number, as in the games.
    fn identify(&self, level: &mut LevelEntry, place: &PlaceInPack) {
        let (name, number) = match place.number {
            Some(number) => (place.rank, Some(number)),
            None => (stem(place.path), level.source.place().and_then(|place| place.part)),
        };
        let name = if name.is_empty() { String::new() } else { slug(name) };
        level.id = join(&join(&slug(place.title), &name), &number.map(|it| it.to_string()).unwrap_or_default());
    }

    /// Lemmix takes the files that have `lev` in their names, in order of name.
    fn lay_out(&self, pack: &PackContents, files: &mut PackFiles) -> Result<()> {
        let (mut ranks, mut settings, mut count) = (Vec::new(), String::new(), 0);
        for rank in &pack.ranks {
            let mut names = Vec::new();
            let alike = rank.levels.chunk_by(|one, next| assumed(one) == assumed(next));
            for levels in alike.flat_map(|levels| levels.chunks(MAX_SECTIONS)) {
                count += 1;
                // The games' own files have three digits and count from 0, and these must not pass for those.
                let name = format!("LEV{count:05}.DAT");
                files.add(name.clone(), level_file(levels.iter()))?;
                if let Assumed { rules, graphics, offset } = assumed(&levels[0])
                    && assumed(&levels[0]) != USUAL
                {
                    let choices = format!("rules = \"{}\"\ngraphics = \"{}\"", rules.name(), graphics.name());
                    settings += &format!("\n[files.\"{name}\"]\n{choices}\nset-offset = {offset}\n");
                }
                names.push(name);
            }
            ranks.push(ManifestRank { name: rank.name.clone(), levels: names });
        }
        for (source, name) in pack.levels().flat_map(own_graphics) {
            files.copy(&source.folder.files, &name, name.clone())?;
        }
        if pack.levels().any(|level| source(level).folder.can_lend() && !own_graphics(level).is_empty()) {
            let warning = "the zip has graphics from a folder with all ten sets; publish them only if they are yours";
            files.warnings.push(warning.to_owned());
        }
        files.warnings.extend(renumbered(pack));
        files.add(PackManifest::FILE.into(), pack.manifest(ranks) + &settings)
    }

    fn file_extension(&self) -> Option<&'static str> {
        Some("DAT")
    }

    fn write_file(&self, pack: &PackContents, warnings: &mut Vec<String>) -> Result<Vec<u8>> {
        if pack.levels().count() > MAX_SECTIONS {
            let cause = format!("a .DAT holds at most {MAX_SECTIONS} levels; write a .zip");
            return Err(Error::new(&pack.folder, cause));
        }
        if let Some((_, name)) = pack.levels().flat_map(own_graphics).next() {
            warnings.push(format!("a .DAT holds no graphics, so players also need {name}; a .zip would have it"));
        }
        if let Some(rules) = pack.levels().map(|level| assumed(level).rules).find(|&rules| rules != USUAL.rules) {
            warnings.push(format!("a .DAT cannot say that it has the rules of `{}`; a .zip can", rules.name()));
        }
        warnings.extend(renumbered(pack));
        Ok(level_file(pack.levels()))
    }
}

fn source(level: &PackLevel) -> &DosSource {
    level.entry.source_as().expect("a layout is given only the levels that it takes")
}

fn level_file<'a>(levels: impl Iterator<Item = &'a PackLevel>) -> Vec<u8> {
    levels.flat_map(|level| dat_writer::section(source(level).level.bytes())).collect()
}

fn assumed(level: &PackLevel) -> Assumed {
    let (graphics, offset) = source(level).numbering.graphics_and_offset();
    Assumed { rules: source(level).rules.full_game(), graphics, offset }
}

/// The number that a level's graphic set has among custom levels.
fn custom_set(level: &PackLevel) -> u8 {
    source(level).numbering.custom_number(source(level).level.graphic_set())
}

/// The files beside a level that it draws from. A game's own are not the designer's to publish.
fn own_graphics(level: &PackLevel) -> Vec<(&DosSource, String)> {
    let source = source(level);
    let sets = [custom_set(level), source.numbering.file_number(source.level.graphic_set())];
    let set = sets.into_iter().find(|&set| source.folder.has_set(set));
    let names = set.into_iter().flat_map(|set| [ground_file(set), pictures_file(set)]);
    let names = names.chain(source.level.special_picture().map(special_file)).chain([MAIN_DAT.to_owned()]);
    let is_own = |name: &String| source.folder.release.is_none() && source.folder.files.contains(name);
    names.filter(is_own).map(|name| (source, name)).collect()
}

/// A warning if the other programs would take a level's graphic set for another.
fn renumbered(pack: &PackContents) -> Option<String> {
    let level = pack.levels().find(|level| custom_set(level) != source(level).level.graphic_set())?;
    let (title, stored, meant) = (&level.entry.title, source(level).level.graphic_set(), custom_set(level));
    Some(format!("\"{title}\" names graphic set {stored}, but Lemmix and CustLemm know its graphics as set {meant}"))
}
