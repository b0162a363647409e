//! Mistakes that would keep a level from being won.

use lemmus_engine::{Command, Game, ZoneKind};
use lemmus_library::document::limits::RELEASE_RATE;
use lemmus_library::document::{Document, ObjectKind};

use crate::design::Design;
use crate::item::Item;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub text: String,
    /// What is at fault, if it is any one thing.
    pub item: Option<Item>,
}

/// The gravest first. `start` is the level's game at frame 0.
pub fn warnings(design: &Design, start: &Game) -> Vec<Mistake> {
    let mut warnings = Vec::new();
    for text in of_the_whole(&design.level, start) {
        warnings.push(Mistake { text, item: None });
    }
    for (index, text) in design.format.documents.faulty_objects(&design.level, start) {
        warnings.push(Mistake { text: text.into(), item: Some(Item::Object(index)) });
    }
    warnings
}

fn of_the_whole(level: &Document, start: &Game) -> Vec<String> {
    let has = |kind| level.objects.iter().any(|object| object.kind == kind);
    let (total, required) = (level.total_lemmings(), u32::from(level.required));
    let faults = [
        (level.lemmings > 0 && !has(ObjectKind::Hatch), "There is no hatch.".into()),
        (!has(ObjectKind::Exit), "There is no exit.".into()),
        (required > total, format!("The target is impossible: {required} must be saved, out of {total}.")),
        (required == 0, "Nobody needs to be saved.".into()),
        (required <= total && is_too_short(level, start), "The time runs out before enough lemmings are out.".into()),
    ];
    faults.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
}

/// Tries it at the highest release rate.
fn is_too_short(level: &Document, start: &Game) -> bool {
    let (mut game, mut events) = (start.clone(), Vec::new());
    if level.seconds.is_none() || !game.zones().iter().any(|zone| matches!(zone.kind, ZoneKind::Hatch(_))) {
        return false;
    }
    game.give(Command::SetRate(*RELEASE_RATE.end() as u8), &mut events).ok();
    while game.status().released < level.required.into() && !game.is_over() {
        game.advance(&mut events);
    }
    game.status().released < level.required.into()
}
