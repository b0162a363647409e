//! Keeping an edited level to what its file can say.

use lemmus_engine::{Point, Rect, Skill, Stock};
use lemmus_library::document::limits::{self, AREA, HINT_CHARACTERS, ROUGH, ROUND, SIZE, THICKNESS};
use lemmus_library::document::{Document, Facing, PlacedTile, Shape, Stack, Subject, Value, keys};

use crate::kind::ObjectKind;
use crate::object::{LEMMING, Object};
use crate::physics::Physics;
use crate::rules::blank_under;
use crate::settings::{self, SOLUTION, SPEED_X, TRIGGER, settled};

pub fn tidy(level: &mut Document) {
    let physics = Physics::of(&level.rules);
    if level.title.is_empty() {
        level.title = blank_under(physics).title;
    }
    level.hint = level.hint.chars().take(HINT_CHARACTERS).collect::<String>().trim_end().into();
    level.values = settled(&level.values, &settings::of_level(physics));
    let of_challenge: Vec<_> = settings::of_challenge().into_iter().chain(settings::caps(physics)).collect();
    for challenge in &mut level.talismans {
        *challenge = settled(challenge, &of_challenge);
    }
    for tile in &mut level[Stack::Gadgets] {
        tidy_object(tile, physics);
    }
    let of_lemming = settings::of_lemming(physics);
    for tile in &mut level[Stack::Lemmings] {
        let facing = Facing { mirrored: tile.facing.mirrored, ..Facing::default() };
        *tile = PlacedTile { facing, values: settled(&tile.values, &of_lemming), ..PlacedTile::new(LEMMING, tile.at) };
    }
}

/// What is mirrored and cannot face left becomes its mirror image.
pub fn tidy_object(tile: &mut PlacedTile, physics: Physics) {
    let Some(Object { kind, area, .. }) = Object::of(tile, physics) else { return };
    let mut values = settled(&tile.values, &settings::of_object(kind, physics));
    let is_turned = tile.facing.mirrored && !kind.has_facing(physics);
    if is_turned && let Some(across) = values.number(SPEED_X) {
        values.set(SPEED_X, -across);
    }
    let kind = kind.mirror_image().filter(|_| is_turned).unwrap_or(kind);
    let facing = Facing { mirrored: tile.facing.mirrored && !is_turned, ..Facing::default() };
    *tile = PlacedTile { size: [area.width, area.height], facing, values, ..PlacedTile::new(kind.name(), tile.at) };
}

/// Changes whatever must change with a property of the level that has just been set.
pub fn follow(level: &mut Document, key: &str) {
    match key {
        keys::WIDTH => level.width = level.width.min(AREA / level.height),
        keys::HEIGHT => level.height = level.height.min(AREA / level.width),
        _ => {}
    }
    // Lix's panel has one button for the two bombs.
    let bombs = [Skill::Imploder, Skill::Exploder];
    if let Some(chosen) = bombs.into_iter().find(|&bomb| bomb.name() == key && !level.stock(bomb).is_empty()) {
        for (_, stock) in level.skills.iter_mut().filter(|(skill, _)| *skill != chosen && bombs.contains(skill)) {
            *stock = Stock::NONE;
        }
    }
}

/// As much of the level as the other physics has. It grows or shrinks with its lemmings, if it can.
pub fn under(old: &Document, physics: Physics) -> Document {
    let old_physics = Physics::of(&old.rules);
    let has_pictures = old.terrain.iter().any(|piece| matches!(piece.shape, Shape::Picture { .. }));
    let resized = resized(old, physics.scale(), old_physics.scale());
    let is_whole = resized.width * resized.height <= AREA && resized.check_limits().is_ok() && is_in_reach(&resized);
    let old = if is_whole && !has_pictures { &resized } else { old };

    let (title, author, hint) = (old.title.clone(), old.author.clone(), old.hint.clone());
    let mut level = Document { title, author, hint, terrain: old.terrain.clone(), ..blank_under(physics) };
    let has_now = settings::members(old_physics);
    for member in settings::members(physics).iter().filter(|new| has_now.iter().any(|it| it.key == new.key)) {
        level.set(Subject::Level, member.key, member.fit(&old.get(Subject::Level, member.key)));
    }
    for &skill in physics.skills() {
        let alike = if matches!(skill, Skill::Bomber | Skill::Imploder) { BOMBS } else { &[skill][..] };
        let stock = alike.iter().map(|&it| old.stock(it)).max().filter(|_| skill != Skill::Exploder);
        let stock = Value::Stock(stock.unwrap_or(Stock::NONE));
        level.set(Subject::Level, skill.name(), settings::stock(skill, physics).fit(&stock));
    }
    level.values = old.values.clone();
    level.talismans = old.talismans.iter().map(|it| it.clone().with(SOLUTION, Value::Unset)).collect();
    let is_kept = |tile: &&PlacedTile| tile.name.parse().is_ok_and(|kind: ObjectKind| kind.is_in(physics));
    level[Stack::Gadgets] = old[Stack::Gadgets].iter().filter(is_kept).cloned().collect();
    if physics != Physics::Lix {
        level[Stack::Lemmings] = old[Stack::Lemmings].clone();
    }
    tidy(&mut level);
    level
}

const BOMBS: &[Skill] = &[Skill::Bomber, Skill::Imploder, Skill::Exploder];

/// Whether a file can give every object's place and size.
pub fn is_in_reach(level: &Document) -> bool {
    level.tiles().all(|(_, _, tile)| {
        let trigger_fits = match tile.values.get(TRIGGER) {
            Value::Area(area) => limits::allow_area(*area),
            _ => true,
        };
        limits::allow_point(tile.at) && tile.size.iter().all(|side| side <= SIZE.end()) && trigger_fits
    })
}

fn resized(level: &Document, times: i32, over: i32) -> Document {
    let length = |length: i32| (length * times).div_euclid(over);
    let point = |at: &mut Point| *at = Point::new(length(at.x), length(at.y));
    let rect = |it: Rect| Rect::new(length(it.x), length(it.y), length(it.width).max(1), length(it.height).max(1));
    let mut level = level.clone();
    (level.width, level.height, level.view) = (length(level.width), length(level.height), level.view.map(length));
    level.values.set(keys::VIEW_Y, level.values.number(keys::VIEW_Y).map(|y| i64::from(length(y as i32))));
    for piece in &mut level.terrain {
        (piece.round, piece.rough) = (length(piece.round).min(ROUND), length(piece.rough).min(ROUGH));
        point(&mut piece.step);
        match &mut piece.shape {
            Shape::Rect(area) | Shape::Ellipse(area) => *area = rect(*area),
            Shape::Polygon(points) => points.iter_mut().for_each(point),
            Shape::Line { points, thickness } => {
                points.iter_mut().for_each(point);
                *thickness = length(*thickness).clamp(1, THICKNESS);
            }
            Shape::Picture { .. } => {}
        }
    }
    for tile in level.stacks.iter_mut().flatten() {
        point(&mut tile.at);
        tile.size = tile.size.map(length);
        if let &Value::Area(area) = tile.values.get(TRIGGER) {
            tile.values.set(TRIGGER, Value::Area(rect(area)));
        }
    }
    level
}
