//! The art of our own levels, all of which is built in.

mod assets;
mod creature;
mod objects;
mod poses;
mod stills;

use lemmus_engine::Rect;
use lemmus_library::document::Document;
use lemmus_render::Art;
use lemmus_render::art::Backdrop;

pub use self::creature::add_lemmings;
pub use self::stills::{lemming_still, object_still};
use crate::object::objects;
use crate::scenery;

/// The objects of the numbers in `left_out` are not in the game.
pub fn landscape(level: &Document, left_out: &[usize]) -> Art {
    let scenery::Scenery { backdrop, terrain } = scenery::paint(level);
    let mut art = Art { backdrop: Backdrop::Painted(backdrop), terrain, ..Art::default() };
    for (number, mut object) in objects(level).enumerate().filter(|(number, _)| !left_out.contains(number)) {
        // A box that goes round the map more than once would be drawn that many times.
        let Rect { width, height, .. } = &mut object.area;
        *width = if level.wraps_x { level.width.min(*width) } else { *width };
        *height = if level.wraps_y { level.height.min(*height) } else { *height };
        art.objects.extend(objects::parts(number, &object));
        art.counters.extend(objects::counter(number, &object));
    }
    art
}
