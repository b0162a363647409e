//! A level with its art: all that it takes to play one.

use std::cell::Cell;
use std::path::PathBuf;

use lemmus_engine::{Game, ZoneKind};
use lemmus_library::{Error, Fingerprint, Level};
use lemmus_render::Art;

use crate::play::Camera;

const LONGEST_FILE_STEM: usize = 40;

pub struct Stage {
    pub level: Level,
    pub start: Game,
    pub art: Art,
    /// The level's own file on a disk, which is watched for changes.
    pub file: Option<PathBuf>,
    /// The catalogue's edition when that file was last read.
    pub edition: Cell<u64>,
    /// Whether it is being tried out. Its wins then go to the editor, not to the records.
    pub is_playtest: bool,
}

impl Stage {
    pub fn new(level: Level) -> Result<Self, Error> {
        let art = Art::of(&level)?;
        Ok(Self { start: level.start(), art, level, file: None, edition: Cell::default(), is_playtest: false })
    }

    pub fn title(&self) -> &str {
        &self.level.entry.title
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.level.entry.fingerprint
    }

    /// The title in a form that any system takes for a file's name.
    pub fn file_stem(&self) -> String {
        let title = self.title().replace('\'', "").to_ascii_lowercase();
        let words: Vec<_> =
            title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "level".into() } else { words.join("-").chars().take(LONGEST_FILE_STEM).collect() }
    }

    pub fn tune(&self) -> usize {
        self.level.entry.number
    }

    /// A camera on the level's first view.
    pub fn camera(&self) -> Camera {
        let topology = self.start.terrain().topology();
        let hatch = self.start.zones().into_iter().find(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        let first_lemming =
            hatch.map(|hatch| hatch.area.corner()).or(self.start.lemmings().next().map(|it| it.position));
        let centre = self.level.start_view.or(first_lemming).unwrap_or(topology.bounds().centre());
        Camera::new(topology, self.start.profile().body_height, centre).showing(first_lemming)
    }
}
