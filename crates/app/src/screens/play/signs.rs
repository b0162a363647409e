//! Signs over the lemmings that the art tells apart by colour alone.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Painter, Pos2, Rect, Vec2, vec2};
use lemmus_engine::{Game, Lemming, Nature, TeamColour};
use lemmus_play::{body_centre, frame_radius};
use lemmus_render::Art;
use lemmus_render::art::Wearer;

use crate::screen_camera::ScreenCamera;
use crate::screens::team_badge;
use crate::theme::{NIGHT, TEXT, icons};

/// In points. The shapes are seven dots wide.
const SIDE: f32 = 11.0;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Team(TeamColour),
    Icon(icons::Icon),
}

pub fn paint(painter: &Painter, camera: &ScreenCamera, game: &Game, art: &Art) {
    let colours = game.lineup().filter(|_| game.team_count() > 1).map(|lineup| lineup.colours());
    let dyes_athletes =
        art.lemmings.gear.is_empty() && art.lemmings.recolourings.iter().any(|it| it.wearer == Wearer::Athlete);
    let sign_of = |lemming: &Lemming| match lemming.extras.nature {
        Nature::Zombie => Some(Sign::Icon(icons::SKULL)),
        Nature::Neutral => Some(Sign::Icon(icons::RING)),
        Nature::Normal if dyes_athletes && !lemming.abilities.is_empty() => Some(Sign::Icon(icons::PLUS)),
        Nature::Normal => colours.as_ref()?.get(lemming.team.index()).copied().map(Sign::Team),
    };
    let above = vec2(0.0, frame_radius(game) as f32 * camera.pixel_size() + SIDE / 2.0);
    let mut painted: Vec<(Sign, Pos2)> = Vec::new();
    for lemming in game.lemmings_in_play().filter(|lemming| lemming.extras.transit.is_none()) {
        let Some(sign) = sign_of(&lemming) else { continue };
        let at = (camera.to_screen(body_centre(game, &lemming)) - above).round_to_pixels(painter.pixels_per_point());
        // One does for a crowd.
        if camera.view().contains(at)
            && !painted.iter().any(|&(other, place)| other == sign && place.distance(at) < SIDE)
        {
            sign.paint(painter, at);
            painted.push((sign, at));
        }
    }
}

impl Sign {
    fn paint(self, painter: &Painter, centre: Pos2) {
        let plate = Rect::from_center_size(centre + Vec2::splat(0.5), Vec2::splat(SIDE));
        painter.rect_filled(plate, 0.0, NIGHT.gamma_multiply(0.75));
        match self {
            Self::Icon(icon) => icon.paint(painter, plate.center(), 1.0, TEXT),
            Self::Team(team) => team_badge::paint_shape(painter, plate.center(), team, TEXT),
        }
    }
}
