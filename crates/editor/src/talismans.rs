//! Keeping, for each talisman, a win that earns it.

use lemmus_engine::{Playback, Stop};
use lemmus_library::document::{Document, Subject};

use crate::design::Design;
use crate::solution::LevelSolution;

/// The property that holds the text of such a win, in a format that has room for one.
pub const TALISMAN_SOLUTION: &str = "solution";

/// The level with a win given to each talisman that it earns, and that has none which does. `None` if there is none.
pub fn with_talismans_solved(design: &Design, win: &LevelSolution) -> Option<Document> {
    let format = &design.format.documents;
    let property = |index| {
        let properties = format.properties(&design.level, Subject::Talisman(index));
        Some((index, properties.into_iter().find(|property| property.key == TALISMAN_SOLUTION)?))
    };
    let holders: Vec<_> = (0..design.level.talismans.len()).filter_map(property).collect();
    if holders.is_empty() {
        return None;
    }
    let playable = design.playable().ok()?;
    let earned_by =
        |win: &LevelSolution| Playback::new(playable.start()).run(win.replay(), Stop::WhenDecided).talismans;
    let (earned, mut level) = (earned_by(win), Document::clone(&design.level));
    for (index, property) in holders.into_iter().filter(|&(index, _)| earned.contains(index)) {
        let stored = LevelSolution::from_text(&design.format, level.talismans[index].text(TALISMAN_SOLUTION));
        if !stored.is_ok_and(|stored| earned_by(&stored).contains(index)) {
            format.set(&mut level, Subject::Talisman(index), &property, &win.text().into());
        }
    }
    (level != *design.level).then_some(level)
}
