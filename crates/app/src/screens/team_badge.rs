//! A team's colour and shape, as they show over its exits.

use eframe::egui::{Color32, Painter, Pos2, Vec2, vec2};
use lemmus_engine::TeamColour;
use lemmus_render::Colour;
use lemmus_render::art::{BADGE_SIDE, team_badge, team_colour};

use crate::theme::{EDGE, lighter, paint_dots};

const SIZE: Vec2 = Vec2::splat(BADGE_SIDE as f32);

/// Light enough to show on a dark ground.
pub fn light_colour(team: TeamColour) -> Color32 {
    lighter(to_egui(team_colour(team)))
}

/// Its side is about 26 points.
pub fn paint(painter: &Painter, centre: Pos2, team: TeamColour) {
    let badge = team_badge(team);
    paint_dots(painter, centre, SIZE, EDGE, dots(0).map(|(x, y, at)| (at, to_egui(badge.get(x, y)))));
}

/// The shape alone, seven points wide.
pub fn paint_shape(painter: &Painter, centre: Pos2, team: TeamColour, colour: Color32) {
    let badge = team_badge(team);
    let shape = dots(2).filter(|&(x, y, _)| badge.get(x, y) != badge.get(2, 2));
    paint_dots(painter, centre, SIZE, 1.0, shape.map(|(.., at)| (at, colour)));
}

fn dots(margin: i32) -> impl Iterator<Item = (i32, i32, Vec2)> {
    let inside = move || margin..BADGE_SIDE - margin;
    inside().flat_map(move |y| inside().map(move |x| (x, y, vec2(x as f32, y as f32))))
}

fn to_egui([red, green, blue, alpha]: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}
