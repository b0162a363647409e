//! Mirroring, flipping and turning items.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Facing, Shape, Subject, Value};

use crate::format::EditorFormat;
use crate::item::Item;
use crate::properties::trigger_property;

/// Whether an item's own picture can take a turn, a mirroring or a flip.
pub fn can_reface(item: Item, facing: Facing, level: &Document, format: &EditorFormat) -> bool {
    match item {
        Item::Piece(index) => facing == Facing::MIRROR || !matches!(level.terrain[index].shape, Shape::Picture { .. }),
        Item::Tile(stack, index) => format.appearance(level, stack, &level[stack][index]).look.freedom.allows(facing),
    }
}

/// Does it to all the items as one, about their middle. One that cannot take it only changes its place.
pub fn reface(items: &[Item], facing: Facing, level: &mut Document, format: &EditorFormat) {
    let whole = Rect::enclosing(items.iter().map(|item| item.bounds(level, format)));
    let [width, height] = facing.size([whole.width, whole.height]);
    // Halves are rounded towards zero, so that four turns come back to the start.
    let origin = whole.corner().offset((whole.width - width) / 2, (whole.height - height) / 2);
    // A corner of a pixel is a pixel of a grid that is one larger.
    let within = |at: Point, area: Rect| facing.pixel(at.offset(-area.x, -area.y), [area.width + 1, area.height + 1]);
    let corner = |at: Point| within(at, whole).offset(origin.x, origin.y);
    let moved = |area: Rect| {
        facing.area(area.offset(-whole.x, -whole.y), [whole.width, whole.height]).offset(origin.x, origin.y)
    };
    let centred = |new: Rect, old: Rect| {
        let place = moved(old);
        place.corner().offset((place.width - new.width) / 2, (place.height - new.height) / 2)
    };
    for &item in items {
        let takes_it = can_reface(item, facing, level, format);
        match item {
            Item::Piece(index) => {
                let piece = &mut level.terrain[index];
                piece.step = within(piece.step, Rect::default());
                match &mut piece.shape {
                    Shape::Rect(area) | Shape::Ellipse(area) => *area = moved(*area),
                    Shape::Polygon(points) | Shape::Line { points, .. } => {
                        for at in points {
                            *at = corner(*at);
                        }
                    }
                    Shape::Picture { picture, at } => {
                        *at = centred(picture.bounds(), picture.bounds().offset(at.x, at.y));
                        picture.is_mirrored ^= takes_it;
                    }
                }
            }
            Item::Tile(stack, index) => {
                let old = item.bounds(level, format);
                let subject = Subject::Tile(stack, index);
                let property = trigger_property(subject, level, format);
                let trigger = property.map(|property| (level.get(subject, property.key), property));
                let tile = &mut level[stack][index];
                let old_position = tile.at;
                if takes_it {
                    (tile.facing, tile.size) = (tile.facing.then(facing), facing.size(tile.size));
                }
                let new = item.bounds(level, format);
                let place = centred(new, old);
                let at = old_position.offset(place.x - new.x, place.y - new.y);
                level[stack][index].at = at;
                if let Some((Value::Area(area), property)) = trigger {
                    let area = moved(area.offset(old_position.x, old_position.y)).offset(-at.x, -at.y);
                    format.documents.set(level, subject, &property, &Value::Area(area));
                }
            }
        }
    }
}
