//! The whole map in small. A press on it moves the view.

use eframe::egui::emath::{GuiRounding, RectTransform};
use eframe::egui::{
    self, Color32, Mesh, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use lemmus_engine::{Game, Point, TeamId, ZoneKind};
use lemmus_render::{Art, Scene};
use lemmus_words::say;

use crate::screen_camera::ScreenCamera;
use crate::screens::team_badge;
use crate::texture::Cached;
use crate::theme::{self, EDGE, GOLD, NIGHT, TEXT, icons};

/// A long, low map may be drawn this many times too tall.
const MOST_STRETCH: f32 = 2.5;
/// One sign does for all of a team that is within so many points of it.
const CROWD: f32 = 24.0;

#[derive(Default)]
pub struct Minimap {
    /// By the terrain's fingerprint. It has no lemmings, so that it lasts for many frames.
    picture: Cached<(u64, Vec2)>,
}

impl Minimap {
    pub fn show(&mut self, ui: &Ui, area: Rect, art: &Art, game: &Game, camera: &mut ScreenCamera, has_signs: bool) {
        let topology = game.terrain().topology();
        let map = vec2(topology.width as f32, topology.height as f32);
        let room = area.shrink(2.0 * EDGE).size().max(Vec2::splat(1.0));
        let scale = (room / map).min_elem();
        let stretch = if map.x > 4.0 * map.y { MOST_STRETCH } else { 1.0 };
        let size = vec2(map.x * scale, (map.y * scale * stretch).min(room.y)).ceil();
        let rect = Rect::from_min_size((area.center() - size / 2.0).round_to_pixels(ui.pixels_per_point()), size);
        let to_screen = RectTransform::from_to(Rect::from_min_size(egui::Pos2::ZERO, map), rect);

        let response = ui.interact(area, ui.scope_id().with("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("play-minimap")));
        if let Some(at) = response.interact_pointer_pos() {
            let at = to_screen.inverse() * at;
            camera.look_at(Point::new(at.x as i32, at.y as i32));
            ui.ctx().request_repaint();
        }

        theme::paint_well(ui.painter(), area);
        let painter = ui.painter_at(rect);

        let draw = |picture: &mut _| {
            *picture = lemmus_render::minimap(art, &Scene::of(game, art), size.x as i32, size.y as i32);
        };
        self.picture.get(ui.ctx(), (game.terrain().fingerprint(), size), draw).paint(&painter, rect, Color32::WHITE);
        let place = |Point { x, y }| (to_screen * pos2(x as f32, y as f32 - 1.0)).round();
        let mut dots = Mesh::default();
        for lemming in game.lemmings_in_play() {
            let colour = art.teams.get(lemming.team.index()).map(|team| team_badge::light_colour(team.colour));
            let dot = Rect::from_center_size(place(lemming.position), Vec2::splat(2.0));
            dots.add_colored_rect(dot, colour.unwrap_or(Color32::WHITE));
        }
        painter.add(dots);
        if has_signs {
            paint_signs(&ui.painter_at(area), game, art, place);
        }

        let seen = camera.visible();
        let seen = Rect::from_min_size(pos2(seen.x as f32, seen.y as f32), vec2(seen.width as f32, seen.height as f32));
        // On a wrapping map the view may show at both ends.
        for shift in [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| vec2(x, y) * map)) {
            if seen.translate(shift).shrink(1.0).intersects(*to_screen.from()) {
                let frame = to_screen.transform_rect(seen.translate(shift));
                // The dark line shows the frame on golden terrain.
                painter.rect_stroke(frame, 0.0, Stroke::new(2.0, NIGHT), StrokeKind::Inside);
                painter.rect_stroke(frame, 0.0, Stroke::new(1.0, GOLD), StrokeKind::Inside);
            }
        }
    }
}

/// Colour alone must not tell the dots apart: an exit is a house, and in a battle a team's shape is over what it owns.
fn paint_signs(painter: &egui::Painter, game: &Game, art: &Art, place: impl Fn(Point) -> Pos2) {
    let topology = game.terrain().topology();
    for exit in game.zones().iter().filter(|zone| matches!(zone.kind, ZoneKind::Exit | ZoneKind::LockedExit)) {
        let at = place(topology.wrap(exit.area.centre()));
        painter.rect_filled(Rect::from_center_size(at, Vec2::splat(7.0)), 0.0, NIGHT);
        icons::SMALL_HOME.paint(painter, at, 1.0, TEXT);
    }
    if game.team_count() < 2 {
        return;
    }
    let exits = game.owned_zones().into_iter().filter(|(zone, _)| zone.kind == ZoneKind::Exit);
    let exits = exits.map(|(zone, team)| (team, topology.wrap(zone.area.centre())));
    let mut painted: Vec<(TeamId, Pos2)> = Vec::new();
    for (team, at) in exits.chain(game.lemmings_in_play().map(|lemming| (lemming.team, lemming.position))) {
        let at = place(at) - vec2(0.0, 8.0);
        if let Some(art) = art.teams.get(team.index())
            && !painted.iter().any(|&(other, place)| other == team && place.distance(at) < CROWD)
        {
            team_badge::paint_shape(painter, at, art.colour, team_badge::light_colour(art.colour));
            painted.push((team, at));
        }
    }
}
