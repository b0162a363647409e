//! A level's effects and music, from the player's installation.

mod effects;
mod music;

use std::sync::Arc;

use lemmus_files::{Error, FormatResult};
use lemmus_library::sound::{Effects, GameSound, Stream};
use lemmus_sound_files::Tune;

use self::effects::EffectFiles;
use crate::layout::Layout;
use crate::level::NeoLevel;
use crate::place::Place;
use crate::styles::Styles;

/// In the order in which they are tried.
const RECORDINGS: [&str; 5] = ["ogg", "wav", "aiff", "aif", "mp3"];

pub struct LevelSound {
    effects: Arc<EffectFiles>,
    tune: Option<Tune>,
    problems: Vec<Error>,
}

impl LevelSound {
    pub fn read(level: &NeoLevel, layout: &Layout, place: &Place, styles: &Styles) -> Self {
        let mut problems = Vec::new();
        let effects = Arc::new(EffectFiles::read(layout, |name| {
            let paths = ["sounds", "sound"].map(|folder| RECORDINGS.map(|ending| format!("{folder}/{name}.{ending}")));
            read_first(styles, paths.as_flattened(), &mut problems, |_, bytes| lemmus_sound_files::read_clip(bytes))
        }));
        let tune = music::names(level, place, styles).iter().find_map(|name| {
            let paths =
                Vec::from_iter(RECORDINGS.iter().chain(&music::MODULES).map(|ending| format!("music/{name}.{ending}")));
            read_first(styles, &paths, &mut problems, Tune::read)
        });
        Self { effects, tune, problems }
    }
}

/// The first of some files that is there and can be played.
fn read_first<T>(
    styles: &Styles,
    paths: &[String],
    problems: &mut Vec<Error>,
    read: impl Fn(&str, &[u8]) -> FormatResult<T>,
) -> Option<T> {
    for folder in styles.folders() {
        for path in paths.iter().filter(|path| folder.contains(path)) {
            match folder.parse(path, |bytes| read(path, bytes)) {
                Ok(sound) => return Some(sound),
                Err(problem) => problems.push(problem),
            }
        }
    }
    None
}

impl GameSound for LevelSound {
    fn has_tune(&self) -> bool {
        self.tune.is_some()
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        self.tune.as_ref()?.play()
    }

    fn effects(&self) -> Box<dyn Effects> {
        effects::play(Arc::clone(&self.effects))
    }

    fn problems(&self) -> Vec<Error> {
        self.problems.clone()
    }
}
