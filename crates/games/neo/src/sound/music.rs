//! Which music a level asks for.

use crate::level::NeoLevel;
use crate::limits::TUNES_TRIED;
use crate::place::NeoPlace;
use crate::styles::Styles;
use crate::syntax::Section;

/// In the order in which they are tried, after recordings. Those that cannot be played are here to be reported.
pub const MODULES: [&str; 7] = ["it", "mod", "xm", "s3m", "mo3", "mtm", "umx"];

#[derive(Default)]
struct Rotation {
    tracks: Vec<String>,
    is_random: bool,
}

/// The names to try, in order. Where NeoLemmix takes any, the level's `ID` chooses, so that a film is the same each time.
pub fn names(level: &NeoLevel, place: &NeoPlace, styles: &Styles) -> Vec<String> {
    let read = |top: Section| Rotation { tracks: top.texts("TRACK"), is_random: top.has("RANDOM") };
    let rotation = styles.pack_file(place.group.music_folder.as_ref(), "music.nxmi", read);
    let (rotation, any) = (rotation.unwrap_or_default(), level.id as u32 as usize);
    let track =
        |turn: usize| turn.checked_rem(rotation.tracks.len()).map_or(Vec::new(), |it| list(&rotation.tracks[it], any));
    let mut names = Vec::new();
    for name in list(&level.music, any) {
        match name.strip_prefix('?') {
            Some(turn) => names.extend(track(turn.parse().unwrap_or(any))),
            None => names.push(name),
        }
    }
    names.extend(track(if rotation.is_random { any } else { place.turn }));
    names.into_iter().take(TUNES_TRIED).map(str::to_owned).collect()
}

fn list(text: &str, any: usize) -> Vec<&str> {
    let names = text.trim_start_matches('!').split(';').map(str::trim).filter(|name| !name.is_empty());
    let mut names: Vec<_> = names.take(TUNES_TRIED).collect();
    if let Some(first) = any.checked_rem(names.len()).filter(|_| text.starts_with('!')) {
        names.rotate_left(first);
    }
    names
}
