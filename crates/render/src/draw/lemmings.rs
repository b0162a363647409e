//! The lemmings in play.

use lemmus_engine::{ActionKind, Beam, Direction, Frame, Lemming, Material, Nature, Point, Rect, Transit, ZoneKind};

use super::canvas::{Canvas, Tint};
use crate::art::{Nudge, Recolouring, Sprite, Wearer};
use crate::colour::{CLEAR, Colour, is_clear, rgb};
use crate::{Art, Scene, View};

pub const HIGHLIGHT: Colour = rgb(0xFFF27A);
const BEAM: [Colour; 4] = [rgb(0xFF3030), rgb(0xFF8030), rgb(0xFFE060), rgb(0xFF8030)];
const PORTAL_FLASH: Colour = rgb(0xB8E8FF);

pub fn draw_all(canvas: &mut Canvas, art: &Art, scene: &Scene, view: &View) {
    let mut from_the_back: Vec<_> = scene.lemmings_in_play().collect();
    if art.lemmings.first_in_front {
        from_the_back.reverse();
    }
    if art.lemmings.sorts_by_kind {
        from_the_back.sort_by_key(|lemming| depth(lemming));
    }
    if scene.battle.is_some() {
        from_the_back.sort_by_key(|lemming| (Some(lemming.team) == view.team, lemming.team));
    }
    let mut draw = |lemming: &Lemming, is_highlighted: bool| {
        let is_worn = |wearer| match wearer {
            Wearer::Athlete => !lemming.abilities.is_empty(),
            Wearer::Of(nature) => lemming.extras.nature == nature,
            Wearer::Highlighted => is_highlighted,
        };
        let tint = |colour| Recolouring::apply(&art.lemmings.recolourings, is_worn, colour);
        draw_one(canvas, art, scene, lemming, is_highlighted, tint);
    };
    for lemming in from_the_back {
        draw(lemming, false);
    }
    if let Some(lemming) = scene.lemmings_in_play().find(|lemming| Some(lemming.id) == view.highlight) {
        draw(lemming, true);
    }
}

fn depth(lemming: &Lemming) -> u8 {
    match lemming.extras.nature {
        _ if lemming.action.kind == ActionKind::Exiting => 0,
        Nature::Zombie => 1,
        Nature::Neutral => 2,
        Nature::Normal => 3 + u8::from(!lemming.abilities.is_empty()),
    }
}

pub fn draw_one(canvas: &mut Canvas, art: &Art, scene: &Scene, lemming: &Lemming, is_outlined: bool, tint: impl Tint) {
    let Some(animation) = art.animation(lemming) else { return };
    let Some(sprite) = animation.sprite_of(lemming) else { return };
    let at = lemming.position.offset(shift(animation.nudge, lemming, scene), 0);
    match lemming.extras.transit {
        Some(Transit::Teleporter) => return,
        Some(Transit::Portal(stage)) => return draw_flash(canvas, at.offset(0, -animation.height / 2), stage),
        None => {}
    }
    if let Some(beam) = lemming.extras.beam {
        draw_beam(canvas, lemming, beam, scene.frame);
    }
    if is_outlined {
        draw_outline(canvas, sprite, at);
    }
    canvas.sprite(sprite, at, tint);
    if let Some(face) = sprite.face {
        for gear in art.lemmings.gear.iter().filter(|gear| (gear.is_worn)(lemming.abilities)) {
            let worn = if lemming.direction == Direction::Left { &gear.left } else { &gear.right };
            canvas.sprite(worn, at.offset(face.x, face.y), tint);
        }
    }
    if let Some(countdown) = lemming.fuse.and_then(|frames_left| art.lemmings.fuse.sprite(frames_left)) {
        canvas.sprite(countdown, at.offset(0, -animation.height), tint);
    }
}

/// A beam runs at 45 degrees from the lemming's hands, and flares where it hits.
fn draw_beam(canvas: &mut Canvas, lemming: &Lemming, Beam { tip, has_hit }: Beam, frame: Frame) {
    let colour = |along: i32| BEAM[(along as usize + frame as usize) % BEAM.len()];
    for along in 0..(tip.x - lemming.position.x).abs() - 2 {
        canvas.fill(Rect::new(tip.x - along * lemming.direction.sign(), tip.y + along, 1, 2), colour(along));
    }
    if has_hit {
        draw_diamond(canvas, tip, 2 + (frame % 2) as i32, colour(2));
    }
}

/// The flash swells and fades at one end of a portal, and then at the other.
fn draw_flash(canvas: &mut Canvas, centre: Point, stage: u8) {
    draw_diamond(canvas, centre, (2 * i32::from(stage) - 7).abs() + 1, PORTAL_FLASH);
}

fn draw_diamond(canvas: &mut Canvas, centre: Point, radius: i32, colour: Colour) {
    for row in -radius..=radius {
        let reach = radius - row.abs();
        canvas.fill(Rect::new(centre.x - reach, centre.y + row, 2 * reach + 1, 1), colour);
    }
}

fn draw_outline(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let area = sprite.area(at);
    canvas.paint(area.grown(1), |point| {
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
