//! A level with its art: all that it takes to play one.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::{Rect, Ui};
use lemmus_engine::{Game, Replay, TeamId, ZoneKind};
use lemmus_library::{Error, Fingerprint, Level, file_stem};
use lemmus_play::hatch_of;
use lemmus_render::{Art, Camera, Scene};

use crate::screen_camera::ScreenCamera;
use crate::texture::Texture;

/// Of the picture of the whole level, in pixels.
const LARGEST_PICTURE: i32 = 2000;

pub struct Stage {
    pub level: Level,
    pub start: Game,
    pub art: Art,
    /// The level's own file on a disk, which is watched for changes.
    pub file: Option<PathBuf>,
    /// The catalogue's edition when that file was last read.
    pub edition: Cell<u64>,
    /// Set while the editor tries it out. Its wins then go there, and not to the records.
    pub playtest: Option<PlaytestWin>,
    pub(crate) picture: OnceCell<Texture>,
}

/// The latest win in a playtest, until the editor takes it.
pub type PlaytestWin = Rc<Cell<Option<Replay>>>;

impl Stage {
    pub fn new(level: Level) -> Result<Self, Error> {
        let (art, edition, picture) = (level.art()?, Cell::default(), OnceCell::new());
        Ok(Self { start: level.start(), art, level, file: None, edition, playtest: None, picture })
    }

    pub fn title(&self) -> &str {
        &self.level.entry.title
    }

    pub fn can_be_edited(&self) -> bool {
        self.playtest.is_none()
    }

    /// Whether a replay has brought rules that are not those of new play.
    pub fn has_other_rules(&self) -> bool {
        *self.level.rules() != self.level.entry.rules
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.level.entry.fingerprint
    }

    /// The title in a form that any system takes for a file's name.
    pub fn file_stem(&self) -> String {
        file_stem(self.title())
    }

    /// The whole level, as it is at its start.
    pub(crate) fn paint_picture(&self, ui: &Ui, area: Rect) {
        let picture = self.picture.get_or_init(|| {
            let scene = Scene::of(&self.start, &self.art);
            Texture::new(ui.ctx(), &lemmus_render::thumbnail(&self.art, &scene, LARGEST_PICTURE, LARGEST_PICTURE))
        });
        picture.paint_large(ui.painter(), area);
    }

    /// A camera on a team's first view.
    pub fn camera_for(&self, team: TeamId) -> ScreenCamera {
        let Some(hatch) = hatch_of(&self.start, team) else { return self.camera() };
        let camera = Camera::new(self.start.terrain().topology(), self.start.profile().body_height, hatch);
        ScreenCamera(camera.showing(Some(hatch)))
    }

    /// A camera on the level's first view.
    pub fn camera(&self) -> ScreenCamera {
        let topology = self.start.terrain().topology();
        let hatch = self.start.zones().into_iter().find(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        let first_lemming =
            hatch.map(|hatch| hatch.area.corner()).or(self.start.lemmings().next().map(|it| it.position));
        let centre = self.level.start_view.or(first_lemming).unwrap_or(topology.bounds().centre());
        ScreenCamera(Camera::new(topology, self.start.profile().body_height, centre).showing(first_lemming))
    }
}
