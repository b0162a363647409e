//! The steps of a conversion.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Arc;

use lemmus_engine::{Plane, Point, Replay, wins};
use lemmus_files::Error;
use lemmus_library::document::{Document, PropertyKind, Stack, Subject, TileRole, keys};
use lemmus_library::{ArtFiles, DocumentFormat, EditableFile};

use crate::gadgets::GadgetCarrier;
use crate::likeness::ShelfIndex;
use crate::losses::Losses;
use crate::original::{Mapping, Original, steel_of};
use crate::{comparison, pictures, pieces, settings};

/// Twins are taken if they change no more than one solid pixel in so many.
const TWINS_TOLERANCE: usize = 100;

/// Converts levels to one format. It remembers what it has learnt of that format's tiles.
pub struct LevelConverter {
    format: Arc<dyn DocumentFormat>,
    shelves: OnceCell<Vec<ShelfIndex>>,
}

#[derive(Debug)]
pub struct ConvertedLevel {
    pub bytes: Vec<u8>,
    /// New tiles that it needs, by their paths from the top of its game's folder. Each is named after its content.
    pub art: ArtFiles,
    /// Whole sentences.
    pub losses: Vec<String>,
    /// Whether the solution that was given is known to win it.
    pub keeps_solution: bool,
}

/// The new level with its map and its terrain.
struct Groundwork<'a> {
    document: Document,
    mapping: Mapping,
    art: ArtFiles,
    /// The shelf of its pieces, if they are twins of the original's.
    shelf: Option<&'a ShelfIndex>,
}

impl LevelConverter {
    pub fn to(format: Arc<dyn DocumentFormat>) -> Self {
        Self { format, shelves: OnceCell::new() }
    }

    /// An error, which is about `name`, says why nothing sensible can be made of the level.
    pub fn convert(&self, name: &str, file: &EditableFile, solution: Option<&Replay>) -> Result<ConvertedLevel, Error> {
        let (format, refuse) = (&*self.format, |cause: String| Error::new(name, cause));
        if file.format.id() == format.id() {
            let bytes = file.format.rewrite(&file.bytes, &file.document, &file.document.clone().self_contained());
            return Ok(ConvertedLevel { bytes, art: Vec::new(), losses: Vec::new(), keeps_solution: true });
        } else if let Some(lack) = file.format.lack().or(format.lack()) {
            return Err(refuse(format!("it cannot be converted without both games' art. {lack}")));
        }
        let mut losses = Losses::default();
        let level = file.format.level(&file.document)?;
        let (document, notes) = file.format.plain(&file.document);
        for note in notes {
            losses.add(note);
        }
        let original = Original { format: &*file.format, document, start: level.start(), level };
        refuse_missing_tiles(&original).map_err(refuse)?;

        let Groundwork { mut document, mapping, art, shelf } =
            self.groundwork(&original, &mut losses).map_err(refuse)?;
        self.carry_gadgets(&original, &mut document, mapping, shelf, &mut losses)?;
        let old_settings = settings::of_level(&original, &format.properties(&document, Subject::Level), mapping);
        settings::carry(&old_settings, "The level's", (format, &mut document, Subject::Level), &mut losses);
        self.carry_talismans(&original, &mut document, &mut losses);
        format.tidy(&mut document);
        let unfit = |error| refuse(format!("{} cannot hold it: {error}", format.title()));
        format.check(&document).map_err(unfit)?;
        for quota in format.quotas(&document).iter().filter(|quota| quota.used > quota.most) {
            losses.add(format!("{}: {} of {}. {}", quota.what, quota.used, quota.most, quota.reason));
        }

        // What is compared is what the file gives back. New tiles are not at hand yet, and are right by their making.
        let bytes = format.write(&document);
        let written = format.read(&bytes, None).map_err(unfit)?;
        let new = format.level(&written)?.start();
        let has_same_rules = written.rules.name == original.document.rules.name;
        if !has_same_rules {
            losses.add(format!("It is played by the rules of {} now, so try it again.", format.title()));
        }
        if art.is_empty() && mapping.keeps_size() {
            comparison::of_maps(&original, &new, mapping, &mut losses);
        }
        let solution = solution.filter(|replay| wins(&original.start, replay));
        let is_comparable = has_same_rules && art.is_empty();
        if is_comparable {
            comparison::of_play(&original, &new, solution, &mut losses);
        }
        let keeps_solution = is_comparable && solution.is_some_and(|replay| wins(&new, replay));
        if is_comparable && solution.is_some() && !keeps_solution {
            losses.add("Its solution no longer wins.");
        }
        Ok(ConvertedLevel { bytes, art, losses: losses.into_sentences(), keeps_solution })
    }

    fn shelves(&self) -> &[ShelfIndex] {
        self.shelves.get_or_init(|| ShelfIndex::all(&self.format))
    }

    fn groundwork(&self, original: &Original, losses: &mut Losses) -> Result<Groundwork<'_>, String> {
        let (format, title) = (&*self.format, self.format.title());
        let (mut document, mapping) = self.with_map(original, format.blank())?;
        let mut why_not = "it is not laid from pieces".to_owned();
        if !mapping.keeps_size() {
            why_not = "its pieces are of another scale".to_owned();
        } else if !format.has_shapes() && !original.format.has_shapes() {
            match self.with_twins(original) {
                Ok(groundwork) => return Ok(groundwork),
                Err(cause) => why_not = cause,
            }
        }
        // Steel that is given by areas stays so if it can, since those also reach over air.
        let (solid, steel) = (original.start.terrain().solid(), original.start.terrain().steel());
        let by_pixel = || steel.cloned().unwrap_or_else(|| Plane::new(solid.width(), solid.height()));
        let steel = if format.has_shapes() { by_pixel() } else { steel_of(&original.start) };
        let art = pictures::lay(original, &steel, mapping, format, &mut document).map_err(|error| error.to_string())?;
        let art =
            art.ok_or_else(|| format!("a level of {title} can only have that game's own pieces, and {why_not}"))?;
        losses.add("The terrain is a picture now, and no longer pieces.");
        if !mapping.keeps_size() {
            let size = if mapping.times > mapping.over { "doubled" } else { "halved" };
            losses.add(format!("All lengths are {size}, to suit the lemmings of {title}."));
        }
        Ok(Groundwork { document, mapping, art, shelf: None })
    }

    /// A blank level with the original's rules, if it can have them, and room for its map.
    fn with_map(&self, original: &Original, mut document: Document) -> Result<(Document, Mapping), String> {
        let (format, old) = (&*self.format, &original.document);
        // Says whether the format has such a setting.
        let set = |document: &mut Document, key, value| {
            let properties = format.properties(document, Subject::Level);
            let Some(property) = properties.iter().find(|it| it.key == key) else { return false };
            format.set(document, Subject::Level, property, &value);
            true
        };
        if set(&mut document, keys::PHYSICS, old.rules.name.into()) && document.rules.name == old.rules.name {
            document.rules = old.rules.clone();
        }
        let stride = format.level(&document).map_err(|error| error.to_string())?.start().profile().stride;
        let mut mapping = Mapping { times: stride, over: original.start.profile().stride, shift: Point::default() };
        let (width, height) = (mapping.length(old.width), mapping.length(old.height));
        set(&mut document, keys::HEIGHT, i64::from(height).into());
        if !set(&mut document, keys::WIDTH, i64::from(width).into()) {
            mapping.shift = Point::new((document.width - width) / 16 * 8, document.height - height);
        }
        if document.width < width || document.height < height {
            let (title, most) = (format.title(), format!("{} by {}", document.width, document.height));
            return Err(format!("it would be {width} by {height} pixels, and {title} allows only {most}"));
        }
        Ok((document, mapping))
    }

    fn with_twins(&self, original: &Original) -> Result<Groundwork<'_>, String> {
        let (format, pieces) = (&*self.format, pieces::visible_pieces(original));
        // A style that one game took from another mostly has the old name in its own.
        let old_name =
            original.format.shelves(&original.document).first().map(|it| it.to_lowercase()).unwrap_or_default();
        let is_namesake = |shelf: &&ShelfIndex| {
            let name = shelf.name.to_lowercase();
            name.contains(&old_name) || old_name.contains(&name)
        };
        let mut shelves: Vec<_> = self.shelves().iter().collect();
        shelves.sort_by_key(|shelf| !is_namesake(shelf));
        let (shelf, twins) =
            pieces::twins(&pieces, format, &shelves).map_err(|name| format!("none looks like `{name}`"))?;
        let (mut document, mapping) = self.with_map(original, shelf.blank.clone())?;
        document[Stack::Terrain] = twins;
        for twin in &mut document[Stack::Terrain] {
            twin.at = mapping.point(twin.at);
        }
        pieces::add_steel_areas(original, shelf, format, mapping, &mut document);
        format.check(&document).map_err(|error| error.to_string())?;
        let start = format.level(&document).map_err(|error| error.to_string())?.start();
        let changed = comparison::changed_terrain(original, &start, mapping);
        if changed * TWINS_TOLERANCE > original.start.terrain().solid().count() as usize {
            return Err("those do not make the same terrain".to_owned());
        }
        Ok(Groundwork { document, mapping, art: Vec::new(), shelf: Some(shelf) })
    }

    fn carry_gadgets(
        &self,
        original: &Original,
        document: &mut Document,
        mapping: Mapping,
        main: Option<&ShelfIndex>,
        losses: &mut Losses,
    ) -> Result<(), Error> {
        let format = &*self.format;
        // What is on a shelf may depend on the level's rules.
        let fresh = format.has_shapes().then(|| ShelfIndex::of(&self.format, document));
        let known = fresh.as_deref().unwrap_or_else(|| self.shelves());
        let usable = format.shelves(document);
        let shelves =
            main.into_iter().chain(usable.iter().filter_map(|name| known.iter().find(|it| it.name == *name))).collect();
        let floor_below = format.level(document)?.start().profile().floor_below;
        let (has_twins, candidates) = (main.is_some(), Default::default());
        let carrier = GadgetCarrier { original, format, shelves, mapping, floor_below, has_twins, candidates };
        for (stack, index, tile) in original.document.tiles().filter(|(stack, ..)| *stack != Stack::Terrain) {
            let is_steel =
                original.format.look(&original.document, stack, tile).is_ok_and(|it| it.role == TileRole::SteelArea);
            // Where steel has no areas it is in the terrain.
            if !is_steel || carrier.has(document, TileRole::SteelArea) {
                carrier.carry(stack, index, document, losses);
            }
        }
        Ok(())
    }

    fn carry_talismans(&self, original: &Original, document: &mut Document, losses: &mut Losses) {
        for index in 0..original.document.talismans.len() {
            let Some(talisman) = self.format.new_talisman(document) else {
                losses.add("A talisman is left out.");
                continue;
            };
            let subject = Subject::Talisman(document.talismans.len());
            document.talismans.push(talisman);
            let mut old = settings::of(original, Subject::Talisman(index));
            // A replay is of no use under other rules, and is too long to be called a setting.
            old.retain(|it| !matches!(it.property.kind, PropertyKind::Text { lines: 2.., .. }));
            settings::carry(&old, "A talisman's", (&*self.format, document, subject), losses);
        }
    }
}

fn refuse_missing_tiles(Original { format, document, .. }: &Original) -> Result<(), String> {
    let mut seen = HashSet::new();
    for (stack, _, tile) in document.tiles() {
        if tile.members.is_none() && seen.insert((stack, &tile.name)) {
            format.look(document, stack, tile).map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}
