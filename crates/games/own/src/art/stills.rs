//! Objects and lemmings as the editor shows them.

use lemmus_engine::{Direction, Nature, Point, Rect, Skill};
use lemmus_library::document::{PlacedTile, keys};
use lemmus_render::Picture;
use lemmus_render::art::{Recolouring, Sprite, Wearer};
use lemmus_render::colour::{self, CLEAR, rgb, with_alpha};

use super::{creature, objects};
use crate::object::{Object, direction_of};
use crate::physics::Physics;

/// Its offset is from the object's point or corner. An unseen object is a hatched box.
pub fn object_still(object: &Object) -> Sprite {
    let parts = objects::parts(0, object);
    let areas = parts.iter().map(|part| part.area).chain([object.area]).filter(|area| !area.is_empty());
    let bounds = Rect::enclosing(areas);
    let shown: Vec<_> = parts.iter().filter_map(|part| Some((part.area, part.picture(0, None)?))).collect();
    let picture = Picture::from_fn(bounds.width, bounds.height, |x, y| {
        let at = bounds.corner().offset(x, y);
        if shown.is_empty() {
            return with_alpha(rgb(0xC8D4E8), if (x + y) % 6 == 0 { 150 } else { 40 });
        }
        let layers = shown.iter().filter(|(area, _)| area.contains(at));
        layers.fold(CLEAR, |under, (area, picture)| match picture.repeated(at.x - area.x, at.y - area.y) {
            top if colour::is_clear(under) => top,
            top => with_alpha(colour::over(top, under), under[3].max(top[3])),
        })
    });
    Sprite { picture, offset: bounds.corner().offset(-object.area.x, -object.area.y), face: None }
}

/// A lemming in place, at its work and in its gear.
pub fn lemming_still(tile: &PlacedTile, physics: Physics) -> Sprite {
    const MARGIN: i32 = 16;
    let skills = tile.values.skills(keys::SKILLS);
    let is_work = |skill: &&Skill| {
        matches!(
            skill,
            Skill::Blocker | Skill::Builder | Skill::Basher | Skill::Miner | Skill::Digger | Skill::Shimmier
        )
    };
    let body = creature::first_frame(skills.iter().rfind(is_work).map_or("walker", |skill| skill.name()), physics);
    let mut picture = Picture::new(2 * MARGIN, 2 * MARGIN);
    picture.stamp(&body.picture, body.offset.offset(MARGIN, MARGIN));
    for (gear, face) in skills.iter().filter_map(|&skill| creature::gear_for(skill, physics).zip(body.face)) {
        picture.stamp(&gear.right.picture, gear.right.offset.offset(MARGIN + face.x, MARGIN + face.y));
    }
    let natures = creature::natures();
    let is_worn = |wearer| match wearer {
        Wearer::Of(Nature::Zombie) => tile.values.is_on(keys::ZOMBIE),
        _ => tile.values.is_on(keys::NEUTRAL) && !tile.values.is_on(keys::ZOMBIE),
    };
    let picture = picture.map(|pixel| Recolouring::apply(&natures, is_worn, pixel));
    let right = Sprite::new(&picture, Point::new(-MARGIN, -MARGIN));
    if direction_of(tile) == Direction::Left { right.mirrored(1) } else { right }
}
