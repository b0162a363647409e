//! The lemmings in play.

use lemmus_engine::{Direction, Lemming, LemmingId, Material, Point, Rect, ZoneKind};

use super::canvas::{Canvas, Tint, untinted};
use crate::Scene;
use crate::art::{LemmingArt, Nudge, Sprite};
use crate::colour::{CLEAR, Colour, is_clear, rgb};

pub const HIGHLIGHT: Colour = rgb(0xFFF27A);

pub fn draw_all(canvas: &mut Canvas, art: &LemmingArt, scene: &Scene, highlight: Option<LemmingId>) {
    let mut draw_plain = |lemming| draw_one(canvas, art, scene, lemming, false, untinted);
    if art.first_in_front {
        scene.lemmings_in_play().rev().for_each(&mut draw_plain);
    } else {
        scene.lemmings_in_play().for_each(&mut draw_plain);
    }
    if let Some(lemming) = scene.lemmings_in_play().find(|lemming| Some(lemming.id) == highlight) {
        draw_one(canvas, art, scene, lemming, true, untinted);
    }
}

pub fn draw_one(
    canvas: &mut Canvas,
    art: &LemmingArt,
    scene: &Scene,
    lemming: &Lemming,
    is_outlined: bool,
    tint: impl Tint,
) {
    let (Some(animation), Some(sprite)) = (art.animation(lemming), art.sprite(lemming)) else { return };
    let at = lemming.position.offset(shift(animation.nudge, lemming, scene), 0);
    if is_outlined {
        draw_outline(canvas, sprite, at);
    }
    canvas.sprite(sprite, at, tint);
    if let Some(countdown) = lemming.fuse.and_then(|frames_left| art.fuse.sprite(frames_left)) {
        canvas.sprite(countdown, at.offset(0, -animation.height), tint);
    }
}

fn draw_outline(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let area = sprite.area(at);
    canvas.paint(Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2), |point| {
        let shows = |(dx, dy): (i32, i32)| !is_clear(sprite.picture.get(point.x + dx - area.x, point.y + dy - area.y));
        if [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(shows) { HIGHLIGHT } else { CLEAR }
    });
}

fn shift(nudge: Nudge, lemming: &Lemming, scene: &Scene) -> i32 {
    match nudge {
        Nudge::None => 0,
        Nudge::TowardsWall { right, left } => {
            let hold = if lemming.direction == Direction::Right { right } else { left };
            let is_air = scene.terrain.material(lemming.position.offset(hold.x, hold.y)) == Material::Air;
            if is_air { lemming.direction.sign() } else { 0 }
        }
        Nudge::TowardsExit => {
            let exits = scene.zones.iter().filter(|zone| zone.kind == ZoneKind::Exit);
            let ways = exits.map(|exit| scene.terrain.topology().offset(lemming.position, exit.area.centre()));
            let way = ways.min_by_key(|way| way.x.abs() + way.y.abs()).unwrap_or_default();
            let most = i32::from(lemming.picture);
            // The sprite's own middle lies between two columns, an odd distance from its coordinate.
            ((way.x - 1) | 1).clamp(-most, most)
        }
    }
}
