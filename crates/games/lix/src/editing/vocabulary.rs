//! The keys of a document that only Lix has, and how its flags become a facing.

use lemmus_library::document::Facing;

use crate::piece::Orientation;

pub const GERMAN_TITLE: &str = "german-title";
/// One on a line.
pub const TAGS: &str = "tags";
pub const BACKGROUND: &str = "background";
/// The name of the skill that the panel has, of the two bombs.
pub const BOMB: &str = "bomb";
/// The letters after a gadget that mean nothing there.
pub const IDLE_FLAGS: &str = "idle-flags";

pub const CHANNELS: [&str; 3] = ["BACKGROUND_RED", "BACKGROUND_GREEN", "BACKGROUND_BLUE"];

pub fn facing_of(Orientation { flipped, turns }: Orientation) -> Facing {
    (0..turns).fold(Facing { upside_down: flipped, ..Facing::default() }, |facing, _| facing.then(Facing::TURN))
}

pub fn orientation_of(facing: Facing) -> Orientation {
    let mut all = (0..8).map(|number| Orientation { flipped: number >= 4, turns: number % 4 });
    all.find(|&orientation| facing_of(orientation) == facing).expect("each has eight")
}
