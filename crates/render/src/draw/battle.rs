//! What shows only when teams play: whose hatches and exits are whose, and the scores.

use lemmus_engine::{Battle, Frame, Point, Rect, TeamId, ZoneKind};

use super::canvas::{Canvas, untinted};
use crate::art::{BADGE_SIDE, team_badge};
use crate::colour::{BLACK, CLEAR, WHITE, rgb};
use crate::font::lettering;
use crate::{Colour, Picture, Scene};

const SPACING: i32 = BADGE_SIDE + 3;
/// How far above an exit's trigger area its owners' badges hang: clear of those who walk in.
const ABOVE_EXIT: i32 = 44;
/// The hatches' badges are gone before anybody comes out.
const HATCH_BADGES_UNTIL: Frame = 48;
const WARNING: Colour = rgb(0xFF4A3C);

pub fn draw_markers(canvas: &mut Canvas, scene: &Scene, own: Option<TeamId>) {
    let Some(battle) = &scene.battle else { return };
    let map = scene.terrain.topology();
    for owners in scene.owned_zones.chunk_by(|(one, _), (other, _)| one == other) {
        let (zone, is_exit) = (owners[0].0, owners[0].0.kind == ZoneKind::Exit);
        let Point { x, y } = zone.area.centre().offset(0, if is_exit { -ABOVE_EXIT } else { 8 });
        let width = owners.len() as i32 * SPACING - 3;
        let left = if map.wraps_x { x - width / 2 } else { (x - width / 2).min(map.width - width).max(0) };
        let top = if map.wraps_y { y } else { y.max(0) };
        for (place, &(_, team)) in (0..).zip(owners) {
            let is_blinking_off = own == Some(team) && scene.frame % 8 >= 6;
            if is_exit || scene.frame < HATCH_BADGES_UNTIL && !is_blinking_off {
                let badge = team_badge(battle.teams[team.index()].colour);
                canvas.tile(badge.bounds().offset(left + place * SPACING, top), &badge, untinted);
            }
        }
        if is_exit && battle.is_nuke_on() {
            draw_no_entry(canvas, zone.area.centre().offset(0, -10));
        }
    }
}

fn draw_no_entry(canvas: &mut Canvas, centre: Point) {
    const RADIUS: i32 = 9;
    canvas.paint(Rect::new(centre.x, centre.y, 1, 1).grown(RADIUS), |at| match (at.x - centre.x, at.y - centre.y) {
        (x, y) if x * x + y * y > RADIUS * (RADIUS + 1) => CLEAR,
        (-6..=6, -1..=1) => WHITE,
        _ => WARNING,
    });
}

/// Each team's badge and points in rows from the top left corner, and then the frames of overtime that are left.
pub fn draw_scores(picture: &mut Picture, battle: &Battle) {
    const MARGIN: i32 = 3;
    let mut at = Point::new(MARGIN, MARGIN);
    let mut place = |picture: &mut Picture, parts: &[Picture]| {
        let width = parts.iter().map(|part| part.width() + 1).sum::<i32>();
        if at.x > MARGIN && at.x + width > picture.width() {
            at = Point::new(MARGIN, at.y + SPACING);
        }
        for part in parts {
            picture.stamp(part, at);
            at.x += part.width() + 1;
        }
        at.x += 2 * MARGIN;
    };
    for team in &battle.teams {
        place(picture, &[team_badge(team.colour), lettering(&team.score().short(), 2, WHITE, BLACK)]);
    }
    if let Some(left) = battle.overtime {
        // It is a bar, which needs no words and no knowledge of how long a frame is.
        let length = (u64::from(left) * 40).div_ceil(battle.full_overtime.max(1).into()) as i32;
        let colour = |x, y| if (1..=length).contains(&x) && (1..BADGE_SIDE - 1).contains(&y) { WARNING } else { BLACK };
        place(picture, &[Picture::from_fn(42, BADGE_SIDE, colour)]);
    }
}
