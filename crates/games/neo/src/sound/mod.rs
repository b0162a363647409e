//! A level's effects and music, from the player's installation.

mod effects;
mod music;

use std::sync::Arc;

use lemmus_files::{Error, FormatResult};
use lemmus_library::sound::GameSound;
use lemmus_sound_files::{RecordedSound, Tune};

use self::effects::EffectFiles;
use crate::layout::Layout;
use crate::level::NeoLevel;
use crate::place::NeoPlace;
use crate::styles::Styles;

/// In the order in which they are tried.
const RECORDINGS: [&str; 5] = ["ogg", "wav", "aiff", "aif", "mp3"];

pub fn read(level: &NeoLevel, layout: &Layout, place: &NeoPlace, styles: &Styles) -> Arc<dyn GameSound> {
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
    Arc::new(RecordedSound { effects: effects::play(effects), tune, problems })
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
