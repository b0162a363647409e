//! Other levels as a start for one's own.

use lemmus_formats::own;
use lemmus_library::{Error, Level, RuleSet, Source};
use lemmus_render::Art;

/// Our format runs on the DOS rules, so it cannot hold a Lix level.
pub fn can_copy(level: &Level) -> bool {
    !matches!(level.source, Source::Lix(_))
}

/// A level in our format that plays just as this one does.
pub fn copy_of(level: &Level) -> Result<own::Level, Error> {
    let refuse = |cause: &dyn std::fmt::Display| Error::new(&level.entry.title, cause);
    match (&level.source, level.entry.rules) {
        (Source::Own(source), _) => Ok(own::Level::clone(&source.level).self_contained()),
        (Source::Dos(source), RuleSet::Dos(quirks)) => {
            let (setup, art) = (source.scene.setup().map_err(|error| refuse(&error))?, Art::without_lemmings(level)?);
            let copy = own::Level::copy_of(&setup, quirks, |at| {
                let [red, green, blue, _] = art.terrain.get(at.x, at.y);
                [red, green, blue]
            });
            copy.check_limits().map_err(|error| refuse(&error))?;
            let title = Some(own::tidy_words(&level.entry.title, false)).filter(|title| !title.is_empty());
            let view = level.start_view.map(|view| view.x.clamp(0, copy.width));
            Ok(own::Level { title: title.unwrap_or(copy.title.clone()), view, ..copy })
        }
        _ => Err(refuse(&"only DOS levels and our own can be edited")),
    }
}
